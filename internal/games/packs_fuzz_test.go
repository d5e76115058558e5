package games_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/pack"
)

func examplesOf(tb testing.TB, game *games.Game) (texts []string) {
	tb.Helper()
	loose, _ := filepath.Glob("../../examples/*.yaml")
	nested, _ := filepath.Glob("../../examples/*/*.yaml")
	for _, file := range append(loose, nested...) {
		text, err := os.ReadFile(file)
		if err != nil {
			tb.Fatal(err)
		}
		if p, err := pack.Read(file, text); err == nil && (p.Game == game.ID || p.Game == game.Alias) {
			texts = append(texts, string(text))
		}
	}
	return texts
}

// FuzzPack reads a pack, lays it over its game, and plays what loads. Changed bytes seldom make a pack that loads,
// so an odd seed lays a second pack, which is the game's export with a few values exchanged.
func FuzzPack(f *testing.F) {
	catalogue := games.All()
	for _, text := range []string{
		"rooms:\n  - id: dark-altar\n    damage: 2\n",
		"\xff\xfeg\x00a\x00m\x00e\x00:\x00 \x00b\x00m\x00",
		"game: bm\nformat: 1\nspells: {remove: [assassin], annihilator: {ability: {replace: true, when: cast, do: [{action: draw}]}}}",
		"anchors: [&a {health: '2'}]\r\nfigures: [{id: IMP, <<: *a}, {id: dragon, remove: true}]\r\n",
		"scenarios: {21: {rules: {add: [superfan]}, map: {rooms: {1: {row: 3}}}}}\nnumbers: {supply: {coin: ~}}",
		"tiers: {2: {mob: {health: 3, defense: 1b}}}\nitems: {sword: {abilities: [{when: attack, do: {swords: 2P}}]}}",
		"game: md2\nmaps: {a: {doors: {1: null, add: [[A1, B1]]}}}\nsprites: [{id: a, rows: \"..\\n..\"}, {id: b, parts: a}]",
		"a: &a [*a]\n\tb: 1",
	} {
		f.Add([]byte(text), uint64(0))
	}
	for _, game := range catalogue {
		for _, text := range append(examplesOf(f, game), "game: "+game.Alias) {
			f.Add([]byte(text), uint64(0))
			f.Add([]byte(text), uint64(1))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte, seed uint64) {
		p, err := pack.Read("fuzz.yaml", data)
		var game *games.Game
		if err == nil {
			game, err = catalogue.GameOf(p)
		}
		if err == nil {
			game, err = game.WithPacks(p)
		}
		rng := engine.NewRand(engine.SeedOf(seed))
		if err == nil && seed%2 == 1 {
			game, err = withPacks(game, jumbled(game, &rng))
		}
		if err == nil {
			playAWhile(t, game, &rng, seed)
		} else if faults, ok := errors.AsType[content.Faults](err); !ok || slices.ContainsFunc(faults, func(f content.Fault) bool { return f.File == "" }) {
			t.Errorf("a fault is in no pack: %v", err)
		}
	})
}

// jumbled is a game's export in which a few values are dropped, made extreme, or taken from another key of the same name.
func jumbled(game *games.Game, rng *engine.Rand) string {
	root, _ := content.Parse("", game.Export())
	var parents []*content.Node
	namesakes := map[string][]*content.Node{}
	for nodes := slices.Clone(root.Children); len(nodes) > 0; nodes = append(nodes[1:], nodes[0].Children...) {
		namesakes[nodes[0].Key] = append(namesakes[nodes[0].Key], nodes[0])
		for range nodes[0].Children {
			parents = append(parents, nodes[0])
		}
	}
	for range 1 + rng.IntN(3) {
		parent := parents[rng.IntN(len(parents))]
		if len(parent.Children) == 0 {
			continue
		}
		index := rng.IntN(len(parent.Children))
		child := parent.Children[index]
		_, notNumber := strconv.Atoi(child.Text)
		switch others := namesakes[child.Key]; {
		case rng.IntN(5) == 0:
			parent.Drop(child)
		case notNumber == nil:
			child.Text = strconv.Itoa([]int{-1, 0, 1, 2, 3, 6, 9, 20, 40, 99, 127}[rng.IntN(11)])
		case parent.Kind == content.List:
			parent.Children = append(parent.Children, child.Clone())
		default:
			parent.Children[index] = others[rng.IntN(len(others))].Clone()
		}
	}
	return string(root.YAML())
}

func playAWhile(t *testing.T, game *games.Game, rng *engine.Rand, seed uint64) {
	t.Helper()
	typed := engine.Setup{Players: game.MinPlayers + rng.IntN(game.MaxPlayers-game.MinPlayers+1)}
	if len(game.Scenarios) > 0 {
		typed.Scenario = game.Scenarios[rng.IntN(len(game.Scenarios))].ID
	}
	setup, err := game.Resolve(typed)
	if err != nil {
		t.Fatal(err)
	}
	ruleset, err := game.Load(game.Content, setup)
	if err != nil {
		return // content may suit only some setups
	}
	journal := engine.Journal{Ruleset: ruleset}
	_, err = journal.Begin(engine.SeedOf(seed))
	for moves := 0; err == nil && moves < 150 && journal.Match.Result() == nil; moves++ {
		seat := journal.Match.Order()[0]
		_, options := journal.Match.Options(seat)
		_, err = journal.Choose(seat, options[rng.IntN(len(options))], "")
	}
	if err != nil {
		t.Fatalf("%+v with %v: %v", setup, game.Packs, err)
	}
}
