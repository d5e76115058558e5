package bossmonster_test

import (
	"slices"
	"strings"
	"testing"

	g "maragu.dev/gomponents"

	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
	"github.com/lair/lair/internal/games/bossmonster/screen"
	"github.com/lair/lair/internal/ui"
)

// playOnThePage draws a game's first questions, whose options must all be there to click.
func playOnThePage(t *testing.T, ruleset engine.Ruleset, players int, seed uint64) {
	t.Helper()
	journal, page, rng := engine.Journal{Ruleset: ruleset}, screen.Look().Screen(ruleset), engine.NewRand(engine.SeedOf(seed))
	_, err := journal.Begin(engine.SeedOf(seed))
	for drawn := 0; err == nil && journal.Match.Result() == nil && drawn < 60; {
		seat := journal.Match.Waiting().List()[0]
		if _, ids := journal.Match.Options(seat); len(ids) > 1 {
			drawQuestion(t, page, journal.Match, seat, players)
			drawn++
		}
		var option string
		if option, err = journal.Match.BotChoice([]string{"random", "greedy"}[seat%2], seat, &rng); err == nil {
			_, err = journal.Choose(seat, option, "")
		}
	}
	if err != nil {
		t.Fatal(err)
	}
}

func drawQuestion(t *testing.T, page ui.Screen, match engine.Match, seat engine.Seat, players int) {
	t.Helper()
	scene := ui.Scene{Seat: seat, View: match.View(seat), Players: make([]engine.Player, players)}
	question, err := match.Question(seat, engine.Names(scene.Players))
	if err != nil {
		t.Fatal(err)
	}
	scene.Question = &question
	board := page.Draw(scene)
	nodes := g.Group{board.Hand, board.Tray}
	for _, region := range board.Regions {
		nodes = append(nodes, region.Content)
	}
	html := ui.Render(slices.DeleteFunc(nodes, func(node g.Node) bool { return node == nil }))
	for _, option := range question.Options {
		page.Preview(scene, match.Option(seat, option.ID))
		for _, thing := range option.Things {
			if !strings.Contains(html, `data-thing="`+thing+`"`) {
				t.Fatalf("%s needs %s, which is not on the page", option.ID, thing)
			}
		}
	}
	rules := page.(interface {
		CardThing(string, bm.Card) string
		Explain(ui.Scene, string, []string) engine.Line
	})
	for card := range scene.View.(*bm.State).Players[seat].Hand.All {
		rules.Explain(scene, rules.CardThing("hand", card), nil)
	}
	for slot := range int8(bm.MaxSlots) {
		rules.Explain(scene, bm.SlotThing(seat, slot+1), nil)
	}
}
