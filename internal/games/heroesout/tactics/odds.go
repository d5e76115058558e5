package tactics

import (
	"slices"

	"github.com/lair/lair/internal/bot"
	ho "github.com/lair/lair/internal/games/heroesout"
)

// phase is a stretch of a scenario that has a model of its own.
type phase int

const (
	settingUp phase = iota
	firstWave
	secondWave
	phases
)

// sign is something about a position that bears on its chances.
type sign int

const (
	always sign = iota
	pace
	solo
	manySeats
	turnsLeft
	lastTurns

	heroes
	heroesNear
	heroesInVault
	heroesJailed
	piled
	threat
	doom
	inflow

	monsterHealth
	monsters
	vaultGuard
	absentees
	treasure
	nearTreasure
	traps
	portals

	deckWorth
	deckAttacks
	deckOfferings
	deckByTurns
	supplies
	reach
	handWorth
	nextHandWorth

	healthLeft
	offeringsLeft
	otherGoals
	goalNear
	blowsReady
	nextBlowsReady
	finishing
	shortfall
	bossDepth
	bossDue

	// With no boss to race, more time is worse and a good deck matters less.
	lasting
	lastingTurns
	lastingDeck
	signs
)

// reading is the signs of a position, or their weights.
type reading [signs]float64

// model is a logistic regression on greedy's games. A scenario that it does not list leans neither way.
type model struct {
	weights [phases]reading
	leaning map[string][phases]float64
}

// oddsmaker gives the monsters' chance of winning a scenario.
type oddsmaker struct {
	judge
	game ho.Game
	// seats leaves out those who sit this scenario out.
	seats []ho.Seat
}

func (o *oddsmaker) of(state *ho.State) float64 {
	ending := state.Results[state.Chapter]
	if state.Stage == ho.Preparing && state.Chapter > 0 {
		ending = state.Results[state.Chapter-1]
	}
	switch {
	case ending != ho.Unfinished:
		return float64(count(ending.Won()))
	case state.Stage == ho.Preparing:
		return 0.5
	}
	when, r := o.read(state)
	score := fitted.leaning[o.game.Scenarios[state.Scenario].ID][when]
	for i, value := range r {
		score += float64(fitted.weights[when][i] * value)
	}
	return bot.Logistic(score)
}

func (o *oddsmaker) read(state *ho.State) (when phase, r reading) {
	g := &o.game
	g.State = *state
	r[always], r[pace] = 1, float64(g.Difficulty.Cards[0]+g.Difficulty.Cards[1]-3)
	o.seats = o.seats[:0]
	for seat := range g.Seats {
		if !g.Players[seat].SitsOut {
			o.seats = append(o.seats, seat)
		}
	}
	r[solo], r[manySeats] = float64(count(len(o.seats) == 1)), float64(min(len(o.seats), 4))/4
	if g.Stage < ho.BeginningTurn {
		return settingUp, r
	}
	o.survey(g, g.Active)
	o.menace, o.damage = 1, 0 // the boss's health is a sign of its own
	r[turnsLeft], r[lastTurns] = o.waveTurns/10, 1/(1+o.waveTurns)
	o.readBoard(g, &r)
	o.readCards(g, &r)
	if g.ComingBoss() == 0 {
		r[lasting], r[lastingTurns], r[lastingDeck] = 1, r[turnsLeft], r[deckWorth]
	}
	return phase(g.Wave), r
}

