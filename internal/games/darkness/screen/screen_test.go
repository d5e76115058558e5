package screen

import (
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	g "maragu.dev/gomponents"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/games/darkness/quests"
	"github.com/lair/lair/internal/games/darkness/tactics"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

func load(t *testing.T, scenario string, players int) screen {
	t.Helper()
	rules, err := md.Load(md.BuiltIn(), engine.Setup{Scenario: scenario, Players: players}, quests.SpecialRules())
	if err != nil {
		t.Fatal(err)
	}
	return screen{rules}
}

func html(board ui.Board) string {
	nodes := g.Group{board.Status, board.Ending}
	for _, region := range board.Regions {
		nodes = append(nodes, region.Content)
	}
	return ui.Render(slices.DeleteFunc(nodes, func(node g.Node) bool { return node == nil }))
}

var tags = regexp.MustCompile(`<[^>]*>`)

func words(node g.Node) string {
	return strings.Join(strings.Fields(tags.ReplaceAllString(ui.Render(node), " ")), " ")
}

// references gathers the sprites and About keys that pages name.
type references struct{ sprites, keys map[string]bool }

func newReferences() references { return references{map[string]bool{}, map[string]bool{}} }

func (r references) note(page string) string {
	before := strings.Split(page, ".png")
	for _, text := range before[:len(before)-1] {
		r.sprites[text[strings.LastIndexAny(text, `/"`)+1:]] = true
	}
	for _, text := range strings.Split(page, `data-about="`)[1:] {
		for key := range strings.SplitSeq(text[:strings.IndexByte(text, '"')], ",") {
			r.keys[key] = true
		}
	}
	return page
}

var marked = regexp.MustCompile(`>(book|sourced|house|pack)</footer>`)

func (r references) check(t *testing.T, s screen) {
	t.Helper()
	for key := range r.keys {
		if !marked.MatchString(r.note(ui.Render(s.About(key)))) {
			t.Errorf("%q has no card with a source", key)
		}
	}
	drawn, err := ui.Sprites(files)
	if err != nil {
		t.Fatal(err)
	}
	for name := range r.sprites {
		if ui.Shown(drawn, name) == nil {
			t.Errorf("there is no sprite %q", name)
		}
	}
}

func TestEveryCardHasAPictureAndASource(t *testing.T) {
	s, r := load(t, "campaign", 4), newReferences()
	r.note(ui.Render(g.Group{cover(), help()}))
	sheets, _ := fs.Glob(files, "*.css")
	for _, sheet := range sheets {
		style, _ := fs.ReadFile(files, sheet)
		r.note(string(style))
	}
	for kind, ids := range map[string][]string{
		"class": names.Of(s.ClassDefs, func(d *md.ClassDef) string { return d.ID }), "skill": names.Of(s.SkillDefs, func(d *md.SkillDef) string { return d.ID }),
		"item": names.Of(s.ItemDefs, func(d *md.ItemDef) string { return d.ID }), "arrow": names.Of(s.ArrowDefs, func(d *md.ArrowDef) string { return d.ID }),
		"job": names.Of(s.JobDefs, func(d *md.JobDef) string { return d.ID }), "quest": names.Of(s.QuestDefs, func(d *md.QuestDef) string { return d.ID }),
		"rule": names.Of(s.RuleDefs, func(d *md.RuleDef) string { return d.ID }), "die": md.NoColor.Names()[1:],
		"punishment": names.Of(s.PunishmentDefs, func(d *md.PunishmentDef) string { return d.ID }),
		"enemy":      names.Of(s.EnemyDefs, func(d *md.EnemyDef) string { return d.ID + ":6" }),
		"term":       slices.Collect(maps.Keys(s.terms())),
	} {
		for _, id := range ids {
			r.keys[kind+":"+id] = true
		}
	}
	for _, def := range s.MobDefs {
		r.sprites["mob-"+def.ID] = true
	}
	r.check(t, s)
}

func TestAMalformedKeyHasNoCard(t *testing.T) {
	s := load(t, "c", 2)
	for _, key := range []string{
		"", "item", "item:", "item:spoon", "die:none", "term:x", "track:x", "x:y", "enemy:demons", "enemy:demons:7", "enemy:demons:-1",
		"enemy:demons:1:1:99", "enemy:demons:1:1:1:255", "punishment:fever:x",
	} {
		if s.About(key) != nil {
			t.Errorf("%q has a card", key)
		}
	}
}

// Every beat, question and preview must draw, and every option must be reachable by clicking.
func TestWholeGamesCanBePlayedOnThePage(t *testing.T) {
	picked := map[string]bool{}
	for seed, game := range []struct {
		scenario string
		players  int
	}{{"skirmish", 1}, {"a", 2}, {"b", 3}, {"c", 6}, {"d", 2}, {"final", 4}, {"campaign", 3}} {
		t.Run(game.scenario, func(t *testing.T) { playOnThePage(t, load(t, game.scenario, game.players), uint64(seed), picked) })
	}
	for _, kind := range []string{"zone", "door", "enemy", "hero", "die", "item", "skill", "offer", "blessing", "bless", "stance", "amulet"} {
		if !picked[kind] {
			t.Errorf("no game offered a thing of the kind %s", kind)
		}
	}
}

// longestQuest is where drawing stops, since a pack's quest may go on for hundreds of rounds.
const longestQuest = 30

// worthDrawing skips most of a campaign's quests, which are drawn whole as one-shots.
func worthDrawing(s screen, view any) bool { return !s.IsCampaign || view.(*md.State).Rounds < 2 }

func playOnThePage(t *testing.T, s screen, seed uint64, picked map[string]bool) {
	players, r := int(s.Party), newReferences()
	journal := engine.Journal{Ruleset: engine.Erase(s.Rules, players, engine.Bots[md.State, md.Option]{
		bot.GreedyName: func() engine.Bot[md.State, md.Option] { return tactics.NewGreedy(s.Rules) },
	})}
	rng, seats := engine.NewRand(engine.SeedOf(seed)), make([]engine.Player, players)
	outcome, err := journal.Begin(engine.SeedOf(seed))
	for err == nil {
		for i, beat := range outcome.Beats {
			if viewer := engine.Seat(rng.IntN(players+1) - 1); beat != nil && worthDrawing(s, beat(viewer)) {
				r.note(html(s.Draw(ui.Scene{Seat: viewer, View: beat(viewer), Players: seats, Event: outcome.Events[i].Event})))
			}
		}
		if journal.Match.Result() != nil {
			break
		}
		seat := journal.Match.Order()[0]
		if journal.Match.View(seat).(*md.State).Rounds > longestQuest {
			r.check(t, s)
			return
		}
		if worthDrawing(s, journal.Match.View(seat)) {
			checkQuestion(t, s, journal.Match, seat, r, picked)
		}
		var option string
		if option, err = journal.Match.BotChoice(bot.GreedyName, seat, &rng); err == nil {
			outcome, err = journal.Choose(seat, option, "")
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	result := journal.Match.Result()
	ending := words(s.Draw(ui.Scene{View: journal.Match.View(0), Players: seats, Result: result}).Ending)
	if won := result.Ending == md.EndingVictory; strings.Contains(ending, " is won") != won || strings.Contains(ending, " was lost") == won {
		t.Errorf("a %s is told as %q", result.Ending, ending)
	}
	r.check(t, s)
}

func checkQuestion(t *testing.T, s screen, match engine.Match, seat engine.Seat, r references, picked map[string]bool) {
	t.Helper()
	scene := ui.Scene{Seat: seat, View: match.View(seat), Players: make([]engine.Player, s.Party)}
	question, err := match.Question(seat, engine.Names(scene.Players))
	if err != nil {
		t.Fatal(err)
	}
	asked := scene
	asked.Question = &question
	page := r.note(html(s.Draw(asked)))
	for _, option := range question.Options {
		for _, thing := range option.Things {
			if !strings.Contains(page, fmt.Sprintf("data-thing=%q", thing)) {
				t.Fatalf("%s needs %s, which is not on the page", option.ID, thing)
			}
			kind, _, _ := strings.Cut(thing, ":")
			picked[kind] = true
		}
		o := match.Option(seat, option.ID).(md.Option)
		if s.Preview(scene, o) == nil && slices.Contains([]md.Verb{md.Walk, md.Attack, md.OpenDoor, md.Reroll}, o.Verb) {
			t.Fatalf("%s has no preview", option.ID)
		}
	}
}
