package screen

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
)

// outcome is the worst that a hero's arrival leads to, from the mildest up.
type outcome int

const (
	unforeseen outcome = iota
	trapped
	waits
	hits
	kills
	plunders
	loses
)

var outcomes = [...]struct{ word, sprite, tone string }{
	trapped:  {"dies", "icon-trap", "safe"},
	waits:    {"safe", "mark-safe", "safe"},
	hits:     {"hits", "icon-melee", "wary"},
	kills:    {"kills", "token-wound", "wary"},
	plunders: {"robs", "token-gold", "dire"},
	loses:    {"WINS", "type-skull", "fatal"},
}

// threat is what one more hero would do in a room.
type threat struct {
	outcome
	events []ho.Event
}

// threats foresees an arrival in each room. While enemies are on the move it foresees nothing.
func (p *painter) threats(view *ho.State) (threats [ho.MaxRooms]threat) {
	busy := !view.Where(func(f *ho.Figure) bool { return !f.Down && p.Raids(f) }).Empty()
	if busy || view.Stage < ho.Placing || view.Results[view.Chapter] != ho.Unfinished || p.Event != nil && view.Stage != ho.PlayStep {
		return threats
	}
	for room := range view.Built.Without(ho.FewOf(view.Story.Sealed)).All {
		events := untilTheEnd(p.ForeseeArrival(view, p.Seat, room))
		threats[room] = threat{p.judge(events), events}
	}
	return threats
}

func untilTheEnd(events []ho.Event) []ho.Event {
	if end := slices.IndexFunc(events, func(e ho.Event) bool { return e.Kind == ho.ScenarioEnded }); end >= 0 {
		return events[:end+1]
	}
	return events
}

func (s screen) judge(events []ho.Event) (worst outcome) {
	for _, e := range events {
		switch enemy := s.IsEnemy(&e.Figure); {
		case e.Kind == ho.ScenarioEnded && !e.Ending.Won():
			return loses
		case e.Kind == ho.Plundered:
			worst = max(worst, plunders)
		case e.Kind == ho.Defeated && !enemy:
			worst = max(worst, kills)
		case e.Kind == ho.Attacked && enemy:
			worst = max(worst, hits)
		case e.Kind == ho.Waited, e.Kind == ho.Jailed, e.Kind == ho.Caught, e.Kind == ho.Idled:
			worst = max(worst, waits)
		case e.Kind == ho.Defeated:
			worst = max(worst, trapped)
		}
	}
	return worst
}

func (t threat) mark() g.Node {
	if t.outcome == unforeseen {
		return nil
	}
	look := outcomes[t.outcome]
	return Span(Class("threat "+look.tone), Data("ask", key("topic", "marks")), Title("What a hero who arrived here would do"), icon(look.sprite), Span(g.Text(look.word)))
}

// told words foreseen events, without the bookkeeping. A long tale keeps its start and its end.
func (p *painter) told(events []ho.Event) (lines []string) {
	const most = 6
	for _, e := range events {
		if line := p.Describe(p.reader, e); line.Text != "" && line.Tone != engine.Minor {
			if p.IsHero(&e.Figure) && p.newcomer(e.Figure) { // his class plays no part in a forecast
				line.Text = strings.Replace(line.Text, p.Def(&e.Figure).Name, "newcomer", 1)
			}
			lines = append(lines, line.Text)
		}
	}
	if len(lines) > most {
		return slices.Concat(lines[:most-3], []string{"…"}, lines[len(lines)-2:])
	}
	return lines
}

func (p *painter) newcomer(f ho.Figure) bool {
	return !p.includes(p.game.Figures[:p.game.Slots], f)
}
