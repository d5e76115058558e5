package darkness

import "github.com/lair/lair/internal/engine"

// scope is what an ability is about.
type scope struct {
	Hero  HeroID
	Enemy Enemy
	Power int
	// Fighting is set while the ability can still change the open combat.
	Fighting bool
	// The facts of the combat, for conditions.
	Reach                       Reach
	Weapon                      Item
	EnemyAttacks, Wounded, Face bool
	// Zone and NewMobs are behind a door just opened.
	Zone    Zone
	NewMobs engine.Set[Enemy]
	// These let a trigger's abilities be done in two parts.
	SkipOwn, SkipPunishments bool
}

// Abilities visits those that a Hero has at a trigger: from skills, items, blessings and the Punishments in force.
// A Spirit has only the last.
func (g *Game) Abilities(h HeroID, when Trigger, visit func(*Ability)) {
	hero := &g.Heroes[h]
	skills := hero.Skills.And(&g.skillsAt[when])
	for skill := range skills.All {
		visitAt(g.SkillDefs[skill-1].Abilities, when, visit)
	}
	if when == Consume {
		for item := range hero.Pack.All {
			visitAt(g.ItemDefs[item-1].Abilities, when, visit)
		}
		return
	}
	for slot, item := range hero.Gear {
		if item == 0 {
			continue
		}
		def := g.ItemDefs[item-1]
		twice := Slot(slot) == OffHand && item == hero.Gear[MainHand]
		for _, a := range def.Abilities {
			if a.triggers.has(when) && (!twice || !a.Optional && !def.IsWeapon()) {
				visit(a)
			}
		}
	}
	if g.blessedAt.has(when) && !h.IsSpirit() {
		g.blessingsOf(h, when, visit)
	}
	for card := range g.Punishments {
		visitAt(g.PunishmentDefs[card-1].Abilities, when, visit)
	}
}

func visitAt(abilities []*Ability, when Trigger, visit func(*Ability)) {
	for _, a := range abilities {
		if a.triggers.has(when) && a.Blessing == NoBlessing {
			visit(a)
		}
	}
}

// Bonus sums a Hero's standing changes of one kind. For Nobody, it sums the Punishments'.
func (g *Game) Bonus(h HeroID, op Op) (sum int) {
	add := func(a *Ability) { sum += a.Do.Amount(op, 0) }
	if h != Nobody {
		g.Abilities(h, Always, add)
		return sum
	}
	for card := range g.Punishments {
		visitAt(g.PunishmentDef(card).Abilities, Always, add)
	}
	return sum
}

var unconditional Needs

func (g *Game) meets(needs *Needs, at *scope) bool {
	if *needs == unconditional {
		return true
	}
	if at.Hero == Nobody {
		return false
	}
	hero := &g.Heroes[at.Hero]
	switch {
	case needs.Magic && !at.EnemyAttacks && at.Reach != Magic,
		needs.Ranged && (at.EnemyAttacks || at.Reach != Ranged),
		needs.EnemyAttacks && !at.EnemyAttacks,
		needs.Wounded && !at.Wounded,
		needs.Face && !at.Face,
		needs.InShadow && !g.InShadow(hero.Zone),
		needs.ShadowOrCompany && !g.InShadow(hero.Zone) && !g.hasCompany(at.Hero),
		needs.FirstMove && g.Turn.Moves != 1,
		needs.NotRecovered && g.Turn.Recovered,
		needs.NotBurning && hero.Fire > 0,
		needs.NotFrozen && hero.Frost > 0,
		needs.NoMana && (hero.Mana > 0 || at.Hero.IsSpirit()),
		needs.HealthAtMost > 0 && hero.Health > needs.HealthAtMost:
		return false
	}
	return hero.Plague >= needs.Plague && hero.Famine >= needs.Famine
}

func (g *Game) hasCompany(h HeroID) bool {
	for other := range g.Standing {
		if other != h && g.Heroes[other].Zone == g.Heroes[h].Zone {
			return true
		}
	}
	return false
}

// times is how many times over an ability applies: 0 if it does not.
func (g *Game) times(a *Ability, at *scope) int {
	if punishment := a.Cause.Punishment != 0; at.SkipOwn && !punishment || at.SkipPunishments && punishment || !g.meets(&a.If, at) {
		return 0
	}
	if a.Cause.Item != 0 && a.When == OnAttack && g.ItemDef(a.Cause.Item).IsWeapon() && a.Cause.Item != at.Weapon {
		return 0
	}
	if at.Hero == Nobody {
		return 1
	}
	n, hero := int8(1), &g.Heroes[at.Hero]
	switch a.Per {
	case PerPlague:
		n = hero.Plague
	case PerFamine:
		n = hero.Famine
	case PerHalfPlague:
		n = (hero.Plague + 1) / 2
	case PerTwoPlague:
		n = hero.Plague / 2
	}
	if a.Most > 0 {
		n = min(n, a.Most)
	}
	if a.Token != NoToken {
		return int(n) * int(g.Turn.Tokens[a.Token])
	}
	if a.Stance != NoStance && a.Stance != hero.Stance && (!a.Optional || !g.IsTurnOf(at.Hero)) {
		return 0
	}
	return int(n)
}

// IsTurnOf reports whether a Hero is taking its turn.
func (s *State) IsTurnOf(h HeroID) bool {
	return (s.Stage == HeroTurn || s.Stage == Trading) && s.Turn.Hero == h
}
