package bossmonster

import (
	"slices"
	"strings"

	"github.com/lair/lair/internal/names"
)

const (
	maxTimes   = 5
	maxEffects = 6
)

var (
	roomTriggers = []When{Static, WhenUsed, WhenBuilt, OnEntry, OnDeath, WhenDestroyed, OnOtherBuilt, OnOtherDestroyed, OnSpellResolved, OnAnyDeath, OnWound, OnRoundStart}
	bossTriggers = []When{OnLevelUp, Static, OnOtherBuilt, OnOtherDestroyed, OnSpellResolved, OnAnyDeath, OnWound, OnRoundStart}
	bossStatics  = []Action{ArmAll, SpellForDraw}
)

func (d *CardDef) triggers() []When {
	switch d.Kind {
	case Spell:
		return []When{WhenCast}
	case Boss:
		return bossTriggers
	}
	return roomTriggers
}

func oneOf[T interface{ String() string }](choices []T) string {
	return strings.Join(names.Of(choices, T.String), ", ")
}

// checkAbility refuses what the rules could not carry out, or would silently ignore. usual is the trigger of one that names none.
func checkAbility(c checker, def *CardDef, usual When) {
	a := &def.Ability
	if a.When == Never && len(a.Do) > 0 {
		a.When = usual
	}
	switch {
	case a.When == Never && len(a.Do) == 0:
		c.unless(a.Target == NoTarget && a.Cost.Pay == Free && len(a.Needs) == 0, "an ability needs when and do")
	case !slices.Contains(def.triggers(), a.When):
		c.at("when").unless(false, "a %s's ability cannot have when: %s; choose from %s", def.Kind, a.When, oneOf(def.triggers()))
	case len(a.Do) == 0:
		c.at("do").unless(false, "an ability needs something to do")
	default:
		checkTiming(c, def)
		checkCost(c.at("cost"), a)
		checkNeeds(c.at("needs"), def)
		checkTarget(c, def)
		checkEffects(c.at("do"), def)
	}
}

func checkTiming(c checker, def *CardDef) {
	a := &def.Ability
	c.unused("may", a.May && !a.When.triggered(), "only a triggered ability can be declined")
	c.unused("times", a.Times != 0 && !a.When.triggered(), "only a triggered ability repeats")
	c.unused("once", a.Once && (a.When == Static || a.When == WhenCast), "once does not go with when: %s", a.When)
	c.at("times").within(a.Times, 0, maxTimes)
}

func checkCost(c checker, a *Ability) {
	if a.When != WhenUsed {
		c.unless(a.Cost == Cost{}, "only an ability with when: use has a cost; leave it out, or drop it with cost: null")
		return
	}
	if a.Cost.Pay == DiscardCards {
		c.at("amount").within(a.Cost.Amount, 1, mostCards)
		return
	}
	c.unused("amount", a.Cost.Amount != 0, "only a discard cost has an amount")
	c.unused("cards", a.Cost.Cards != AnyCard, "only a discard cost has cards")
}

func checkNeeds(c checker, def *CardDef) {
	a := &def.Ability
	gone := a.When == WhenDestroyed || a.Cost.Pay == Sacrifice
	for i, need := range a.Needs {
		switch c := c.at(i + 1); {
		case a.When == Static && !a.Does(ExtraDamage):
			c.unless(false, "extra-damage is the only static action that takes needs")
		case a.When == Static && need < HasWound:
			c.unless(false, "a static ability cannot depend on %s", need)
		case need == FirstRoom || need == LastRoom:
			c.unless(def.IsRoom() && !gone, "%s is for a room that is still there when its ability resolves", need)
		}
	}
}

