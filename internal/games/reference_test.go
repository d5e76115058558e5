package games

import (
	"encoding/xml"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	g "maragu.dev/gomponents"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/ui"
)

// outing is a game that is played for what its pages say.
type outing struct {
	*testing.T
	game    *Game
	setup   engine.Setup
	screen  ui.Screen
	journal *engine.Journal
	players []engine.Player
	rng     engine.Rand
}

func allLocked(game *Game) (ids []string) {
	for _, unlock := range game.Unlocks {
		ids = append(ids, unlock.ID)
	}
	return ids
}

func setOut(t *testing.T, game *Game, content []byte, typed engine.Setup, seed uint64) *outing {
	t.Helper()
	setup, err := game.Resolve(typed)
	if err != nil {
		t.Fatal(err)
	}
	ruleset, err := game.Load(content, setup)
	if err != nil {
		t.Fatal(err)
	}
	o := &outing{T: t, game: game, setup: setup, screen: game.Look.Screen(ruleset), journal: &engine.Journal{Ruleset: ruleset}, rng: engine.NewRand(engine.SeedOf(seed))}
	for seat := range setup.Players {
		o.players = append(o.players, engine.Player{Name: fmt.Sprint("Player ", seat)})
	}
	if _, err := o.journal.Begin(engine.SeedOf(seed)); err != nil {
		t.Fatal(err)
	}
	return o
}

// move has a bot answer, and reports whether the game goes on.
func (o *outing) move(name string) bool {
	seat := o.journal.Match.Order()[0]
	id, err := o.journal.Match.BotChoice(name, seat, &o.rng)
	if err == nil {
		_, err = o.journal.Choose(seat, id, "")
	}
	if err != nil {
		o.Fatal(err)
	}
	return o.journal.Match.Result() == nil
}

func (o *outing) reference(seat engine.Seat) *ui.Reference {
	return ui.NewReference(&o.game.Definition, o.screen, o.setup, o.journal.Match.View(seat))
}

// everySetup plays each scenario of each game with a new box, each game with options, and its guided game.
func everySetup(t *testing.T, play func(*outing)) {
	withOptions := map[string][]engine.Setup{
		"boss-monster": slices.Repeat([]engine.Setup{
			{Players: 3}, {Players: 4}, {Players: 2, Options: map[string]string{"unlimited_lives": "true", "advanced_on_advanced": "true", "optional_first_room": "true"}},
			{Players: 4, Options: map[string]string{"classic": "true", "i_choose_you": "true", "seeded_discard": "true", "machinations": "true", "anniversary_timing": "true", "anniversary_ending": "true"}},
		}, 3),
		"keep-the-heroes-out": {
			{Players: 4, Scenario: "25", Options: map[string]string{"partners": "true", "champions": "true", "piggyback": "true", "clans": "cthulhu,spiders,gorgon,poltergeists"}},
			{Players: 4, Scenario: "22", Options: map[string]string{"guild-master": "true", "epic": "all", "boss": "reaper", "clans": "stone-troll,werewolf,shroom-troop"}},
		},
		"massive-darkness-2": {{Players: 6, Options: map[string]string{"war": "true"}}, {Players: 1, Scenario: "c"}},
	}
	for _, game := range All() {
		setups := []engine.Setup{{Players: 2, Locked: allLocked(game)}}
		for _, scenario := range game.Scenarios[min(1, len(game.Scenarios)):] {
			setups = append(setups, engine.Setup{Players: 2, Scenario: scenario.ID, Locked: allLocked(game)})
		}
		for seed, setup := range append(setups, withOptions[game.ID]...) {
			t.Run(fmt.Sprint(game.Alias, "-", setup.Scenario, "-", seed), func(t *testing.T) { play(setOut(t, game, game.Content, setup, uint64(seed))) })
		}
		if guide := game.Guide; guide != nil {
			content := game.Content
			if guide.Content != nil {
				content = guide.Content(content)
			}
			setup := engine.Setup{Guided: true, Players: 1 + len(guide.Rivals), Scenario: guide.Scenario, Options: guide.Options, Locked: allLocked(game)}
			t.Run(game.Alias+"-guided", func(t *testing.T) { play(setOut(t, game, content, setup, guide.Seed)) })
		}
	}
}

