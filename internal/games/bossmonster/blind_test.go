package bossmonster_test

import (
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/enginetest"
	bm "github.com/lair/lair/internal/games/bossmonster"
	"github.com/lair/lair/internal/games/bossmonster/tactics"
)

func TestSearchCannotSeeHiddenCards(t *testing.T) {
	t.Parallel()
	for _, rules := range []*bm.Rules{bm.RulesFor(t, 2), bm.RulesFor(t, 4, "classic", "i_choose_you")} {
		enginetest.SearchIsBlind(t, bm.Subject(rules, 2), tactics.NewGreedy(rules),
			func(forks engine.Rules[bm.State, bm.Option, bm.Event]) engine.Searcher[bm.State, bm.Option] {
				search := bot.Search(forks, tactics.NewSearch(rules))
				search.Fix(48)
				return search
			}, 150)
	}
}
