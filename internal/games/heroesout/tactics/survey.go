package tactics

import (
	"math"
	"slices"

	ho "github.com/lair/lair/internal/games/heroesout"
)

// judge scores positions near one that it has surveyed.
type judge struct {
	box   *ho.Box
	atlas atlas
	outlook
	goals   []ho.Goal
	demands []demand
	kinds   []kindFacts
	prices  [ho.MaxPlayers][]price
	fade    [far + 1]float64
	tally   tally
}

// outlook is what stays true for the length of a search.
type outlook struct {
	seat    ho.Seat
	allied  ho.Kind
	chapter int8
	clans   [ho.MaxPlayers]*ho.ClanDef
	decks   [ho.MaxPlayers]deck
	// absent marks a seat with no monster, and swarming is how many of its cards attack with a whole room.
	absent   [ho.MaxPlayers]bool
	swarming [ho.MaxPlayers]float64

	// turnsLeft counts everyone's turns, and drawsLeft one player's cards, weighted.
	turnsLeft, waveTurns, drawsLeft float64
	// clock is the worth of a card in the Guild deck, and ferocity scales that of attacks.
	clock, ferocity float64
	// arrivals is how many heroes each room can expect before the players act again.
	arrivals [ho.MaxRooms]float64
	// minions is how many are sure to come with the Boss step.
	minions [ho.MaxRooms]int8
	// crowding is the odds of two newcomers against one, menace scales what heroes cost, and damage prices a wound to the boss.
	crowding, menace, damage float64
	// caution scales the harm that runs threaten.
	caution float64
	// sprouting is what a completed portal costs, under a boss who summons on them.
	sprouting float64
	// makers is the room that makes each token, and wanted the tokens worth carrying.
	makers [ho.Flag + 1]ho.Room
	wanted ho.Few[ho.Token]
	// stock counts the tokens of the dungeon and the supply together.
	stock ho.Tokens

	// offering is the kinds of card that a vital goal wants discarded, and starved is set if none is on offer.
	offering, craftable  ho.Few[ho.CardKind]
	offeringDue, starved bool
	bestGain             float64
}

// kindFacts is what a kind of figure means to the players.
type kindFacts struct {
	*ho.KindDef
	owner ho.Seat
	// leader is the Overlord without whom it takes no orders.
	leader ho.Kind
	// fuel is what its clan's ability spends.
	fuel ho.Token
	// life is the worth of each hit that a monster can take.
	life float64
	// stirs is the chance that the next Boss card wakes it.
	stirs float64
}

func (j *judge) survey(g *ho.Game, seat ho.Seat) {
	if j.atlas == nil {
		j.box, j.atlas, j.kinds = g.Box, atlas{}, make([]kindFacts, len(g.Kinds))
		for steps, share := 0, 1.0; steps < far; steps, share = steps+1, share*weight.Fade {
			j.fade[steps] = share
		}
	}
	if seat == g.MasterSeat {
		seat = g.Active
	}
	j.outlook = outlook{seat: seat, chapter: g.Chapter, ferocity: 1, caution: 1}
	j.goals = g.Goals(j.goals[:0])
	j.readClock(g)
	j.readKinds(g)
	j.readGoals(g)
	j.readDecks(g)
	j.readArrivals(g)
	j.readDemands(g)
}

func (j *judge) readClock(g *ho.Game) {
	pace := g.Difficulty.Cards
	j.waveTurns = float64(g.GuildLeft()) / float64(max(pace[g.Wave-1], 1))
	j.turnsLeft, j.clock = j.waveTurns, weight.Racing
	if g.Wave == 1 {
		j.turnsLeft += float64(g.Guild.InGame) / float64(max(pace[1], 1))
		j.clock = weight.Preparing
	}
	j.menace, j.damage = 1, weight.Damage
	if left, _ := g.BossHealth(); g.Wave == 2 {
		urgency := 1 + float64(weight.Urgency*min(float64(left)/(j.waveTurns+0.5), 8))
		j.menace, j.damage, j.clock = weight.LateHero, j.damage*urgency, j.clock*urgency
	}
	if g.ComingBoss() == 0 {
		j.clock = weight.Enduring
	}
	// A new card takes about a turn to come round.
	j.drawsLeft = weight.Deck * float64(g.Numbers.Hand) * max(j.turnsLeft/float64(g.Seats)-1, 0)
}

func (j *judge) readKinds(g *ho.Game) {
	for kind, def := range g.Kinds {
		j.kinds[kind] = kindFacts{KindDef: def, owner: ho.Nobody, life: weight.Health}
	}
	for seat := range g.Seats {
		if clan := g.Clans[g.Players[seat].Clan]; clan.Minion != 0 {
			j.kinds[clan.Minion].owner, j.kinds[clan.Minion].leader = seat, clan.Figure
		}
	}
	for seat := range g.Seats {
		p := &g.Players[seat]
		j.clans[seat] = g.Clans[p.Clan]
		for _, clan := range [2]ho.Clan{p.Clan, p.Ally} {
			facts := &j.kinds[g.Clans[clan].Figure]
			facts.owner, facts.leader, facts.fuel = seat, 0, g.Clans[clan].Ability.Cost
		}
		j.absent[seat] = g.Crew(seat, ho.NoCard).Members.Empty()
	}
	j.allied = g.Clans[g.Players[j.seat].Ally].Figure
	if g.Story.Henchmen != 0 {
		j.kinds[g.Story.Henchmen].owner = j.seat
	}
}

