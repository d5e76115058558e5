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
	// More marks a frame that was sent ahead of the rest of its update.
	More bool `json:"more,omitempty"`
}

// pauses is how many milliseconds a beat lasts at the normal pace.
var pauses = map[engine.Tone]int{engine.Minor: 550, engine.Plain: 850, engine.Good: 1100, engine.Bad: 1300, engine.Notice: 1200}

// feed remembers what one connection's page shows.
type feed struct {
	caller  table.Caller
	seat    engine.Seat
	entries int
	shown   map[string]string
	// sendAhead, if set, gets an update's frames up to its first pause, which hides the time that the rest take to draw.
	sendAhead func([]frame)
}

// assume starts from a page that already shows now.
func (f *feed) assume(now *table.Moment) error {
	f.seat, f.entries = now.LookThrough(f.caller, f.seat), now.Journal.Len()
	page, err := pageAtRest(now, f.caller, f.seat)
	if err == nil {
		f.changed(page)
	}
	return err
}

// frames takes the page to an update. It gives none if the seat can see no change,
// so that a connection never shows that someone else has passed.
func (f *feed) frames(update table.Update) ([]frame, error) {
	seat := update.LookThrough(f.caller, f.seat)
	page, err := pageAtRest(update.Moment, f.caller, seat)
	if err != nil {
		return nil, err
	}
	restart := f.shown == nil || f.entries > update.Journal.Len() || slices.ContainsFunc(update.Journal.Since(f.entries), func(e engine.Entry) bool {
		return e.Rewind != nil && e.Note.To&(engine.Only(f.seat)|engine.Only(seat)) != 0
	})
	var frames []frame
	var lines []engine.LogLine
	begun := false
	if !restart {
		frames, lines, begun = f.beats(update, *page)
	}
	if restart = restart || seat != f.seat; restart { // the log is worded for its seat
		lines = recentLog(update.Moment, seat)
	}
	f.seat, f.entries = seat, update.Journal.Len()
	last := frame{Regions: f.changed(page), Log: ui.Render(ui.LogLines(lines)), NewLog: restart}
	if !begun && len(frames) == 0 && len(last.Regions) == 0 && last.Log == "" {
		return nil, nil
	}
	return append(frames, last), nil
}

// beats plays an update out for the seat that the page last showed, and gives the frames and lines
// that are left to send. begun is set if some were sent ahead.
func (f *feed) beats(update table.Update, playing ui.TablePage) (frames []frame, lines []engine.LogLine, begun bool) {
	screen := screenOf(update.Moment)
	playing.Turn.Asked, playing.Turn.Over, playing.Turn.Waiting = nil, false, ""
	from := update.Journal.RecentSince(f.entries, f.seat, 2*loggedEvents)
	update.Journal.Narrate(f.seat, update.Names(), from, func(entry, event int, line engine.LogLine) {
		if line.Text != "" {
			lines = append(lines, line)
		}
		if beats := update.Beats[entry]; event >= 0 && event < len(beats) && beats[event] != nil {
			playing.Board = screen.Draw(ui.Scene{Seat: f.seat, View: beats[event](f.seat), Players: update.Players(), Event: line.Event})
			frames = append(frames, frame{
				Regions: f.changed(&playing), Log: ui.Render(ui.LogLines(lines)), NewLog: !begun && len(frames) == 0 && from > f.entries,
				Caption: line.Text, Ms: pauses[line.Tone],
			})
			lines = nil
			if last := &frames[len(frames)-1]; !begun && last.Ms > 0 && f.sendAhead != nil {
				last.More = true
				f.sendAhead(frames)
				frames, begun = nil, true
			}
		}
	})
	return frames, lines, begun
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