func checkTarget(c checker, def *CardDef) {
	a, target := &def.Ability, c.at("target")
	aimed := slices.ContainsFunc(a.Do, func(e Effect) bool { return actions[e.Action].aims != nil })
	c.unused("target", a.Target != NoTarget && !aimed && (a.Lead == 0 || a.When == Static), "none of the effects works on a target")
	c.unused("lead", a.Lead != 0 && a.Target != AnOpponent, "lead goes with target: opponent")
	c.at("lead").within(a.Lead, 0, maxFigure)
	c.unused("cards", a.Cards != AnyCard && !a.Target.narrowedByCards() && !a.When.aboutRoom(), "neither the target nor the trigger is a card")
	c.unused("heroes", a.Heroes != AnyHero && !a.Target.isHero() && !a.When.aboutHero() && !a.Does(ExtraDamage), "neither the target nor the trigger is a hero")
	c.at("cards").unless(a.Cards != Spells || a.Target == ADiscardedCard, "only a discarded target can be a spell")
	c.at("heroes").unless(a.Heroes != EpicHeroes || a.Target != OrdinaryTownHero, "an ordinary hero is never epic")

	switch a.Target {
	case DeckOrDiscarded, RoomPair:
		target.unless(a.When.triggered(), "%s is for triggered abilities", a.Target)
	case OpponentsSpell:
		target.unless(a.When.declared(), "only a spell or a used room can answer a spell")
	case ThisRoom:
		target.unless(def.IsRoom() && a.When != WhenDestroyed && a.Cost.Pay != Sacrifice, "this-room is for a room that is still there when its ability resolves")
	case HeroHere:
		target.unless(a.When == WhenUsed || a.When == OnEntry, "hero-here needs when: use or when: enter")
	}
	if a.Target.isIntruder() && a.Target != HeroHere {
		nobody := a.When == OnRoundStart || a.When.aboutHero() && (a.When != OnEntry || a.Target == OpponentsIntruder)
		target.unless(!nobody, "there is never an %s with when: %s", a.Target, a.When)
		target.unless(!def.castOnlyIn(BuildPhase), "no hero is inside a dungeon in the build phase; add adventure to the phases")
	}
}

func (d *CardDef) castOnlyIn(phase Phase) bool { return len(d.Phases) == 1 && d.Phases[0] == phase }

func checkEffects(c checker, def *CardDef) {
	a := &def.Ability
	c.unless(len(a.Do) <= maxEffects, "it has %d effects, and an ability holds up to %d", len(a.Do), maxEffects)
	c.unless(a.When != Static || len(a.Do) == 1, "a static ability has one effect")
	unsettled := NoAction // the first effect after which the target may be gone
	for i, effect := range a.Do {
		action, spec, at := effect.Action, &actions[effect.Action], c.at(i+1, "action")
		switch {
		case action == NoAction:
			at.unless(false, "an effect needs an action")
			continue
		case action.static() != (a.When == Static):
			at.unless(false, "%s does not go with when: %s", action, a.When)
		case action.static() && def.Kind == Boss:
			at.unless(slices.Contains(bossStatics, action), "%s is for a room; a boss's static action is one of %s", action, oneOf(bossStatics))
		case spec.aims != nil && !slices.Contains(spec.aims, a.Target):
			at.unless(false, "%s cannot work on the target %s; it takes %s", action, a.Target, oneOf(spec.aims))
		case spec.aims != nil && action != Strengthen && action != Weaken:
			at.unless(unsettled == NoAction, "%s cannot follow %s, which may take its target away; put it first", action, unsettled)
		case action == ExtraPlacement || action == StopBuilding || action == DoubleTreasure || action == AddTreasure:
			at.unless(!def.castOnlyIn(AdventurePhase) && !a.When.aboutHero(), "%s lasts one round, and comes too late once heroes are in a dungeon", action)
		}
		checkFields(c.at(i+1), effect)
		if unsettled == NoAction && !action.leaves(a.Target) {
			unsettled = action
		}
	}
}

func checkFields(c checker, effect Effect) {
	action, spec := effect.Action, &actions[effect.Action]
	switch {
	case spec.most == 0:
		c.unused("amount", effect.Amount != 0, "%s takes no amount", action)
	case effect.Amount == 0:
		c.at("amount").unless(false, "%s needs an amount, from 1 to %d", action, spec.most)
	default:
		c.at("amount").within(effect.Amount, 1, spec.most)
	}
	if spec.cards == nil {
		c.unused("cards", effect.Cards != AnyCard, "%s takes no cards; the ability's own cards narrow its target", action)
	} else {
		c.at("cards").unless(slices.Contains(spec.cards, effect.Cards), "%s needs cards, as one of %s", action, oneOf(spec.cards))
	}
	c.unused("per", effect.Per != Flat && !strings.Contains(spec.phrase, "{per}"), "%s cannot be multiplied", action)
	c.unused("treasure", effect.Treasure != Cleric && action != AddTreasure, "only add-treasure takes a treasure")
	c.at("treasure").unless(effect.Treasure != FewestSouls, "fewest-souls is not a treasure")
}
