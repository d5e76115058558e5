package tactics

import (
	"slices"

	ho "github.com/lair/lair/internal/games/heroesout"
)

// mostCards bounds a search, however many cards a turn draws.
const mostCards = 12

// effort is the cost of any step, so that of two lines to one position the shorter wins.
const effort = 0.02

// search is a beam search over a turn: card by card, and within a card icon by icon.
type search struct {
	// plan is what is left of the best line, which holds for as long as chance does not upset it.
	plan []step
	// steps is the tree of the lines searched.
	steps []step
	// Each of the beams is reused from search to search.
	cards, nextCards, icons, nextIcons beam
	turnOptions, iconOptions           []ho.Option
	scores                             scoreCache
}

// step is an option, and the position where it is to be chosen.
type step struct {
	option ho.Option
	at     fingerprint
	parent int
}

// node is where a line has led.
type node struct {
	state ho.State
	mark
}

type mark struct {
	last int // in steps, or -1
	at   fingerprint
	// earned is for deeds that leave no trace in the position, and score includes it.
	earned, score float64
	// rank also counts the cards still to be played.
	rank float64
	drew bool
}

// beam keeps the few best nodes, best first.
type beam struct {
	nodes []*node
	spare []*node
}

func (b *beam) clear() { b.spare, b.nodes = append(b.spare, b.nodes...), b.nodes[:0] }

func (b *beam) wants(m *mark, width int) bool {
	if twin := b.find(m.at); twin >= 0 {
		return m.rank > b.nodes[twin].rank+tiny
	}
	return len(b.nodes) < width || m.rank > b.nodes[width-1].rank+tiny
}

func (b *beam) find(at fingerprint) int {
	return slices.IndexFunc(b.nodes, func(n *node) bool { return n.at == at })
}

func (b *beam) add(state *ho.State, m mark, width int) {
	out := b.find(m.at)
	if out < 0 && len(b.nodes) >= width {
		out = width - 1
	}
	if out >= 0 {
		b.spare = append(b.spare, b.nodes[out])
		b.nodes = slices.Delete(b.nodes, out, out+1)
	}
	var n *node
	if last := len(b.spare) - 1; last >= 0 {
		n, b.spare = b.spare[last], b.spare[:last]
	} else {
		n = new(node)
	}
	n.state, n.mark = *state, m
	at := len(b.nodes)
	for at > 0 && b.nodes[at-1].rank+tiny < m.rank {
		at--
	}
	b.nodes = slices.Insert(b.nodes, at, n)
}

// followPlan is the index of the plan's next option, or -1 if the plan has run out or been upset.
func (b *greedy) followPlan(seat ho.Seat, options []ho.Option) int {
	if len(b.plan) == 0 {
		return -1
	}
	next := b.plan[0]
	index := slices.Index(options, next.option)
	if b.plan = b.plan[1:]; index < 0 || next.at != fingerprintOf(&b.now.State, seat) {
		b.plan = nil
		return -1
	}
	return index
}

func (b *greedy) takeTurn(options []ho.Option) int {
	player := &b.now.Players[b.seat]
	if cells := indexOf(options, ho.UseCells); cells >= 0 && player.Played.Size == 0 && b.cellsPay(options[cells]) {
		return cells
	}
	if !player.Refreshed {
		b.planTurn()
		if index := b.followPlan(b.seat, options); index >= 0 {
			return index
		}
	}
	return b.windUp(options)
}

func indexOf(options []ho.Option, verb ho.Verb) int {
	return slices.IndexFunc(options, func(o ho.Option) bool { return o.Verb == verb })
}

// planTurn finds the best line. It stops at a draw, since the card imagined is only a guess.
func (b *greedy) planTurn() {
	b.steps = b.steps[:0]
	b.scores.clear()
	root := b.markOf(&b.now, mark{last: -1})
	chosen, top := root.last, root.score+b.leftInHand(&b.now.State)
	b.cards.clear()
	b.cards.add(&b.now.State, root, 1)
	for played := 0; played < mostCards && len(b.cards.nodes) > 0; played++ {
		b.nextCards.clear()
		for _, n := range b.cards.nodes {
			b.playEach(n, played == 0)
		}
		b.cards, b.nextCards = b.nextCards, b.cards
		if nodes := b.cards.nodes; len(nodes) > 0 && nodes[0].score > weight.Lost/2 && (nodes[0].drew || nodes[0].state.Stage != ho.PlayStep) {
			chosen = nodes[0].last
			break
		}
		for _, n := range b.cards.nodes {
			if value := n.score + b.leftInHand(&n.state); value > top+tiny {
				chosen, top = n.last, value
			}
		}
	}
	b.plan = b.plan[:0]
	for ; chosen >= 0; chosen = b.steps[chosen].parent {
		b.plan = append(b.plan, b.steps[chosen])
	}
	slices.Reverse(b.plan)
}

