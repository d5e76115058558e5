package tactics

import md "github.com/lair/lair/internal/games/darkness"

// errands is where the objective and the Treasure draw the bot's Hero.
type errands struct {
	way trail
	// lairs is the unrevealed Zones whose Chambers hold a Mob.
	lairs md.Zones
	// deeds is where the Hero could do the objective's deed.
	deeds md.Zones
	// junk counts the Hero's items that nobody wants, once forging is in question.
	junk int
}

// trail is the steps from each Zone to the end of an errand, with doors, traps and Mobs counted as more.
type trail [md.ZoneCount]float32

const noTrail = 1000

func (b *greedy) findErrands() {
	b.lairs, b.deeds, b.junk = md.Zones{}, md.Zones{}, 0
	for i := range b.Map().Chambers {
		if chamber := &b.Map().Chambers[i]; chamber.Meets(&b.Tokens.Spawns) || chamber.Meets(&b.Tokens.Caches) {
			b.lairs.AddAll(chamber)
		}
	}
	if goal := b.Goal(); goal.Kind.HasTokens() || goal.Deed != nil {
		b.deeds = b.GoalZones(b.me)
	}
	b.followGoal()
	if !b.rushed() {
		b.addDetours()
	}
}

// rushed reports whether the clock leaves no time for Treasure.
func (b *greedy) rushed() bool { return b.HasClock() && b.LastRound()-b.Rounds < lastMinute }

// lastMinute is the rounds before a clock runs out in which the bot grows bolder.
const lastMinute = 5

// gathers reports whether standing in the objective's Zones furthers it.
func (b *greedy) gathers() bool {
	goal := b.Goal()
	return goal.Kind == md.Arrive || goal.Kind == md.Leave || goal.Kind == md.Special && goal.Deed == nil
}

// followGoal lays the trail to the goal nearest the party, so that everyone picks the same one.
// Whoever carries a quest token decides where that goes.
func (b *greedy) followGoal() {
	goals, walkers := b.GoalZones(b.me), md.HeroSet(1<<b.Party-1)
	if kind := b.Goal().Kind; kind == md.Leave {
		walkers = 1 << b.me
	} else if b.hero.Carried > 0 && !b.deeds.Empty() && (kind == md.Deliver || kind == md.Reforge) {
		if walkers = 1 << b.me; b.deeds.Meets(&b.Tokens.Time) {
			goals = b.deeds.And(&b.Tokens.Time)
		}
	} else if goals.Empty() {
		goals, walkers = b.GoalZones(md.Nobody), 0
		for h := range b.Party {
			if b.Heroes[h].Carried > 0 {
				walkers |= 1 << h
			}
		}
	}
	b.way = trail{}
	least := float32(-never)
	for goal := range goals.All {
		var way trail
		for zone := range way {
			way[zone] = noTrail
		}
		way[goal] = 0
		b.spread(&way, md.SetOf([]md.Zone{goal}))
		var sum float32
		for h := range walkers.All {
			sum += way[b.Heroes[h].Zone]
		}
		if sum < least {
			least, b.way = sum, way
		}
	}
}

// addDetours bends the trail toward Treasure and Forges that are worth the extra steps.
func (b *greedy) addDetours() {
	var stops md.Zones
	m := b.Map()
	stop := func(zone md.Zone, steps float64) {
		if steps > 0 && !b.lairs.Has(zone) {
			stops.Add(zone)
			b.way[zone] -= float32(steps * b.fear)
		}
	}
	for row := range m.Height {
		for column := range m.Width {
			zone := md.ZoneAt(row, column)
			stop(zone, weight.LootDetour*b.lootIn(zone))
		}
	}
	if len(m.Forges) > 0 {
		b.junk = b.countJunk(b.me)
	}
	for _, zone := range m.Forges {
		stop(zone, when(b.wantsForge(zone), weight.ForgeDetour))
	}
	b.spread(&b.way, stops)
}

// lootIn counts the cards to be had in a Zone. Those from Chests are the pick of several.
func (b *greedy) lootIn(zone md.Zone) (cards float64) {
	if b.Piles[zone] != (md.Treasure{}) {
		cards = float64(b.Piles[zone].Sum())
	}
	if b.Tokens.Loot.Has(zone) {
		cards += float64(b.ForParty(b.Numbers.Loot))
	}
	if chest, greater := b.Tokens.Chests.Has(zone), b.Tokens.GreaterChests.Has(zone); (chest || greater) && !b.ChestsBarred() {
		cards += float64(1.25 * (when(chest, float64(b.Numbers.Chest.Keep)) + when(greater, float64(b.Numbers.GreaterChest.Keep))))
	}
	return cards
}

func (b *greedy) wantsForge(zone md.Zone) bool {
	return b.junk >= b.Numbers.Forge && b.CanForgeAt(zone)
}

