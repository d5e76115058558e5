package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/table"
)

// seat stores the players' tables, and has the server load them.
func seat(life context.Context, s *server, players []*player) error {
	if err := s.stock(life, players); err != nil {
		return err
	}
	defer runtime.GC() // or the client would collect while it is timing the server
	return each(life, players, 4, func(_ context.Context, p *player) error { return p.sit(life, s.address) })
}

// mix is that many players, who take the scripts in turn, each from a random point.
func (b *bench) mix(tables int) []*player {
	players, chance := make([]*player, tables), rand.New(rand.NewPCG(1, 2))
	for i := range players {
		s := b.scripts[i%len(b.scripts)]
		players[i] = newPlayer(s, s.saves[chance.IntN(len(s.saves))])
	}
	return players
}

func count(players []*player) (moves, newGames int) {
	for _, p := range players {
		moves, newGames = moves+p.moves, newGames+p.newGames
	}
	return moves, newGames
}

func microseconds(total time.Duration, moves int) float64 {
	return float64(total.Microseconds()) / float64(moves)
}

// busy has every table move as soon as its last move is answered.
func (b *bench) busy(ctx context.Context, s *server) error {
	const tables, target = 500, 3000
	life, hangUp := context.WithCancel(ctx)
	defer hangUp()
	players := b.mix(tables)
	if err := seat(life, s, players); err != nil {
		return err
	}
	began := time.Now()
	cpu, err := s.cpuDuring(func() error {
		return each(life, players, tables, func(ctx context.Context, p *player) (err error) {
			for err == nil && ctx.Err() == nil && time.Since(began) < b.duration {
				err = p.move()
			}
			return err
		})
	})
	if err != nil {
		return err
	}
	moves, newGames := count(players)
	rate := float64(moves) / time.Since(began).Seconds()
	reportAgainst("Durable moves a second, over 500 tables", "%.0f", rate, "3000", rate >= target)
	report("  The server's CPU time for a move", "%.0f µs", microseconds(cpu, moves))
	report("  Games ended and begun again", "%d", newGames)
	peak, err := s.peakMegabytes()
	report("  The server's peak resident size", "%.0f MB", peak)
	return err
}

// live has every table move at a steady pace.
func (b *bench) live(ctx context.Context, s *server) error { return b.steady(ctx, s, false) }

// watched is live with a second connection to each table, on which a poll waits.
func (b *bench) watched(ctx context.Context, s *server) error { return b.steady(ctx, s, true) }

func (b *bench) steady(ctx context.Context, s *server, polled bool) error {
	const tables, slowest, largest = 2000, 50, 300
	life, hangUp := context.WithCancel(ctx)
	defer hangUp()
	players := b.mix(tables)
	if err := seat(life, s, players); err != nil {
		return err
	}
	var polls errgroup.Group
	measure := fmt.Sprintf("2,000 tables, a move every %v each", b.pace)
	if polled {
		measure = "With a poll waiting at each as well"
		for _, p := range players {
			table, token := p.table, p.tokens[len(p.tokens)-1]
			polls.Go(func() error { return watch(life, s.address, table, token) })
			time.Sleep(time.Millisecond)
		}
	}
	var mutex sync.Mutex
	var waits []time.Duration
	began := time.Now().Add(time.Second)
	cpu, err := s.cpuDuring(func() error {
		return each(life, players, tables, func(ctx context.Context, p *player) error {
			for due := rand.N(b.pace); due < b.duration && ctx.Err() == nil; due += b.pace {
				time.Sleep(time.Until(began.Add(due)))
				if err := p.move(); err != nil {
					return err
				}
				wait := time.Since(began) - due
				mutex.Lock()
				waits = append(waits, wait)
				mutex.Unlock()
			}
			return nil
		})
	})
	peak, unread := s.peakMegabytes()
	hangUp()
	if err := errors.Join(err, unread, polls.Wait()); err != nil {
		return err
	}
	slices.Sort(waits)
	percentile := func(n int) float64 { return waits[(len(waits)-1)*n/100].Seconds() * 1000 }
	reportAgainst(measure+": 99th percentile", "%.1f ms", percentile(99), "under 50 ms", percentile(99) < slowest)
	reportAgainst("The same: the server's peak resident size", "%.0f MB", peak, "under 300 MB", peak < largest)
	report("  Median", "%.1f ms", percentile(50))
	report("  Slowest", "%.1f ms", percentile(100))
	report("  The server's CPU time for a move", "%.0f µs", microseconds(cpu, len(waits)))
	return nil
}

// campaignSeed is one with which greedy reaches the last quest.
const campaignSeed = 3

// campaign plays a campaign's first quest at some tables, and its last at others.
func (b *bench) campaign(ctx context.Context, s *server) error {
	const tables, turns = 8, 3
	spec := table.Spec{Game: "md2", Scenario: "campaign", Seed: new(engine.SeedOf(campaignSeed)), Seats: slices.Repeat([]engine.Player{{Player: engine.Human}}, 4)}
	played, err := rehearse(ctx, spec, func(s *script) bool {
		now := len(s.chapters) - 1
		return s.chapters[now] != "" && (now == 0 || s.chapters[now] != s.chapters[now-1])
	})
	if err != nil {
		return err
	}
	quests := []save{played.saves[0], played.saves[len(played.saves)-1]}
	var cpu [2]time.Duration
	var moves [2]int
	for turn := range turns * len(quests) { // in turn, so that a change in the machine's speed falls on both
		quest := turn % len(quests)
		used, made, err := playChapter(ctx, s, played, quests[quest], tables)
		if err != nil {
			return err
		}
		cpu[quest], moves[quest] = cpu[quest]+used, moves[quest]+made
	}
	first, last := microseconds(cpu[0], moves[0]), microseconds(cpu[1], moves[1])
	reportAgainst("A move in a campaign's last quest, against its first", "%.2f times", last/first, "1 time", last <= first)
	for i, cost := range []float64{first, last} {
		report(fmt.Sprintf("  CPU time in %s, from move %d", played.chapters[quests[i].move], quests[i].move), "%.0f µs", cost)
	}
	return nil
}

func playChapter(ctx context.Context, s *server, played *script, from save, tables int) (cpu time.Duration, moves int, err error) {
	life, hangUp := context.WithCancel(ctx)
	defer hangUp()
	players := make([]*player, tables)
	for i := range players {
		players[i] = newPlayer(played, from)
	}
	if err := seat(life, s, players); err != nil {
		return 0, 0, err
	}
	cpu, err = s.cpuDuring(func() error {
		return each(life, players, tables, func(_ context.Context, p *player) (err error) {
			for err == nil && !p.finished() && p.chapters[p.next] == p.chapters[from.move] {
				err = p.move()
			}
			return err
		})
	})
	moves, _ = count(players)
	return cpu, moves, err
}
