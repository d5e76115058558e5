package hosting_test

import (
	"math/rand/v2"
	"testing"

	"github.com/lair/lair/internal/store/storetest"
)

func TestTwentyKillsLoseNothing(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		db := kind.Address(t)
		s := serve(t, db)
		everyone, unanswered := newCrowd(s, 12), 0
		for range 20 {
			// Some parties rest, so that every seat's hand and prompt is known exactly.
			rand.Shuffle(len(everyone), func(i, j int) { everyone[i], everyone[j] = everyone[j], everyone[i] })
			resting, busy := everyone[:3], everyone[3:]
			before := resting.sights(s)
			busy.play(s, 30+rand.N(60), s.kill)

			s = serve(t, db)
			wantSameSights(t, resting.sights(s), before)
			unanswered += everyone.resume(s)
		}
		moves := everyone.wantEveryMoveOnce(s)
		t.Logf("%d moves in %d games, of which %d had no answer until they were sent again", moves, len(everyone.sittings()), unanswered)
		if unanswered == 0 {
			t.Error("no kill came during a move")
		}
	})
}
