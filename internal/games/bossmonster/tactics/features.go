package tactics

import (
	"fmt"
	"math"

	bm "github.com/lair/lair/internal/games/bossmonster"
)

// How a hero stands to a dungeon: where it is, whether the dungeon would lure it, and whether it would die there.
const (
	inTown = iota
	nextUp
	laterOn
	places

	leads   = 11 // -2 to 2, each with and without a further icon in hand; and at the entrance
	margins = 5
)

// features describes a position at the start of a turn, for one seat at a time. Its fields
// are the network's rows. Cards are known by their abilities, so that a pack's are understood.
type features struct {
	*bm.Rules
	traits *traits

	ending, first, standing, turnsLeft    scale
	soulsToGo, woundsToGo, damage, length scale
	rivalSouls, rivalWounds, damageLead   scale
	rooms, ordinary, spells, covered      scale
	gain, secondGain                      scale
	net, force, rivalSpells               int
	inHand, inPlay                        [256]int
	heroes                                [places * leads * margins]int

	dungeons [bm.MaxPlayers]strength
	inputs   []input
}

// scale holds a row for each value of a number from 0 up. Values beyond it count as its ends.
type scale []int

func newFeatures(rules *bm.Rules, traits *traits, rowOf func(name string) int) *features {
	f := &features{Rules: rules, traits: traits, net: rowOf("net"), force: rowOf("force"), rivalSpells: rowOf("rival-spells")}
	for _, s := range []struct {
		scale *scale
		name  string
		size  int
	}{
		{&f.ending, "ending", 3}, {&f.first, "first", 2}, {&f.standing, "standing", 5}, {&f.turnsLeft, "turns-left", 12},
		{&f.soulsToGo, "souls-to-go", 11}, {&f.woundsToGo, "wounds-to-go", 7}, {&f.damage, "damage", 18}, {&f.length, "length", 6},
		{&f.rivalSouls, "rival-souls-to-go", 11}, {&f.rivalWounds, "rival-wounds-to-go", 7}, {&f.damageLead, "damage-lead", 9},
		{&f.rooms, "rooms", 7}, {&f.ordinary, "ordinary", 5}, {&f.spells, "spells", 6}, {&f.covered, "covered", 4},
		{&f.gain, "gain", 5}, {&f.secondGain, "second-gain", 4},
	} {
		for value := range s.size {
			*s.scale = append(*s.scale, rowOf(fmt.Sprint(s.name, ":", value)))
		}
	}
	for i := range f.heroes {
		f.heroes[i] = rowOf(fmt.Sprint("hero:", i/(leads*margins), ":", i/margins%leads, ":", i%margins))
	}
	for card := bm.NoCard + 1; card < bm.Unknown && rules.Card(card) != nil; card++ {
		def := rules.Card(card)
		if def.Kind != bm.Boss {
			f.inHand[card] = rowOf("hand:" + abilityName(def))
		}
		if def.Kind != bm.Spell {
			f.inPlay[card] = rowOf("play:" + abilityName(def))
		}
	}
	return f
}

// abilityName is the same for cards that work alike, such as "death:draw:spell".
func abilityName(def *bm.CardDef) string {
	ability := &def.Ability
	if len(ability.Do) == 0 {
		return "nothing"
	}
	effect := ability.Do[0]
	name := ability.When.Names()[ability.When] + ":" + effect.Action.Names()[effect.Action]
	if cards := max(effect.Cards, ability.Cards); cards != bm.AnyCard {
		name += ":" + cards.Names()[cards]
	}
	return name
}

// survey comes before a position's seats are described.
func (f *features) survey(s *bm.State) {
	for _, seat := range s.InOrder() {
		rooms := planned(&s.Players[seat])
		f.dungeons[seat] = f.traits.strength(s.Players[seat].Boss, &rooms)
	}
}

func (f *features) add(row int, value float32) { f.inputs = append(f.inputs, input{row, value}) }

func (f *features) mark(s scale, value int) { f.add(s[min(max(value, 0), len(s)-1)], 1) }

// describe lists a seat's features in a slice that the next call reuses.
func (f *features) describe(s *bm.State, seat bm.Seat) []input {
	f.inputs = f.inputs[:0]
	p := &s.Players[seat]
	f.mark(f.ending, count(f.UnlimitedLives)+2*count(f.AnniversaryEnding))
	f.mark(f.first, count(s.Order[0] == seat))
	f.mark(f.standing, int(s.Standing))
	f.mark(f.turnsLeft, (s.OrdinaryDeck.Len()+s.EpicDeck.Len()+f.Seats-1)/f.Seats)
	f.describeScore(f.soulsToGo, f.woundsToGo, p)
	f.add(f.net, float32(p.Net())/4)
	f.describeDungeon(p, f.dungeons[seat].damage)
	rivalIcons := f.describeRivals(s, seat)
	gain, held := f.describeHand(p)
	var lures [bm.TreasureKinds + 1]int
	for treasure, icons := range f.dungeons[seat].icons {
		lures[treasure] = 2*(min(max(int(icons-rivalIcons[treasure]), -2), 2)+2) + count(held[treasure] > 0)
	}
	lures[bm.FewestSouls] = f.foolsLure(s, seat)
	f.describeHeroes(s, p, &lures, f.dungeons[seat].damage+gain)
	return f.inputs
}

