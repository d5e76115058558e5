package tactics

import (
	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
)

// answer settles any question but the Play step's, in the real game or an imagined one.
// Where it has no view it takes the first option, which is the rules' own choice or a yes.
func (b *greedy) answer(g *ho.Game, prompt engine.Prompt, options []ho.Option) int {
	if effect := effects[prompt]; effect != nil {
		return best(options, func(o ho.Option) float64 {
			return b.deed(o) + b.after(g, func(g *ho.Game) { effect(b, g, o) }) + b.cardsAfter(g, o)
		})
	}
	if liking := likings[prompt]; liking != nil {
		return best(options, func(o ho.Option) float64 { return liking(b, g, o) })
	}
	return 0
}

// after scores a position once something has happened, and the enemies have done what they then would.
func (b *greedy) after(g *ho.Game, happen func(*ho.Game)) float64 {
	return b.score(b.trial.run(&g.State, func(g *ho.Game) {
		happen(g)
		g.Resolve()
	}))
}

// cardsAfter prices the cards that the trial just run has drawn or spent, its defences included.
func (b *greedy) cardsAfter(g *ho.Game, o ho.Option) (value float64) {
	for seat := range g.Seats {
		value += float64(weight.Spent * b.decks[seat].mean() * float64(b.trial.Players[seat].Hand.Size-g.Players[seat].Hand.Size))
	}
	if o.Verb == ho.Defend {
		value += float64(weight.Spent*(b.decks[o.Seat].mean()-b.worth(o.Seat, o.Card)+b.riders(o))) - b.saved(o.Card)
	}
	return value
}

// riders is the worth of the icons that come with a defence.
func (b *greedy) riders(o ho.Option) (value float64) {
	for _, side := range b.Cards[o.Card].Sides {
		defends, others := false, 0.0
		for _, icon := range side.Icons {
			if p := b.iconPrice(b.clans[o.Seat], icon); icon.Do == ho.Defend {
				defends = true
			} else {
				others += p.icons + float64(p.draws*b.decks[o.Seat].mean())
			}
		}
		if defends {
			value = max(value, others)
		}
	}
	return value
}

// effects acts out an option, for the questions that are settled by scoring what each would lead to.
var effects = map[engine.Prompt]func(*greedy, *ho.Game, ho.Option){
	ho.Swarming:       useIcon,
	ho.AfterDefending: useIcon,
	ho.ChooseStart:    bringOwn,
	ho.AmbushMore:     bringOwn,
	ho.Defending:      defendOrSuffer,
	ho.WhoIsHit: func(_ *greedy, g *ho.Game, o ho.Option) {
		g.Hurt(g.Find(o.Figure), g.Blow.Harm, nil)
	},
	ho.WhomToHit:     func(_ *greedy, g *ho.Game, o ho.Option) { g.Damage(g.Find(o.Figure), ho.OtherHarm) },
	ho.WhereToSummon: summonHero,
	ho.WhichRooms:    summonHero,
	ho.WhichWay:      charge,
	ho.ChooseRoom:    tryOut,
	ho.ChooseFigure:  tryOut,
	ho.LeaveWhich:    func(_ *greedy, g *ho.Game, o ho.Option) { g.Put(o.Token, g.Blow.Victim.Room) },

	scenarios.WhichEggs: summonHero,
	scenarios.WhereImpGoes: func(b *greedy, g *ho.Game, o ho.Option) {
		if g.Bring(g.Story.Henchmen, o.Room); g.Story.Henchmen == 0 {
			summonHero(b, g, o)
		}
	},
	scenarios.WhereHatchling: func(_ *greedy, g *ho.Game, o ho.Option) { g.Bring(g.Story.Quarry, o.Room) },
	scenarios.WhichGnollRuns: func(b *greedy, g *ho.Game, o ho.Option) {
		g.StepToward(g.Find(o.Figure), ho.FewOf(b.goal(ho.KeepOut).Room))
	},
	scenarios.WhichGnolls: func(b *greedy, g *ho.Game, o ho.Option) {
		goal := b.goal(ho.KeepOut)
		for f := range g.Each(g.In(o.Room, g.OfKind(goal.Figure))) {
			g.StepToward(f, ho.FewOf(goal.Room))
		}
	},
}

// goal is the first goal of a kind, or an empty one.
func (j *judge) goal(kind ho.GoalKind) ho.Goal {
	for _, goal := range j.goals {
		if goal.Kind == kind {
			return goal
		}
	}
	return ho.Goal{}
}

func useIcon(_ *greedy, g *ho.Game, o ho.Option) {
	switch o.Verb {
	case ho.Pass:
	case ho.MoveAll:
		left := g.Swarm.Left
		for f := range g.Each(g.In(g.Swarm.Room, g.Crew(o.Seat, g.Players[o.Seat].Playing.Card).Members)) {
			if left--; left >= 0 {
				g.Force(f, o.Room)
			}
		}
	default:
		g.Do(o)
	}
}

func tryOut(_ *greedy, g *ho.Game, o ho.Option) { g.TryOut(o) }

func bringOwn(_ *greedy, g *ho.Game, o ho.Option) {
	if o.Verb != ho.Pass {
		g.Bring(g.Clans[g.Players[o.Seat].Clan].Figure, o.Room)
	}
}

// defendOrSuffer empties every hand while the blow lands, so that nobody else is counted on.
func defendOrSuffer(_ *greedy, g *ho.Game, o ho.Option) {
	if o.Verb == ho.Defend {
		g.Discard(o.Seat, o.Card)
		return
	}
	var sizes [ho.MaxPlayers]int8
	for seat := range sizes {
		sizes[seat], g.Players[seat].Hand.Size = g.Players[seat].Hand.Size, 0
	}
	if victim := g.Find(g.Blow.Victim.Alike()); victim != nil {
		g.Hurt(victim, g.Blow.Harm, nil)
	}
	for seat, size := range sizes {
		g.Players[seat].Hand.Size = size
	}
}

// summonHero brings the hero of the latest Guild card, or for an event any.
func summonHero(_ *greedy, g *ho.Game, o ho.Option) {
	kind := g.GuildCards[g.Guild.Latest].Hero
	for _, class := range g.Classes {
		if kind == 0 || g.Spare(kind) == 0 {
			kind = class
		}
	}
	g.Summon(g.Ranked(kind), o.Room)
}

// charge moves the active enemies beside a room into it. If there are none, the step is not theirs.
func charge(_ *greedy, g *ho.Game, o ho.Option) {
	beside := g.Where(func(f *ho.Figure) bool { return !f.Down && g.Raids(f) && g.Places[o.Room].Exits.Has(f.Room) })
	if first := g.One(beside); first != nil {
		g.Charge(g.In(first.Room, beside), o.Room)
	}
}
