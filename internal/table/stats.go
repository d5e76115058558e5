package table

import (
	"sync/atomic"
	"time"
)

// Stats is what a manager holds now, and has done since it started.
type Stats struct {
	// Live counts the tables in memory, and Damaged those that it has failed to open.
	Live, Damaged int
	// BotsThinking and BotsWaiting count the bots, hints and charts that have a core, and that wait for one.
	BotsThinking, BotsWaiting int
	// Moves counts people's moves, and Failures the commits that the database refused.
	Moves, Failures, Loads, Evictions uint64
	BotTime                           time.Duration
}

type counts struct {
	moves, failures, loads, evictions atomic.Uint64
	onCommit                          atomic.Pointer[func(time.Duration)]
}

// Stats is for metrics.
func (m *Manager) Stats() Stats {
	c := &m.counts
	stats := Stats{
		Live: len(m.memory.all()), Moves: c.moves.Load(), Damaged: m.damaged.Len(), Failures: c.failures.Load(),
		Loads: c.loads.Load(), Evictions: c.evictions.Load(),
	}
	stats.BotsThinking, stats.BotsWaiting, stats.BotTime = m.cores.usage()
	return stats
}

// OnCommit has observe told how long each change took to store.
func (m *Manager) OnCommit(observe func(time.Duration)) { m.counts.onCommit.Store(&observe) }

func (c *counts) committed(took time.Duration) {
	if observe := c.onCommit.Load(); observe != nil {
		(*observe)(took)
	}
}
