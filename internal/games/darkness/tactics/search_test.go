package tactics

import (
	"math"
	"slices"
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
)

// adviser asks search for advice at some questions of greedy's game.
type adviser struct {
	engine.Searcher[md.State, md.Option]
	policy
}

func (a adviser) Choose(turn *engine.Turn[md.State, md.Option]) int { return a.policy(turn) }

func TestSearchAdvisesThroughACampaign(t *testing.T) {
	rules := load(t, engine.Setup{Players: 2, Scenario: "campaign"})
	tactics, thinker := NewSearch(rules), NewGreedy(rules)
	search, advised, contests := bot.Search(rules, tactics), map[engine.Prompt]int{}, 0
	search.Fix(4)
	play(t, rules, adviser{search, func(turn *engine.Turn[md.State, md.Option]) int {
		candidates, own := tactics.Candidates(turn, nil), thinker.Choose(turn)
		if turn.Prompt != md.PromptClass && candidates[0].Option != own {
			t.Errorf("at %s the first candidate is not greedy's", turn.Prompt)
		}
		if slices.ContainsFunc(candidates, func(c bot.Candidate) bool { return turn.Options[c.Option].Verb == md.Abandon }) {
			t.Error("it thinks of abandoning the quest")
		}
		if len(candidates) > 1 {
			contests++
		}
		if advised[turn.Prompt]++; advised[turn.Prompt] <= 2 {
			// Between quests too, the estimate is of the quest ahead.
			if _, chance := search.Advise(turn); turn.View().Quest == 0 && (chance <= 0 || chance >= 1) {
				t.Errorf("at %s it gives a chance of %v", turn.Prompt, chance)
			}
		}
		return own
	}}, 3)
	if contests == 0 || advised[md.PromptCamp] == 0 {
		t.Errorf("it found %d moves worth a search, and was asked %d times in camp", contests, advised[md.PromptCamp])
	}
}

func TestAPlayoutEndsWithItsQuest(t *testing.T) {
	s := NewSearch(load(t, engine.Setup{Players: 2, Scenario: "campaign"}))
	for _, won := range []bool{true, false} {
		state := md.State{Stage: md.InCamp}
		state.Campaign.Route[0] = md.Attempt{Quest: 1, Won: won}
		if want := when(won, 1); !s.Horizon(&state) || s.Chances(&state) != (engine.Chances{want, want}) {
			t.Errorf("after won=%v the playout stops=%v, with %v", won, s.Horizon(&state), s.Chances(&state))
		}
	}
}

func TestSetbacksLowerTheChance(t *testing.T) {
	for name, setback := range map[string]func(*scene, *md.Group){
		"Wounds":             func(s *scene, _ *md.Group) { s.hero.Health = 1 },
		"a KO":               func(s *scene, _ *md.Group) { s.hero.Health = 0 },
		"Plague":             func(s *scene, _ *md.Group) { s.hero.Plague = 4 },
		"a healing Horseman": func(_ *scene, lord *md.Group) { lord.Wounds = 0 },
	} {
		s := newScene(t, "a", "paladin")
		lord, tactics := &s.Enemies[s.QuestDef(s.Quest).Lord], NewSearch(s.Rules)
		s.Objective, s.Barred, lord.Wounds = 2, md.NoZone, lord.Health-5
		before := tactics.Chances(&s.State)[0]
		if setback(s, lord); tactics.Chances(&s.State)[0] >= before {
			t.Errorf("after %s the chance goes from %.2f to %.2f", name, before, tactics.Chances(&s.State)[0])
		}
	}
}

func TestLn(t *testing.T) {
	for _, x := range []float64{0.01, 0.5, 1, 1.7, 2, 345} {
		if math.Abs(ln(x)-math.Log(x)) > 1e-14 {
			t.Errorf("ln(%v) is %v", x, ln(x))
		}
	}
}
