package engine

import (
	"encoding/json"
	"fmt"
)

// LogLine is a line of one seat's log, with the event that it words if there is one.
type LogLine struct {
	Line
	Event json.RawMessage
}

// TableRef is the anchor for what a table says itself, which every game's reference has.
const TableRef = "table"

func notice(text string) Line { return Line{Text: text, Tone: Notice, Ref: TableRef} }

// Log words the standing entries from index from on, as seat may know them.
func (j *Journal) Log(seat Seat, names []string, from int) []LogLine {
	var lines []LogLine
	j.Narrate(seat, names, from, func(_, _ int, line LogLine) {
		if line.Text != "" {
			lines = append(lines, line)
		}
	})
	return lines
}

// Narrate visits what seat may know of the standing entries from index from on,
// wordless events included. For a note, event is -1.
func (j *Journal) Narrate(seat Seat, names []string, from int, visit func(entry, event int, line LogLine)) {
	var view any
	if j.Match != nil {
		view = j.Match.View(seat)
	}
	for i := from; i < j.Len(); i++ {
		if j.undone[i] {
			continue
		}
		if note := j.entries.at(i).Note; note != nil && note.To.Has(seat) {
			visit(i, -1, LogLine{Line: notice(note.Text)})
		}
		for n, logged := range j.entries.at(i).Events {
			if !logged.To.Has(seat) {
				continue
			}
			line, err := j.Ruleset.Describe(logged.Event, seat, view, names)
			if err != nil {
				visit(i, n, LogLine{Line: notice(fmt.Sprintf("(An event cannot be read: %v.)", err))})
			} else {
				visit(i, n, LogLine{line, logged.Event})
			}
		}
	}
}

// Recent is the index from which the standing entries tell seat of about that many events.
func (j *Journal) Recent(seat Seat, events int) int { return j.RecentSince(0, seat, events) }

// RecentSince is Recent that looks no further back than an index.
func (j *Journal) RecentSince(first int, seat Seat, events int) int {
	from := j.Len()
	for from > first && events > 0 {
		from--
		for _, logged := range j.entries.at(from).Events {
			if !j.undone[from] && logged.To.Has(seat) {
				events--
			}
		}
	}
	return from
}
