package darkness

import (
	"strings"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/names"
)

const anyTarget = heroOp | groupOp | dungeonOp

// opsAt gives the families of operation that each trigger can do.
var opsAt = [triggerCount]opClass{
	Always: standingOp, OnArrow: arrowOp, OnFalling: fallingOp,
	OnAttack: combatOp, OnDefense: combatOp, InCombat: combatOp, OnAllyDefense: combatOp, OnAllyTargeted: combatOp, OnBullseye: combatOp,
	OnFace: heroOp | turnOp, OnPaw: heroOp, AnyAction: heroOp | turnOp, OnMove: heroOp | turnOp,
	Free: anyTarget | turnOp, AsAction: anyTarget | turnOp, Consume: anyTarget | turnOp, OnDeed: anyTarget | turnOp,
	OnTurnStart: anyTarget | turnOp, OnTurnEnd: anyTarget | turnOp, AfterAttack: anyTarget | turnOp, OnKilled: anyTarget | turnOp,
	Now: anyTarget, OnChamberFilled: anyTarget, OnStep: anyTarget, AfterPaw: anyTarget, AfterDefense: anyTarget, OnActivation: anyTarget,
	OnSpawned: anyTarget, OnSetup: anyTarget, OnRoundStart: anyTarget, OnRoundEnd: anyTarget, OnObjective: anyTarget, OnProgress: anyTarget,
	OnChestTaken: anyTarget,
}

// Fits reports whether an action can be done at a trigger.
func (op Op) Fits(when Trigger) bool {
	switch op {
	case OpSwords, OpShields, OpPierce:
		return (combatTriggers | midCombatTriggers).has(when)
	case OpFire, OpFrost, OpPoison, OpWounds:
		if combatTriggers.has(when) || when == OnFace {
			return true
		}
	case OpRollWounds, OpMove, OpSafeMove, OpDrain, OpFind: // these could upset the combat or the action from within
		if midCombatTriggers.has(when) || ops[op].class == turnOp && (when == AnyAction || when == OnMove) {
			return false
		}
	}
	return opsAt[when]&ops[op].class != 0
}

const (
	midCombatTriggers triggers = 1<<OnFace | 1<<OnPaw
	fightTriggers     triggers = 1<<OnAttack | 1<<OnDefense | 1<<InCombat
	// enemyTriggers are those about some Enemy.
	enemyTriggers          = combatTriggers&^(1<<OnAllyTargeted) | pawTriggers | 1<<OnFace | 1<<OnArrow | 1<<AfterAttack | 1<<AfterDefense | groupTriggers
	groupTriggers triggers = 1<<OnActivation | 1<<OnSpawned | 1<<OnKilled
	// herolessTriggers are about no Hero. Neither is Now, except on a Door card.
	herolessTriggers triggers = 1<<OnActivation | 1<<OnSpawned | 1<<OnSetup | 1<<OnRoundStart | 1<<OnRoundEnd | 1<<OnObjective
	// heroTriggers come to each Hero, from whatever card.
	heroTriggers = fightTriggers | 1<<Always | 1<<AnyAction | 1<<OnMove | 1<<OnStep | 1<<OnBullseye | 1<<OnFace | 1<<AfterAttack | 1<<AfterDefense |
		1<<OnTurnStart | 1<<OnTurnEnd
	itemTriggers = heroTriggers | 1<<Free | 1<<AsAction | 1<<OnArrow | 1<<OnFalling | 1<<OnKilled
)

// triggersOn gives the triggers that each kind of card can have.
var triggersOn = [...]triggers{
	onSkill: itemTriggers | 1<<OnAllyDefense | 1<<OnAllyTargeted, onItem: itemTriggers, onPotion: 1 << Consume,
	onEnemy: pawTriggers | fightTriggers | groupTriggers, onSpecial: 1 << Now, onSpace: 1 << Now,
	onPunishment: heroTriggers | 1<<Now, onDoorCard: 1<<Now | 1<<OnChamberFilled, onRule: heroTriggers | questTriggers,
}

func (set triggers) list() (list []Trigger) {
	for when := range triggerCount {
		if set.has(when) {
			list = append(list, when)
		}
	}
	return list
}

// Holders yields the path of each list of abilities, with the triggers that it can have.
func (b *Box) Holders(yield func(string, []Trigger) bool) {
	for _, h := range b.holders {
		if !yield(h.path, triggersOn[h.kind].list()) {
			return
		}
	}
}

func (h *holder) owned() bool { return h.kind <= onPotion }

func (h *holder) hasHero(when Trigger) bool {
	return !herolessTriggers.has(when) && (when != Now || h.kind == onDoorCard)
}

func (h *holder) hasEnemy(when Trigger) bool {
	return enemyTriggers.has(when) || when == Now && (h.kind == onSpecial || h.kind == onPunishment)
}

