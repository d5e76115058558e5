package table

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/coach"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/ui"
)

var guideSeeds = flag.Uint64("guide-seeds", 0, "try this many seeds for each guided game, and list how each goes")

// learner plays a guided game, and hears its lessons as a page would say them.
type learner struct {
	*sitting
	heard            map[string]bool
	script, anchors  []string
	decisions, words int
}

func eachGuide(t *testing.T, test func(*testing.T, *games.Game)) {
	for _, game := range games.All() {
		t.Run(game.Alias, func(t *testing.T) { test(t, game) })
	}
}

func school(t *testing.T) *sitting {
	s := &sitting{T: t, path: filepath.Join(t.TempDir(), "lair.db")}
	s.connect()
	return s
}

func (s *sitting) learn(game *games.Game) *learner {
	s.Helper()
	created, err := NewManager(s.db, games.Catalogue{game}).CreateGuided(s.Context(), game.Alias, browser)
	s.must(err)
	l := &learner{sitting: &sitting{s.T, created.Table, s.db, s.path, created}, heard: map[string]bool{}}
	for _, chapter := range game.Look.Screen(l.Now().Journal.Ruleset).(ui.Referrer).Reference(nil) {
		for _, entry := range chapter.Entries {
			if !entry.Spoiler {
				l.anchors = append(l.anchors, entry.Anchor)
			}
		}
	}
	return l
}

func (l *learner) advice() *coach.Advice {
	l.Helper()
	advice, err := l.Now().Coaching(coach.Learner)
	l.must(err)
	return advice
}

func (l *learner) hear(lesson coach.Lesson) bool {
	if strings.Contains(lesson.Text, "%!") || strings.Contains(lesson.Text, "  ") || strings.Contains(lesson.Text, " .") {
		l.Errorf("the coach garbles %q", lesson.Text)
	}
	if lesson.Text == "" || l.heard[lesson.ID] {
		return false
	}
	if rule := lesson.Rule(); rule != "" && !slices.Contains(l.anchors, rule) {
		l.Errorf("the lesson %s links to no rule of the reference", lesson.ID)
	}
	l.heard[lesson.ID] = lesson.ID != ""
	l.words += len(strings.Fields(lesson.Text))
	l.script = append(l.script, fmt.Sprintf("%18s  %s", lesson.ID, lesson.Text))
	return true
}

// play goes to the end, with each move picked from the suggested one and all on offer.
func (l *learner) play(pick func(suggested string, offered []string) string) {
	l.Helper()
	const mostDecisions = 2000
	for ; l.decisions < mostDecisions; l.decisions++ {
		advice, said := l.advice(), 0
		for _, lesson := range advice.Lessons {
			if said < coach.LessonsAtOnce && l.hear(lesson) {
				said++
			}
		}
		if l.hear(advice.Reason); !l.hear(coach.Lesson{Text: advice.Say}) {
			l.Fatalf("the coach falls silent after\n%s", strings.Join(l.script, "\n"))
		}
		if l.Now().Result != nil {
			return
		}
		offered := l.Now().offered(coach.Learner)
		if !slices.Contains(offered, advice.Option) {
			l.Fatalf("the coach suggests %q, which is not among %v", advice.Option, offered)
		}
		l.move(0, pick(advice.Option, offered))
	}
	l.Fatalf("the game has not ended after %d decisions", mostDecisions)
}

func obey(suggested string, _ []string) string { return suggested }

func (l *learner) won() bool { return l.Now().Result.Winners.Has(coach.Learner) }

func (l *learner) missed() []string {
	return slices.DeleteFunc(slices.Clone(l.Now().Game.Guide.Core), func(id string) bool { return l.heard[id] })
}

func (l *learner) String() string {
	return fmt.Sprintf("won %t (%s) in %d rounds, %d decisions, %d lessons and %d words; missed %v",
		l.won(), l.Now().Result.Ending, l.Now().Round, l.decisions, len(l.heard)-1, l.words, l.missed())
}

func TestTakingTheAdviceWinsAndMeetsEveryCoreLesson(t *testing.T) {
	eachGuide(t, func(t *testing.T, game *games.Game) {
		l := school(t).learn(game)
		l.play(obey)
		t.Logf("%v\n%s", l, strings.Join(l.script, "\n"))
		if !l.won() || len(l.missed()) > 0 || l.decisions < 20 || l.decisions > 65 || l.words > 1000 {
			t.Errorf("the guided game needs another seed, which -run GuideSeeds -guide-seeds 100 -v finds: %v", l)
		}
		l.must(games.All().Verify(l.Now().Record()))
	})
}

func TestGuideSeeds(t *testing.T) {
	if *guideSeeds == 0 {
		t.Skip("set -guide-seeds to look for a seed")
	}
	eachGuide(t, func(t *testing.T, game *games.Game) {
		s := school(t)
		for game.Guide.Seed = range *guideSeeds {
			l := s.learn(game)
			l.play(obey)
			t.Logf("seed %d: %v", game.Guide.Seed, l)
		}
	})
}

func TestTheCoachCopesWithAPlayerWhoIgnoresIt(t *testing.T) {
	eachGuide(t, func(t *testing.T, game *games.Game) {
		s, lost := school(t), 0
		for try := range uint64(4) {
			l, rng := s.learn(game), rand.New(rand.NewPCG(try, 0))
			l.play(func(suggested string, offered []string) string {
				if others := slices.DeleteFunc(offered, func(id string) bool { return id == suggested }); len(others) > 0 {
					return others[rng.IntN(len(others))]
				}
				return suggested
			})
			if t.Log(l); !l.won() {
				lost++
			}
			if len(l.Now().Journal.Match.Unlocked()) > 0 || len(l.Now().Header.Setup.Locked) != len(game.Unlocks) {
				t.Error("a guided game must keep everything locked")
			}
		}
		if lost == 0 {
			t.Error("no game was lost, so the coach's words for a loss went untried")
		}
	})
}

func TestAdviceIsTheSameAfterARestartAndAnUndo(t *testing.T) {
	eachGuide(t, func(t *testing.T, game *games.Game) {
		l, undone, advised := school(t).learn(game), 0, map[int]*coach.Advice{}
		for step := range 15 {
			before := l.advice()
			advised[l.Now().Journal.Moves()] = before
			if l.move(0, before.Option); step%3 == 0 && l.undo(0) == nil { // which may take back a whole action
				want := advised[l.Now().Journal.Moves()]
				if undone++; !reflect.DeepEqual(l.advice(), want) {
					t.Errorf("after an undo the advice is %v, not %v", l.advice(), want)
				}
			}
		}
		before := l.advice()
		var err error
		l.Table, err = NewManager(l.db, games.All()).Get(t.Context(), l.Now().ID)
		if l.must(err); !reflect.DeepEqual(l.advice(), before) {
			t.Errorf("after a restart the advice is %v, not %v", l.advice(), before)
		}
		if undone == 0 {
			t.Error("no move could be undone")
		}
	})
}

func TestAResignedLessonEndsWithNoAdviceAndNoRematch(t *testing.T) {
	eachGuide(t, func(t *testing.T, game *games.Game) {
		l := school(t).learn(game)
		_, err := l.Resign(t.Context(), l.seat(0), "random")
		l.must(err)
		if advice := l.advice(); advice.Option != "" || !strings.Contains(advice.Say, "resigned") || l.Now().CanRematch(l.seat(0)) {
			t.Errorf("after resigning the coach has %+v, and a rematch is %t", advice, l.Now().CanRematch(l.seat(0)))
		}
	})
}
