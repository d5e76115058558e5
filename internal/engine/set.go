package engine

import "math/bits"

// Set is a flat set of small ids. It has no order, so it can leak none.
type Set[T ~uint8] [4]uint64

// Has reports whether id is a member.
func (s *Set[T]) Has(id T) bool { return s[id>>6]>>(id&63)&1 != 0 }

// Add makes id a member.
func (s *Set[T]) Add(id T) { s[id>>6] |= 1 << (id & 63) }

// Remove takes id out, if it is a member.
func (s *Set[T]) Remove(id T) { s[id>>6] &^= 1 << (id & 63) }

// Empty reports whether there is no member.
func (s *Set[T]) Empty() bool { return s[0]|s[1]|s[2]|s[3] == 0 }

// Len counts the members.
func (s *Set[T]) Len() int {
	return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) + bits.OnesCount64(s[2]) + bits.OnesCount64(s[3])
}

// Meets reports whether the sets share a member.
func (s *Set[T]) Meets(other *Set[T]) bool {
	return s[0]&other[0]|s[1]&other[1]|s[2]&other[2]|s[3]&other[3] != 0
}

// And gives the members of both sets.
func (s *Set[T]) And(other *Set[T]) Set[T] {
	return Set[T]{s[0] & other[0], s[1] & other[1], s[2] & other[2], s[3] & other[3]}
}

// AddAll adds the members of other.
func (s *Set[T]) AddAll(other *Set[T]) {
	for i := range s {
		s[i] |= other[i]
	}
}

// RemoveAll takes out the members of other.
func (s *Set[T]) RemoveAll(other *Set[T]) {
	for i := range s {
		s[i] &^= other[i]
	}
}

// All yields the members, lowest first. The loop may remove the one it is on.
func (s *Set[T]) All(yield func(T) bool) {
	for i := range s {
		for word := s[i]; word != 0; word &= word - 1 {
			if !yield(T(i<<6 + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// Pick returns a random member of a set that is not empty. It avoids branches, which chance would defeat.
func (s *Set[T]) Pick(r *Rand) T {
	one := bits.OnesCount64(s[0])
	two := one + bits.OnesCount64(s[1])
	three := two + bits.OnesCount64(s[2])
	all := three + bits.OnesCount64(s[3])
	if all == 0 {
		panic("picked from an empty set")
	}
	skip := r.IntN(all)
	word := (3 + (skip-one)>>31 + (skip-two)>>31 + (skip-three)>>31) & 3
	return T(word<<6 + nthBit(s[word], skip-[4]int{0, one, two, three}[word]))
}

// nthBit finds the set bit that has n others below it.
func nthBit(word uint64, n int) int {
	const lows, highs = 0x0101010101010101, 0x8080808080808080
	counts := word - word>>1&(0x55*lows)
	counts = counts&(0x33*lows) + counts>>2&(0x33*lows)
	upTo := (counts + counts>>4) & (0x0f * lows) * lows // each byte counts the bits in it and below
	shift := bits.TrailingZeros64(^((uint64(n)*lows|highs)-upTo)&highs) & 56
	return shift + int(nthInByte[uint8(word>>shift)][(n-int(uint8(upTo<<8>>shift)))&7])
}

var nthInByte = func() (places [256][8]uint8) {
	for value := range places {
		for n, left := 0, uint8(value); left != 0; n, left = n+1, left&(left-1) {
			places[value][n] = uint8(bits.TrailingZeros8(left))
		}
	}
	return places
}()

// Take removes and returns a random member: a draw from a shuffled deck.
func (s *Set[T]) Take(r *Rand) T {
	id := s.Pick(r)
	s.Remove(id)
	return id
}

// MemberKind tells the codec how to name the members.
func (*Set[T]) MemberKind() any { return T(0) }

// Map is a flat table from small ids to values.
type Map[K ~uint8, V comparable] [256]V

// KeyKind tells the codec how to name the keys.
func (*Map[K, V]) KeyKind() any { return K(0) }