// tagged is an element of a page, with what it can be asked.
type tagged map[string]string

// readPage lists a page's elements, and what it shows outside any that can be asked about.
func readPage(t *testing.T, page string) (elements []tagged, mute []string) {
	decoder := xml.NewDecoder(strings.NewReader(page))
	decoder.Strict, decoder.AutoClose, decoder.Entity = false, xml.HTMLAutoClose, xml.HTMLEntity
	askable := []bool{false}
	for token, err := decoder.Token(); token != nil; token, err = decoder.Token() {
		if err != nil {
			t.Fatal(err)
		}
		switch within := askable[len(askable)-1]; token := token.(type) {
		case xml.StartElement:
			element := tagged{}
			for _, attribute := range token.Attr {
				element[attribute.Name.Local] = attribute.Value
			}
			within = within || element["data-about"] != "" || element["data-ask"] != ""
			if elements, askable = append(elements, element), append(askable, within); !within && (token.Name.Local == "img" || element["data-thing"] != "") {
				mute = append(mute, fmt.Sprint(element))
			}
		case xml.EndElement:
			askable = askable[:len(askable)-1]
		}
	}
	return elements, mute
}

func (o *outing) scene(seat engine.Seat) ui.Scene {
	match := o.journal.Match
	scene := ui.Scene{Seat: seat, View: match.View(seat), Players: o.players}
	if match.Waiting().Has(seat) {
		question, err := match.Question(seat, engine.Names(o.players))
		if err != nil {
			o.Fatal(err)
		}
		scene.Question = &question
	}
	return scene
}

func (o *outing) draw(scene ui.Scene) string {
	board := o.screen.Draw(scene)
	nodes := g.Group{board.Status, board.Hand, board.Tray}
	for _, region := range board.Regions {
		nodes = append(nodes, region.Content)
	}
	return ui.Render(slices.DeleteFunc(nodes, func(node g.Node) bool { return node == nil }))
}

func anchors(reference *ui.Reference) map[string]ui.Entry {
	entries := map[string]ui.Entry{}
	for _, chapter := range reference.Chapters {
		for _, entry := range chapter.Entries {
			entries[entry.Anchor] = entry
		}
	}
	return entries
}

// mostMoves keeps a campaign's log to its first few scenarios.
const mostMoves = 550

func TestEveryLogLineLinksToAnEntryThatIsNoSpoiler(t *testing.T) {
	everySetup(t, func(o *outing) {
		// Random play would never come to a boss. A Chronicle has only the one-shots' bosses, and is slow to play well.
		player := bot.GreedyName
		if o.game.Alias == "ktho" && o.game.Scenario(o.setup).Campaign {
			player = bot.RandomName
		}
		for moves := 0; moves < mostMoves; moves++ {
			if !o.move(player) {
				break
			}
		}
		o.checkLinks()
	})
}

func (o *outing) checkLinks() {
	for _, seat := range []engine.Seat{engine.Spectator, 0} {
		entries, lines := anchors(o.reference(seat)), o.journal.Log(seat, engine.Names(o.players), 0)
		if len(lines) == 0 {
			o.Fatal("the log is empty")
		}
		for _, line := range lines {
			entry, known := entries[line.Ref]
			if !known || entry.Spoiler {
				o.Fatalf("%q links to %q, which is missing or a spoiler", line.Text, line.Ref)
			}
			// A link to a card that a line does not name would give away a hidden one. A boss is public, and its Level Up names no card.
			name := entry.Title[strings.IndexByte(entry.Title, '[')+1:]
			if strings.HasPrefix(line.Ref, "card-") && !strings.Contains(line.Text, name) && !strings.Contains(ui.Render(entry.Body), "Level Up at") {
				o.Fatalf("%q links to %q, which it does not name", line.Text, line.Ref)
			}
		}
	}
}

var entryLinks = regexp.MustCompile(`href="#([^"]*)"`)