// usualBoss is the health of most bosses.
const usualBoss = 15

func (j *judge) readGoals(g *ho.Game) {
	for _, goal := range j.goals {
		switch {
		case goal.Kind == ho.Slay:
			// The tougher the enemy, the more it pays to spend wave 1 on a better deck.
			kind := &j.kinds[goal.Figure]
			toughness := root(float64(kind.Health)*float64(kind.Count)/usualBoss, weight.Training)
			j.ferocity = weight.Slaying * toughness
			if goal.Later {
				j.clock *= toughness * toughness
			}
		case goal.Kind == ho.Sacrifice && goal.Vital:
			j.offering.Add(goal.Cards)
			j.offeringDue = g.Wave == 2
		case goal.Kind == ho.Protect:
			j.kinds[goal.Figure].life = weight.Ward
		}
	}
}

// root raises x to a power between 0 and 1. Unlike math.Pow, it gives the same bits on every machine.
func root(x, exponent float64) float64 {
	result := 1.0
	for share := 0.5; x != 1 && share > 1e-15; share /= 2 {
		if x = math.Sqrt(x); exponent >= share {
			result, exponent = result*x, exponent-share
		}
	}
	return result
}

func (j *judge) readDecks(g *ho.Game) {
	for seat := range g.Seats {
		j.prices[seat] = append(j.prices[seat][:0], make([]price, len(g.Cards))...)
		j.decks[seat] = j.deckOf(&g.State, seat)
		for _, pile := range piles(&g.Players[seat]) {
			for _, card := range pile.List() {
				def := g.Cards[card]
				j.swarming[seat] += float64(count(def.Has(ho.Swarm) && (def.Shows(ho.Melee) || def.Shows(ho.Ranged))))
			}
		}
	}
}

// readArrivals goes by the cards left in the Guild deck, with some allowance for events and later turns.
func (j *judge) readArrivals(g *ho.Game) {
	var share [ho.Skull + 1]float64
	cards := g.Guild.Deck.List()
	for _, card := range cards {
		if def := g.GuildCards[card]; !def.Padding {
			share[def.Type] += 0.7 / float64(len(cards))
		}
	}
	pace := float64(g.Difficulty.Cards[g.Wave-1])
	for room := range g.Built.All {
		j.arrivals[room] = 0.02 * pace
	}
	j.arrivals[g.Cells] *= 3
	for symbol := ho.Swords; symbol <= ho.Crossbones; symbol++ {
		for room := range g.RoomsFor(symbol).All {
			j.arrivals[room] += float64(pace * (share[symbol] + 0.06))
		}
	}
	j.crowding = weight.Crowd * (1 + float64(weight.Pace*(pace-1)))
	for _, card := range g.Bosses[g.ComingBoss()].Deck {
		if card.Do == "sprout" {
			j.sprouting += float64(weight.Sprout * float64(card.Copies))
		}
	}
	boss := nextBossCards(g)
	for _, card := range boss {
		if effect := &g.BossCards[card].Effect; slices.Contains([]string{"reactivate", "rouse", "reactivate-or-summon"}, effect.Do) {
			j.kinds[effect.Figure].stirs += 1 / float64(len(boss))
		} else if effect.Do == "summon" {
			j.arrivals[g.BossRoom()] += 1 / float64(len(boss))
		} else {
			j.readScript(g, &effect.Script, 1/float64(len(boss)))
		}
	}
	for r := range g.Specials {
		switch {
		case r.When == ho.BeforeBossCard, r.When == ho.AfterBossCard:
			j.readScript(g, &r.Script, 1)
		case r.Hooks.BeforeBossCard != nil && j.kinds[r.Figure].Side == ho.Hero:
			for room := range g.Holding(r.Token).All {
				j.minions[room] += g.Places[room].Tokens[r.Token]
			}
			j.minions[g.BossRoom()] += r.N
		case r.Hooks.Event != nil && g.Families[r.Card].Hero != 0:
			for room := range g.Holding(r.Token).All {
				j.arrivals[room] += float64(0.3 * pace)
			}
		}
	}
}

// readScript expects the heroes that a script of the Boss step summons or wakes, given the odds that it happens.
func (j *judge) readScript(g *ho.Game, script *ho.Script, odds float64) {
	for action := range script.Actions {
		switch kind := &j.kinds[action.Figure]; {
		case kind.Side != ho.Hero:
		case action.Action == ho.DoWake:
			kind.stirs += odds
		case action.Action == ho.DoSummon && action.Room != ho.Nowhere:
			j.arrivals[action.Room] += odds
		case action.Action == ho.DoSummon && !action.Where.Given():
			j.arrivals[g.BossRoom()] += odds
		}
	}
}

// nextBossCards is the cards that the boss might draw next.
func nextBossCards(g *ho.Game) []ho.BossCard {
	if cards := g.Battle.Deck.Shuffled(); len(cards) > 0 {
		return cards
	}
	return g.Battle.Deck.List()[:min(g.Battle.Deck.Size, 1)]
}
