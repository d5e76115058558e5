package darkness

import (
	"slices"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
)

// repeatable are the triggers that a Hero can bring about again with an action or MP.
const repeatable triggers = 1<<AsAction | 1<<AnyAction | 1<<OnMove | 1<<OnStep | 1<<OnFace | 1<<AfterAttack | 1<<OnDeed

// reactive are the triggers that an ability can set off.
const reactive = groupTriggers | 1<<AfterPaw | 1<<AfterDefense | 1<<OnProgress

func (b *Box) checkLoops(f *content.Faults) {
	var links []link
	for _, h := range b.holders {
		for _, a := range h.abilities {
			if a.Limit != Usual {
				continue
			}
			refunds := a.Gives(OpActions) || a.Gives(OpMP) && a.When == OnDeed || b.ItemDef(a.Gift).Kind == Potion
			f.Unless(!refunds || !repeatable.has(a.When), a.path, "it can give back the action or MP that set it off, so a turn need never end; give it a limit")
			refills := a.Gives(OpFind) || slices.ContainsFunc(b.ItemDef(a.Gift).Abilities, b.refills)
			f.Unless(a.When != Consume || !refills, a.path, "it can bring back the potion that it uses up, so a turn need never end; give it a limit")
			if rule := b.RuleDef(a.Cause.Rule); a.When == OnDeed {
				f.Unless(rule.MP > 0 || rule.Action, a.path, "its deed costs nothing and could be done for ever; give the rule mp or action, or this a limit")
			}
			if reactive.has(a.When) {
				links = append(links, link{a, h.quest, b.audienceOf(a)})
			}
		}
	}
	const mostLinks = 1000 // the search is quadratic, or worse
	if !f.Unless(len(links) <= mostLinks, "quests", "there can be at most %d unlimited abilities that others set off, not %d", mostLinks, len(links)) {
		return
	}
	for _, start := range links {
		if last := b.closesLoop(start, links); last == start.Ability {
			f.Add(start.path, "it can set itself off again, for ever; narrow it with the condition enemy, or give a special rule's ability a limit")
		} else if last != nil {
			f.Add(start.path, "it and %s can set each other off for ever; narrow one with the condition enemy, or give a special rule's ability a limit", last.path)
		}
	}
}

// refills reports whether a potion's ability may bring another potion.
func (b *Box) refills(a *Ability) bool {
	return a.When == Consume && (a.Gives(OpFind) || b.ItemDef(a.Gift).Kind == Potion)
}

// link is an ability that others can set off, when its trigger comes to some Enemies.
type link struct {
	*Ability
	quest    *QuestDef
	audience engine.Set[Enemy]
}

func (b *Box) enemiesThat(test func(*EnemyDef) bool) (set engine.Set[Enemy]) {
	for _, def := range b.enemyCards() {
		if test(def) {
			set.Add(def.Enemy)
		}
	}
	return set
}

func (b *Box) audienceOf(a *Ability) engine.Set[Enemy] {
	return b.enemiesThat(func(def *EnemyDef) bool {
		narrowed := a.Target < AtEachMob && (a.If.Mob && !def.IsMob || a.If.Monster && def.IsMob || a.If.EnemyID != "" && a.If.enemy != def)
		return !narrowed && (a.Cause.Enemy == 0 || a.Cause.Enemy == def.Enemy)
	})
}

// stir holds, for each trigger, the Enemies that it may come to.
type stir [triggerCount]engine.Set[Enemy]

func (s *stir) raise(set triggers, enemies engine.Set[Enemy]) {
	for when := range triggerCount {
		if set.has(when) {
			s[when].AddAll(&enemies)
		}
	}
}

// stirredBy adds what an ability about some Enemies may set off. It reports whether that could go on for ever, as dealing Wounds cannot.
func (b *Box) stirredBy(a *Ability, about engine.Set[Enemy], s *stir) (fuel bool) {
	all := b.enemiesThat(func(*EnemyDef) bool { return true })
	if a.Target != AtSelf && !a.Target.atHeroes() {
		about = all
	}
	for _, arrival := range a.Spawn {
		s.raise(reactive, b.enemiesThat(func(def *EnemyDef) bool { return def == arrival.def }))
	}
	for _, action := range a.Do {
		switch action.Op {
		case OpDamage:
			s.raise(1<<OnKilled|1<<OnProgress, about)
			continue
		case OpAct:
			s.raise(1<<AfterPaw|1<<AfterDefense, about)
		case OpSpawnMobs, OpSpawnEscort, OpCommand, OpSpawnMonster:
			s.raise(reactive, b.enemiesThat(func(def *EnemyDef) bool { return def.IsMob != (action.Op == OpSpawnMonster) }))
		case OpAdvance:
			s.raise(1<<OnProgress, all)
		default:
			continue
		}
		fuel = true
	}
	return fuel || len(a.Spawn) > 0
}

// closesLoop follows all that an ability may set off, and gives the one that sets it off again, if any.
func (b *Box) closesLoop(start link, links []link) *Ability {
	var s stir
	if !b.stirredBy(start.Ability, start.audience, &s) {
		return nil
	}
	loops := func() bool { return s[start.When].Meets(&start.audience) }
	if loops() {
		return start.Ability
	}
	links = slices.DeleteFunc(slices.Clone(links), func(l link) bool { return l.quest != nil && start.quest != nil && l.quest != start.quest })
	followed := make([]engine.Set[Enemy], len(links))
	for grew := true; grew; {
		grew = false
		for i, l := range links {
			if about := s[l.When].And(&l.audience); about != followed[i] {
				followed[i], grew = about, true
				if b.stirredBy(l.Ability, about, &s); loops() {
					return l.Ability
				}
			}
		}
	}
	return nil
}
