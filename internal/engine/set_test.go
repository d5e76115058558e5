package engine

import (
	"slices"
	"testing"
)

func TestPickTakesTheMemberThatTheRollCountsTo(t *testing.T) {
	rng := NewRand(SeedOf(1))
	for size := range 2000 {
		var set Set[uint8]
		for range 1 + size {
			set.Add(uint8(rng.IntN(256)))
		}
		roll, members := rng, slices.Collect(set.All)
		if got, want := set.Pick(&rng), members[roll.IntN(len(members))]; got != want {
			t.Fatalf("got %d, want %d of %v", got, want, members)
		}
		few := Set[uint8]{set[0] & rng.pcg.Uint64() & rng.pcg.Uint64(), 0, 0, 1 << (size % 64)}
		roll, members = rng, slices.Collect(few.All)
		if got, want := few.Pick(&rng), members[roll.IntN(len(members))]; got != want {
			t.Fatalf("got %d, want %d of %v", got, want, members)
		}
	}
}