func (o *oddsmaker) readBoard(g *ho.Game, r *reading) {
	t := o.open(g)
	o.figures(g)
	o.fittings(g)
	r[supplies], r[otherGoals] = o.supplies(g)/20, max(o.progress(g), -150)/40
	r[reach], r[threat] = o.reach(g)/20, soften(o.threat(g)/20)
	r[doom], r[inflow] = min(t.doom, 1), soften(t.inflow)
	for _, room := range t.rooms {
		in, place, depth := &t.in[room], &g.Places[room], t.course.depth[room]
		n := float64(in.heroes)
		r[heroes] += float64(n / 4)
		r[heroesNear] += float64(n * o.fade[depth] / 2)
		r[piled] += n * (n - 1) / 10
		r[monsterHealth] += float64(in.guard) / 10
		r[treasure] += float64(place.Treasure) / 10
		r[nearTreasure] += float64(int(place.Treasure)*count(depth == 1)) / 6
		r[traps] += float64(place.Tokens[ho.Trap]) / 3
	}
	r[piled] = soften(r[piled])
	r[heroesInVault], r[heroesJailed] = float64(t.in[g.Vault].heroes)/2, float64(t.in[g.Cells].heroes)/2
	r[vaultGuard], r[portals] = soften(float64(t.in[g.Vault].guard)/3), float64(g.Portals().Len())/4
	for f := range g.Everyone {
		r[monsters] += float64(count(o.kinds[f.Kind].owner != ho.Nobody)) / 6
	}
	for _, seat := range o.seats {
		r[absentees] += float64(count(o.absent[seat])) / float64(len(o.seats))
	}
	if t.boss != nil {
		r[bossDepth] = o.fade[t.course.depth[t.boss.Room]]
	}
	r[bossDue] = float64(count(g.Wave == 2 && !g.Battle.Entered))
}

// readCards measures the decks, and the hands of the next two players, against what the goal still needs.
func (o *oddsmaker) readCards(g *ho.Game, r *reading) {
	var health, offerings, perTurn float64
	for _, goal := range o.goals {
		switch kind := &o.kinds[goal.Figure]; {
		case goal.Kind == ho.Slay && (goal.Later || kind.Side == ho.BossSide && !g.Battle.Entered):
			health += float64(float64(kind.Health) * float64(kind.Count))
		case goal.Kind == ho.Slay:
			for f := range g.Each(g.OfKind(goal.Figure)) {
				health += float64(kind.Health - f.Wounds)
			}
		case goal.Kind == ho.Sacrifice && goal.Vital:
			offerings += float64(goal.N)
		}
	}
	r[healthLeft], r[offeringsLeft] = health/10, offerings/3
	share := 1 / float64(len(o.seats))
	for _, seat := range o.seats {
		var attacks, offered float64
		for _, pile := range piles(&g.Players[seat]) {
			a, b := o.blowsIn(seat, pile)
			attacks, offered = attacks+a, offered+b
		}
		hands := max(o.decks[seat].size-o.decks[seat].draws, 6) / float64(g.Numbers.Hand+g.Players[seat].HandBonus)
		r[deckWorth] += float64(share * o.decks[seat].mean() / 4)
		r[deckAttacks] += float64(share * attacks / hands / 4)
		r[deckOfferings] += share * offered / hands
		r[goalNear] += float64(share * o.nearGoal(seat))
	}
	r[deckByTurns] = r[deckWorth] * r[turnsLeft]
	need, next := health, o.seats[(slices.Index(o.seats, o.seat)+1)%len(o.seats)]
	if perTurn = 4 * r[deckAttacks]; offerings > 0 {
		need, perTurn = offerings, r[deckOfferings]
	}
	ready := func(seat ho.Seat) (worth, blows float64) {
		for _, card := range g.Players[seat].Hand.List() {
			worth += o.worth(seat, card) / 20
		}
		blows, offered := o.blowsIn(seat, &g.Players[seat].Hand)
		if offerings > 0 {
			blows = offered
		}
		return worth, (blows + float64(perTurn/2)) * o.nearGoal(seat) // the Cells add about half a hand
	}
	var now, then float64
	r[handWorth], now = ready(o.seat)
	r[nextHandWorth], then = ready(next)
	if need > 0 {
		r[blowsReady], r[nextBlowsReady] = now/(now+need), then/(then+need)
		r[finishing] = min(now/need, 1.5) * min(now/need, 1.5) / 2
		r[shortfall] = need / (need + float64(perTurn*(o.waveTurns+0.5)))
	}
}

// blowsIn counts a pile's attacks, and its cards that a goal wants discarded.
func (j *judge) blowsIn(seat ho.Seat, pile *ho.Pile[ho.Card]) (attacks, offerings float64) {
	for _, card := range pile.List() {
		if card != ho.Wrapped {
			attacks += j.price(seat, card).attacks
			offerings += float64(count(j.offering.Has(j.box.Cards[card].Kind)))
		}
	}
	return attacks, offerings
}

// soften follows a small amount, and levels off toward 3.
func soften(amount float64) float64 { return amount / (1 + amount/3) }
