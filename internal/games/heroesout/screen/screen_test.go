package screen

import (
	"fmt"
	"html"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	g "maragu.dev/gomponents"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
	"github.com/lair/lair/internal/games/heroesout/tactics"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

func load(t *testing.T, setup engine.Setup) screen {
	t.Helper()
	rules, err := scenarios.Load(ho.BuiltIn(), setup)
	if err != nil {
		t.Fatal(err)
	}
	return screen{rules}
}

func markup(board ui.Board) string {
	nodes := g.Group{board.Status, board.Hand, board.Tray, board.Ending}
	for _, region := range board.Regions {
		nodes = append(nodes, region.Content)
	}
	return ui.Render(slices.DeleteFunc(nodes, func(node g.Node) bool { return node == nil }))
}

// attributes lists the values that follow some text, each up to a closing mark.
func attributes(page, opening, closing string) (values []string) {
	for _, rest := range strings.Split(page, opening)[1:] {
		value, _, _ := strings.Cut(rest, closing)
		values = append(values, html.UnescapeString(value))
	}
	return values
}

var tags = regexp.MustCompile(`<[^>]*>`)

func textOf(page string) string {
	return strings.Join(strings.Fields(html.UnescapeString(tags.ReplaceAllString(page, " "))), " ")
}

// reviewer checks pages, and remembers what they had.
type reviewer struct {
	*testing.T
	sprites      map[string][]byte
	keys, picked map[string]bool
	// anyContent is set where a text of wave 2 may be any other's too.
	anyContent bool
}

func newReviewer(t *testing.T) *reviewer {
	sprites, err := ui.Sprites(files)
	if err != nil {
		t.Fatal(err)
	}
	return &reviewer{T: t, sprites: sprites, keys: map[string]bool{}, picked: map[string]bool{}}
}

func (r *reviewer) checkSprites(page string) {
	for _, name := range attributes(page, ui.AssetURL(owner, ""), ".png") {
		if ui.Shown(r.sprites, name) == nil {
			r.Fatalf("there is no sprite %q", name)
		}
	}
}

// check draws a scene, and opens everything on it that can be inspected.
func (r *reviewer) check(s screen, scene ui.Scene) string {
	page := markup(s.Draw(scene))
	r.checkSprites(page)
	read := page
	for _, key := range strings.Split(strings.Join(attributes(page, `data-about="`, `"`), ","), ",") {
		if !r.keys[key] {
			r.keys[key] = true
			sheet := ui.Render(s.About(key))
			if r.checkSprites(sheet); sheet == "" {
				r.Fatalf("nothing is known about %s", key)
			}
			read += sheet
		}
	}
	if pieces := attributes(page, `data-piece="`, `"`); len(slices.Compact(slices.Sorted(slices.Values(pieces)))) != len(pieces) {
		r.Fatalf("two pieces share a name: %v", pieces)
	}
	if view := scene.View.(*ho.State); view.Wave == 1 && !r.anyContent {
		r.checkNoWaveTwo(s, view, read)
	}
	return page
}

func (r *reviewer) checkNoWaveTwo(s screen, view *ho.State, page string) {
	for _, boss := range s.Scenarios[view.Scenario].Bosses {
		def := s.Bosses[boss]
		secrets := []string{"boss-" + def.ID + ".png", def.Goal, def.Deck[0].Text}
		for _, rule := range slices.Concat(def.Rules, s.Scenarios[view.Scenario].Rules) {
			if s.RuleDefs[rule].Wave == 2 {
				secrets = append(secrets, s.RuleDefs[rule].Text, "rule:"+s.RuleDefs[rule].ID+`"`)
			}
		}
		for _, secret := range secrets {
			if strings.Contains(page, secret) || strings.Contains(page, html.EscapeString(secret)) {
				r.Fatalf("wave 1 shows %q", secret)
			}
		}
	}
}

func (r *reviewer) checkQuestion(s screen, match engine.Match, scene ui.Scene, rng *engine.Rand) {
	question, err := match.Question(scene.Seat, engine.Names(scene.Players))
	if err != nil {
		r.Fatal(err)
	}
	scene.Question = &question
	things := attributes(r.check(s, scene), `data-thing="`, `"`)
	for _, option := range question.Options {
		for _, thing := range option.Things {
			if !slices.Contains(things, thing) {
				r.Fatalf("%s (%s) needs %s, which is not on the page", option.ID, question.Kind, thing)
			}
			kind, _, _ := strings.Cut(thing, ":")
			r.picked[kind] = true
		}
	}
	option := question.Options[rng.IntN(len(question.Options))]
	preview := ui.Render(s.Preview(scene, match.Option(scene.Seat, option.ID)))
	if r.checkSprites(preview); preview == "" {
		r.Fatalf("%s has no preview", option.ID)
	}
}

func begin(t *testing.T, s screen, players int, seed uint64) (*engine.Journal, engine.Outcome) {
	journal := &engine.Journal{Ruleset: engine.Erase(s.Rules, players, engine.Bots[ho.State, ho.Option]{
		"random": bot.Random[ho.State, ho.Option],
		"greedy": func() engine.Bot[ho.State, ho.Option] { return tactics.NewGreedy(s.Rules) },
	})}
	outcome, err := journal.Begin(engine.SeedOf(seed))
	if err != nil {
		t.Fatal(err)
	}
	return journal, outcome
}

// play checks every beat and question of a game, and reports whether it reached wave 2.
func (r *reviewer) play(setup engine.Setup, seed uint64) (waveTwo bool) {
	return r.playOn(load(r.T, setup), setup.Players, seed)
}

func (r *reviewer) playOn(s screen, seats int, seed uint64) (waveTwo bool) {
	rng, players := engine.NewRand(engine.SeedOf(seed)), make([]engine.Player, seats)
	journal, outcome := begin(r.T, s, seats, seed)
	for {
		for i, beat := range outcome.Beats {
			if viewer := engine.Seat(rng.IntN(seats+1) - 1); beat != nil && outcome.Events[i].To.Has(viewer) {
				r.check(s, ui.Scene{Seat: viewer, View: beat(viewer), Players: players, Event: outcome.Events[i].Event})
			}
		}
		match := journal.Match
		if match.Result() != nil {
			if page := r.check(s, ui.Scene{View: match.View(0), Players: players, Result: match.Result()}); !strings.Contains(page, `class="victory`) {
				r.Error("the ending is not told")
			}
			return waveTwo
		}
		seat := match.Order()[0]
		view := match.View(seat).(*ho.State)
		waveTwo = waveTwo || view.Wave == 2
		r.checkQuestion(s, match, ui.Scene{Seat: seat, View: view, Players: players}, &rng)
		player := "greedy"
		if view.Wave == 2 && rng.IntN(2) == 0 { // to try what a good player would not
			player = "random"
		}
		option, err := match.BotChoice(player, seat, &rng)
		if err == nil {
			outcome, err = journal.Choose(seat, option, "")
		}
		if err != nil {
			r.Fatal(err)
		}
	}
}

func TestWholeGamesCanBePlayedOnThePage(t *testing.T) {
	r := newReviewer(t)
	clans := []string{"vampire,faeries", "stone-troll,shroom-troop", "imps,cynthia", "spiders,cthulhu", "gorgon,puppies", "werewolf,bats", "reaper,gnolls"}
	for i, scenario := range load(t, engine.Setup{Players: 1}).Scenarios[1:] {
		setup := engine.Setup{Scenario: scenario.ID, Players: 2, Options: map[string]string{"piggyback": fmt.Sprint(i%2 == 0)}}
		if i < len(clans) {
			setup.Options["clans"] = clans[i]
		}
		for seed := uint64(1); !r.play(setup, seed); seed++ {
			if seed == 5 {
				t.Fatalf("no game of %s reached wave 2", scenario.ID)
			}
		}
	}
	r.play(engine.Setup{Scenario: "22", Players: 6, Options: map[string]string{"guild-master": "true", "champions": "true", "epic": "all"}}, 1)
	for _, kind := range strings.Fields("clan dealt room drop action portal monster enemy icon refresh hand offer plan site guild") {
		if !r.picked[kind] {
			t.Errorf("no game offered a thing of the kind %s", kind)
		}
	}
}

func TestEverythingInTheBoxHasAPictureAndAMark(t *testing.T) {
	s, r := load(t, engine.Setup{Players: 1}), newReviewer(t)
	r.checkSprites(ui.Render(g.Group{cover(), help()}))
	sheets, _ := fs.Glob(files, "*.css")
	for _, name := range sheets {
		style, _ := fs.ReadFile(files, name)
		r.checkSprites(strings.ReplaceAll(string(style), `url("`, ui.AssetURL(owner, "")))
	}
	for kind, ids := range map[string][]string{
		"card": names.Of(s.Cards[ho.Wrapped+1:], func(d *ho.CardDef) string { return d.ID }), "figure": names.Of(s.Kinds[1:], func(d *ho.KindDef) string { return d.ID }),
		"room": names.Of(s.RoomDefs[1:], func(d *ho.RoomDef) string { return d.ID }), "clan": names.Of(s.Clans[1:], func(d *ho.ClanDef) string { return d.ID }),
		"rule": names.Of(s.RuleDefs[1:], func(d *ho.RuleDef) string { return d.ID }), "boss": names.Of(s.Bosses[1:], func(d *ho.BossDef) string { return d.ID }),
		"guild":     names.Of(s.GuildCards[ho.UnknownGuildCard+1:], func(d *ho.GuildDef) string { return d.ID }),
		"boss-card": names.Of(s.BossCards[1:], func(d *ho.BossCardDef) string { return d.ID }), "token": ho.NoToken.Names()[1:],
	} {
		for _, id := range ids {
			sheet := ui.Render(s.About(key(kind, id)))
			if r.checkSprites(sheet); !strings.Contains(sheet, `class="source"`) {
				t.Errorf("the %s %s has no book, sourced or house mark", kind, id)
			}
		}
	}
	for _, card := range s.Cards {
		for _, each := range distinctIcons(card) {
			if s.explain(each) == "" {
				t.Errorf("the icon %s is not explained", each)
			}
		}
	}
	for _, unknown := range []string{"", "card:", "card:nothing", "token:none", "topic:?n=%", "imps"} {
		if s.About(unknown) != nil {
			t.Errorf("the key %q shows something", unknown)
		}
	}
}

func TestANewBoxShowsNothingThatIsLocked(t *testing.T) {
	setup := engine.Setup{Scenario: "act-1", Players: 1}
	for _, unlock := range load(t, setup).ListUnlocks() {
		setup.Locked = append(setup.Locked, unlock.ID)
	}
	s := load(t, setup)
	journal, _ := begin(t, s, 1, 1)
	question, _ := journal.Match.Question(0, []string{""})
	page := markup(s.Draw(ui.Scene{View: journal.Match.View(0), Players: make([]engine.Player, 1), Question: &question}))
	for _, clan := range s.Clans[1:] {
		if shown := strings.Contains(page, s.Kinds[clan.Figure].Sprite+".png"); shown != (clan.Pack == 0) {
			t.Errorf("the clan %s: shown is %v", clan.ID, shown)
		}
	}
	if strings.Contains(page, "reward:") || strings.Contains(page, "Pack ") || !strings.Contains(page, "24. Family Ties") {
		t.Errorf("the route reads %s", textOf(page))
	}
}

// position is scenario 21 in the Imps' Play step, with no figure on the map.
type position struct {
	screen
	*ho.State
}

func newPosition(t *testing.T) position {
	s := load(t, engine.Setup{Scenario: "21", Players: 1, Options: map[string]string{"clans": "imps", "secret-santa": "false"}})
	journal, _ := begin(t, s, 1, 1)
	view := journal.Match.View(0).(*ho.State)
	view.Stage = ho.PlayStep
	return position{s, view}
}

func (p position) roomID(id string) ho.Room {
	return ho.Room(slices.IndexFunc(p.RoomDefs, func(d *ho.RoomDef) bool { return d.ID == id }))
}

func (p position) stand(kind, room string, down bool) ho.Figure {
	f := ho.Figure{Kind: ho.Kind(slices.IndexFunc(p.Kinds, func(d *ho.KindDef) bool { return d.ID == kind })), Room: p.roomID(room), Down: down, Tag: p.Slots + 1}
	p.Figures[p.Slots] = f
	p.Slots++
	return f.Alike()
}

func (p position) scene() ui.Scene { return ui.Scene{View: p.State, Players: make([]engine.Player, 1)} }

func TestARoomsMarkIsTheWorstOfAnArrival(t *testing.T) {
	p := newPosition(t)
	p.stand("imp", "blacksmith", false)
	p.stand("dragon", "apothecary", false)
	p.Places[p.roomID("workshop")].Tokens[ho.Trap] = 1
	p.Places[p.roomID("study")].Treasure = 0
	for range 3 {
		p.stand("rogue", "vault", true)
	}
	threats := p.painter(p.scene()).threats(p.State)
	for room, want := range map[string]outcome{"workshop": trapped, "sewers": waits, "cells": waits, "apothecary": hits, "blacksmith": kills, "laboratory": plunders, "study": loses} {
		if got := threats[p.roomID(room)].outcome; got != want {
			t.Errorf("the %s is marked %q, not %q", room, outcomes[got].word, outcomes[want].word)
		}
	}
	sheet := textOf(ui.Render(p.About(p.painter(p.scene()).roomKey(p.roomID("study"), threats[p.roomID("study")]))))
	if !strings.Contains(sheet, "charges from the Study to the Vault") || !strings.HasSuffix(sheet, "The monsters lose.") {
		t.Errorf("the Study reads %q", sheet)
	}
}

func TestAMovesPreviewShowsTheMarksThatChange(t *testing.T) {
	p := newPosition(t)
	imp := p.stand("imp", "library", false)
	p.Players[0].Playing.Card = ho.Card(slices.IndexFunc(p.Cards, func(d *ho.CardDef) bool { return d.ID == "imps-2" }))
	got := textOf(ui.Render(p.Preview(p.scene(), ho.Option{Verb: ho.Move, Icon: ho.Icon{Do: ho.Move}, Figure: imp, Room: p.roomID("study")})))
	if want := "Move the Imp in the Library to the Study Study safe → kills Library kills → robs"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestCardsOffTheTableCanBePicked(t *testing.T) {
	p := newPosition(t)
	scene, card := p.scene(), p.Players[0].Hand.Cards[0]
	for _, o := range []ho.Option{{Verb: ho.PickCard, Zone: ho.InDeck}, {Verb: ho.PickCard, Zone: ho.InDiscard}, {Verb: ho.UseRule}} {
		o.Card = card
		things := p.Things(p.State, 0, o)
		scene.Question = &engine.Question{Kind: ho.DestroyWhich, Options: []engine.Option{{Things: things}}}
		if shown := attributes(markup(p.Draw(scene)), `data-thing="`, `"`); !slices.Equal(slices.Compact(shown), things) {
			t.Errorf("the page offers %v for %v", shown, things)
		}
	}
}

func TestAForbiddenTargetSaysWhy(t *testing.T) {
	p := newPosition(t)
	p.stand("rogue", "study", true)
	if strings.Contains(markup(p.Draw(p.scene())), "guarded") {
		t.Error("a lone Rogue can be attacked")
	}
	p.stand("champion", "study", true)
	if page := markup(p.Draw(p.scene())); strings.Count(page, `class="guarded" title="`+string(ho.MustTargetChampion)) != 1 {
		t.Error("the Rogue, and he alone, should say that the Champion comes first")
	}
}

func TestOnlyThoseConcernedAreToldTheirPart(t *testing.T) {
	for option, want := range map[string]string{"guild-master": "You win if the monsters lose", "partners": "Your Partner"} {
		s := load(t, engine.Setup{Scenario: "21", Players: 3, Options: map[string]string{option: "true", "clans": "dragon,imps"}})
		journal, _ := begin(t, s, 3, 1)
		view := journal.Match.View(0).(*ho.State)
		for seat := engine.Spectator; seat < 3; seat++ {
			told := strings.Contains(markup(s.Draw(ui.Scene{Seat: seat, View: view, Players: make([]engine.Player, 3)})), want)
			if concerned := option == "guild-master" && seat == 2 || option == "partners" && (seat == 0 || seat == 1); told != concerned {
				t.Errorf("with %s, seat %d is told %q: %v", option, seat, want, told)
			}
		}
	}
}
