package coach

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lair/lair/internal/engine"
)

// Turn is all that a game's coach may know, and collects what it says.
type Turn[S any, O, E comparable] struct {
	engine.Reader[S]
	// Prompt and Options are empty when the learner is not asked.
	Prompt  engine.Prompt
	Options []O
	// News is what the learner has seen happen since answering last.
	News   []E
	Result *engine.Result

	rules  engine.Rules[S, O, E]
	rng    engine.Rand
	advice Advice
}

// Teach makes a Coach of a function over a game's own types.
func Teach[R engine.Rules[S, O, E], S any, O, E comparable](advise func(R, *Turn[S, O, E])) Coach {
	return func(journal *engine.Journal, names []string) (Advice, error) {
		rules, match := journal.Ruleset.Rules().(R), journal.Match
		if result := match.Result(); result != nil && result.Ending == engine.Resigned {
			return Advice{Say: "You have resigned. Start the lesson again, or go on to a real game."}, nil
		}
		t := &Turn[S, O, E]{
			Reader: engine.Reader[S]{Seat: Learner, View: match.View(Learner).(*S), Names: names},
			Result: match.Result(), rules: rules,
			rng: engine.NewRand(engine.SeedOf(uint64(journal.Moves()))), // the same advice after a reload or an undo
		}
		if prompt, ids := match.Options(Learner); len(ids) > 0 {
			t.Prompt = prompt
			for _, id := range ids {
				t.Options = append(t.Options, match.Option(Learner, id).(O))
			}
		}
		for _, raw := range news(journal) {
			var event E
			if err := rules.Codec().Decode(raw, &event); err != nil {
				return Advice{}, fmt.Errorf("the coach cannot read an event: %w", err)
			}
			t.News = append(t.News, event)
		}
		if advise(rules, t); t.Result == nil {
			t.tellOfThePage(answers(journal))
		}
		return t.advice, nil
	}
}

// Won reports whether the game has ended in the learner's favour.
func (t *Turn[S, O, E]) Won() bool { return t.Result != nil && t.Result.Winners.Has(Learner) }

// Tell offers a lesson. Of several with one id, the first counts.
func (t *Turn[S, O, E]) Tell(id, shows, format string, args ...any) {
	if !slices.ContainsFunc(t.advice.Lessons, func(l Lesson) bool { return l.ID == id }) {
		t.advice.Lessons = append(t.advice.Lessons, Lesson{ID: id, Shows: shows, Text: fmt.Sprintf(format, args...)})
	}
}

// Best is a bot's choice among the options that suit a lesson, or among all if none does.
func (t *Turn[S, O, E]) Best(bot engine.Bot[S, O], suits func(O) bool) O {
	options := slices.DeleteFunc(slices.Clone(t.Options), func(o O) bool { return !suits(o) })
	switch len(options) {
	case 0:
		options = t.Options
	case 1:
		return options[0]
	}
	return options[bot.Choose(engine.TurnAt(t.View, Learner, t.Prompt, options, &t.rng))]
}

// Suggest names the move, in its label's words until Say gives others.
func (t *Turn[S, O, E]) Suggest(move O) {
	t.advice.Option = t.rules.OptionID(move)
	t.advice.Say = strings.TrimSuffix(t.rules.Label(t.Reader, t.Prompt, move), ".") + "."
}

// Say words the suggested move.
func (t *Turn[S, O, E]) Say(format string, args ...any) { t.advice.Say = fmt.Sprintf(format, args...) }

// Because explains the suggested move's kind, the first time that it is suggested.
func (t *Turn[S, O, E]) Because(id, format string, args ...any) {
	t.advice.Reason = Lesson{ID: id, Text: fmt.Sprintf(format, args...)}
}

// tellOfThePage offers what is the same in every game, once the learner has made some moves.
func (t *Turn[S, O, E]) tellOfThePage(answers int) {
	if answers >= 8 {
		t.Tell("page.undo", "[data-undo]", "My moves are only advice: play any other, and I carry on from there. Undo takes a move back, unless luck came into it.")
	}
	if answers >= 16 {
		t.Tell("page.ask", "[data-asking]", "To ask what anything is, press this ? and then the thing. Each line of the log links to its rule.")
	}
}
