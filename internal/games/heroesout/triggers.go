package heroesout

import "cmp"

// freeUsesPerTurn bounds the free actions that content writes, since one might pay for itself.
const freeUsesPerTurn = 12

// fire runs the triggers of a moment that has no room.
func (g *Game) fire(moment Moment) {
	if len(g.triggers[moment]) > 0 {
		g.fireAll(moment, Figure{}, cue{seat: Nobody})
	}
}

// fireFor runs the triggers of a moment that is about a figure.
func (g *Game) fireFor(moment Moment, f *Figure) {
	if len(g.triggers[moment]) > 0 && f.Alive() {
		g.fireAll(moment, *f, cueIn(f.Room, f, Nobody))
	}
}

// fireAll runs the triggers that a moment fits. subject is its figure as it then was, if it has one.
func (g *Game) fireAll(moment Moment, subject Figure, c cue) {
	for _, t := range g.triggers[moment] {
		if t.rule == 0 || g.InForce.Has(t.rule) {
			g.consider(t, subject, c)
		}
	}
}

func (g *Game) consider(t *Trigger, subject Figure, c cue) {
	if g.Stage < BeginningTurn || t.When.hasFigure() && !g.fits(&subject, t.Whom, c) || t.When.hasRoom() && t.Room != Nowhere && !c.here.Has(t.Room) {
		return
	}
	switch {
	case t.bearer == 0 && !t.When.hasRoom():
		g.spring(t, g.cueOf(t))
	case t.bearer == 0:
		g.spring(t, c)
	case t.When.hasFigure() && !t.Given():
		if subject.Kind == t.bearer {
			g.spring(t, c)
		}
	default: // each figure of the kind has its say, about its own room
		for f := range g.Each(g.OfKind(t.bearer)) {
			if t.When.hasRoom() && !c.here.Has(f.Room) || t.Room != Nowhere && t.Room != f.Room || t.When.hasFigure() && f == c.it {
				continue
			}
			own := cueIn(f.Room, f, c.seat)
			if t.When.hasFigure() {
				own.it = c.it
			}
			g.spring(t, own)
		}
	}
}

// cueOf is the cue of a rule's trigger at a moment that has no room.
func (g *Game) cueOf(t *Trigger) cue {
	if t.When == BeforeBossCard || t.When == AfterBossCard {
		return cueIn(cmp.Or(t.Room, g.BossRoom()), g.BossFigure(), Nobody)
	}
	return cueIn(t.Room, nil, Nobody)
}

func (g *Game) spring(t *Trigger, c cue) {
	actions := t.Do
	if !g.hold(t.If, c) {
		actions = t.Else
	}
	switch {
	case len(actions) == 0:
		return
	case !g.afford(): // only its wins and losses are left
	case t.bearer == 0:
		g.Apply(g.RuleDefs[t.rule])
	default:
		g.count(g.coverage.figures[t.bearer])
		g.Tell(Event{Kind: Triggered, Class: t.bearer, Room: g.First(c.here)})
	}
	g.doAll(actions, c)
}

// begin runs the triggers of the rules that have just come into force.
func (g *Game) begin(isNew func(Rule) bool) {
	if len(g.triggers[Begins]) == 0 {
		return
	}
	for _, t := range g.triggers[Begins] {
		if g.InForce.Has(t.rule) && isNew(t.rule) {
			g.consider(t, Figure{}, cue{seat: Nobody})
		}
	}
	g.Resolve()
}

// writtenHooks gives a rule the hooks for what content has written of it.
func writtenHooks(r *RuleDef) Hooks {
	hooks := r.Hooks
	switch {
	case !r.Script.Written():
	case r.When == OnCard:
		hooks.Event = func(g *Game, r *RuleDef, card *GuildDef) { g.run(&r.Script, g.cueOfCard(card, r.Room)) }
	case r.When == OnAct:
		hooks.Acts, hooks.Does = offerWritten, useWritten
	case r.When == OnFree:
		hooks.Frees, hooks.Does = offerFree, useWritten
	}
	if builtIn := hooks.Protects; r.Immune != nil {
		hooks.Protects = func(g *Game, r *RuleDef, f *Figure) bool {
			c := cueIn(f.Room, f, Nobody)
			return g.fits(f, r.Immune.Whom, c) && g.hold(r.Immune.If, c) || builtIn != nil && builtIn(g, r, f)
		}
	}
	if builtIn := hooks.Goals; len(r.Aims) > 0 {
		hooks.Goals = func(g *Game, r *RuleDef, goals []Goal) []Goal {
			if builtIn != nil {
				goals = builtIn(g, r, goals)
			}
			return g.writtenGoals(r, goals)
		}
	}
	return hooks
}

// cueOfCard makes a Guild card's rooms here, unless its rule names one.
func (g *Game) cueOfCard(card *GuildDef, room Room) cue {
	if room == Nowhere && card.Type != NoType {
		return cue{here: g.RoomsFor(card.Type), seat: Nobody}
	}
	return cueIn(room, nil, Nobody)
}

func offerFree(g *Game, r *RuleDef, seat Seat) {
	if g.FreeUses < freeUsesPerTurn {
		offerWritten(g, r, g.Crew(seat, NoCard).Rooms, Option{Verb: UseRule, Rule: r.Rule})
	}
}

// offerWritten lists the rooms where a rule's own action can be paid for, each with every card that would pay.
func offerWritten(g *Game, r *RuleDef, rooms Rooms, o Option) {
	if r.Token != NoToken {
		rooms = rooms.And(g.Holding(r.Token))
	}
	if r.Room != Nowhere {
		rooms = rooms.And(FewOf(r.Room))
	}
	if r.hurtsBoss && !g.Battle.Entered {
		return
	}
	for o.Room = range rooms.All {
		if !g.hold(r.Script.If, cueIn(o.Room, nil, g.asked)) {
			continue
		}
		if r.Kind == NoKind {
			g.Add(o)
		}
		for card := range g.Players[g.asked].Hand.Distinct {
			if r.Kind != NoKind && g.Cards[card].Kind == r.Kind {
				paid := o
				paid.Card = card
				g.Add(paid)
			}
		}
	}
}

func useWritten(g *Game, r *RuleDef, o Option) {
	if r.When == OnFree {
		g.FreeUses++
	}
	if o.Card != NoCard {
		g.Discard(o.Seat, o.Card)
	}
	g.Take(r.Token, o.Room)
	g.doAll(r.Script.Do, cueIn(o.Room, nil, o.Seat))
}

func (g *Game) writtenGoals(r *RuleDef, goals []Goal) []Goal {
	for _, aim := range r.Aims {
		goal := Goal{Kind: aim.Aim, Token: aim.Token, Figure: aim.Figure, Room: aim.Room, Cards: aim.Kind, N: max(aim.N, 1), Vital: aim.Vital || aim.Decides}
		if goal.Room == Nowhere {
			goal.Room = g.BossRoom()
		}
		if g.Built.Has(goal.Room) {
			goals = append(goals, goal)
		}
	}
	return goals
}
