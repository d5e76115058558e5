package heroesout

import "math/bits"

// Few is a flat set of ids under 64.
type Few[T ~uint8] [1]uint64

// Rooms is a set of rooms.
type Rooms = Few[Room]

// FewOf makes a set.
func FewOf[T ~uint8](ids ...T) (f Few[T]) {
	for _, id := range ids {
		f.Add(id)
	}
	return f
}

// Has reports whether id is a member.
func (f Few[T]) Has(id T) bool { return f[0]>>id&1 != 0 }

// Add makes id a member.
func (f *Few[T]) Add(id T) { f[0] |= 1 << id }

// Remove takes id out, if it is a member.
func (f *Few[T]) Remove(id T) { f[0] &^= 1 << id }

// Empty reports whether there is no member.
func (f Few[T]) Empty() bool { return f[0] == 0 }

// Len counts the members.
func (f Few[T]) Len() int { return bits.OnesCount64(f[0]) }

// And gives the members of both sets.
func (f Few[T]) And(other Few[T]) Few[T] { return Few[T]{f[0] & other[0]} }

// Or gives the members of either set.
func (f Few[T]) Or(other Few[T]) Few[T] { return Few[T]{f[0] | other[0]} }

// Without gives the members that other lacks.
func (f Few[T]) Without(other Few[T]) Few[T] { return Few[T]{f[0] &^ other[0]} }

// Nth gives a member by its rank, from 0.
func (f Few[T]) Nth(n int) T {
	for range n {
		f[0] &= f[0] - 1
	}
	return T(bits.TrailingZeros64(f[0]))
}

// All yields the members, lowest first.
func (f Few[T]) All(yield func(T) bool) {
	for word := f[0]; word != 0; word &= word - 1 {
		if !yield(T(bits.TrailingZeros64(word))) {
			return
		}
	}
}

// MemberKind tells the codec how to name the members.
func (*Few[T]) MemberKind() any { return T(0) }
