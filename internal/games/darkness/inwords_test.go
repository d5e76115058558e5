package darkness_test

import (
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/games/darkness/quests"
)

func TestTheMapInWordsPlacesHeroesAndDoors(t *testing.T) {
	rules, err := md.Load(md.BuiltIn(), engine.Setup{Scenario: "a", Players: 1}, quests.SpecialRules())
	if err != nil {
		t.Fatal(err)
	}
	journal := engine.Journal{Ruleset: engine.Erase(rules, 1, nil)}
	for _, err = journal.Begin(engine.SeedOf(1)); err == nil && journal.Match.Prompt() != md.PromptTurn; {
		_, options := journal.Match.Options(0)
		_, err = journal.Choose(0, options[0], "")
	}
	if err != nil {
		t.Fatal(err)
	}
	view := journal.Match.View(0).(*md.State)
	text := rules.InWords(md.Reader{View: view, Names: []string{"Player 1"}})
	_, line, _ := strings.Cut(text, "\n  "+view.Heroes[0].Zone.String()+": ")
	line, _, _ = strings.Cut(line, "\n")
	if !strings.Contains(line, rules.HeroName(view, 0)) || !strings.Contains(line, "Leads to") ||
		!strings.Contains(text, "A closed door bars") || strings.Contains(text, "+--") {
		t.Errorf("the Hero's Zone reads %q in:\n%s", line, text)
	}
}
