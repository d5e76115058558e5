package screen

import (
	"strings"
	"testing"

	g "maragu.dev/gomponents"

	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/ui"
)

// standoff has a Paladin with a Sword in Quest C's F1, beside a Leader and a Minion of 1 Health each.
func standoff(s screen) (ui.Scene, *md.State, md.Enemy) {
	here, imps, sword := md.ZoneAt(0, 5), md.Find[md.Enemy](s.EnemyDefs, "infernal-imps"), md.Find[md.Item](s.ItemDefs, "sword")
	view := &md.State{Stage: md.HeroTurn}
	view.Quest, view.Darkness, view.Turn.Actions, view.Order[0] = md.Find[md.Quest](s.QuestDefs, "c"), 1, 3, imps
	view.Heroes[0] = md.Hero{Class: md.Find[md.Class](s.ClassDefs, "paladin"), Zone: here, Level: 1, Health: 2, MaxHealth: 6, Gear: md.Gear{md.MainHand: sword}}
	view.Enemies[imps] = md.Group{Zone: here, Tier: 1, Minions: 1, Health: 1, Weapon: sword}
	return ui.Scene{View: view, Players: make([]engine.Player, 1)}, view, imps
}

func TestAnAttacksPreviewGivesItsOdds(t *testing.T) {
	s := load(t, "c", 1)
	scene, view, imps := standoff(s)
	// A yellow die beats a blue one by 1 in 11 of 36 rolls, and by 2 in 2. The black die has a Scratch on 2 sides.
	want := "36% to wound, 36% a Minion, 6% to kill Sword 0.4 Wounds on average, before abilities. 33% to take a Wound. 64% 0 31% 1 6% 2"
	if got := words(s.Preview(scene, md.Option{Verb: md.Attack, Enemy: imps, Item: view.Heroes[0].Gear[md.MainHand]})); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAHistogramCoversEveryOutcomeOnce(t *testing.T) {
	for want, spread := range map[string]md.Spread{
		"100% 0":            {1},
		"50% 0 25% 1 25% 2": {0.5, 0.25, 0.25},
		"50% ≤3 50% 4":      {3: 0.5, 4: 0.5},
		"50% ≤8 50% 9+":     {8: 0.5, 9: 0.25, 12: 0.25},
		"25% 0–1 25% 2–3 0% 4–5 25% 6–7 25% 8": {0: 0.25, 3: 0.25, 6: 0.25, 8: 0.25},
	} {
		if got := words(histogram(&spread, 9)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAWalksPreviewWarnsOfReactionAndDrawsTheWay(t *testing.T) {
	s := load(t, "c", 1)
	scene, _, _ := standoff(s)
	preview := s.Preview(scene, md.Option{Verb: md.Walk, Zone: md.ZoneAt(0, 2)})
	if got, want := words(preview), "To C1: 3 steps, 2 actions 2 reaction Wounds: a KO! Shadow: +1 attack die."; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if steps := strings.Count(ui.Render(preview), "--heading:180deg"); steps != 3 {
		t.Errorf("%d steps west are drawn", steps)
	}
}

func TestARerollsPreviewCountsTheSides(t *testing.T) {
	s := load(t, "c", 1)
	scene, view, imps := standoff(s)
	one := md.Die{Color: md.Yellow, Side: 2}
	view.Combat, view.Dice[0] = md.Combat{Open: true, Enemy: imps, Rerolls: 1}, one
	if got := words(s.Preview(scene, md.Option{Verb: md.Reroll, Die: one})); !strings.Contains(got, "1 in 6 better, 1 in 6 worse") {
		t.Error(got)
	}
}

func TestATargetSaysWhyItWasChosen(t *testing.T) {
	s := load(t, "c", 1)
	scene, _, imps := standoff(s)
	event, err := s.Codec().Encode(&md.Event{Kind: md.Targeted, Enemy: imps, Why: md.MostXP})
	if err != nil {
		t.Fatal(err)
	}
	scene.Event = event
	if page := html(s.Draw(scene)); !strings.Contains(page, `class="why">The most XP`) || strings.Count(page, "data-spotlight") != 1 {
		t.Error("the beat lacks its reason or its spotlight")
	}
}

func TestEachEndingIsTold(t *testing.T) {
	for _, c := range []struct{ scenario, ending, want string }{
		{"c", md.EndingVictory, "Quest C: War is won"}, {"c", md.EndingDefeat, "no Lifebringer token left"},
		{"c", md.EndingDefeat, "in round 5: time ran out"},
		{"campaign", md.EndingVictory, "The campaign is won"}, {"campaign", md.EndingThreeLosses, "was lost 3 times"},
	} {
		s, r := load(t, c.scenario, 1), newReferences()
		scene, _, _ := standoff(s)
		if view := scene.View.(*md.State); strings.Contains(c.want, "Lifebringer") {
			view.Heroes[0].Health, view.Lifebringers = 0, 0
		} else if strings.Contains(c.want, "time") {
			view.Rounds, view.Deadline = 5, 5
		}
		scene.Result = &engine.Result{Ending: c.ending}
		if ending := r.note(ui.Render(s.Draw(scene).Ending)); !strings.Contains(ending, c.want) {
			t.Errorf("a %s is told as %s", c.ending, ending)
		}
		r.check(t, s)
	}
}

func asking(t *testing.T, s screen, prompt engine.Prompt, options ...md.Option) *engine.Question {
	t.Helper()
	question := &engine.Question{Kind: prompt}
	for _, option := range options {
		detail, err := s.Codec().Encode(&option)
		if err != nil {
			t.Fatal(err)
		}
		question.Options = append(question.Options, engine.Option{Detail: detail})
	}
	return question
}

// A phone shows only part of the camp, and scrolls to the spotlight.
func TestTheCampSpotlightsWhatIsAskedAbout(t *testing.T) {
	s := load(t, "campaign", 1)
	scene, view, _ := standoff(s)
	view.Quest, view.Stage, view.Asking.Item = 0, md.ChoosingQuest, md.Find[md.Item](s.ItemDefs, "wand")
	embark := func(id string) md.Option {
		return md.Option{Verb: md.Embark, Quest: md.Find[md.Quest](s.QuestDefs, id)}
	}
	for want, question := range map[string]*engine.Question{
		"Quest B": asking(t, s, md.PromptQuest, embark("b"), embark("d")),
		"Wand":    asking(t, s, md.PromptEquip, md.Option{Verb: md.Decline}),
	} {
		scene.Question = question
		parts := strings.Split(html(s.Draw(scene)), "data-spotlight")
		if len(parts) != 2 || !strings.Contains(words(g.Raw("<" + parts[1]))[:20], want) {
			t.Errorf("%s is not alone in the spotlight", want)
		}
	}
}

func TestTheHintSendsNobodyToTheMapWithNothingToDoThere(t *testing.T) {
	s := load(t, "c", 1)
	scene, _, _ := standoff(s)
	for want, option := range map[string]md.Option{"Pick a Zone": {Verb: md.Walk, Zone: md.ZoneAt(0, 4)}, "Use whatever still glows": {Verb: md.EndTurn}} {
		scene.Question = asking(t, s, md.PromptTurn, option)
		if !strings.Contains(html(s.Draw(scene)), `data-hint="`+want) {
			t.Errorf("no hint says %q", want)
		}
	}
}
