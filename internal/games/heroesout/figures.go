package heroesout

import "math/bits"

// MaxFigures is the most figures in the dungeon at once.
const MaxFigures = 112

// Figure is a monster or an enemy. Down is exhausted, lying in a web or asleep.
// Tag tells it from others of its class, for as long as it stays.
type Figure struct {
	Kind   Kind
	Room   Room
	Wounds int8
	Down   bool
	Tag    int8
}

// Alive is false once a figure has left the dungeon.
func (f *Figure) Alive() bool { return f.Kind != 0 }

// Alike is the figure without its tag.
func (f *Figure) Alike() Figure { return Figure{f.Kind, f.Room, f.Wounds, f.Down, 0} }

// Board is the figures in the order that they entered. One that leaves keeps
// its slot until the step ends, so a pointer to it stays true.
type Board struct {
	Slots   int8
	Figures [MaxFigures]Figure
}

// Group is a set of slots.
type Group [2]uint64

func (s *Group) add(slot int)    { s[slot>>6] |= 1 << (slot & 63) }
func (s *Group) remove(slot int) { s[slot>>6] &^= 1 << (slot & 63) }

// Len counts the members.
func (s Group) Len() int { return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) }

// Empty reports whether there is no member.
func (s Group) Empty() bool { return s == Group{} }

func (s Group) slots(yield func(int) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(i<<6 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// Where is the figures that pass a test.
func (b *Board) Where(test func(*Figure) bool) (group Group) {
	for slot := range b.Figures[:b.Slots] {
		if f := &b.Figures[slot]; f.Alive() && test(f) {
			group.add(slot)
		}
	}
	return group
}

// Among is the members of a group that pass a test.
func (b *Board) Among(group Group, test func(*Figure) bool) (fewer Group) {
	for slot := range group.slots {
		if f := &b.Figures[slot]; f.Alive() && test(f) {
			fewer.add(slot)
		}
	}
	return fewer
}

// Each yields the members of a group that are still in the dungeon.
func (b *Board) Each(group Group) func(yield func(*Figure) bool) {
	return func(yield func(*Figure) bool) {
		for slot := range group.slots {
			if f := &b.Figures[slot]; f.Alive() && !yield(f) {
				return
			}
		}
	}
}

// Everyone yields every figure.
func (b *Board) Everyone(yield func(*Figure) bool) {
	for slot := range b.Figures[:b.Slots] {
		if f := &b.Figures[slot]; f.Alive() && !yield(f) {
			return
		}
	}
}

// One is the earliest member of a group, or nil.
func (b *Board) One(group Group) *Figure {
	for f := range b.Each(group) {
		return f
	}
	return nil
}

// OfKind is every figure of a kind.
func (b *Board) OfKind(kind Kind) Group {
	return b.Where(func(f *Figure) bool { return f.Kind == kind })
}

// In is the members of a group that are in a room.
func (b *Board) In(room Room, group Group) Group {
	return b.Among(group, func(f *Figure) bool { return f.Room == room })
}

// RoomsOf is where a group's members are.
func (b *Board) RoomsOf(group Group) (rooms Rooms) {
	for f := range b.Each(group) {
		rooms.Add(f.Room)
	}
	return rooms
}

// Distinct keeps the earliest of the members that are alike.
func (b *Board) Distinct(group Group) (distinct Group) {
	for slot := range group.slots {
		if f := &b.Figures[slot]; f.Alive() && b.slotOf(f.Alike(), distinct) < 0 {
			distinct.add(slot)
		}
	}
	return distinct
}

func (b *Board) slotOf(alike Figure, group Group) int {
	for slot := range group.slots {
		if b.Figures[slot].Alike() == alike {
			return slot
		}
	}
	return -1
}

// Find is the earliest figure that an option refers to, or nil.
func (b *Board) Find(alike Figure) *Figure {
	for f := range b.Everyone {
		if f.Alike() == alike {
			return f
		}
	}
	return nil
}

// closeGaps frees the slots of figures that have left.
func (b *Board) closeGaps() {
	kept := int8(0)
	for _, f := range b.Figures[:b.Slots] {
		if f.Alive() {
			b.Figures[kept] = f
			kept++
		}
	}
	clear(b.Figures[kept:b.Slots])
	b.Slots = kept
}

// Def describes a figure's kind.
func (b *Box) Def(f *Figure) *KindDef { return b.Kinds[f.Kind] }

// Spare counts the figures of a kind that are not in the dungeon: a clan's lair, or a class's tokens.
func (g *Game) Spare(kind Kind) int8 {
	class := g.Kinds[kind].Class
	spare := g.Kinds[class].Count
	for f := range g.Everyone {
		if g.Def(f).Class == class {
			spare--
		}
	}
	return spare
}

// Stand puts a spare figure in a room, and nothing comes of it. It is nil if there is none, or no place for it.
func (g *Game) Stand(kind Kind, room Room) *Figure {
	if kind == 0 || !g.Built.Has(room) || g.Spare(kind) <= 0 {
		return nil
	}
	var tags uint64
	for f := range g.Everyone {
		if g.Def(f).Class == g.Kinds[kind].Class {
			tags |= 1 << f.Tag
		}
	}
	slot := g.Slots
	if slot < MaxFigures {
		g.Slots++
	} else {
		for slot = 0; g.Figures[slot].Alive(); {
			if slot++; slot == MaxFigures {
				return nil
			}
		}
	}
	g.Figures[slot] = Figure{Kind: kind, Room: room, Tag: int8(bits.TrailingZeros64(^(tags | 1)))}
	return &g.Figures[slot]
}

// Transform makes a figure one of another kind, with as many of its wounds as it can survive.
func (g *Game) Transform(f *Figure, kind Kind) {
	f.Kind = kind
	f.Wounds = min(f.Wounds, g.Health(f)-1)
}

// Remove takes a figure out of the dungeon without defeating it.
func (g *Game) Remove(f *Figure) {
	was := *f
	*f = Figure{}
	g.Tell(Event{Kind: Removed, Figure: was})
}

// Health is a figure's full health.
func (g *Game) Health(f *Figure) int8 {
	if g.Holds(f, Tough) {
		return g.Def(f).Health + 1
	}
	return g.Def(f).Health
}

// IsHero is true of anything that counts as a hero, which a boss does not.
func (b *Box) IsHero(f *Figure) bool { return b.Def(f).Side == Hero }

// Raids is true of heroes and bosses: the enemies that make for the Vault.
func (b *Box) Raids(f *Figure) bool { return b.Def(f).Side == Hero || b.Def(f).Side == BossSide }

// IsEnemy is true of anything that monsters may attack.
func (b *Box) IsEnemy(f *Figure) bool { return b.Raids(f) || b.Def(f).Side == Stray }

// Asleep is true of a napping monster.
func (b *Box) Asleep(f *Figure) bool { return f.Down && b.Def(f).Is(Sleeps) }

// InWeb is true of a monster that lies in wait.
func (b *Box) InWeb(f *Figure) bool {
	return f.Down && b.Def(f).Side == Monster && !b.Def(f).Is(Sleeps)
}

// Prey is the monsters in a room that enemies notice.
func (g *Game) Prey(room Room) Group {
	return g.Where(func(f *Figure) bool { return f.Room == room && g.Def(f).Side == Monster && !g.Asleep(f) })
}

// Heroes is the heroes in a room.
func (g *Game) Heroes(room Room) Group {
	return g.Where(func(f *Figure) bool { return f.Room == room && g.IsHero(f) })
}
