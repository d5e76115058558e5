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
	for _, figure := range s.Figures[:s.Slots] {
		if figure.Kind != 0 {
			f.board += mix(1<<60 | uint64(figure.Kind)<<24 | uint64(figure.Room)<<16 | uint64(figure.Wounds)<<8 | uint64(count(figure.Down)))
		}
	}
	for room := range s.Built.All {
		place := &s.Places[room]
		packed := uint64(room)<<5 | uint64(place.Treasure)<<2 | uint64(place.Portal)
		if place.Tokens != (ho.Tokens{}) {
			for _, n := range &place.Tokens {
				packed = packed<<3 + uint64(n)
			}
		}
		f.board += mix(packed ^ place.Exits[0]<<40)
	}
	player := &s.Players[seat]
	for _, pile := range piles(player) {
		for _, card := range pile.List() {
			if card != ho.Wrapped {
				f.board += mix(2<<60 | uint64(card))
			}
		}
	}
	for _, card := range player.Hand.List() {
		f.hand += mix(uint64(card))
	}
	return f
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

// appraisal is a board's score, and how well the seat's monsters stand to strike at the goal, from 0 to 1.
type appraisal struct{ score, aim float64 }

// scoreCache remembers the boards of one search, since many orders of play lead to each.
type scoreCache struct {
	search  uint64
	entries [1024]struct {
		key   uint64
		value appraisal
	}
}

func (c *scoreCache) clear() { c.search++ }

func (c *scoreCache) get(board uint64) (value appraisal, known bool) {
	entry := &c.entries[board>>54]
	return entry.value, entry.key == board+c.search
}

func (c *scoreCache) put(board uint64, value appraisal) {
	entry := &c.entries[board>>54]
	entry.key, entry.value = board+c.search, value
}
