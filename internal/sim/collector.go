package sim

import (
	"crypto/sha256"
	"encoding/binary"
	"time"

	"github.com/lair/lair/internal/engine"
)

// collector takes in a batch's games, in order. Its size does not depend on their number.
type collector struct {
	batch   *Batch
	totals  []*totals // by variant
	rows    *rows
	started time.Time
}

// totals is one variant's games.
type totals struct {
	batch   *Batch
	variant *Variant
	roles   []engine.Role

	games, errors, decisions int
	digest                   [2]uint64
	tally                    []int
	failures                 []Failure

	// The rest counts finished games.
	botWins, seatWins [engine.MaxSeats]int
	divided           bool // some seats have won while others lost
	endings           map[string]int
	lengths           map[int]int
	byRole            map[casting]*score
	versusFirst       pairs
}

type casting struct{ kind, id string }

type score struct{ games, wins int }

func newCollector(batch *Batch) *collector {
	r := &collector{batch: batch, started: time.Now()}
	for v := range batch.Variants {
		variant := &batch.Variants[v]
		r.totals = append(r.totals, &totals{
			batch: batch, variant: variant, roles: engine.RolesOf(variant.Ruleset), tally: make([]int, len(variant.Ruleset.Coverage())),
			endings: map[string]int{}, lengths: map[int]int{}, byRole: map[casting]*score{},
		})
	}
	if batch.CSV != nil {
		r.rows = newRows(batch)
	}
	return r
}

func (r *collector) add(game int, outcomes []outcome) error {
	first := &outcomes[0]
	for v, t := range r.totals {
		out := &outcomes[v]
		t.add(game, out)
		if v > 0 && out.err == nil && first.err == nil {
			t.versusFirst.add(r.totals[0].firstBotWon(game, first), t.firstBotWon(game, out), out.Rounds-first.Rounds)
		}
	}
	if r.rows != nil {
		return r.rows.write(game, outcomes)
	}
	return nil
}

func (r *collector) flush() error {
	if r.rows != nil {
		return r.rows.flush()
	}
	return nil
}

func (t *totals) firstBotWon(game int, out *outcome) bool {
	return out.Result.Winners.Has(t.batch.seating(t.variant, game).seatOf(0))
}

func (t *totals) add(game int, out *outcome) {
	var both [16]byte
	binary.BigEndian.PutUint64(both[:], uint64(game))
	binary.BigEndian.PutUint64(both[8:], out.Digest)
	hash := sha256.Sum256(both[:])
	t.digest[0] += binary.BigEndian.Uint64(hash[:])
	t.digest[1] += binary.BigEndian.Uint64(hash[8:])
	t.games++
	t.decisions += out.Decisions
	addTally(t.tally, out.tally)
	if out.err == nil {
		t.addFinished(game, out)
	} else if t.errors++; len(t.failures) < mostFailures {
		t.failures = append(t.failures, t.failure(game, out))
	}
}

func addTally(sum, more []int) {
	for i, count := range more {
		sum[i] += count
	}
}

func (t *totals) addFinished(game int, out *outcome) {
	t.lengths[out.Rounds]++
	t.endings[out.Result.Ending]++
	winners, seating := out.Result.Winners, t.batch.seating(t.variant, game)
	for seat := range seating.seats {
		if winners.Has(engine.Seat(seat)) {
			t.seatWins[seat]++
			t.botWins[seating.listedAt(seat)]++
		} else if winners != 0 {
			t.divided = true
		}
	}
	for i, role := range t.roles {
		key := casting{role.Kind, out.cast[i]}
		s := t.byRole[key]
		if s == nil {
			s = new(score)
			t.byRole[key] = s
		}
		if s.games++; winners.Has(max(role.Seat, 0)) {
			s.wins++
		}
	}
}
