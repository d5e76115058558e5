package table

import (
	"slices"
	"time"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
)

// How long one commit may run before bots go on in the background. Among people it is
// enough for every other seat's turn, so that a move's answer holds the next decision.
const (
	longestRun            = 1000 // choices
	longestUnattendedRun  = 100
	longestUnattendedTime = 20 * time.Millisecond
)

// leavesToBackground reports whether the pending question is a bot's, and is not to be answered in this commit.
func (d *draft) leavesToBackground(answered int, began time.Time) bool {
	if d.peopleWaiting() != 0 || d.botFailed {
		return false
	}
	long := answered >= longestUnattendedRun || answered > 0 && time.Since(began) > longestUnattendedTime
	return answered >= longestRun || long && !d.attended() || d.needsThought(d.dueBot())
}

func (m *Moment) dueBot() engine.Seat { return m.firstOf(m.botsWaiting()) }

// attended reports whether a person has a seat.
func (m *Moment) attended() bool {
	return slices.ContainsFunc(m.Seats, func(s Seat) bool { return !s.IsBot() })
}

// needsThought reports whether a bot takes its time over the pending question.
// Where hands are hidden, that never depends on its options, or a pause would show them.
func (m *Moment) needsThought(seat engine.Seat) bool {
	switch {
	case !bot.Thinks(m.Seats[seat].Player.Player):
		return false
	case m.OpenHands():
		_, options := m.Journal.Match.Options(seat)
		return len(options) > 1
	}
	return !m.inHiddenWindow()
}

// inHiddenWindow reports whether the others must not learn that the seat has stopped over the pending question.
func (m *Moment) inHiddenWindow() bool {
	_, window := m.Journal.Match.Pass()
	rules, marked := m.Journal.Ruleset.Rules().(engine.TurnWindower)
	return window && !m.OpenHands() && (!marked || !rules.IsTurnWindow(m.Journal.Match.Prompt()))
}

// Thinking is the bot that the table is waiting for, if it is one that takes its time. Anyone may be told.
func (m *Moment) Thinking() (seat engine.Seat, ok bool) {
	if !m.BotsDue {
		return engine.Spectator, false
	}
	return m.dueBot(), m.needsThought(m.dueBot())
}

// botRand is seeded by the move's number, so that a restart does not change what quick bots do.
func (m *Moment) botRand() *engine.Rand {
	return new(engine.NewRand(m.Header.Seed.Derive(2 + uint64(m.Journal.Moves()))))
}

// quickChoice is a bot's answer without a search. It is empty if the bot fails.
func (m *Moment) quickChoice(seat engine.Seat) string {
	name := m.Seats[seat].Player.Player
	if bot.Thinks(name) {
		name = bot.GreedyName
	}
	option, err := m.Journal.Match.BotChoice(name, seat, m.botRand())
	m.logFault(err)
	return option
}