// hasPower reports whether P stands for anything.
func (h *holder) hasPower(when Trigger) bool {
	return h.kind == onEnemy || when == Now || !h.owned() && questTriggers.has(when)
}

func (b *Box) checkAbilities(f *content.Faults) {
	for i := range b.holders {
		h := &b.holders[i]
		f.Unless(len(h.abilities) <= maxAbilities, h.path, "a card has at most %d abilities, not %d", maxAbilities, len(h.abilities))
		for _, a := range h.abilities {
			switch {
			case f.Full():
			case !triggersOn[h.kind].has(a.When):
				f.Add(a.path+".when", "this kind of card has no trigger %s; it has %s", NameOf(a.When), strings.Join(names.Of(triggersOn[h.kind].list(), NameOf), ", "))
			default:
				b.checkUse(f, h, a)
				b.checkNeeds(f, h, a)
				b.checkActions(f, h, a)
				checkTarget(f, h, a)
				checkBringing(f, h, a)
			}
		}
	}
}

// checkUse is about who uses it, how often and at what cost.
func (b *Box) checkUse(f *content.Faults, h *holder, a *Ability) {
	f.Unless(len(a.Do)+len(a.Spawn)+len(a.Place) > 0 || a.Give != "", a.path+".do", "an ability must do something")
	if !h.owned() {
		f.Unless(a.Cost == Cost{} && a.Quadrant == 0 && a.Stance == NoStance && a.Token == NoToken, a.path, "only a skill or item has a cost, a quadrant, a stance or a Rogue's token")
		f.Unless(a.Limit == Usual || h.kind == onRule && !combatTriggers.has(a.When), a.path+".limit", "only a skill, an item, or a special rule outside a combat has a limit")
	} else if a.Optional {
		f.Unless(a.Target <= AtGroupInSight, a.path+".target", "an ability that a Hero chooses has one target")
		f.Unless(a.Blessing == NoBlessing && a.When != OnFace && a.When != OnFalling && a.When != Always, a.path+".cost", "a blessing, and the triggers always, face and falling, cannot have a cost")
		f.Unless(a.Token == NoToken || fightTriggers.has(a.When), a.path+".token", "with a Rogue's token, only an attack can also have a cost")
	}
	f.Unless(a.Blessing == NoBlessing || h.kind == onSkill, a.path+".blessing", "only a skill gives a blessing")
	f.Unless(a.When != Always || a.Limit == Usual, a.path+".limit", "what holds always has no limit")
	f.Unless(a.Cause.Item == 0 || a.Limit <= OnceATurn || b.ItemDef(a.Cause.Item).Copies == 1, a.path+".limit", "an item with a limit for the round or the quest must have 1 copy")
}

func (b *Box) checkNeeds(f *content.Faults, h *holder, a *Ability) {
	needs, path := &a.If, a.path+".if"
	hero := h.hasHero(a.When) || a.Target.atHeroes()
	f.Unless(hero || !needs.ofHero && a.Per == Once, path, "no Hero is concerned at %s, so give it a target such as each-hero", NameOf(a.When))
	f.Unless(!needs.ofEnemy || h.hasEnemy(a.When) || a.Target >= AtEachMob, path, "no Enemy is concerned at %s", NameOf(a.When))
	f.Unless(!needs.ofCombat() || (enemyTriggers&^groupTriggers).has(a.When), path, "there is no combat at %s", NameOf(a.When))
	f.Unless(!needs.Wounded && !needs.Face || a.When == AfterAttack || a.When == AfterDefense, path, "wounded and face are known only at after-attack and after-defense")
	f.Unless(needs.SetPieces == 0 || b.ItemDef(a.Cause.Item).Set != "", path+".set-pieces", "only an item with a set has pieces")
	f.Unless(h.kind == onRule || len(needs.At) == 0 && needs.Objective == 0, path, "only a special rule knows its quest's Zones and objectives")
}

func checkAmount(f *content.Faults, path string, action Action, hasPower bool) {
	switch op := action.Op; {
	case !strings.Contains(ops[op].text, "{"):
		f.Unless(action.N == 1 && action.P == 0, path, "%s takes no amount; write true", ops[op].name)
	case action.P != 0:
		f.Unless(hasPower, path, "P stands for nothing here, so give a number")
	case op.signed():
		f.Unless(action.N != 0, path, "0 does nothing")
		f.Within(path, action.N, -op.most(), op.most())
	default:
		f.Within(path, action.N, 1, op.most())
	}
}

