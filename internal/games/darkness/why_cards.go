package darkness

import (
	"cmp"
	"slices"

	"github.com/lair/lair/internal/engine"
)

// turnTriggers are those of the abilities that are used by picking their card.
const turnTriggers triggers = 1<<Free | 1<<Consume | 1<<AsAction | 1<<OnMove

func (q inquiry) optionalAbility(card subject) *Ability {
	return q.AbilityOf(Option{Skill: card.Skill, Item: card.Item})
}

// whyNotHeld is for an item that can do nothing for the seat's Hero at any moment of a turn.
func (q inquiry) whyNotHeld(it subject) engine.Line {
	switch {
	case it.kind != "item":
	case it.Hero != q.hero:
		return because("trade", "this is %s's.", q.name(it.Hero))
	case it.Item == 0:
		return because("quest-"+q.QuestDef(q.Quest).ID, "it is used by itself, when you do the quest's deed in the right Zone.")
	case q.ItemDef(it.Item).Kind != Potion && !slices.Contains(q.Heroes[q.hero].Gear[:], it.Item):
		return because("trade", "it lies in the Inventory. Equipping it takes a Trade and Equip action.")
	}
	return noObstacle
}

func (q inquiry) whyNotCard(it subject) engine.Line {
	if reason := q.whyNotHeld(it); reason.Text != "" {
		return reason
	}
	a, at := q.optionalAbility(it), scope{Hero: q.hero}
	switch {
	case q.ItemDef(it.Item).IsWeapon() && (a == nil || !turnTriggers.has(a.When)):
		return q.whyNotWield(it.Item)
	case a == nil:
		return q.passive()
	case !turnTriggers.has(a.When):
		return q.otherMoment(a)
	case a.When == AsAction && q.Turn.Actions == 0:
		return q.noActions(q.CauseName(a.Cause))
	case a.When == OnMove && !q.continuesMove(a) && q.Turn.Actions == 0:
		return q.noActions("the new Move that it needs")
	case a.When == OnMove && !q.continuesMove(a) && q.Turn.MP > 0:
		return because("abilities", "it works once in a Move action. Spend the MP that are left first.")
	case !q.usable(a, &at):
		return q.whyUnusable(a, &at)
	case len(q.Listed(func() { q.offerAbility(a, at) })) > 0:
		return noObstacle
	case a.Target == AtAlly:
		return because(q.causeLink(a.Cause), "no Hero within 1 would gain from it.")
	case a.Target.AtGroup():
		return because(q.causeLink(a.Cause), "it applies %s, and there is none that can be harmed.", aimTexts[a.Target])
	}
	return because(q.causeLink(a.Cause), "it would change nothing for %s now.", q.name(q.hero))
}

func (q inquiry) passive() engine.Line {
	return because("abilities", "it works by itself, so there is nothing to use.")
}

func (q inquiry) otherMoment(a *Ability) engine.Line {
	return because("abilities", "it is for another moment (%s), and Lair offers it then.", cmp.Or(triggerTexts[a.When], "your own turn"))
}

func (q inquiry) whyNotWield(weapon Item) engine.Line {
	reason := because("attacking", "no Enemy is in reach of this %s weapon.", q.ItemDef(weapon).Reach.Text())
	for e := range q.Groups {
		switch {
		case q.whyNotAttack(q.hero, e, weapon).Text != "":
		case q.strongestWeapon(q.hero, e) != weapon:
			return noObstacle
		default:
			reason = because("attacking", "pick the Enemy itself: an attack uses this weapon unless you pick a weaker one.")
		}
	}
	if q.Turn.Actions == 0 {
		return q.noActions("an attack")
	}
	return reason
}

// whyUnusable goes through the tests of usable.
func (q inquiry) whyUnusable(a *Ability, at *scope) engine.Line {
	anchor, hero := q.causeLink(a.Cause), &q.Heroes[at.Hero]
	switch {
	case !q.meets(&a.If, a.Cause, at):
		return because(anchor, "it works only %s.", a.If.text())
	case q.times(a, at) == 0 && a.Stance != NoStance && a.Stance != hero.Stance:
		return because("rage", "it needs the %s stance, which can be taken only in your own turn.", Title(NameOf(a.Stance)))
	case q.times(a, at) == 0 && q.ItemDef(a.Cause.Item).IsWeapon():
		return because(anchor, "it works only in an attack with this weapon.")
	case q.times(a, at) == 0:
		return because(anchor, "you lack the token that it works with.")
	case q.Spent(a) && a.When != OnMove:
		return because("abilities", "it has been used in this %s.", q.limitText(a))
	}
	price := q.Price(at.Hero, a)
	if price != a.Cost && a.Quadrant != 0 && hero.Amulet != a.Quadrant {
		return q.whyNotAfford(price, "with the turns of the amulet it", "amulet")
	}
	return q.whyNotAfford(price, "it", anchor)
}