// playEach tries each card in hand and each free action. At the root it also tries to finish the card in play.
func (b *greedy) playEach(from *node, root bool) {
	if from.state.Stage != ho.PlayStep {
		return
	}
	if root && from.state.Players[b.seat].Playing.Card != ho.NoCard {
		b.useIcons(&from.state, from.mark)
	}
	b.turnOptions = b.list(&from.state, b.turnOptions)
	for _, o := range b.turnOptions {
		switch {
		case o.Icon.Do != ho.NoVerb:
		case o.Verb == ho.PlayCard:
			g := b.line.run(&from.state, func(g *ho.Game) { g.Do(o) })
			m := from.mark
			m.last, m.at = b.note(o, &from.mark), fingerprintOf(&g.State, b.seat)
			b.useIcons(&g.State, m)
		case o.Verb == ho.UseRule || o.Verb == ho.UseRoom:
			b.try(from, o, false)
		}
	}
}

// useIcons searches the uses of the card in play.
func (b *greedy) useIcons(state *ho.State, m mark) {
	b.icons.clear()
	b.icons.add(state, m, 1)
	for len(b.icons.nodes) > 0 {
		b.nextIcons.clear()
		for _, n := range b.icons.nodes {
			b.iconOptions = b.list(&n.state, b.iconOptions)
			for _, o := range b.iconOptions {
				if o.Icon.Do != ho.NoVerb && !b.pointless(o) {
					b.try(n, o, true)
				}
			}
		}
		b.icons, b.nextIcons = b.nextIcons, b.icons
	}
}

func (b *greedy) list(state *ho.State, into []ho.Option) []ho.Option {
	g := &b.line.Game
	g.State = *state
	return append(into[:0], g.Listed(func() { g.OfferTurn(b.seat) })...)
}

// pointless is true of a move with a load that nothing wants.
func (b *greedy) pointless(o ho.Option) bool {
	return (o.Verb == ho.Move || o.Verb == ho.Haunt || o.Verb == ho.Throw) && o.Token != ho.NoToken && !b.wanted.Has(o.Token)
}

// try carries out an option, and offers the result to the beams.
func (b *greedy) try(from *node, o ho.Option, icon bool) {
	g := b.line.run(&from.state, func(g *ho.Game) { g.Do(o) })
	player, m := &g.Players[b.seat], from.mark
	m.earned += b.deed(o) - effort
	m.drew = m.drew || player.Hand.Size > from.state.Players[b.seat].Hand.Size
	m = b.markOf(g, m)
	goesOn := icon && g.Stage == ho.PlayStep && b.iconsLeft(&player.Playing) && b.nextIcons.wants(&m, int(weight.IconBeam))
	stops := b.nextCards.wants(&m, int(weight.CardBeam))
	if goesOn || stops {
		m.last = b.note(o, &from.mark)
	}
	if goesOn {
		b.nextIcons.add(&g.State, m, int(weight.IconBeam))
	}
	if stops {
		b.nextCards.add(&g.State, m, int(weight.CardBeam))
	}
}

func (b *greedy) note(o ho.Option, from *mark) int {
	b.steps = append(b.steps, step{option: o, at: from.at, parent: from.last})
	return len(b.steps) - 1
}

func (b *greedy) iconsLeft(playing *ho.Playing) bool {
	def := b.Cards[playing.Card]
	for side := range def.Sides {
		for icon := range def.Sides[side].Icons {
			if playing.Usable(def, side, icon) {
				return true
			}
		}
	}
	return false
}

func (b *greedy) markOf(g *ho.Game, m mark) mark {
	m.at = fingerprintOf(&g.State, b.seat)
	value, known := b.scores.get(m.at.board)
	if g.Stage != ho.PlayStep {
		value = appraisal{score: b.score(g)}
	} else if !known {
		value = appraisal{score: b.score(g), aim: b.aim()}
		b.scores.put(m.at.board, value)
	}
	m.score = value.score + m.earned
	m.rank = m.score + weight.Insight*float64(count(m.drew))
	for _, card := range g.Players[b.seat].Hand.List() {
		m.rank += weight.Unplayed*b.worth(b.seat, card) + b.saved(card) + weight.Aim*value.aim*b.blow(card)
	}
	return m
}