func (b *Box) checkActions(f *content.Faults, h *holder, a *Ability) {
	for _, action := range a.Do {
		op, path := action.Op, content.Path(a.path, "do", ops[action.Op].name)
		restores := a.Optional && fightTriggers.has(a.When) && (op == OpHeal || op == OpMana)
		if !f.Unless(op.Fits(a.When) || restores, path, "%s cannot be done at the trigger %s", ops[op].name, NameOf(a.When)) {
			continue
		}
		checkAmount(f, path, action, h.hasPower(a.When))
		switch op {
		case OpSummon:
			f.Unless(b.SkillDef(a.Cause.Skill).Spirit != nil, path, "only a skill with a spirit summons")
		case OpAdvance, OpLose:
			f.Unless(h.kind == onRule, path, "only a special rule can do that")
		case OpMaxHealth, OpMaxMana:
			plain := a.If.some == (a.If.SetPieces > 0) && a.Per == Once && a.Stance == NoStance && a.Blessing == NoBlessing
			f.Unless(h.owned() && plain, path, "only a skill or item changes a maximum, with no condition but set-pieces")
		case OpMobSteps, OpMarkedActions:
			f.Unless(!h.owned() && !a.If.ofHero, path, "only a Punishment or special rule changes Mobs, with no condition about a Hero")
		}
	}
}

// checkTarget wants every action to have someone to fall on.
func checkTarget(f *content.Faults, h *holder, a *Ability) {
	path, aim, hero := a.path+".target", a.Target, h.hasHero(a.When)
	sole := combatTriggers | midCombatTriggers | 1<<Always | 1<<OnArrow | 1<<OnFalling
	if !f.Unless(aim == AtSelf || !sole.has(a.When) || aim == AtAlly && a.When == OnFace, path, "an ability with the trigger %s takes no target", NameOf(a.When)) {
		return
	}
	f.Unless(a.Optional || !aim.AtGroup(), path, "only an ability that a Hero chooses can pick a group")
	f.Unless(aim != AtAlly || hero && a.When != OnProgress, path, "there is no Hero to pick an ally at %s", NameOf(a.When))
	f.Unless(aim != AtHeroesHere || hero || h.hasEnemy(a.When), path, "there is no Zone to call here at %s", NameOf(a.When))
	f.Unless(aim != AtNewMobs || a.When == OnChamberFilled, path, "there are new Mobs only at chamber-filled")
	for _, action := range a.Do {
		op, class := action.Op, ops[action.Op].class
		path := content.Path(a.path, "do", ops[op].name)
		switch {
		case aim.atHeroes():
			moves := aim == AtAlly && (op == OpMove || op == OpSafeMove)
			f.Unless(moves || class == heroOp && (a.When != OnFace || op != OpWounds), path, "%s cannot be done to the target %s; give it an ability of its own", ops[op].name, NameOf(aim))
		case aim >= AtEachMob:
			f.Unless(class == groupOp, path, "%s cannot be done to the target %s; give it an ability of its own", ops[op].name, NameOf(aim))
		case class == heroOp || class == turnOp:
			f.Unless(hero, path, "no Hero is concerned at %s, so give it a target such as each-hero", NameOf(a.When))
		case class == groupOp:
			f.Unless(aim.AtGroup() || h.hasEnemy(a.When) && a.When != OnKilled, path, "no Enemy is concerned at %s, so give it a target such as each-enemy", NameOf(a.When))
		}
	}
}

// checkBringing is about the Enemies, tokens and item that it names.
func checkBringing(f *content.Faults, h *holder, a *Ability) {
	brings := opsAt[a.When]&dungeonOp != 0
	f.Unless(len(a.Spawn)+len(a.Place) == 0 || brings && a.Target == AtSelf, a.path, "it cannot spawn or place with a target, or at the trigger %s", NameOf(a.When))
	f.Unless(a.Give == "" || brings && a.Target < AtEachMob && (h.hasHero(a.When) || a.Target.atHeroes()), a.path+".give", "no Hero can be given an item at %s with this target", NameOf(a.When))
	f.Unless(len(a.Spawn) <= maxAbilities, a.path+".spawn", "it can spawn at most %d Enemies", maxAbilities)
	for i, arrival := range a.Spawn {
		path := content.Path(a.path, "spawn", i+1)
		f.Unless(arrival.EnemyID != "", path+".enemy", "it needs the id of a Mob or a Roaming Monster")
		f.Unless(h.kind == onRule || arrival.At == NoZone && !arrival.Carries, path, "only a special rule knows its quest's Zones and tokens")
	}
	for i, laying := range a.Place {
		path := content.Path(a.path, "place", i+1)
		f.Unless(h.kind == onRule, path, "only a special rule knows its quest's Zones")
		f.Unless(laying.Token != NoFixture && len(laying.At) > 0, path, "it needs Zones, and a token: %s", names.Join(NoFixture.Names()[1:]))
	}
}
