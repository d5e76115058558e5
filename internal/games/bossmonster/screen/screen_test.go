package screen

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	g "maragu.dev/gomponents"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
	"github.com/lair/lair/internal/games/bossmonster/tactics"
	"github.com/lair/lair/internal/ui"
)

func load(t *testing.T, players int, options map[string]string) screen {
	t.Helper()
	rules, err := bm.Load(bm.BuiltIn(), engine.Setup{Players: players, Options: options})
	if err != nil {
		t.Fatal(err)
	}
	return screen{rules}
}

func html(board ui.Board) string {
	nodes := g.Group{board.Status, board.Hand, board.Tray, board.Ending}
	for _, region := range board.Regions {
		nodes = append(nodes, region.Content)
	}
	return ui.Render(slices.DeleteFunc(nodes, func(node g.Node) bool { return node == nil }))
}

func TestEveryCardHasItsOwnPicture(t *testing.T) {
	s := load(t, 4, nil)
	text := ui.Render(g.Group{cover(), help()})
	for _, def := range slices.Concat(s.BossDefs, s.RoomDefs, s.SpellDefs) {
		text += ui.Render(s.About(def.ID))
	}
	for _, def := range s.HeroDefs {
		text += ui.Render(s.About(def.ID))
	}
	sheets, _ := fs.Glob(files, "*.css")
	for _, sheet := range sheets {
		style, _ := fs.ReadFile(files, sheet)
		text += string(style)
	}
	sprites, err := ui.Sprites(files)
	if err != nil {
		t.Fatal(err)
	}
	pictures := map[string]bool{}
	for _, match := range regexp.MustCompile(`([a-z-]+)\.png`).FindAllStringSubmatch(text, -1) {
		picture, drawn := sprites[match[1]]
		if !drawn {
			t.Errorf("there is no sprite %s", match[1])
		}
		if regexp.MustCompile(`^(boss|room|spell|hero)-`).MatchString(match[1]) {
			pictures[string(picture)] = true
		}
	}
	if want := 8 + 31 + 16 + 41; len(pictures) != want {
		t.Errorf("the cards have %d different pictures, not %d", len(pictures), want)
	}
}

