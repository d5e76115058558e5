package darkness

import "math/bits"

// These set scenes for the tests, which then play through real decisions.

func (g *Game) PutGroup(e Enemy, tier int8, zone Zone) {
	g.Dealt[tier-1][g.EnemyDef(e).Enemy]++
	g.place(e, tier, zone, Cause{})
}

func (g *Game) RemoveGroup(e Enemy) {
	group := g.Enemies[e]
	if g.remove(e); group.Weapon != 0 {
		g.Held[group.Weapon]--
	}
	group.Treasure[Virtual] = 0
	g.Bag.add(group.Treasure)
}

// HolderTriggers gives the triggers of each kind of card, in the order of holderKind.
func HolderTriggers() (lists [][]Trigger) {
	for _, set := range triggersOn {
		lists = append(lists, set.list())
	}
	return lists
}

// Family is the place of an operation's class, and Most its greatest amount.
func (op Op) Family() int  { return bits.TrailingZeros16(uint16(ops[op].class)) }
func (op Op) Most() int    { return op.most() }
func (op Op) Signed() bool { return op.signed() }

func (g *Game) Teach(h HeroID, skill Skill) { g.learn(h, skill) }
func (g *Game) Refit(h HeroID)              { g.refit(h) }
func (g *Game) Wear(h HeroID, item Item) {
	g.eachSlot(h, item, func(slot Slot) {
		if g.Heroes[h].Pack[item] > 0 {
			g.equip(h, item, slot)
		}
	})
}
