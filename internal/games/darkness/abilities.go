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
	// Zone is where the trigger happened, and NewMobs those behind a door just opened.
	Zone    Zone
	NewMobs engine.Set[Enemy]
	// Chamber is the one that a special rule is told of, from 1.
	Chamber uint8
	// These let a trigger's abilities be done in two parts.
	SkipOwn, SkipPunishments bool
	// Begun is set once an ability has applied to the first of its targets.
	Begun bool
}

// Abilities visits those that a Hero has at a trigger: from skills, items, blessings, and what is imposed on all.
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
	g.imposed(when, visit)
}

// imposed visits the abilities of the Punishments in force and of the quest's special rules.
func (g *Game) imposed(when Trigger, visit func(*Ability)) {
	for card := range g.Punishments {
		visitAt(g.PunishmentDefs[card-1].Abilities, when, visit)
	}
	if (g.ruledAt &^ questTriggers).has(when) {
		visitAt(g.QuestDef(g.Quest).Abilities, when, visit)
	}
}

func (a *Ability) isImposed() bool { return a.Cause.Punishment != 0 || a.Cause.Rule != 0 }

func visitAt(abilities []*Ability, when Trigger, visit func(*Ability)) {
	for _, a := range abilities {
		if a.triggers.has(when) && a.Blessing == NoBlessing {
			visit(a)
		}
	}
}

// Bonus sums a Hero's standing changes of one kind. For Nobody, it sums those imposed on all.
func (g *Game) Bonus(h HeroID, op Op) (sum int) {
	add := func(a *Ability) {
		if n := a.Do.Amount(op, 0); n != 0 {
			sum = op.within(sum + n*g.times(a, &scope{Hero: h}))
		}
	}
	if h == Nobody {
		g.imposed(Always, add)
	} else {
		g.Abilities(h, Always, add)
	}
	return sum
}

// Holds reports whether an ability's conditions hold for a Hero, outside a combat.
func (g *Game) Holds(a *Ability, h HeroID) bool { return g.meets(&a.If, a.Cause, &scope{Hero: h}) }

// times is how many times over an ability applies: 0 if it does not.
func (g *Game) times(a *Ability, at *scope) int {
	if at.SkipOwn && !a.isImposed() || at.SkipPunishments && a.isImposed() || !g.meets(&a.If, a.Cause, at) {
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
	case PerCarried:
		n = hero.Carried
	case PerFigure:
		n = int8(min(g.FiguresIn(hero.Zone), mostOfAnything))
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