func (f *features) describeScore(souls, wounds scale, p *bm.Player) {
	if !f.UnlimitedLives {
		f.mark(souls, f.Numbers.SoulsToWin-int(p.Souls))
		f.mark(wounds, f.Numbers.WoundsToFall-int(p.Wounds))
	}
}

func (f *features) describeDungeon(p *bm.Player, damage int) {
	f.mark(f.damage, damage)
	f.add(f.force, float32(min(damage, 16))/8)
	f.mark(f.length, int(p.Length))
	covered := 0
	for i := range p.Length {
		f.add(f.inPlay[p.Slots[i].Room], 1)
		covered += count(p.Slots[i].Buried[0] != bm.NoCard)
	}
	if f.mark(f.covered, covered); !p.LeveledUp {
		f.add(f.inPlay[p.Boss], 1)
	}
}

// describeRivals describes the leading opponent, and gives the most icons that any has.
func (f *features) describeRivals(s *bm.State, seat bm.Seat) (icons [bm.TreasureKinds]int8) {
	leader, most := seat, int16(math.MinInt16)
	for _, other := range s.InOrder() {
		if other == seat {
			continue
		}
		if net := s.Players[other].Net(); net > most {
			leader, most = other, net
		}
		for treasure := range icons {
			icons[treasure] = max(icons[treasure], f.dungeons[other].icons[treasure])
		}
	}
	f.describeScore(f.rivalSouls, f.rivalWounds, &s.Players[leader])
	f.mark(f.damageLead, f.dungeons[seat].damage-f.dungeons[leader].damage+4)
	_, spells := f.HandSize(&s.Players[leader])
	f.add(f.rivalSpells, float32(min(spells, 4))/2)
	return icons
}

// describeHand gives the printed damage that the next build could add, and the icons in hand.
func (f *features) describeHand(p *bm.Player) (gain int, icons [bm.TreasureKinds]int8) {
	var rooms, ordinary, spells, second int
	for card := range p.Hand.All {
		it := &f.traits[card]
		if f.Matching(bm.Spells).Has(card) {
			spells++
			f.add(f.inHand[card], 1)
			continue
		}
		rooms++
		ordinary += count(!it.advanced)
		if weakest, fits := f.weakestPlace(p, card); fits {
			f.add(f.inHand[card], 0.5)
			gain, second = max(gain, it.damage-weakest), max(second, min(gain, it.damage-weakest))
			for treasure := range icons {
				icons[treasure] |= it.icons[treasure]
			}
		}
	}
	f.mark(f.rooms, rooms)
	f.mark(f.ordinary, ordinary)
	f.mark(f.spells, spells)
	f.mark(f.gain, gain)
	f.mark(f.secondGain, second)
	return gain, icons
}

// weakestPlace is the least damage that a room would have to cover.
func (f *features) weakestPlace(p *bm.Player, card bm.Card) (damage int, fits bool) {
	advanced := f.traits[card].advanced
	if !advanced && p.Length < bm.MaxSlots {
		return 0, true
	}
	for i := range p.Length {
		if room := p.Slots[i].Room; (!fits || f.traits[room].damage < damage) && (!advanced || f.Supports(room, card)) {
			damage, fits = f.traits[room].damage, true
		}
	}
	return damage, fits
}

func (f *features) foolsLure(s *bm.State, seat bm.Seat) int {
	lead := int16(2)
	for _, other := range s.InOrder() {
		if other != seat {
			lead = min(lead, s.Players[other].Souls-s.Players[seat].Souls)
		}
	}
	return 2 * int(max(lead, -2)+2)
}

// describeHeroes counts the souls and wounds to come, by how they stand to a dungeon that can reach this damage.
func (f *features) describeHeroes(s *bm.State, p *bm.Player, lures *[bm.TreasureKinds + 1]int, damage int) {
	var at [len(f.heroes)]uint8 // where in inputs, or 0
	tally := func(hero bm.Hero, place, lure int, share float32) {
		def := f.Hero(hero)
		if lure < 0 {
			lure = lures[def.Seeks]
		}
		margin := [...]int{0, 1, 1, 1, 2, 3, 3, 4}[min(max(damage-def.Health, -4), 3)+4]
		i := (place*leads+lure)*margins + margin
		if at[i] == 0 {
			at[i] = uint8(min(len(f.inputs), math.MaxUint8))
			f.add(f.heroes[i], 0)
		}
		f.inputs[at[i]].value += float32(share * float32(def.Worth))
	}
	for _, hero := range p.Entrance.List() {
		tally(hero, inTown, leads-1, 1)
	}
	for _, hero := range s.Town.List() {
		tally(hero, inTown, -1, 1)
	}
	next, later := s.OrdinaryDeck, s.EpicDeck
	if next.Empty() {
		next, later = later, next
	}
	nextShare, laterShare := min(2*float32(f.Seats)/float32(max(next.Len(), 1)), 1), float32(f.Seats)/float32(2*f.Seats+2*next.Len())
	for hero := range next.All {
		tally(hero, nextUp, -1, nextShare)
	}
	for hero := range later.All {
		tally(hero, laterOn, -1, laterShare)
	}
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
