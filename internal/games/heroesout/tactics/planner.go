package tactics

import (
	"slices"
	"sync"

	ho "github.com/lair/lair/internal/games/heroesout"
)

// mostCards bounds a search, however many cards a turn draws.
const mostCards = 12

// effort is the cost of any step, so that of two lines to one position the shorter wins.
const effort = 0.02

// breadth is how many lines are kept after each card, and after each icon of a card.
type breadth struct{ cards, icons int }

// planner is a beam search over a turn: card by card, and within a card icon by icon.
type planner struct {
	breadth breadth
	// planned is set if the latest answer came from a new plan.
	planned bool
	// plan is what is left of the best line, which holds for as long as chance does not upset it.
	plan []step
	// end is where the best line so far stops.
	end mark
	// finishes is where the best lines that draw nothing stop, as many as it has room for.
	finishes []mark
	// workspace is borrowed for each plan, unless the planner has its own to read the steps from afterwards.
	*workspace
}

// workspace is the memory of one search. Nothing in it carries over to the next.
type workspace struct {
	// steps is the tree of the lines searched.
	steps                              []step
	cards, nextCards, icons, nextIcons beam
	turnOptions, iconOptions           []ho.Option
	scores                             cache[appraisal]
	results                            cache[result]
}

// A table makes a bot for each question, and a workspace is hundreds of kilobytes.
var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// step is an option, and the position where it is to be chosen.
type step struct {
	option ho.Option
	at     fingerprint
	parent int
}

// followPlan is the index of the plan's next option, or -1 if the plan has run out or been upset.
func (b *greedy) followPlan(seat ho.Seat, options []ho.Option) int {
	if len(b.plan) == 0 {
		return -1
	}
	next := b.plan[0]
	index := slices.Index(options, next.option)
	if b.plan = b.plan[1:]; index < 0 || next.at != fingerprintOf(&b.now.State, seat) {
		b.plan, b.end = nil, mark{}
		return -1
	}
	return index
}

func (b *greedy) takeTurn(options []ho.Option) int {
	played := !b.end.drew && b.end.at.board == fingerprintOf(&b.now.State, b.seat).board
	player := &b.now.Players[b.seat]
	// The Cells come first, or else last, once the cards have made them safer.
	cells := indexOf(options, ho.UseCells)
	if cells >= 0 && player.Played.Size == 0 && b.cellsPay(options[cells]) {
		return cells
	}
	if !player.Refreshed && !played {
		b.planTurn()
		if index := b.followPlan(b.seat, options); index >= 0 {
			b.planned = true
			return index
		}
	}
	if cells >= 0 && player.Played.Size > 0 && b.cellsPay(options[cells]) {
		return cells
	}
	return b.windUp(options)
}

func indexOf(options []ho.Option, verb ho.Verb) int {
	return slices.IndexFunc(options, func(o ho.Option) bool { return o.Verb == verb })
}

// planTurn finds the best line. It stops at a draw, since the card imagined is only a guess.
func (b *greedy) planTurn() {
	if b.workspace == nil {
		b.workspace = workspaces.Get().(*workspace)
		defer func() {
			workspaces.Put(b.workspace)
			b.workspace = nil
		}()
	}
	b.steps, b.finishes = b.steps[:0], b.finishes[:0]
	b.scores.clear()
	b.results.clear()
	b.end = mark{last: -1, at: fingerprintOf(&b.now.State, b.seat), held: b.holding(&b.now.Players[b.seat])}
	b.end.rate(b.appraiseBoard(&b.now, b.end.at.board))
	b.cards.reset(1)
	b.cards.add(&b.now.State, b.end)
	for played := 0; played < mostCards && !b.end.won && len(b.cards.nodes) > 0; played++ {
		b.nextCards.reset(b.breadth.cards)
		for _, n := range b.cards.nodes {
			b.playEach(n, played == 0)
		}
		b.cards, b.nextCards = b.nextCards, b.cards
		if nodes := b.cards.nodes; len(nodes) > 0 && nodes[0].drew && nodes[0].rank > b.end.final() {
			b.end = nodes[0].mark
			break
		}
	}
	b.plan = b.lineTo(b.end, b.plan[:0])
}

func (b *greedy) lineTo(end mark, into []step) []step {
	for at := end.last; at >= 0; at = b.steps[at].parent {
		into = append(into, b.steps[at])
	}
	slices.Reverse(into)
	return into
}

// finish keeps a place to stop if it is among the best, and the best with its board.
func (b *greedy) finish(m *mark) {
	out := slices.IndexFunc(b.finishes, func(other mark) bool { return other.at.board == m.at.board })
	if out < 0 && len(b.finishes) < cap(b.finishes) {
		b.finishes = append(b.finishes, *m)
		return
	}
	if out < 0 {
		out = 0
		for i := range b.finishes {
			if b.finishes[i].final() < b.finishes[out].final() {
				out = i
			}
		}
	}
	if m.final() > b.finishes[out].final()+tiny {
		b.finishes[out] = *m
	}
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
			m.held = b.holding(&g.Players[b.seat])
			b.useIcons(&g.State, m)
		case o.Verb == ho.UseRule || o.Verb == ho.UseRoom:
			b.nextIcons.reset(1)
			b.try(from, o, false)
		}
	}
}

// useIcons searches the uses of the card in play.
func (b *greedy) useIcons(state *ho.State, m mark) {
	b.icons.reset(1)
	b.icons.add(state, m)
	for len(b.icons.nodes) > 0 {
		b.nextIcons.reset(b.breadth.icons)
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

// try carries out an option, and offers the result to the beams. Most options have been
// tried on the same board with another card, and are known to lead nowhere.
func (b *greedy) try(from *node, o ho.Option, icon bool) {
	key, m := keyOf(from.at.board, o), from.mark
	m.earned += b.deed(o) - effort
	if known, ok := b.results.get(key); ok {
		m.at.board = known.board
		if m.rate(known.appraisal); !b.nextIcons.wants(&m) && !b.nextCards.wants(&m) && m.final() <= b.end.final()+tiny {
			return
		}
	}
	g := b.line.run(&from.state, func(g *ho.Game) { g.Do(o) })
	player := &g.Players[b.seat]
	m.drew = m.drew || player.Hand.Size > from.state.Players[b.seat].Hand.Size
	if m.at = fingerprintOf(&g.State, b.seat); m.at.hand != from.at.hand {
		m.held = b.holding(player)
	}
	value := b.appraiseBoard(g, m.at.board)
	m.won = g.Results[b.chapter].Won()
	if m.rate(value); m.at.hand == from.at.hand && g.Stage == ho.PlayStep {
		b.results.put(key, result{m.at.board, value})
	}
	m.last = b.note(o, &from.mark)
	if m.final() > b.end.final()+tiny {
		b.end = m
	}
	if cap(b.finishes) > 0 && !m.drew {
		b.finish(&m)
	}
	if icon && g.Stage == ho.PlayStep && b.iconsLeft(&player.Playing) && b.nextIcons.wants(&m) {
		b.nextIcons.add(&g.State, m)
	}
	if b.nextCards.wants(&m) {
		b.nextCards.add(&g.State, m)
	}
}

func (b *greedy) appraiseBoard(g *ho.Game, board uint64) appraisal {
	if g.Stage != ho.PlayStep {
		return appraisal{score: b.score(g)}
	}
	value, known := b.scores.get(board)
	if !known {
		value = appraisal{score: b.score(g), aim: b.nearGoal(b.seat)}
		b.scores.put(board, value)
	}
	return value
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
