// Package screen draws Keep the Heroes Out!.
package screen

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

//go:embed *.css art
var files embed.FS

// owner is the game's id, under which its files are served.
const owner = "keep-the-heroes-out"

// Look is the game's part of the pages.
func Look() ui.Look {
	return ui.Look{Files: files, Cover: cover(), Help: help(), Screen: func(ruleset engine.Ruleset) ui.Screen {
		return screen{ruleset.Rules().(*ho.Rules)}
	}}
}

type screen struct{ *ho.Rules }

// painter draws one scene.
type painter struct {
	screen
	ui.Scene
	game   *ho.Game
	reader ho.Reader
	event  ho.Event
	// offered holds the things of the question's options.
	offered map[string]bool
	// mover is the monster that is picked from the start, if any.
	mover string
}

func (s screen) painter(scene ui.Scene) *painter {
	view := scene.View.(*ho.State)
	p := &painter{screen: s, Scene: scene, game: s.On(view), offered: map[string]bool{}}
	p.reader = ho.Reader{Seat: scene.Seat, View: view, Names: engine.Names(scene.Players)}
	if scene.Event != nil && s.Codec().Decode(scene.Event, &p.event) != nil {
		p.event = ho.Event{} // the beat is then drawn without its flourish
	}
	if scene.Question != nil {
		for _, option := range scene.Question.Options {
			for _, thing := range option.Things {
				p.offered[thing] = true
			}
		}
		p.mover = onlyMover(scene.Question.Options)
	}
	return p
}

// onlyMover finds the one monster that every choice of a room is for, which then need not be picked.
func onlyMover(options []engine.Option) (mover string) {
	for _, option := range options {
		if !slices.ContainsFunc(option.Things, func(thing string) bool { return strings.HasPrefix(thing, "room:") }) {
			continue
		}
		if first := option.Things[0]; !strings.HasPrefix(first, "monster:") || mover != "" && mover != first {
			return ""
		}
		mover = option.Things[0]
	}
	return mover
}

// Draw puts the map between what the scenario asks and what the players have.
func (s screen) Draw(scene ui.Scene) ui.Board {
	p := s.painter(scene)
	return ui.Board{Status: p.status(), Hand: p.hand(), Tray: p.tray(), Ending: p.ending(), Regions: []ui.Region{
		{ID: "quest", Content: p.quest()},
		{ID: "market", Content: p.market(), Scrolls: true},
		{ID: "party", Content: p.party(), Scrolls: true},
		{ID: "dungeon", Content: p.dungeon()},
	}}
}

// Role names a seat's clan.
func (s screen) Role(scene ui.Scene, seat engine.Seat) string {
	if seat == s.MasterSeat {
		return "Guild Master"
	}
	return s.Clans[scene.View.(*ho.State).Players[seat].Clan].Name
}

// asks reports whether the viewer has one of some questions to answer.
func (p *painter) asks(prompts ...engine.Prompt) bool {
	return p.Question != nil && slices.Contains(prompts, p.Question.Kind)
}

// pickable lets one click choose a thing, if the question offers it.
func (p *painter) pickable(thing string) g.Node {
	return p.costly(thing, Data("quick", ""))
}

// weighty is pickable for a choice that may not be taken back: its preview must have been seen.
func (p *painter) weighty(thing string) g.Node {
	return p.costly(thing, Data("quick", "previewed"))
}

// costly is pickable for a choice that takes a second click. What is not on offer can be asked why not.
func (p *painter) costly(thing string, more ...g.Node) g.Node {
	if !p.offered[thing] {
		return ui.Why(thing)
	}
	return g.Group{Data("thing", thing), g.Group(more)}
}

func (p *painter) who(seat engine.Seat) string {
	if seat == p.Seat {
		return "You"
	}
	return p.reader.Names[seat]
}

func (p *painter) status() g.Node {
	phases, now := []string{"Monsters", "Heroes"}, ""
	if p.game.Battle.Boss != 0 {
		phases = append(phases, "Boss")
	}
	switch p.game.Stage {
	case ho.BeginningTurn, ho.PlayStep:
		now = "Monsters"
	case ho.HeroesPhase:
		now = "Heroes"
	case ho.BossStep:
		now = phases[len(phases)-1]
	}
	turn := "Setup"
	if p.game.Turn > 0 {
		turn = fmt.Sprint("Turn ", p.game.Turn)
	}
	return Div(Class("phases"), ui.AskRule("turn"), Strong(Class("chapter"), g.Text(p.Scenarios[p.game.Scenario].Title())), B(Class("turn"), g.Text(turn)),
		g.Map(phases, func(phase string) g.Node { return Span(g.If(phase == now, Aria("current", "step")), g.Text(phase)) }))
}

func sprite(name string, more ...g.Node) g.Node { return ui.Sprite(owner, name, more...) }

// icon is a sprite that sits in a line of text.
func icon(name string) g.Node { return sprite(name, Class("icon")) }

func seatClass(seat engine.Seat) string { return ui.When(seat != ho.Nobody, fmt.Sprint("seat-", seat)) }

func title(word fmt.Stringer) string { return names.Capital(word.String()) }
