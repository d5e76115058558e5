package table

import (
	"crypto/rand"
	"errors"
	"log/slog"
	"slices"
	"strings"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
)

// settle begins the game once it can, answers for bots and by stop settings
// until a person is needed, and gives that person's question an id.
func (d *draft) settle() error {
	people := 0
	for _, seat := range d.Seats {
		if seat.EverHuman {
			people++
		}
	}
	d.Journal.FinalPasses = people > 1
	if d.Journal.Match == nil {
		if slices.ContainsFunc(d.Seats, func(s Seat) bool { return s.Player.Player == engine.OpenSeat }) {
			return nil
		}
		entry := len(d.Journal.Entries())
		outcome, err := d.Journal.Begin(d.Header.Seed)
		if err != nil {
			return Refuse(Broken, "the game cannot begin: %w", err)
		}
		d.beats[entry] = outcome.Beats
	}
	for {
		d.Round, d.Result = d.Journal.Match.Round(), d.Journal.Match.Result()
		if d.Result != nil || d.Stuck || !d.answerForSomeone() {
			break
		}
	}
	for i := range d.Seats {
		d.poseQuestion(engine.Seat(i))
	}
	return nil
}

func (d *draft) answerForSomeone() bool {
	match := d.Journal.Match
	waiting := match.Waiting().List()
	for _, seat := range waiting {
		if !d.Seats[seat].IsBot() { // in a shared decision, bots wait for people
			option, ok := d.standingAnswer(seat)
			return ok && d.choose(seat, option, "") == nil
		}
	}
	seat := waiting[0]
	// Seeded by the move's number, so that a restart does not change what bots do.
	rng := engine.NewRand(d.Header.Seed.Derive(2 + uint64(d.Journal.Moves())))
	preferred, err := match.BotChoice(d.Seats[seat].Player.Player, seat, &rng)
	if err == nil && d.choose(seat, preferred, "") == nil {
		return true
	}
	d.logFault(err)
	_, options := match.Options(seat)
	for _, option := range options {
		if d.choose(seat, option, "") == nil {
			return true
		}
	}
	d.markIfStuck()
	return false
}

// standingAnswer is what a person's stop setting answers for them, if anything.
func (d *draft) standingAnswer(seat engine.Seat) (option string, ok bool) {
	match := d.Journal.Match
	pass, window := match.Pass()
	if !window {
		_, options := match.Options(seat)
		return options[0], len(options) == 1
	}
	switch d.Stops(seat) {
	case EveryWindow:
		return "", false
	case PassRound:
		return pass, match.Urgency(seat) < engine.OwnTurn
	}
	return pass, match.Urgency(seat) == engine.Idle
}

func (d *draft) choose(seat engine.Seat, option, decision string) error {
	entry := len(d.Journal.Entries())
	outcome, err := d.Journal.Choose(seat, option, decision)
	if err != nil {
		d.logFault(err)
		return err
	}
	d.beats[entry] = outcome.Beats
	d.Seats[seat].withdrawQuestion()
	return nil
}

func (d *draft) logFault(err error) {
	if fault, ok := errors.AsType[*engine.Fault](err); ok {
		slog.Error("a move failed", "table", d.ID, "cause", fault.Cause, "stack", string(fault.Stack))
	}
}

func (d *draft) markIfStuck() bool {
	if d.Stuck || !d.Journal.Stuck() {
		return false
	}
	d.Stuck = true
	d.Journal.Note("Every move on offer fails, which is a fault in Lair. Undo goes back to the start of the round, and the record can be exported.")
	return true
}

// withdrawQuestions is for a game that has gone back: a question that looks the same is not.
func (d *draft) withdrawQuestions() {
	for i := range d.Seats {
		d.Seats[i].withdrawQuestion()
	}
}

func (d *draft) poseQuestion(seat engine.Seat) {
	s := &d.Seats[seat]
	prompt, options := d.Journal.Match.Options(seat)
	if s.IsBot() || len(options) == 0 {
		s.withdrawQuestion()
		return
	}
	if asking := content.Hash([]byte(string(prompt) + " " + strings.Join(options, " ")))[:16]; asking != s.Asking {
		s.Decision, s.Asking = rand.Text(), asking
		s.Private++
	}
}
