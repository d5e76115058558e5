package darkness

import (
	"cmp"
	"fmt"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

func (q inquiry) noActions(deed string) engine.Line {
	return because("turn", "%s takes an action, and %s has none left.", deed, q.name(q.hero))
}

func (q inquiry) noMP(deed string) engine.Line {
	return because("moving", "%s takes MP, and %s has no MP and no action left.", deed, q.name(q.hero))
}

// mayAct is true of a Hero or Spirit with an action to take.
func (q inquiry) mayAct(h HeroID) bool {
	return q.Turn.Actions > 0 || h.IsSpirit() && !q.Turn.SpiritActed[h-FlameSpirit]
}

func (q inquiry) whyNotCommand(h HeroID) engine.Line {
	switch {
	case h == q.hero:
		return because("turn", "%s is acting already. Pick a Zone, an Enemy or whatever else glows.", q.name(h))
	case !q.SpiritsOf(q.hero).Has(h):
		return because("abilities", "you have nothing to use on %s now.", q.name(h))
	case !q.mayAct(h):
		return because("elements", "the Spirit has had its free action, and %s has none left to give it.", q.name(q.hero))
	case len(q.Listed(func() { q.offerAttacks(h); q.offerWalks(h, int(q.Numbers.Move)) })) == 0:
		return because("elements", "the Spirit has nowhere to go and nothing in reach.")
	}
	return noObstacle
}

func (q inquiry) whyNotMove(h HeroID, zone Zone) engine.Line {
	if h.IsSpirit() {
		return q.whyNotWalk(h, zone, int(q.Numbers.Move), fmt.Sprintf("a Spirit moves %d at a time", q.Numbers.Move))
	}
	mp := q.MovePoints()
	if mp == 0 {
		return q.whyNotWalk(h, zone, 0, q.name(h)+" has no MP and no action left")
	}
	return q.whyNotWalk(h, zone, mp, fmt.Sprintf("%s has at most %d MP left this turn", q.name(h), mp))
}

func (q inquiry) whyNotWalk(h HeroID, zone Zone, steps int, limit string) engine.Line {
	from := q.Heroes[h].Zone
	var withDoors [ZoneCount]int8
	q.DistancesWithDoors(from, &withDoors)
	switch distance := q.Distance(from, zone); {
	case zone == from:
		return because("moving", "%s is in %v already.", q.name(h), zone)
	case zone == q.Barred:
		return because("horsemen", "nothing can enter a protected Horseman's Zone until the last objective.")
	case distance == Far && withDoors[zone] < Far:
		return because("doors", "%v lies behind a closed door. Stand beside the door and open it first.", zone)
	case distance == Far:
		return because("moving", "no way leads to %v.", zone)
	case distance > steps:
		return because("moving", "%v is %s away, and %s.", zone, names.Count(distance, "step"), limit)
	}
	return noObstacle
}

// whyNotAttack is for one weapon, or for all of a figure's if that is 0.
func (q inquiry) whyNotAttack(h HeroID, e Enemy, only Item) engine.Line {
	switch {
	case q.Protected(e):
		return because("horsemen", "%s is protected: nothing can harm it until the last objective.", q.EnemyName(e))
	case !q.mayAct(h):
		return q.noActions("an attack")
	}
	from, to, longest := q.Heroes[h].Zone, q.Enemies[e].Zone, NoReach
	for weapon := range q.Weapons(h) {
		switch reach, _ := q.Weapon(h, weapon); {
		case only != 0 && weapon != only:
		case q.Reaches(reach, from, to):
			return noObstacle
		default:
			longest = max(longest, reach)
		}
	}
	switch {
	case from == to:
		return because("attacking", "a Ranged weapon cannot hit its own Zone. Step away, or use another weapon.")
	case longest == Melee:
		return because("attacking", "Melee reaches only its own Zone, %v, and the Enemy is in %v.", from, to)
	case !q.Sees(from, to):
		return q.outOfSight(from, to)
	}
	return because("attacking", "Magic reaches only its own Zone and the next, and %v is farther.", to)
}

func (q inquiry) outOfSight(from, to Zone) engine.Line {
	if _, _, straight := from.lineTo(to); !straight {
		return because("sight", "no line of sight: %v and %v share no row or column.", from, to)
	}
	return because("sight", "no line of sight: a wall, a closed door or a Pillar stands between %v and %v.", from, to)
}

func (q inquiry) whyNotOpen(door subject) engine.Line {
	switch here := q.Heroes[q.hero].Zone; {
	case here != door.Zone && here != door.beyond:
		return because("doors", "to open this door, stand in %v or %v.", door.Zone, door.beyond)
	case q.MovePoints() == 0:
		return q.noMP("opening a door")
	}
	return noObstacle
}

func (q inquiry) whyNotFixture(it subject) engine.Line {
	zone := it.Zone
	switch {
	case it.Verb == TakeLoot: // the name of a Chest that is shut
		return because("quest-"+q.QuestDef(q.Quest).ID, "the Chests stay shut until this objective is met: %s.", q.Goal().Name)
	case it.Verb == UseForge && !q.CanForgeAt(zone):
		return because("quest-"+q.QuestDef(q.Quest).ID, "this Forge does no ordinary work while it has its Time token.")
	case q.Heroes[q.hero].Zone != zone:
		return because("moving", "%s must stand in %v to use it.", q.name(q.hero), zone)
	case it.Verb == DoDeed:
		return q.whyNoDeed()
	case q.FiguresIn(zone) > 0:
		return q.guarded()
	case it.Verb == Drink && q.Turn.Actions == 0:
		return q.noActions("drinking")
	case it.Verb == Drink && !q.CanHeal(q.hero):
		return because("recover", "%s has nothing to Heal.", q.name(q.hero))
	case it.Verb != Drink && q.MovePoints() == 0:
		return q.noMP("using it")
	case it.Verb == UseForge && q.ItemCount(q.hero) < q.Numbers.Forge:
		return q.tooFewToForge()
	}
	return noObstacle
}

func (q inquiry) guarded() engine.Line {
	return because("reaction", "Enemies in the Zone keep you from it.")
}

// whyNoDeed finds what a special rule misses by putting it to the rule with one thing after another set right.
func (q inquiry) whyNoDeed() engine.Line {
	if len(q.Listed(func() { q.offerDeeds(q.hero) })) > 0 {
		return noObstacle
	}
	quest, supposed := q.QuestDef(q.Quest), q.At(&q.State)
	for _, step := range []struct {
		suppose func()
		reason  engine.Line
	}{
		{func() {}, noObstacle},
		{func() { supposed.Order = [maxEnemies]Enemy{} }, q.guarded()},
		{func() { supposed.Heroes[q.hero].Carried++ }, because("quest-"+quest.ID, "%s carries no %s.", q.name(q.hero), quest.Token)},
	} {
		step.suppose()
		for rule, hooks := range supposed.specialRules {
			if hooks.Can != nil && hooks.Can(supposed, q.hero) && rule.Action {
				return cmp.Or(step.reason, q.noActions("this"))
			} else if hooks.Can != nil && hooks.Can(supposed, q.hero) {
				return cmp.Or(step.reason, q.noMP("this"))
			}
		}
	}
	return because("goal", "objectives come in order, and the open one is: %s.", q.Goal().Name)
}

func (q inquiry) whyNotConsecrate(blessing Blessing, it subject) engine.Line {
	hero := &q.Heroes[q.hero]
	switch seen := q.InSight(hero.Zone); {
	case it.kind != "zone":
		return because("blessings", "a token is laid on a Zone.")
	case it.Zone == hero.Blessings[blessing]:
		return because("blessings", "that token lies on %v already.", it.Zone)
	case !seen.Has(it.Zone):
		return q.outOfSight(hero.Zone, it.Zone)
	case it.Zone == q.Barred, q.Hidden.Has(it.Zone):
		return because("blessings", "no token can lie in a Zone that Heroes cannot enter yet.")
	}
	return noObstacle
}