func TestTheReferenceHasUniqueAnchorsAndNoBrokenLinkOrSprite(t *testing.T) {
	for _, game := range All() {
		reference := setOut(t, game, game.Content, engine.Setup{Players: 2}, 1).reference(0)
		reference.Spoilers = true
		page, entries := ui.Render(reference.Part()), anchors(reference)
		if drawn := strings.Count(page, `data-entry="`); drawn != len(entries) {
			t.Errorf("%s has %d entries under %d anchors", game.ID, drawn, len(entries))
		}
		for _, link := range entryLinks.FindAllStringSubmatch(page, -1) {
			if _, known := entries[link[1]]; !known {
				t.Errorf("%s links to #%s, which it lacks", game.ID, link[1])
			}
		}
		sprites, err := ui.Sprites(game.Look.Files)
		if err != nil {
			t.Fatal(err)
		}
		for anchor, entry := range entries {
			body := ui.Render(entry.Body)
			pictures := strings.Split(body, ui.AssetURL(game.ID, ""))[1:]
			if body == "" || entry.Card && len(pictures) == 0 {
				t.Errorf("%s's %s is empty, or has no sprite", game.ID, anchor)
			}
			for _, rest := range pictures {
				if name, _, _ := strings.Cut(rest, ".png"); ui.Shown(sprites, name) == nil {
					t.Errorf("%s's %s shows %s, which is no sprite", game.ID, anchor, name)
				}
			}
		}
	}
}

func TestTheReferenceTakesItsNumbersFromTheContent(t *testing.T) {
	for _, c := range []struct{ game, key, anchor, want string }{
		{"bm", "souls-to-win", "goal", "With 7 souls"},
		{"ktho", "cells-draw", "cells", "draw 7 cards"},
		{"md2", "fountain", "recover", "Heals 7"},
	} {
		game, _ := All().Find(c.game)
		content := regexp.MustCompile(`\b`+c.key+`: \d+`).ReplaceAll(game.Content, []byte(c.key+": 7"))
		entry, _ := setOut(t, game, content, engine.Setup{Players: 2}, 1).reference(0).Find(c.anchor)
		if text := ui.Render(entry.Body); !strings.Contains(text, c.want) {
			t.Errorf("with %s at 7, %s lacks %q: %s", c.key, c.anchor, c.want, text)
		}
	}
}

func TestSpoilersAreLeftOutUntilOpenedOrAskedFor(t *testing.T) {
	ktho, _ := All().Find("ktho")
	md2, _ := All().Find("md2")
	butTroll := slices.DeleteFunc(allLocked(ktho), func(id string) bool { return id == "met-troll" })
	for _, c := range []struct {
		game          *Game
		setup         engine.Setup
		shown, sealed []string
	}{
		{ktho, engine.Setup{Locked: allLocked(ktho)}, []string{"Special Delivery", "Poltergeist", "Epic Warrior"}, []string{
			"Raging Troll", "Clumsy Troll", "Shroom Troop", "Catapult", "Junk-bot", "Secret Santa", "Vampiric King", "Imprisoned", "Traitor", "Mecha Spider", "Father Werewolf",
		}},
		{ktho, engine.Setup{Locked: butTroll}, []string{"Raging Troll", "Clumsy Troll"}, []string{"Vampiric King", `"clan-stone-troll"`}},
		{md2, engine.Setup{}, []string{"Final Quest", "Lord of Plague"}, []string{"Collapsing Rings", "Doom Carousel", "Boss dashboard"}},
		{md2, engine.Setup{Scenario: "final"}, []string{"Collapsing Rings", "Doom Carousel"}, nil},
	} {
		c.setup.Players = 2
		reference := setOut(t, c.game, c.game.Content, c.setup, 1).reference(0)
		unasked := html.UnescapeString(ui.Render(reference.Part()))
		reference.Spoilers = true
		asked := html.UnescapeString(ui.Render(reference.Part()))
		for _, text := range slices.Concat(c.shown, c.sealed) {
			if want := slices.Contains(c.shown, text); strings.Contains(unasked, text) != want || !strings.Contains(asked, text) {
				t.Errorf("%s: %q should be there unasked: %v, and always when asked for", c.game.ID, text, want)
			}
		}
		entries := anchors(reference)
		for _, link := range entryLinks.FindAllStringSubmatch(unasked, -1) {
			if entries[link[1]].Spoiler {
				t.Errorf("%s links to the spoiler #%s", c.game.ID, link[1])
			}
		}
	}
}

