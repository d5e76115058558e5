package server

import (
	"slices"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

// frame is one beat of a page: what changed, and how long to look at it.
type frame struct {
	Regions map[string]string `json:"regions"`
	Log     string            `json:"log,omitempty"`
	NewLog  bool              `json:"new_log,omitempty"`
	Caption string            `json:"caption,omitempty"`
	Ms      int               `json:"ms,omitempty"`
}

// pauses is how many milliseconds a beat lasts at the normal pace.
var pauses = map[engine.Tone]int{engine.Minor: 550, engine.Plain: 850, engine.Good: 1100, engine.Bad: 1300, engine.Notice: 1200}

// feed remembers what one connection's page shows.
type feed struct {
	caller  table.Caller
	seat    engine.Seat
	entries int
	shown   map[string]string
}

// assume starts from a page that already shows now.
func (f *feed) assume(now *table.Moment) error {
	page, err := pageAtRest(now, f.caller)
	if err != nil {
		return err
	}
	f.seat, f.entries = page.Turn.Seat, len(now.Journal.Entries())
	f.changed(page)
	return nil
}

// frames takes the page to an update. It gives none if the seat can see no change,
// so that a connection never shows that someone else has passed.
func (f *feed) frames(update table.Update) ([]frame, error) {
	page, err := pageAtRest(update.Moment, f.caller)
	if err != nil {
		return nil, err
	}
	seat, from := page.Turn.Seat, f.entries
	restart := f.shown == nil || seat != f.seat || slices.ContainsFunc(update.Journal.Entries()[from:], func(e engine.Entry) bool {
		return e.Rewind != nil && e.Note.To.Has(seat)
	})
	if restart {
		from, update.Beats = 0, nil
	}
	f.seat, f.entries = seat, len(update.Journal.Entries())

	var frames []frame
	var lines []engine.LogLine
	screen, playing := screenOf(update.Moment), *page
	playing.Turn.Decision, playing.Turn.Question, playing.Turn.Over, playing.Turn.Waiting = "", nil, false, ""
	update.Journal.Narrate(seat, update.Names(), from, func(entry, event int, line engine.LogLine) {
		if line.Text != "" {
			lines = append(lines, line)
		}
		if beats := update.Beats[entry]; event >= 0 && event < len(beats) && beats[event] != nil {
			playing.Board = screen.Draw(ui.Scene{Seat: seat, View: beats[event](seat), Players: update.Players(), Event: line.Event})
			frames = append(frames, frame{Regions: f.changed(&playing), Log: ui.Render(ui.LogLines(lines)), Caption: line.Text, Ms: pauses[line.Tone]})
			lines = nil
		}
	})
	last := frame{Regions: f.changed(page), Log: ui.Render(ui.LogLines(lines)), NewLog: restart}
	if len(frames) == 0 && len(last.Regions) == 0 && last.Log == "" {
		return nil, nil
	}
	return append(frames, last), nil
}

func (f *feed) changed(page *ui.TablePage) map[string]string {
	if f.shown == nil {
		f.shown = map[string]string{}
	}
	changed := map[string]string{}
	for _, region := range page.Regions() {
		html := ui.Render(region.Content)
		if was, known := f.shown[region.ID]; !known || was != html {
			changed[region.ID], f.shown[region.ID] = html, html
		}
	}
	return changed
}
