package sim

import "sync"

// lead is how far the jobs may run ahead of an unfinished game, which bounds the memory.
const lead = 512

// queue hands games to jobs, and passes their outcomes on in the games' order.
type queue struct {
	games    int
	collect  func(game int, outcomes []outcome) error
	finished chan struct{}

	mutex              sync.Mutex
	room               sync.Cond
	slots              []slot // a ring, by game
	claimed, collected int
	closed             bool
	err                error
}

type slot struct {
	outcomes []outcome // by variant
	played   bool
}

func newQueue(games, jobs int, collect func(int, []outcome) error) *queue {
	q := &queue{games: games, collect: collect, finished: make(chan struct{}), slots: make([]slot, min(games, lead+jobs))}
	q.room.L = &q.mutex
	return q
}

// serve plays games until none is left. play may reuse the outcomes that it is given.
func (q *queue) serve(play func(game int, spare []outcome) []outcome) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for !q.closed && q.claimed < q.games {
		if q.claimed == q.collected+len(q.slots) {
			q.room.Wait()
			continue
		}
		game := q.claimed
		q.claimed++
		slot := &q.slots[game%len(q.slots)]
		q.mutex.Unlock()
		slot.outcomes = play(game, slot.outcomes)
		q.mutex.Lock()
		slot.played = true
		q.drain()
	}
}

func (q *queue) drain() {
	for !q.closed {
		slot := &q.slots[q.collected%len(q.slots)]
		if !slot.played {
			break
		}
		slot.played, q.err = false, q.collect(q.collected, slot.outcomes)
		if q.collected++; q.collected == q.games || q.err != nil {
			q.closed = true
			close(q.finished)
		}
	}
	q.room.Broadcast()
}

func (q *queue) progress() int {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	return q.collected
}

// close ends the collecting, and gives the error that had ended it, if any.
func (q *queue) close() error {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.closed = true
	q.room.Broadcast()
	return q.err
}