// freePrompts are the questions at which players range over the table, so that every refusal needs a rule's own reason.
var freePrompts = []engine.Prompt{"", "build", "act", "respond", "first-room", "classic", "turn", "swarm", "after-defending", "combat"}

// Boss Monster and Massive Darkness 2 work their reasons out from the rules' tests without seeing the options,
// so the two must agree exactly. Keep the Heroes Out! is asked only about what is not on offer.
func TestEveryThingCanBeAskedWhatAndEveryUnusableOneWhyNot(t *testing.T) {
	everySetup(t, func(o *outing) {
		entries := anchors(o.reference(0))
		for moves := 0; moves < askedMoves && o.move(bot.RandomName); moves++ {
			if moves%askEvery == 0 {
				o.inquire(o.journal.Match.Order()[0], entries)
			}
			if moves%(4*askEvery) == 1 {
				o.inquire(engine.Seat(o.rng.IntN(o.setup.Players)), entries)
			}
		}
	})
}

// Of a game's first askedMoves, every askEvery-th is looked at.
const (
	askedMoves = 220
	askEvery   = 11
)

func (o *outing) inquire(seat engine.Seat, entries map[string]ui.Entry) {
	scene := o.scene(seat)
	elements, mute := readPage(o.T, o.draw(scene))
	if len(mute) > 0 {
		o.Fatalf("these cannot be asked about: %v", mute)
	}
	var things []string
	for _, element := range elements {
		if anchor, isRule := strings.CutPrefix(element["data-ask"], ui.RulePrefix); isRule && entries[anchor].Anchor == "" {
			o.Fatalf("%v asks about a missing entry", element)
		}
		if thing := element["data-thing"] + element["data-why"]; thing != "" && element["data-plays"] == "" && !slices.Contains(things, thing) {
			things = append(things, thing)
		}
	}
	var options []engine.Option
	if scene.Question != nil {
		options = slices.DeleteFunc(slices.Clone(scene.Question.Options), func(option engine.Option) bool { return len(option.Things) == 0 })
	}
	starts := [][]string{nil}
	if longer := slices.DeleteFunc(slices.Clone(options), func(option engine.Option) bool { return len(option.Things) < 2 }); len(longer) > 0 {
		starts = append(starts, longer[o.rng.IntN(len(longer))].Things[:1])
	}
	for _, picked := range starts {
		for _, thing := range things {
			o.checkReason(scene, options, thing, picked, entries)
		}
	}
}

func (o *outing) checkReason(scene ui.Scene, options []engine.Option, thing string, picked []string, entries map[string]ui.Entry) {
	kind, _, _ := strings.Cut(thing, ":")
	var opens, follows, target bool
	for _, option := range options {
		if slices.Contains(option.Things, thing) {
			target, opens = true, opens || strings.HasPrefix(option.Things[0], kind+":")
			follows = follows || len(picked) > 0 && picked[0] != thing && slices.Contains(option.Things, picked[0])
		}
	}
	told, ruled := ui.WhyNot(o.screen, scene, thing, picked), o.screen.(ui.Explainer).Explain(scene, thing, picked)
	where := fmt.Sprintf("%s after %v at %q", thing, picked, scene.Prompt())
	switch usable := opens || follows; {
	case usable != (told.Text == ""):
		o.Fatalf("%s: usable is %v, and the reason is %q", where, usable, told.Text)
	case (follows || opens && len(picked) == 0) && ruled.Text != "" && o.game.Alias != "ktho":
		o.Fatalf("%s is on offer, but the rules say %q", where, ruled.Text)
	case usable || target && len(picked) == 0:
	case ruled.Text == "" && slices.Contains(freePrompts, scene.Prompt()):
		o.Fatalf("%s is not on offer, and the rules give no reason", where)
	case ruled.Text != "" && entries[ruled.Ref].Anchor == "":
		o.Fatalf("%s: %q links to the missing %q", where, ruled.Text, ruled.Ref)
	}
}
