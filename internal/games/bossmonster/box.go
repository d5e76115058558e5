package bossmonster

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"math/bits"
	"sync"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine/codec"
)

//go:embed content/*.yaml
var files embed.FS

// BuiltIn is the base set as one YAML document.
func BuiltIn() []byte { return content.Join(files) }

// Box is loaded content. It never changes.
type Box struct {
	Numbers  Numbers    `yaml:"rules" doc:"The figures in the rules."`
	BossDefs []*CardDef `yaml:"bosses" doc:"The bosses, of which each player is one."`
	RoomDefs []*CardDef `yaml:"rooms" doc:"The room deck."`
	// SpellDefs and the other lists hold each card once, however many copies it has.
	SpellDefs []*CardDef `yaml:"spells" doc:"The spell deck."`
	HeroDefs  []*HeroDef `yaml:"heroes" doc:"The ordinary and epic hero decks."`

	original  *Box // the built-in one, unless this is it
	cards     [256]*CardDef
	heroes    [256]*HeroDef
	bosses    Cards
	filters   [filterCount]Cards
	castable  [2]Cards // by phase
	showing   [TreasureKinds]Cards
	cancels   Cards
	activated Cards
	readiness readiness
	traits    [256]traits
	// Each card's lowest and highest id.
	firstCopies, lastCopies Cards
	codec                   codec.Codec
}

// Card describes a card. NoCard and Unknown have blank descriptions.
func (b *Box) Card(card Card) *CardDef { return b.cards[card] }

// Hero describes a hero.
func (b *Box) Hero(hero Hero) *HeroDef { return b.heroes[hero] }

// Matching is every copy of the cards that pass a filter.
func (b *Box) Matching(filter Filter) *Cards { return &b.filters[filter] }

var builtInBox = sync.OnceValues(func() (*Box, error) { return readBox(BuiltIn(), nil) })

var loadBox = content.Cached(func(text []byte) (*Box, error) {
	original, err := builtInBox()
	if err != nil || bytes.Equal(text, BuiltIn()) {
		return original, err
	}
	return readBox(text, original)
})

func readBox(text []byte, original *Box) (*Box, error) {
	box := new(Box)
	err := content.Decode(text, box)
	if err == nil {
		box.compareWith(original)
		err = box.validate()
	}
	if err != nil {
		return nil, fmt.Errorf("the Boss Monster content cannot be used: %w", err)
	}
	box.index()
	return box, nil
}

// index gives each physical card its id, and sorts the ids into sets.
func (b *Box) index() {
	cardNames, heroNames := make([]string, 256), make([]string, 256)
	cardNames[NoCard], cardNames[Unknown], heroNames[NoHero] = "none", "unknown", "none"
	b.cards[NoCard], b.cards[Unknown], b.heroes[NoHero] = &CardDef{}, &CardDef{first: Unknown}, &HeroDef{}
	next := NoCard + 1
	for _, def := range b.cardDefs() {
		if def.first = next; def.Text == "" || def.outgrewText() {
			def.Text = def.wording()
		}
		for _, treasure := range def.Treasure {
			def.icons += 1 << (iconBits * treasure)
			def.types |= 1 << treasure
		}
		if def.fits = 0xff << ordinaryByte; def.Advanced {
			def.fits = bytePerTreasure(def.types) * 0xff
		}
		if def.Ability.When == Static {
			def.static = def.Ability.Do[0]
		}
		for n := range def.Copies {
			b.cards[next], cardNames[next] = def, fmt.Sprintf("%s#%d", def.ID, n+1)
			b.sort(next, def)
			next++
		}
		b.firstCopies.Add(def.first)
		b.lastCopies.Add(next - 1)
	}
	for i, def := range b.HeroDefs {
		if def.Epic {
			def.Worth = cmp.Or(def.Worth, b.Numbers.EpicWorth)
		}
		def.Worth = max(def.Worth, 1)
		def.Seeks = *def.Sought
		b.heroes[i+1], heroNames[i+1] = def, def.ID
	}
	codec.Name[Card](&b.codec, cardNames)
	codec.Name[Hero](&b.codec, heroNames)
}

func (b *Box) sort(card Card, def *CardDef) {
	if b.traits[card] = triggeredBy(def.Ability.When); def.Ability.When == Static {
		b.traits[card] |= staticAction(def.static.Action)
	}
	if def.Kind == Boss {
		b.bosses.Add(card)
		return
	}
	for filter := range filterCount {
		if filter.passes(def) {
			b.filters[filter].Add(card)
		}
	}
	for _, treasure := range def.Treasure {
		b.showing[treasure].Add(card)
	}
	for _, phase := range def.Phases {
		b.castable[phase].Add(card)
	}
	if def.Ability.Target == OpponentsSpell {
		b.cancels.Add(card)
	}
	if def.Ability.When == WhenUsed {
		b.activated.Add(card)
	}
	b.planReadiness(card, def)
}

// keepDistinct leaves in cards the lowest copy of each that is among others. A card's copies are neighbouring
// bits, so one subtraction finds them all: it borrows up to each run's lowest member, or else its end.
func (b *Box) keepDistinct(cards, among *Cards) {
	first, last := &b.firstCopies, &b.lastCopies
	w0, w1, w2, w3 := cards[0]&among[0], cards[1]&among[1], cards[2]&among[2], cards[3]&among[3]
	r0, r1, r2, r3 := w0|last[0], w1|last[1], w2|last[2], w3|last[3]
	r0, borrow := bits.Sub64(r0, first[0], 0)
	r1, borrow = bits.Sub64(r1, first[1], borrow)
	r2, borrow = bits.Sub64(r2, first[2], borrow)
	r3, _ = bits.Sub64(r3, first[3], borrow)
	cards[0], cards[1], cards[2], cards[3] = w0&^r0, w1&^r1, w2&^r2, w3&^r3
}

func (b *Box) roomOrSpell(card Card) Filter {
	if b.cards[card].Kind == Spell {
		return Spells
	}
	return Rooms
}

// copiesOf is every copy of a card.
func (b *Box) copiesOf(card Card) (copies Cards) {
	def := b.cards[card]
	for n := range def.Copies {
		copies.Add(def.first + Card(n))
	}
	return copies
}
