package heroesout

// Harm is how damage is dealt.
type Harm uint8

// The harms. MeleeHarm and RangedHarm to an enemy are a monster's attacks.
const (
	OtherHarm Harm = iota
	MeleeHarm
	RangedHarm
	TrapHarm
)

// Names lists the harms.
func (Harm) Names() []string { return []string{"other", "melee", "ranged", "trap"} }

// Reason is why an enemy cannot be attacked.
type Reason string

// The reasons.
const (
	Allowed            Reason = ""
	MustTargetChampion Reason = "The Champion must be attacked first."
	TooSmallToShoot    Reason = "It is too small for ranged attacks."
	Immune             Reason = "It cannot be hurt where it stands."
)

// Forbids says why an enemy cannot be attacked in some way, if it cannot.
func (g *Game) Forbids(target *Figure, harm Harm) Reason { return g.forbids(target, harm, nil) }

func (g *Game) forbids(target *Figure, harm Harm, attacker *Figure) Reason {
	for f := range g.Everyone {
		if f.Room == target.Room && f != attacker && g.Def(f).Is(Shields) && !g.Def(target).Is(Shields) {
			return MustTargetChampion
		}
	}
	switch {
	case harm == RangedHarm && g.Def(target).Is(Tiny):
		return TooSmallToShoot
	case g.protected(target):
		return Immune
	}
	return Allowed
}

func (g *Game) protected(f *Figure) bool {
	for r := range g.Specials {
		if r.Hooks.Protects != nil && r.Hooks.Protects(g, r, f) {
			return true
		}
	}
	return false
}

// Targets is the enemies in some rooms that can be attacked.
func (g *Game) Targets(rooms Rooms, harm Harm) Group {
	return g.Where(func(f *Figure) bool { return rooms.Has(f.Room) && g.IsEnemy(f) && g.Forbids(f, harm) == Allowed })
}

func (g *Game) offerAttacks(crew Crew, o Option) {
	rooms, harm := g.awake(crew).Rooms, MeleeHarm
	if o.Verb == Ranged {
		rooms, harm = g.Adjacent(rooms), RangedHarm
	}
	for f := range g.Each(g.Distinct(g.Targets(rooms, harm))) {
		o.Target = f.Alike()
		g.Add(o)
	}
}

// assault runs the attacks of one icon, and then tells the special rules whom they hit.
func (g *Game) assault(attacks func()) {
	first := len(g.struck)
	attacks()
	for r := range g.Specials {
		if r.Hooks.Assaulted != nil && len(g.struck) > first {
			r.Hooks.Assaulted(g, r, g.struck[first:])
		}
	}
	g.struck = g.struck[:first]
}

func (g *Game) attack(o Option) {
	target, harm := g.Find(o.Target), MeleeHarm
	if o.Verb == Ranged {
		harm = RangedHarm
	}
	g.struck = append(g.struck, *target)
	g.Tell(Event{Kind: Attacked, Seat: o.Seat, Target: *target, Harm: harm})
	g.Damage(target, harm)
}

// Assail has a figure that no card commands attack one of some enemies, and reports whether there was one.
func (g *Game) Assail(by *Figure, targets Group, harm Harm) bool {
	if by == nil || !by.Alive() {
		return false
	}
	target := g.PickFigure(WhomToHit, targets)
	if target == nil {
		return false
	}
	g.Tell(Event{Kind: Attacked, Figure: *by, Target: *target, Harm: harm})
	g.Damage(target, harm)
	return true
}

// Damage deals 1 damage to an enemy.
func (g *Game) Damage(f *Figure, harm Harm) {
	if g.protected(f) {
		g.Tell(Event{Kind: Unhurt, Figure: *f, Harm: harm})
		return
	}
	if !g.wound(f, harm, nil) {
		return
	}
	for r := range g.Specials {
		if r.Hooks.Hit != nil {
			r.Hooks.Hit(g, r, f, harm)
		}
	}
}

// wound marks a damage, and reports whether the figure lives.
func (g *Game) wound(f *Figure, harm Harm, by *Figure) bool {
	f.Wounds++
	if left := g.Health(f) - f.Wounds; left > 0 {
		g.Tell(Event{Kind: Wounded, Figure: *f, Harm: harm, Number: left})
		g.fireFor(IsHurt, f)
		return f.Alive()
	}
	fallen, def := *f, g.Def(f)
	*f = Figure{}
	g.Tell(Event{Kind: Defeated, Figure: fallen, Harm: harm})
	if def.Side == BossSide {
		g.DefeatBoss()
	}
	if def.Is(Drops) { // however it falls (KHO-7)
		g.Blow.Victim = fallen
		choice, ok := g.Decide(LeaveWhich, func() { g.addResources(&g.Supply) })
		if g.Blow.Victim = (Figure{}); ok {
			g.Put(choice.Token, fallen.Room)
		}
	}
	for r := range g.Specials {
		if r.Hooks.Fell != nil {
			r.Hooks.Fell(g, r, fallen, by)
		}
	}
	g.fireAll(Falls, fallen, cueIn(fallen.Room, nil, Nobody))
	return false
}

// Heal takes up to some wounds off a figure.
func (g *Game) Heal(f *Figure, most int8) {
	if healed := min(most, f.Wounds); healed > 0 {
		f.Wounds -= healed
		g.Tell(Event{Kind: Healed, Figure: *f, Number: healed})
	}
}

// Strike has an enemy attack a monster of the players' choice in a room, and reports whether there was one.
func (g *Game) Strike(by *Figure, room Room, harm Harm) bool {
	return g.StrikeAmong(by, g.Prey(room), harm)
}

// StrikeAmong is Strike for an enemy that would not attack every monster.
func (g *Game) StrikeAmong(by *Figure, prey Group, harm Harm) bool {
	outer := g.Blow
	if prey.Empty() || !by.Alive() {
		return false
	}
	g.Blow = Blow{By: *by, Harm: harm}
	victim := g.PickFigure(WhoIsHit, prey)
	g.Blow = outer
	g.Tell(Event{Kind: Attacked, Figure: *by, Target: *victim, Harm: harm})
	g.Hurt(victim, harm, by)
	return true
}

// Hurt deals 1 damage to a monster, unless someone defends it. by may be nil.
func (g *Game) Hurt(f *Figure, harm Harm, by *Figure) {
	def := g.Def(f)
	switch {
	case harm == RangedHarm && g.passive(f, Tiny):
		g.Tell(Event{Kind: Unhurt, Figure: *f, Harm: harm})
	case def.Is(BacksIn):
		g.StepToward(f, FewOf(g.Vault))
	case def.Is(BacksAway):
		depths := g.Distances(FewOf(g.Vault))
		g.Force(f, g.PickRoom(WhichWay, g.Places[f.Room].Exits.Without(g.Nearer(f.Room, &depths))))
	case g.defended(f, harm, by) || !g.wound(f, harm, by):
	case harm == MeleeHarm && g.passive(f, Splits):
		g.Bring(g.Clans[g.Players[g.Owner(f.Kind)].Clan].Minion, f.Room)
	case def.Is(StrikesBack):
		g.count(g.coverage.base[coverBattleBot])
		g.Assail(f, g.Among(g.Targets(FewOf(f.Room), OtherHarm), g.Raids), OtherHarm)
	}
}
