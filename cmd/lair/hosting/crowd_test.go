package hosting_test

import (
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
)

// sitting is a game with all that its players have been told.
type sitting struct {
	game
	acknowledged []move
	seen         sight
	// unanswered is a move that was sent and may or may not have counted.
	unanswered *move
}

// party plays one game after another.
type party struct {
	setup    string
	sittings []*sitting
}

// step makes one request.
func (p *party) step(s *server) error {
	if len(p.sittings) == 0 || p.latest().seen.Result != nil {
		g, err := s.create(p.setup)
		if err == nil {
			p.sittings = append(p.sittings, &sitting{game: g})
		}
		return err
	}
	at := p.latest()
	if at.seen.Decision != nil {
		return at.send(s, at.seen.anyMove())
	}
	seen, err := s.look(at.game, at.everyone())
	if err == nil {
		at.seen = seen
	}
	return err
}

func (p *party) latest() *sitting { return p.sittings[len(p.sittings)-1] }

func (at *sitting) send(s *server, m move) error {
	at.unanswered = &m
	seen, err := s.move(at.game, at.everyone(), m)
	if err == nil {
		at.acknowledged, at.seen, at.unanswered = append(at.acknowledged, m), seen, nil
	}
	return err
}

// resume wants the table as it was last seen, or else just after the unanswered move, which it sends again.
func (at *sitting) resume(s *server) error {
	found, err := s.look(at.game, at.everyone())
	if err != nil {
		return err
	}
	asLastSeen := at.seen.View == nil || reflect.DeepEqual(found, at.seen)
	if at.unanswered != nil {
		if err := at.send(s, *at.unanswered); err != nil {
			return fmt.Errorf("%s refuses the move that had no answer: %w", at.path, err)
		}
	}
	if !asLastSeen && !reflect.DeepEqual(found, at.seen) {
		return fmt.Errorf("%s is at version %d with %+v, want version %d with %+v", at.path, found.Version, found.Decision, at.seen.Version, at.seen.Decision)
	}
	return nil
}

// crowd is parties at every game.
type crowd []*party

// newCrowd seats each party at its first table.
func newCrowd(s *server, size int) (c crowd) {
	s.t.Helper()
	for i := range size {
		c = append(c, &party{setup: setups[i%len(setups)]})
		must(s.t, c[i].step(s))
	}
	return c
}

// play has every party play as fast as it can, and calls meanwhile once they have had that many answers.
// Each then finishes the request that it is making, which may fail for want of a server.
func (c crowd) play(s *server, answers int, meanwhile func()) {
	s.t.Helper()
	var answered atomic.Int64
	var ending atomic.Bool
	var playing sync.WaitGroup
	defer playing.Wait()
	defer ending.Store(true)
	for _, p := range c {
		playing.Go(func() {
			for !ending.Load() {
				if err := p.step(s); err != nil {
					if status := statusOf(err); status != 0 && status != http.StatusServiceUnavailable {
						s.t.Errorf("a request was refused: %v", err)
					}
					return
				}
				answered.Add(1)
			}
		})
	}
	eventually(s.t, func() error {
		if answered.Load() < int64(answers) {
			return errors.New("play has stopped:\n" + s.output())
		}
		return nil
	})
	meanwhile()
}

func (c crowd) sittings() (all []*sitting) {
	for _, p := range c {
		all = append(all, p.sittings...)
	}
	return all
}

// resume checks each party's latest game on a server that has started again, and counts the moves that had no answer.
func (c crowd) resume(s *server) (unanswered int) {
	s.t.Helper()
	for _, p := range c {
		if p.latest().unanswered != nil {
			unanswered++
		}
		must(s.t, p.latest().resume(s))
	}
	return unanswered
}

// sights has what each seat of each party's latest game sees.
func (c crowd) sights(s *server) (all [][]sight) {
	s.t.Helper()
	for _, p := range c {
		all = append(all, s.lookFromEachSeat(p.latest().game))
	}
	return all
}

func wantSameSights(t testing.TB, got, want [][]sight) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("the hands and prompts of %d tables are not as they were", len(want))
	}
}

// wantEveryMoveOnce compares each game's record with the moves that were acknowledged, and counts them.
func (c crowd) wantEveryMoveOnce(s *server) (moves int) {
	s.t.Helper()
	for _, at := range c.sittings() {
		if recorded := s.recordedMoves(at.game); !slices.Equal(recorded, at.acknowledged) {
			s.t.Errorf("%s has the moves\n%v, want\n%v", at.path, recorded, at.acknowledged)
		}
		moves += len(at.acknowledged)
	}
	return moves
}
