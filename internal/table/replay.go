package table

import (
	"context"
	"slices"

	"github.com/lair/lair/internal/engine"
)

// Replay is a finished game, which anyone may look through from any seat.
type Replay struct {
	*engine.Replay
	*Moment
}

// Replay refuses a game that is still running, whoever asks.
func (m *Moment) Replay() (*Replay, error) {
	if m.Result == nil || m.Journal.Match == nil {
		return nil, Refuse(Conflict, "this game is not over, and looking back would show its secrets; come back once it has ended")
	}
	return &Replay{m.Journal.Replay(), m}, nil
}

// Step is the game just after one move, as one seat saw it.
type Step struct {
	*engine.Past
	Move int
	Seat engine.Seat
	// Choice is the move, if the seat could know it.
	Choice *Chosen
	// Lines is what the seat was told of the move.
	Lines []engine.LogLine
}

// Chosen is an option that a seat took.
type Chosen struct {
	Seat   engine.Seat `json:"seat"`
	Option string      `json:"option"`
	Label  string      `json:"label"`
}

func (r *Replay) checkMove(move int) error {
	if move < 0 || move > r.Last() {
		return Refuse(NotFound, "there is no move %d; this game's are 0 to %d", move, r.Last())
	}
	return nil
}

// Step goes to a move.
func (r *Replay) Step(move int, seat engine.Seat) (*Step, error) {
	if err := r.checkMove(move); err != nil {
		return nil, err
	}
	past, err := r.At(move)
	if err != nil {
		return nil, Refuse(Broken, "%w; the whole log can still be read", err)
	}
	step := &Step{Past: past, Move: move, Seat: seat, Lines: past.Log(seat, r.Names(), r.Entry(move))}
	if choice := past.Entry(r.Entry(move)).Choice; choice != nil && (choice.Seat == seat || r.OpenHands()) {
		step.Choice = &Chosen{choice.Seat, choice.Option, labelOf(r.Chosen(move), choice.Seat, choice.Option, r.Names())}
	}
	return step, nil
}

// labelOf words an option as its seat read it, or else gives its id.
func labelOf(match engine.Match, seat engine.Seat, option string, names []string) string {
	if match != nil {
		question, _ := match.Question(seat, names) // it holds the options that could be worded
		if i := slices.IndexFunc(question.Options, func(o engine.Option) bool { return o.ID == option }); i >= 0 {
			return question.Options[i].Label
		}
	}
	return option
}

// PlayOn makes a new table that goes on from just after a move of a finished game. It adds to no box.
// Without players the seats are as that game left them.
func (m *Manager) PlayOn(ctx context.Context, past *Replay, move int, players []engine.Player, browser string) (*Created, error) {
	if err := past.checkMove(move); err != nil {
		return nil, err
	}
	if players == nil {
		players = past.Players()
	}
	switch {
	case len(players) != len(past.Seats):
		return nil, Refuse(Invalid, "this game has %d seats, not %d; list them all, or leave seats out", len(past.Seats), len(players))
	case slices.ContainsFunc(players, func(p engine.Player) bool {
		player, _ := past.Game.Player(p.Player) // open checks the rest
		return player == engine.OpenSeat
	}):
		return nil, Refuse(Invalid, "a game under way cannot have an open seat; make it human, and pass its token on")
	}
	entries := slices.Clone(past.Until(move))
	for i, entry := range entries {
		if entry.Resign != nil && entry.Resign.Result == nil { // every seat plays again
			entries[i].Resign = nil
		}
	}
	journal, err := engine.Resume(past.Journal.Ruleset, entries)
	if err != nil {
		return nil, Refuse(Broken, "the game cannot go on from move %d: %w; try another move", move, err)
	}
	if journal.Match.Result() != nil {
		return nil, Refuse(Invalid, "move %d ended the game; play on from an earlier one", move)
	}
	journal.Note("This table plays on from a finished game: whoever has seen that can know every card.")
	moment := &Moment{Game: past.Game, Header: past.Header, Journal: *journal, content: past.content}
	return m.goOn(ctx, moment, past.Record(), players, browser)
}
