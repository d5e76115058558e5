// Package coach advises a newcomer through a guided game. It knows no game, and keeps no
// state: advice follows from the seat's view, its question and what happened since its last move.
package coach

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/lair/lair/internal/engine"
)

// Learner is the seat that a guided game is played from.
const Learner engine.Seat = 0

// LessonsAtOnce is the most that a page says before one move. The rest wait for their subject to come back.
const LessonsAtOnce = 3

// Guide is a game's guided first game.
type Guide struct {
	// Pitch says in a few words what the learner will be.
	Pitch string
	// Scenario may be one that only Content has.
	Scenario string
	Options  map[string]string
	// Rivals names the bots in the other seats.
	Rivals []string
	// Seed deals a game in which the advice wins and every core lesson comes up.
	Seed uint64
	// Content, if set, makes the game's content from the built-in.
	Content func(builtIn []byte) []byte
	// Core lists the lessons that a learner who takes the advice must meet.
	Core  []string
	Coach Coach
}

// Lesson is one short thing to say. A page says it the first time that it is offered.
type Lesson struct {
	// ID is an anchor of the rules reference, or "page", and then perhaps a full stop and more.
	ID   string
	Text string
	// Shows is a CSS selector for what it speaks of, if anything.
	Shows string
}

// Rule is the anchor of the lesson's rule in the reference. A lesson about the page has none.
func (l Lesson) Rule() string {
	if anchor, _, _ := strings.Cut(l.ID, "."); anchor != "page" {
		return anchor
	}
	return ""
}

// Advice is what a coach has to say at one question, or at the end.
type Advice struct {
	// Lessons come before the move, most urgent first.
	Lessons []Lesson
	// Option is the id of the suggested move, and Say the words for it. Both are empty if nothing is asked.
	Option, Say string
	// Reason is a lesson that is said with the move.
	Reason Lesson
}

// Coach advises at a journal's present. Teach makes one.
type Coach func(journal *engine.Journal, names []string) (Advice, error)

// answers counts the learner's moves that stand.
func answers(journal *engine.Journal) (count int) {
	for i, entry := range journal.Entries() {
		if entry.Decision() != "" && !journal.Undone(i) {
			count++
		}
	}
	return count
}

// news is the events that the learner has seen since answering last, or since the start.
func news(journal *engine.Journal) (events []json.RawMessage) {
	entries := journal.Entries()
	for i, entry := range slices.Backward(entries) {
		if journal.Undone(i) {
			continue
		}
		for _, logged := range slices.Backward(entry.Events) {
			if logged.To.Has(Learner) {
				events = append(events, logged.Event)
			}
		}
		if entry.Decision() != "" {
			break
		}
	}
	slices.Reverse(events)
	return events
}