// spread carries a trail outward from the Zones where it has just been shortened.
func (b *greedy) spread(way *trail, waiting md.Zones) {
	var queue [256]md.Zone // a Zone waits at most once at a time, so the ring never overflows
	var head, tail uint8
	for zone := range waiting.All {
		queue[tail] = zone
		tail++
	}
	cells := &b.Map().Cells
	for ; head != tail; head++ {
		to := queue[head]
		waiting.Remove(to)
		for d := range md.Directions {
			from, shut := b.Adjacent(to, d), false
			if from == md.NoZone && cells[to].Edges[d] == md.Door {
				from, shut = to.Toward(d), true
			}
			if from == md.NoZone || from == b.Barred {
				continue
			}
			if steps := way[to] + b.stepCost(to, shut); steps < way[from] {
				if way[from] = steps; !waiting.Has(from) {
					waiting.Add(from)
					queue[tail] = from
					tail++
				}
			}
		}
	}
}

func (b *greedy) stepCost(to md.Zone, throughDoor bool) float32 {
	return float32(1 + when(b.Trapped(to), 0.5) + when(throughDoor, 1+when(b.lairs.Has(to), weight.Lair)))
}

// doorAhead is the Zone behind the closed door that the trail takes from a Zone, if it takes one.
func (b *greedy) doorAhead(zone md.Zone) md.Zone {
	for d, edge := range b.Map().Cells[zone].Edges {
		if d := md.Direction(d); edge == md.Door && !b.IsOpen(zone, d) {
			if behind := zone.Toward(d); b.way[behind]+b.stepCost(behind, true) < b.way[zone]+0.01 {
				return behind
			}
		}
	}
	return md.NoZone
}

// doorGain is what opening a door is worth, with so many of the Hero's actions left.
func (b *greedy) doorGain(from, behind md.Zone, actions int) float64 {
	if !b.lairs.Has(behind) {
		return weight.Loot
	}
	ready := float64(actions)
	for h := range b.Standing {
		if ally := &b.Heroes[h]; h != b.me && !ally.Done {
			ready += max(float64(b.Numbers.Actions)-float64(float64(b.Distance(from, ally.Zone))/2), 0)
		}
	}
	most := float64(float64(b.Party)*float64(b.Numbers.Actions)) - 1
	doubt := b.misgivings() + float64(weight.OpenLate*max(1-ready/most, 0)) + when(b.nextGoal() == md.Bosses, weight.OpenBeforeBoss)
	return weight.Open + float64(b.overdue()) - float64(b.fear*doubt)
}

// misgivings is how bad a time it is to start another fight.
func (b *greedy) misgivings() float64 {
	var hurt, attacks float64
	for h := range b.Party {
		hurt += 1 - float64(b.Heroes[h].Health)/float64(b.Heroes[h].MaxHealth)
	}
	for i := range b.foes {
		f := &b.foes[i]
		attacks += float64(f.alive * (1 + f.left/f.typical) * min(weight.Alert/float64(f.gap+1), 1))
	}
	return (float64(weight.OpenHurt*hurt)+float64(weight.OpenBusy*attacks*4))/float64(b.Party) + when(b.spawnsWithin(1) > 0, weight.OpenSpawn)
}

// progressGain is what one step of the objective is worth. The one that frees a Horseman can wait for a good moment.
func (b *greedy) progressGain() float64 {
	if b.lastStep() && b.nextGoal() == md.Defeat {
		return weight.Deed - max(float64(b.fear*weight.Release*b.misgivings())-float64(b.overdue()), 0)
	}
	return weight.Deed
}

func (b *greedy) lastStep() bool { return b.Progress+1 >= b.Goal().Count }

func (b *greedy) nextGoal() md.ObjectiveKind {
	if objectives := b.QuestDef(b.Quest).Objectives; int(b.Objective)+1 < len(objectives) {
		return objectives[b.Objective+1].Kind
	}
	return md.NoObjective
}

// deedTakesAction guesses whether the deed in a Zone costs an action rather than an MP.
func (b *greedy) deedTakesAction(zone md.Zone) bool {
	if deed := b.Goal().Deed; deed != nil {
		return deed.Action
	}
	for _, rule := range b.QuestDef(b.Quest).Rules {
		if rule.Action {
			return b.Tokens.Objectives.Has(zone)
		}
	}
	return false
}

// deedAllows guesses whether the objective's deed can be done among so many Enemy figures.
func (b *greedy) deedAllows(crowd int, action bool) bool {
	if goal := b.Goal(); goal.Deed != nil {
		return crowd == 0 || !goal.Guarded
	}
	return crowd == 0 || action
}

// deedGain is what a deed is worth: a step of the objective, unless its abilities do something else.
func (b *greedy) deedGain(rule *md.RuleDef) (gain float64) {
	if len(rule.Abilities) == 0 || rule.Uses != "" {
		return b.progressGain()
	}
	for _, a := range rule.Abilities {
		if a.When != md.OnDeed || b.Spent(a) || !b.Holds(a, b.me) {
			continue
		}
		gain += when(a.Gives(md.OpAdvance), b.progressGain()) + b.gainOf(a, md.Option{Hero: b.me}) -
			b.woundCost(b.me, float64(a.Do.Amount(md.OpWounds, 1))) - float64(weight.Open*float64(len(a.Spawn)))
	}
	return gain
}

func (b *greedy) lootGain(zone md.Zone) float64 {
	plunder := b.Goal().Kind == md.Plunder && (b.Tokens.Chests.Has(zone) || b.Tokens.GreaterChests.Has(zone))
	if plunder {
		return b.progressGain() + float64(weight.Loot*b.lootIn(zone))
	}
	return weight.Loot * b.lootIn(zone)
}
