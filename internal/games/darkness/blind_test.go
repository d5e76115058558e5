package darkness_test

import (
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/enginetest"
	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/games/darkness/tactics"
)

func TestSearchCannotSeeComingRolls(t *testing.T) {
	t.Parallel()
	rules := rulesFor(t, "a", 2, nil)
	enginetest.SearchIsBlind(t, subject(rules, 6), tactics.NewGreedy(rules),
		func(forks engine.Rules[md.State, md.Option, md.Event]) engine.Searcher[md.State, md.Option] {
			search := bot.Search(forks, tactics.NewSearch(rules))
			search.Fix(12)
			return search
		}, 30)
}