// Every option must be reachable by clicking, and every beat and preview must draw.
func TestWholeGamesCanBePlayedOnThePage(t *testing.T) {
	picked := map[string]bool{}
	for seed := range uint64(24) {
		players := 2 + int(seed%3)
		options := []map[string]string{nil, {"classic": "true", "i_choose_you": "true", "machinations": "true", "seeded_discard": "true"}}[seed%2]
		s := load(t, players, options)
		journal := engine.Journal{Ruleset: engine.Erase(s.Rules, players, engine.Bots[bm.State, bm.Option]{
			"random": bot.Random[bm.State, bm.Option],
			"greedy": func() engine.Bot[bm.State, bm.Option] { return tactics.NewGreedy(s.Rules) },
		})}
		rng, seats := engine.NewRand(engine.SeedOf(seed)), make([]engine.Player, players)
		outcome, err := journal.Begin(engine.SeedOf(seed))
		for err == nil && journal.Match.Result() == nil {
			for i, beat := range outcome.Beats {
				if viewer := engine.Seat(rng.IntN(players+1) - 1); beat != nil && outcome.Events[i].To.Has(viewer) {
					html(s.Draw(ui.Scene{Seat: viewer, View: beat(viewer), Players: seats, Event: outcome.Events[i].Event}))
				}
			}
			seat := journal.Match.Waiting().List()[0]
			checkQuestion(t, s, journal.Match, seat, picked)
			var option string
			if option, err = journal.Match.BotChoice([]string{"random", "greedy"}[min(seat, 1)], seat, &rng); err == nil {
				outcome, err = journal.Choose(seat, option, "")
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		result := journal.Match.Result()
		winner := result.Winners.List()[0]
		if page := html(s.Draw(ui.Scene{Seat: winner, View: journal.Match.View(winner), Players: seats, Result: result})); !strings.Contains(page, "You win!") {
			t.Errorf("seed %d: the winner is not told", seed)
		}
	}
	for _, kind := range []string{"boss", "hand", "slot", "hero", "seat", "stack", "discard", "deck", "shown"} {
		if !picked[kind] {
			t.Errorf("no game offered a thing of the kind %s", kind)
		}
	}
}

func checkQuestion(t *testing.T, s screen, match engine.Match, seat engine.Seat, picked map[string]bool) {
	t.Helper()
	if _, ids := match.Options(seat); len(ids) == 1 {
		return
	}
	scene := ui.Scene{Seat: seat, View: match.View(seat), Players: make([]engine.Player, s.Seats)}
	question, err := match.Question(seat, engine.Names(scene.Players))
	if err != nil {
		t.Fatal(err)
	}
	scene.Question = &question
	page := html(s.Draw(scene))
	for _, option := range question.Options {
		for _, thing := range option.Things {
			if !strings.Contains(page, `data-thing="`+thing+`"`) {
				t.Fatalf("%s needs %s, which is not on the page", option.ID, thing)
			}
			kind, _, _ := strings.Cut(thing, ":")
			picked[kind] = true
		}
		if preview := ui.Render(s.Preview(scene, match.Option(seat, option.ID))); preview == "" && strings.HasPrefix(option.ID, "build:") {
			t.Fatalf("%s has no preview", option.ID)
		}
	}
}

func (s screen) card(id string) (card bm.Card) {
	for card = 1; s.Card(card).ID != id; card++ { //nolint:revive // the loop is the search
	}
	return card
}

// buildingScene has Boden, Johnny and Tieg in town, and a Neanderthal Cave in the viewer's hand.
func buildingScene(s screen) (ui.Scene, *bm.State) {
	hero := func(id string) bm.Hero { return bm.Hero(1 + slices.Index(s.HeroDefs, s.heroDef(id))) }
	view := &bm.State{Turn: 2, Stage: bm.Building, Order: [4]bm.Seat{1, 0}, Standing: 2}
	view.Town = bm.Queue{Heroes: [bm.MaxHeroes]bm.Hero{hero("boden"), hero("johnny"), hero("tieg")}, Length: 3}
	view.Players[0] = bm.Player{Boss: s.card("xyzax"), Length: 1, Slots: [5]bm.Slot{{Room: s.card("open-grave")}}}
	view.Players[0].Hand.Add(s.card("neanderthal-cave"))
	view.Players[1] = bm.Player{Boss: s.card("draculord"), Length: 1, Slots: [5]bm.Slot{{FaceDown: bm.Unknown}}}
	return ui.Scene{View: view, Players: make([]engine.Player, 2)}, view
}

func TestThePreviewSaysWhoComesAndHowTheyFare(t *testing.T) {
	s := load(t, 2, nil)
	scene, view := buildingScene(s)
	check := func(want string) {
		t.Helper()
		preview := ui.Render(s.Preview(scene, bm.Option{Verb: bm.Build, Card: s.card("neanderthal-cave"), Slot: 2}))
		if text := strings.Join(strings.Fields(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(preview, " ")), " "); text != want {
			t.Errorf("got  %s\nwant %s", text, want)
		}
	}
	check("+1 soul 1 wound Rivals&#39; new rooms may change this. Boden dies in Open Grave Johnny reaches you with 3 health")
	view.Players[0].Souls = 9
	check("+1 soul: enough to win Rivals&#39; new rooms may change this. Boden dies in Open Grave Johnny comes too late to matter")
}

func TestAQueueCanBeReadInOrder(t *testing.T) {
	s := load(t, 2, nil)
	scene, view := buildingScene(s)
	view.Players[0].Entrance, view.Town = view.Town, bm.Queue{}
	if !strings.Contains(html(s.Draw(scene)), `data-about="boden,johnny,tieg"`) {
		t.Error("nothing enlarges the whole queue")
	}
}

func TestUnlimitedLivesDrawsNoLimits(t *testing.T) {
	for unlimited, want := range map[string]int{"false": 2 * (10 + 5), "true": 0} {
		s := load(t, 2, map[string]string{"unlimited_lives": unlimited})
		scene, _ := buildingScene(s)
		if pips := strings.Count(html(s.Draw(scene)), "</i>"); pips != want {
			t.Errorf("unlimited_lives=%s: %d pips, not %d", unlimited, pips, want)
		}
	}
}
