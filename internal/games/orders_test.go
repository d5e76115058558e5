package games

import (
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games/bossmonster"
	"github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/games/heroesout"
)

func loaded(t *testing.T, alias string, typed engine.Setup) engine.Ruleset {
	t.Helper()
	game, err := All().Find(alias)
	if err != nil {
		t.Fatal(err)
	}
	setup, err := game.Resolve(typed)
	if err != nil {
		t.Fatal(err)
	}
	ruleset, err := game.Load(game.Content, setup)
	if err != nil {
		t.Fatal(err)
	}
	return ruleset
}

// wantOrders checks which of a game's orders cover a question of seat 1's, and how they answer.
func wantOrders[S any, O comparable](t *testing.T, rules engine.Orderly[S, O], view *S, prompt engine.Prompt, options []O, answer O, want string) {
	t.Helper()
	var got []string
	for _, order := range rules.StandingOrders() {
		if index, covered := order.Answer(view, 1, prompt, options); covered && options[index] == answer {
			got = append(got, order.ID)
		}
	}
	if !slices.Equal(got, strings.Fields(want)) {
		t.Errorf("%s is answered with %+v by %v, want [%s]", prompt, answer, got, want)
	}
}

func TestBossMonstersOrders(t *testing.T) {
	type bm = bossmonster.Option
	rules := loaded(t, "bm", engine.Setup{Players: 2}).Rules().(*bossmonster.Rules)
	options, view := []bm{{}, {Verb: bossmonster.Cast}}, &bossmonster.State{}
	wantOrders(t, rules, view, bossmonster.PromptBuild, options, bm{}, "")
	wantOrders(t, rules, view, bossmonster.PromptAct, options, bm{}, "pass-unless-targeted pass-all")
	view.Depth, view.Stack[0].Target = 1, bossmonster.Target{Kind: bossmonster.ARoom, Seat: 0}
	wantOrders(t, rules, view, bossmonster.PromptRespond, options, bm{}, "pass-unless-targeted never-respond pass-all")
	view.Stack[0].Target = bossmonster.Target{Kind: bossmonster.AHero, Seat: 1, Hero: 1}
	wantOrders(t, rules, view, bossmonster.PromptRespond, options, bm{}, "never-respond pass-all")
	view.Depth, view.Active = 0, 1
	wantOrders(t, rules, view, bossmonster.PromptAct, options, bm{}, "pass-all")
}

func TestKeepTheHeroesOutsOrders(t *testing.T) {
	type ho = heroesout.Option
	ruleset := loaded(t, "ktho", engine.Setup{Players: 2, Options: map[string]string{"clans": "imps,gnolls"}})
	journal := &engine.Journal{Ruleset: ruleset}
	if _, err := journal.Begin(engine.SeedOf(1)); err != nil {
		t.Fatal(err)
	}
	rules, view := ruleset.Rules().(*heroesout.Rules), journal.Match.View(1).(*heroesout.State)
	monsterOf := func(seat engine.Seat) heroesout.Figure {
		for kind := range rules.Kinds {
			if rules.On(view).Owner(heroesout.Kind(kind)) == seat {
				return heroesout.Figure{Kind: heroesout.Kind(kind)}
			}
		}
		t.Fatalf("seat %d has no monsters", seat)
		return heroesout.Figure{}
	}
	pass, defend, yes := ho{Verb: heroesout.Pass}, ho{Verb: heroesout.Defend}, ho{Verb: heroesout.Yes}
	view.Blow = heroesout.Blow{Victim: monsterOf(1), Harm: heroesout.TrapHarm}
	wantOrders(t, rules, view, heroesout.Defending, []ho{pass, defend}, pass, "never-defend-traps never-defend")
	view.Blow = heroesout.Blow{Victim: monsterOf(0), Harm: heroesout.MeleeHarm}
	wantOrders(t, rules, view, heroesout.Defending, []ho{pass, defend}, pass, "defend-only-mine never-defend")
	wantOrders(t, rules, view, heroesout.Defending, []ho{pass, defend}, defend, "always-defend")
	wantOrders(t, rules, view, heroesout.AfterDefending, []ho{{Verb: heroesout.Move}, pass}, pass, "always-defend")
	wantOrders(t, rules, view, heroesout.Consent, []ho{yes, pass}, yes, "always-consent")
	wantOrders(t, rules, view, heroesout.YourTurn, []ho{yes, pass}, yes, "")
}

func TestMassiveDarknesssOrders(t *testing.T) {
	type md = darkness.Option
	rules := loaded(t, "md2", engine.Setup{Players: 2}).Rules().(*darkness.Rules)
	accept, decline, use := md{Verb: darkness.Accept}, md{Verb: darkness.Decline}, md{Verb: darkness.Use}
	view := &darkness.State{}
	view.Stage, view.Turn.Hero, view.Combat.Hero = darkness.HeroTurn, 1, 1
	wantOrders(t, rules, view, darkness.PromptCombat, []md{accept, use}, accept, "")
	wantOrders(t, rules, view, darkness.PromptMay, []md{decline, use}, decline, "")
	view.Stage, view.Combat.EnemyAttacks = darkness.EnemyPhase, true
	wantOrders(t, rules, view, darkness.PromptCombat, []md{accept, use}, accept, "keep-defense")
	wantOrders(t, rules, view, darkness.PromptMay, []md{decline, use}, decline, "decline-abilities")
	view.Combat.Hero = 0
	wantOrders(t, rules, view, darkness.PromptCombat, []md{accept, use}, accept, "pass-unless-targeted")
}

// Undo must never leave a player in the middle of an action, unless a barrier stands there.
func TestUndoingAnActionGoesBackToItsStart(t *testing.T) {
	for alias, followUps := range map[string][]engine.Prompt{
		"bm":   {bossmonster.PromptTarget},
		"ktho": {heroesout.Swarming, heroesout.AfterDefending},
		"md2":  {darkness.PromptTrade, darkness.PromptSpend, darkness.PromptRecover},
	} {
		ruleset, rng, undone := loaded(t, alias, engine.Setup{Players: 2}), engine.NewRand(engine.SeedOf(1)), 0
		for seed := uint64(0); undone < 8 && seed < 60; seed++ {
			journal := &engine.Journal{Ruleset: ruleset}
			_, err := journal.Begin(engine.SeedOf(seed))
			for err == nil && journal.Match.Result() == nil {
				seat := journal.Match.Order()[0]
				prompt, options := journal.Match.Options(seat)
				following, decision := slices.Contains(followUps, prompt) && journal.CanUndo(seat) == nil, "by a person"
				if len(options) == 1 {
					decision = ""
				}
				if _, err = journal.Choose(seat, options[rng.IntN(len(options))], decision); !following || decision == "" || journal.CanUndo(seat) != nil {
					continue
				}
				back, _ := engine.Resume(ruleset, journal.Entries())
				if err = back.UndoAction(seat, "undo"); slices.Contains(followUps, back.Match.Prompt()) && back.CanUndo(seat) == nil {
					t.Fatalf("%s, seed %d: undoing %s stops at %s", alias, seed, prompt, back.Match.Prompt())
				}
				undone++
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		if t.Log(alias, undone); undone == 0 {
			t.Errorf("%s: no action of several choices came up", alias)
		}
	}
}