func (q inquiry) limitText(a *Ability) string {
	switch {
	case a.Limit != Usual:
		return NameOf(a.Limit)
	case q.prompt == PromptCombat:
		return "combat"
	}
	return "turn"
}

func (q inquiry) whyNotAfford(price Cost, what, anchor string) engine.Line {
	hero := &q.Heroes[q.hero]
	if hero.affords(price) && hero.Elements.Sum() >= int(price.AnyElement) {
		return noObstacle
	}
	var has Cost
	has.Mana, has.Rage = min(hero.Mana, price.Mana), min(hero.Rage, price.Rage)
	for element, n := range hero.Elements {
		if price.Elements[element] > 0 || price.AnyElement > 0 {
			has.Elements[element] = n
		}
	}
	return because(anchor, "%s needs %s, and %s has %s.", what, price.Text(), q.name(q.hero), cmp.Or(has.Text(), "none"))
}

func (q inquiry) whyNotAim(a *Ability, it subject) engine.Line {
	anchor, card, from := q.causeLink(a.Cause), q.CauseName(a.Cause), q.Heroes[q.hero].Zone
	switch {
	case a.Target == AtAlly && it.kind == "hero" && q.alliesHelped(a, q.hero).Has(it.Hero),
		a.Target.AtGroup() && it.kind == "enemy" && q.canAim(a.Target, from, it.Enemy):
		return noObstacle
	case a.Target == AtAlly && (it.kind != "hero" || it.Hero.IsSpirit()):
		return because(anchor, "%s is for a Hero within 1.", card)
	case a.Target == AtAlly && !q.Stands(it.Hero):
		return q.whyNoTurn(it.Hero)
	case a.Target == AtAlly && !q.helps(a, it.Hero):
		return because(anchor, "%s would gain nothing from it.", q.name(it.Hero))
	case a.Target == AtAlly:
		return because(anchor, "%s is more than 1 step away.", q.name(it.Hero))
	case !a.Target.AtGroup():
		return because(anchor, "%s takes no target. Confirm it, or cancel.", card)
	case it.kind == "enemy" && q.Protected(it.Enemy):
		return q.whyNotAttack(q.hero, it.Enemy, 0)
	}
	return because(anchor, "%s applies only %s.", card, aimTexts[a.Target])
}

func (q inquiry) whyNotMechanism(it subject) engine.Line {
	switch {
	case it.kind == "amulet":
		return q.whyNotAfford(Cost{Mana: q.Numbers.AmuletCost}, "turning the amulet", "amulet")
	case it.kind == "blessing":
		return q.whyNotAfford(Cost{Mana: q.Numbers.BlessingCost}, "laying a token", "blessings")
	case it.Stance == q.Heroes[q.hero].Stance:
		return because("rage", "%s is in this stance already.", q.name(q.hero))
	}
	return q.whyNotAfford(Cost{Rage: q.Numbers.StanceCost}, "changing stance", "rage")
}

func (q inquiry) whyNotInCombat(it subject) engine.Line {
	at := q.scopeOf(&q.Combat)
	at.Hero, at.Fighting = q.Asking.Hero, true
	options := slices.Clone(q.Listed(func() { q.offerImprovements(&at) }))
	if it.kind == "die" {
		return q.whyNotReroll(it.Die, options, &at)
	}
	if it.kind != "skill" && it.kind != "item" {
		return because("combat", "the dice are rolled: finish this combat first.")
	}
	if reason := q.whyNotHeld(it); reason.Text != "" {
		return reason
	}
	a, moment := q.optionalAbility(it), OnAttack
	if at.EnemyAttacks {
		moment = OnDefense
	}
	offered := slices.IndexFunc(options, func(o Option) bool { return o.Verb == Use && o.Skill == it.Skill && o.Item == it.Item })
	switch {
	case a == nil:
		return q.passive()
	case offered >= 0 && options[offered].Die.Color != NoColor:
		return because("rerolls", "to use it, pick the die that it should reroll.")
	case offered >= 0:
		return because("rerolls", "to use it, press its button under the question.")
	case (!a.triggers.has(moment) || at.Hero != q.Combat.Hero) && (a.When != OnAllyDefense || !at.EnemyAttacks):
		return q.otherMoment(a)
	case !q.usable(a, &at):
		return q.whyUnusable(a, &at)
	case a.Do.Amount(OpRerolls, 0) > 0 && q.Combat.Rerolls > 0:
		return because("rerolls", "your free rerolls come first.")
	}
	return because("rerolls", "it could not change this combat's result.")
}

func (q inquiry) whyNotReroll(die Die, options []Option, at *scope) engine.Line {
	stakes := q.weighStakes(at)
	switch {
	case die.Rerolled:
		return because("rerolls", "no die is rerolled twice.")
	case slices.ContainsFunc(options, func(o Option) bool { return o.Die == die }):
		return noObstacle
	case !q.hasBetterSide(die, &stakes):
		return because("rerolls", "no other side of this die would improve the result.")
	}
	return because("rerolls", "%s has no reroll to use now.", q.name(at.Hero))
}
