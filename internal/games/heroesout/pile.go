package heroesout

import (
	"slices"

	"github.com/lair/lair/internal/engine"
)

// MaxPile is the most cards in one pile.
const MaxPile = 96

// Pile is a hand, a discard pile or a deck. Of a deck, the first Top and the last
// Bottom cards lie in an order that is known. Those between are kept sorted and
// drawn at random, so there is no hidden order to leak.
type Pile[T ~uint8] struct {
	Size, Top, Bottom int8
	Cards             [MaxPile]T
}

// List is the cards, which the pile goes on owning.
func (p *Pile[T]) List() []T { return p.Cards[:p.Size] }

// Shuffled is the cards whose order nobody knows.
func (p *Pile[T]) Shuffled() []T { return p.Cards[p.Top : p.Size-p.Bottom] }

// Distinct yields each card once, however many copies there are.
func (p *Pile[T]) Distinct(yield func(T) bool) {
	for i, card := range p.List() {
		if !slices.Contains(p.Cards[:i], card) && !yield(card) {
			return
		}
	}
}

// Add puts a card at the end of a pile that is not a deck.
func (p *Pile[T]) Add(card T) {
	p.Cards[p.Size] = card
	p.Size++
}

func (p *Pile[T]) insert(at int, card T) {
	copy(p.Cards[at+1:p.Size+1], p.Cards[at:p.Size])
	p.Cards[at] = card
	p.Size++
}

// ShuffleIn puts a card among those whose order nobody knows.
func (p *Pile[T]) ShuffleIn(card T) {
	at, _ := slices.BinarySearch(p.Shuffled(), card)
	p.insert(int(p.Top)+at, card)
}

// PutOnTop makes a card the next to be drawn.
func (p *Pile[T]) PutOnTop(card T) {
	p.insert(0, card)
	p.Top++
}

// PutUnder makes a card the last to be drawn.
func (p *Pile[T]) PutUnder(card T) {
	p.Add(card)
	p.Bottom++
}

// Shuffle forgets all order.
func (p *Pile[T]) Shuffle() {
	slices.Sort(p.List())
	p.Top, p.Bottom = 0, 0
}

// Absorb moves all of another pile to the end of this one.
func (p *Pile[T]) Absorb(other *Pile[T]) {
	p.Size += int8(copy(p.Cards[p.Size:], other.List()))
	clear(other.List())
	other.Size, other.Top, other.Bottom = 0, 0, 0
}

// RemoveAt takes out the card at an index.
func (p *Pile[T]) RemoveAt(at int) T {
	card := p.Cards[at]
	if at < int(p.Top) {
		p.Top--
	} else if at >= int(p.Size-p.Bottom) {
		p.Bottom--
	}
	copy(p.Cards[at:], p.Cards[at+1:p.Size])
	p.Size--
	p.Cards[p.Size] = 0
	return card
}

// Remove takes out one copy of a card that the pile holds.
func (p *Pile[T]) Remove(card T) { p.RemoveAt(slices.Index(p.List(), card)) }

// RemoveIf takes out every card that passes a test, and counts them.
func (p *Pile[T]) RemoveIf(test func(T) bool) (removed int8) {
	for at := int(p.Size) - 1; at >= 0; at-- {
		if test(p.Cards[at]) {
			p.RemoveAt(at)
			removed++
		}
	}
	return removed
}

// Draw takes the top card of a deck that is not empty.
func (p *Pile[T]) Draw(chance *engine.Rand) T {
	if p.Top > 0 || p.Size == p.Bottom {
		return p.RemoveAt(0)
	}
	return p.RemoveAt(chance.IntN(int(p.Size - p.Bottom)))
}

// Expose turns the top card face up, if there is one.
func (p *Pile[T]) Expose(chance *engine.Rand) {
	if p.Size > 0 {
		p.PutOnTop(p.Draw(chance))
	}
}

// FaceUp is the top card if it is known, and otherwise 0.
func (p *Pile[T]) FaceUp() T {
	if p.Top == 0 {
		return 0
	}
	return p.Cards[0]
}
