package heroesout_test

import (
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/enginetest"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/tactics"
)

func TestSearchCannotSeeHiddenCardsOrComingDraws(t *testing.T) {
	for _, setup := range []string{"21 2", "22 2 partners=true", "23 3 guild-master=true"} {
		t.Run(setup, func(t *testing.T) {
			t.Parallel()
			rules := mustBind(t, setup)
			subject := enginetest.Subject[ho.State, ho.Option, ho.Event]{Rules: rules, Players: setupOf(setup).Players, Scramble: scrambler(rules), Thorough: 12}
			enginetest.SearchIsBlind(t, subject, tactics.NewGreedy(rules),
				func(forks engine.Rules[ho.State, ho.Option, ho.Event]) engine.Searcher[ho.State, ho.Option] {
					search := bot.Search(forks, tactics.NewSearch(rules))
					search.Fix(12)
					return search
				}, 15)
		})
	}
}
