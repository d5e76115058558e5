// Package screen draws Boss Monster.
package screen

import (
	"embed"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

//go:embed *.css art
var files embed.FS

// owner is the game's id, under which its files are served.
const owner = "boss-monster"

// Look is the game's part of the pages.
func Look() ui.Look {
	return ui.Look{Files: files, Cover: cover(), Help: help(), Screen: func(ruleset engine.Ruleset) ui.Screen {
		return screen{ruleset.Rules().(*bm.Rules)}
	}}
}

type screen struct{ *bm.Rules }

// painter draws one scene.
type painter struct {
	screen
	ui.Scene
	view   *bm.State
	reader bm.Reader
	event  bm.Event
	// While rooms are being placed, expected is the view with the viewer's own
	// revealed and the covered ones still counting, and forecast follows from that.
	expected *bm.State
	forecast bm.Forecast
}

func (s screen) painter(scene ui.Scene) *painter {
	p := &painter{screen: s, Scene: scene, view: scene.View.(*bm.State)}
	p.reader = bm.Reader{Seat: scene.Seat, View: p.view, Names: engine.Names(scene.Players)}
	if scene.Event != nil && s.Codec().Decode(scene.Event, &p.event) != nil {
		p.event = bm.Event{} // the beat is then drawn without its flourish
	}
	return p
}

// Draw puts the town on top and the viewer's own dungeon last, next to the hand.
func (s screen) Draw(scene ui.Scene) ui.Board {
	p := s.painter(scene)
	if p.expected = p.view; p.view.Stage == bm.Building {
		oracle := s.NewOracle().From(p.view)
		oracle.Forecast(&p.forecast)
		p.expected = oracle.State()
	}
	board := ui.Board{Status: p.status(), Hand: p.hand(), Tray: p.tray(), Ending: p.ending()}
	board.Regions = []ui.Region{{ID: "town", Content: p.town()}, {ID: "stack", Content: p.stack()}}
	for row, seat := range p.seatsDown() {
		board.Regions = append(board.Regions, ui.Region{ID: fmt.Sprint("dungeon-", row), Class: "dungeon-row", Content: p.dungeon(seat)})
	}
	return board
}

func (p *painter) seatsDown() []engine.Seat {
	seats := make([]engine.Seat, p.Seats)
	for i := range seats {
		seats[i] = engine.Seat(i)
	}
	rank := func(seat engine.Seat) int {
		if seat == p.Seat {
			return -1
		}
		return p.Card(p.view.Players[seat].Boss).XP
	}
	slices.SortStableFunc(seats, func(a, b engine.Seat) int { return rank(b) - rank(a) })
	return seats
}

func (p *painter) status() g.Node {
	round, now := "Setup", ""
	if p.view.Turn > 0 {
		round = fmt.Sprint("Round ", p.view.Turn)
		switch p.view.Stage {
		case bm.Beginning:
			now = "Heroes arrive"
		case bm.Building, bm.Revealing:
			now = "Build"
		case bm.Baiting:
			now = "Bait"
		case bm.AtTheEntrance, bm.InTheDungeon:
			now = "Adventure"
		}
	}
	return Div(Class("phases"), ui.AskRule("round"), Strong(g.Text(round)),
		g.Map([]string{"Heroes arrive", "Build", "Bait", "Adventure"}, func(phase string) g.Node {
			return Span(g.If(phase == now && p.Result == nil, Aria("current", "step")), g.Text(phase))
		}))
}

var endings = map[string]string{
	bm.TenSouls:     "First to the souls needed.",
	bm.LastStanding: "The last boss standing.",
	bm.AllFell:      "Every boss fell together, so souls minus wounds decided.",
	bm.BestScore:    "The best souls minus wounds.",
	bm.OutOfHeroes:  "The heroes ran out, so souls minus wounds decided.",
}

func (p *painter) ending() g.Node {
	if p.Result == nil || p.Resigned() {
		return p.Resignation()
	}
	winner := p.Result.Winners.List()[0]
	player := &p.view.Players[winner]
	headline := names.Capital(p.Who(p.reader, winner)) + " wins"
	if winner == p.Seat {
		headline = "You win!"
	}
	return Div(Class("victory"), sprite(artOf(p.Card(player.Boss))),
		Div(H2(g.Text(headline)), P(g.Textf("%s %s and %s after %s.", endings[p.Result.Ending],
			names.Count(int(player.Souls), "soul"), names.Count(int(player.Wounds), "wound"), names.Count(int(p.view.Turn), "round")))))
}

func sprite(name string, more ...g.Node) g.Node { return ui.Sprite(owner, name, more...) }

func icon(name string) g.Node { return sprite("icon-"+name, Class("icon")) }
