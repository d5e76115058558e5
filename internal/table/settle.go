package table

import (
	"cmp"
	"crypto/rand"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
)

// settle begins the game once it can, answers for bots and by people's settings
// until a person is needed or bots go on in the background, and gives a person's question an id.
func (d *draft) settle() error {
	d.applySettings()
	if d.Journal.Match == nil {
		if slices.ContainsFunc(d.Seats, func(s Seat) bool { return s.Player.Player == engine.OpenSeat }) {
			return nil
		}
		entry := d.Journal.Len()
		outcome, err := d.Journal.Begin(d.Header.Seed)
		if err != nil {
			return Refuse(Broken, "the game cannot begin: %w", err)
		}
		d.keepBeats(entry, outcome.Beats)
	}
	for answered, began := 0, time.Now(); ; answered++ {
		d.followGame()
		running := d.Result == nil && !d.Stuck
		if d.BotsDue = running && d.leavesToBackground(answered, began); !running || d.BotsDue || !d.answerForSomeone() {
			break
		}
	}
	var asked engine.Seats
	if !d.BotsDue {
		// If the answer that people left to the table or the bots has failed, they are asked after all.
		asked = cmp.Or(d.peopleAsked(), d.Journal.Match.Waiting()&^d.botsWaiting())
	}
	for i := range d.Seats {
		d.poseQuestion(engine.Seat(i), asked)
	}
	d.bankUnlocks()
	d.noteAwaited()
	if _, open := d.OpenRewind(); !open {
		d.Rewind = RewindRequest{} // or every answer would look back to it
	}
	return nil
}

// applySettings tells the journal what it must know of the seats.
func (d *draft) applySettings() {
	people := 0
	for _, seat := range d.Seats {
		if seat.EverHuman {
			people++
		}
	}
	d.Journal.FinalPasses, d.Journal.Ties = people > 1 && !d.OpenHands(), d.Game.Ties
	d.Journal.Ordered = d.seatsWithOrders()
}

func (d *draft) followGame() {
	d.Round, d.Result = d.Journal.Match.Round(), d.Journal.Match.Result()
	d.Stuck = d.Stuck && d.Result == nil // or undo would revive a game that was given up
	for i, seat := range d.Seats {
		if seat.PassUntil > d.Round+1 { // a campaign's rounds may start again
			d.Seats[i].PassUntil = 0
		}
		if d.Result != nil {
			d.tellOfHints(engine.Seat(i))
		}
	}
}

// mostBeats is about how many beats of one commit are played back. Each holds a
// whole state, and bots may play many turns in one commit.
const mostBeats = 150

func (d *draft) keepBeats(entry int, beats []func(engine.Seat) any) {
	count := func(beats []func(engine.Seat) any) (n int) {
		for _, beat := range beats {
			if beat != nil {
				n++
			}
		}
		return n
	}
	if count(beats) == 0 {
		return
	}
	for d.beatCount += count(beats); d.beatCount > mostBeats && len(d.beats) > 0; {
		oldest := slices.Min(slices.Collect(maps.Keys(d.beats)))
		d.beatCount -= count(d.beats[oldest])
		delete(d.beats, oldest)
	}
	d.beats[entry] = beats
}

// answerForSomeone answers unless a person must. In a shared decision, bots wait for people.
func (d *draft) answerForSomeone() bool {
	people := d.peopleWaiting()
	if people == 0 {
		return d.answerForBot(d.dueBot(), d.quickChoice(d.dueBot()))
	}
	seat := d.firstOf(people)
	option, ok := d.standingAnswer(seat)
	return ok && d.choose(seat, option, "") == nil
}

// answerForBot makes the preferred move, or else any that works.
func (d *draft) answerForBot(seat engine.Seat, preferred string) bool {
	if d.choose(seat, preferred, "") == nil {
		return true
	}
	_, options := d.Journal.Match.Options(seat)
	for _, option := range options {
		if d.choose(seat, option, "") == nil {
			return true
		}
	}
	d.markIfStuck()
	return false
}

// standingAnswer is what a person's settings answer for them, if anything.
func (d *draft) standingAnswer(seat engine.Seat) (option string, ok bool) {
	if option, ok = d.ordered(seat); ok {
		return option, true
	}
	match := d.Journal.Match
	pass, window := match.Pass()
	if !window {
		_, options := match.Options(seat)
		forced := len(options) == 1 && match.Waiting() == engine.Only(seat) && !d.isSeparate()
		return options[0], forced || d.peopleAsked() == 0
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
	d.tellOfHintsBefore(seat, option)
	entry := d.Journal.Len()
	outcome, err := d.Journal.Choose(seat, option, decision)
	if err != nil {
		d.logFault(err)
		return err
	}
	d.keepBeats(entry, outcome.Beats)
	d.Seats[seat].withdrawQuestion()
	return nil
}

func (m *Moment) logFault(err error) {
	if fault, ok := errors.AsType[*engine.Fault](err); ok {
		slog.Error("a move failed", "table", m.ID, "cause", fault.Cause, "stack", string(fault.Stack))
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

func (d *draft) poseQuestion(seat engine.Seat, asked engine.Seats) {
	s := &d.Seats[seat]
	if !asked.Has(seat) {
		s.withdrawQuestion()
		return
	}
	question := string(d.Journal.Match.Prompt()) + " " + strings.Join(d.offered(seat), " ")
	if asking := content.Hash([]byte(question))[:16]; asking != s.Asking {
		s.Decision, s.Asking = rand.Text(), asking
		s.Private++
	}
}
