package tactics

import ho "github.com/lair/lair/internal/games/heroesout"

// fingerprint tells positions apart: board covers what a score depends on, and hand a seat's cards.
// The offer is left out, so that a plan outlasts the card that replaces one crafted.
type fingerprint struct{ board, hand uint64 }

func mix(x uint64) uint64 {
	x = (x + 0x632be59bd9b4e019) * 0x9e3779b97f4a7c15
	return (x ^ x>>32) * 0xbf58476d1ce4e5b9
}

func fingerprintOf(s *ho.State, seat ho.Seat) (f fingerprint) {
	f.board = mix(uint64(s.Round)<<32 | uint64(s.Battle.Damage)<<24 | uint64(s.GuildLeft())<<16 | uint64(s.Players[seat].Borrowed))
	if counters := &s.Story.Counters; *counters != (ho.Counters{}) {
		f.board += mix(word((*[8]int8)(counters[:])) + mix(word((*[8]int8)(counters[8:]))))
	}
	for _, figure := range s.Figures[:s.Slots] {
		if figure.Kind != 0 {
			f.board += mix(1<<60 | packFigure(figure))
		}
	}
	for room := range s.Built.All {
		place := &s.Places[room]
		// No count of tokens needs more than half of its byte, so two runs of eight fit in one word.
		tokens := word((*[8]int8)(place.Tokens[:])) ^ word((*[8]int8)(place.Tokens[len(place.Tokens)-8:]))<<4
		f.board += mix(tokens + mix(place.Exits[0]<<16|uint64(room)<<8|uint64(place.Treasure)<<2|uint64(place.Portal)))
	}
	player := &s.Players[seat]
	for _, pile := range piles(player) {
		for _, card := range pile.List() {
			f.board += cardKeys[card]
		}
	}
	for _, card := range player.Hand.List() {
		f.hand += cardKeys[card]
	}
	return f
}

// cardKeys leaves out a gift that is still wrapped.
var cardKeys = func() (keys [256]uint64) {
	for card := range keys {
		keys[card] = mix(2<<60 | uint64(card))
	}
	keys[ho.Wrapped] = 0
	return keys
}()

// word compiles to one load.
func word(b *[8]int8) uint64 {
	return uint64(uint8(b[0])) | uint64(uint8(b[1]))<<8 | uint64(uint8(b[2]))<<16 | uint64(uint8(b[3]))<<24 |
		uint64(uint8(b[4]))<<32 | uint64(uint8(b[5]))<<40 | uint64(uint8(b[6]))<<48 | uint64(uint8(b[7]))<<56
}

func piles(p *ho.Player) [4]*ho.Pile[ho.Card] {
	return [4]*ho.Pile[ho.Card]{&p.Hand, &p.Played, &p.Deck, &p.Discard}
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

// keyOf names an option on a board, whichever icon pays for it.
func keyOf(board uint64, o ho.Option) uint64 {
	what := pack(o.Verb, o.Of, o.Ability, o.Clan) | pack(o.Card, o.Kind, o.Token, o.Number)<<32
	return mix(mix(mix(board^what)^packFigure(o.Figure)^packFigure(o.Target)<<32) ^ pack(o.Room, o.From, o.Rule, o.Icon.Type))
}

type small interface{ ~uint8 | ~int8 | ~int }

func pack[A, B, C, D small](a A, b B, c C, d D) uint64 {
	return uint64(uint8(a))<<24 | uint64(uint8(b))<<16 | uint64(uint8(c))<<8 | uint64(uint8(d))
}

func packFigure(f ho.Figure) uint64 { return pack(f.Kind, f.Room, f.Wounds, count(f.Down)) }

// cache remembers what one search has found, since many orders of play lead to the same board.
type cache[T any] struct {
	search  uint64
	entries [1 << cacheBits]struct {
		key   uint64
		value T
	}
}

const cacheBits = 12

func (c *cache[T]) clear() { c.search++ }

func (c *cache[T]) get(key uint64) (value T, known bool) {
	entry := &c.entries[key>>(64-cacheBits)]
	return entry.value, entry.key == key+c.search
}

func (c *cache[T]) put(key uint64, value T) {
	entry := &c.entries[key>>(64-cacheBits)]
	entry.key, entry.value = key+c.search, value
}
