package screen

import (
	_ "embed"
	"fmt"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
	"github.com/lair/lair/internal/ui"
)

//go:embed topics.md
var topicsText string

var ruleTopics = ui.ParseTopics(topicsText)

// Reference is the rules and every card. The game has no spoilers.
func (s screen) Reference(any) []ui.Chapter {
	cards := func(title string, defs []*bm.CardDef) ui.Chapter {
		chapter := ui.Chapter{Title: title}
		for _, def := range defs {
			chapter.Entries = append(chapter.Entries, ui.CardEntry("card", def.ID, def.Name, false, s.About(def.ID), caption(def.Figures())).From(def.Path(), def.Source))
		}
		return chapter
	}
	heroes := ui.Chapter{Title: "Heroes"}
	for _, def := range s.HeroDefs {
		heroes.Entries = append(heroes.Entries, ui.CardEntry("hero", def.ID, def.Name, false, s.About(def.ID),
			caption(fmt.Sprintf("%d health, in games of %d or more", def.Health, def.Players))).From("heroes."+def.ID, def.Source))
	}
	return append(ruleTopics.Chapters(s.Numbers), cards("Bosses", s.BossDefs), cards("Rooms", s.RoomDefs), cards("Spells", s.SpellDefs), heroes)
}

// caption spells out a card's icons, for the search too.
func caption(text string) g.Node { return Small(Class("spelled"), g.Text(text)) }

// Explain says why a thing cannot be picked.
func (s screen) Explain(scene ui.Scene, thing string, picked []string) engine.Line {
	return s.WhyNot(s.painter(scene).reader, scene.Prompt(), thing, picked)
}
