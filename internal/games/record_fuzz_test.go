package games_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
)

// The records here leave out their content, which readDamaged puts back: FuzzPack covers that reader,
// and nearly every change to it would only spoil its hash.
const noContent = `"content":""`

// FuzzRecordText damages a record's bytes.
func FuzzRecordText(f *testing.F) {
	catalogue := games.All()
	for game := range catalogue {
		f.Add(uint8(game), shortRecord(f, catalogue[game], 3))
	}
	for _, text := range []string{"", "null", "[]", "\xff\xfe{\x00}\x00", `{"format":99}`, `{"format":1,"entries":[{"rewind":-1}]}`} {
		f.Add(uint8(0), []byte(text))
	}
	f.Fuzz(func(t *testing.T, game uint8, text []byte) {
		readDamaged(t, catalogue, catalogue[int(game)%len(catalogue)], text)
	})
}

// FuzzRecordValues keeps a record well formed and changes its values, which reaches the rules. Each four
// bytes of edits are a place, a kind of change and an amount.
func FuzzRecordValues(f *testing.F) {
	catalogue := games.All()
	var records [][]byte
	for game := range catalogue {
		records = append(records, shortRecord(f, catalogue[game], 40))
		f.Add(uint8(game), []byte{})
		for kind := range byte(5) {
			f.Add(uint8(game), []byte{0, 90 + kind, kind, 200, 255, 255 - 40*kind, kind, 7})
		}
	}
	f.Fuzz(func(t *testing.T, game uint8, edits []byte) {
		index := int(game) % len(catalogue)
		decoder := json.NewDecoder(bytes.NewReader(records[index]))
		decoder.UseNumber()
		var tree any
		if err := decoder.Decode(&tree); err != nil {
			t.Fatal(err)
		}
		all := placesIn(tree, nil)
		for edit := range slices.Chunk(edits[:min(len(edits), 64)/4*4], 4) {
			at := (int(edit[0])<<8 | int(edit[1])) % len(all)
			all[at].change(edit[2], edit[3], all[(at+int(edit[3]))%len(all)].value)
		}
		text, err := json.Marshal(tree)
		if err != nil {
			t.Fatal(err)
		}
		if verified := readDamaged(t, catalogue, catalogue[index], text); !verified && len(edits) < 4 {
			t.Error("the record does not verify even as it was written")
		}
	})
}

type place struct {
	value any
	set   func(any)
}

func placesIn(tree any, all []place) []place {
	switch tree := tree.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(tree)) {
			all = placesIn(tree[key], append(all, place{tree[key], func(value any) { tree[key] = value }}))
		}
	case []any:
		for i, item := range tree {
			all = placesIn(item, append(all, place{item, func(value any) { tree[i] = value }}))
		}
	}
	return all
}

func (p place) change(kind, amount byte, neighbour any) {
	switch list, _ := p.value.([]any); kind % 5 {
	case 0:
		p.set(int8(amount))
	case 1:
		p.set(int64(1)<<(amount%64) - 1)
	case 2:
		copied, _ := json.Marshal(neighbour) // or the tree could come to hold itself
		p.set(json.RawMessage(copied))
	case 3:
		p.set(append(slices.Clone(list[:int(amount)%(len(list)+1)]), list[int(amount/16)%(len(list)+1):]...))
	default:
		p.set(nil)
	}
}

// shortRecord has greedy's first moves, a note and a snapshot.
func shortRecord(f *testing.F, game *games.Game, moves int) []byte {
	f.Helper()
	setup, err := game.Resolve(engine.Setup{Players: 2})
	if err != nil {
		f.Fatal(err)
	}
	journal, seed := engine.Journal{Ruleset: rulesetFor(f, game.ID, setup.Scenario, 2)}, engine.SeedOf(5)
	if _, err = journal.Begin(seed); err == nil {
		err = playOn(&journal, moves)
	}
	if journal.Note("A exports the record."); err != nil || journal.Checkpoint() != nil {
		f.Fatal("no record: ", err)
	}
	text, err := json.Marshal(engine.Record{
		Header: engine.NewHeader(&game.Definition, setup, &seed), Entries: journal.Entries(),
		Players: []engine.Player{{Player: engine.Human, Name: "A"}, {Player: bot.GreedyName, Name: "B"}},
	})
	if err != nil {
		f.Fatal(err)
	}
	return text
}

func playOn(journal *engine.Journal, moves int) error {
	rng := engine.NewRand(engine.SeedOf(1))
	for ; moves > 0 && journal.Match.Result() == nil; moves-- {
		seat := journal.Match.Order()[0]
		option, err := journal.Match.BotChoice(bot.GreedyName, seat, &rng)
		if err == nil {
			_, err = journal.Choose(seat, option, "")
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readDamaged does all that `lair replay` and a table do with a record, whether it verifies or not,
// since one of earlier rules cannot. Any step may refuse it, and none may panic or hang.
func readDamaged(t *testing.T, catalogue games.Catalogue, game *games.Game, text []byte) (verified bool) {
	quoted, _ := json.Marshal(string(game.Content))
	record, err := engine.ReadRecord(bytes.NewReader(bytes.Replace(text, []byte(noContent), append([]byte(`"content":`), quoted...), 1)))
	if err != nil {
		return false
	}
	if content.Hash([]byte(record.Content)) != record.ContentHash {
		t.Error("a record was read although its content does not match its hash")
	}
	verified = catalogue.Verify(record) == nil
	_, ruleset, err := catalogue.Bind(record.Header, []byte(record.Content))
	var journal *engine.Journal
	if err == nil {
		journal, err = engine.Resume(ruleset, record.Entries)
	}
	if err != nil && verified {
		t.Errorf("a record verifies and does not open: %v", err)
	}
	if err != nil || journal.Match == nil {
		return verified
	}
	names := engine.Names(record.Players)
	for seat := engine.Spectator; int(seat) < len(names); seat++ {
		journal.Log(seat, names, 0)
		_, _ = ruleset.PublishView(journal.Match.View(seat))
	}
	for _, seat := range journal.Match.Order() {
		_, _ = journal.Match.Question(seat, names)
		undone := *journal
		_ = undone.Undo(seat, "Undone.")
	}
	replay := journal.Replay()
	_, _ = replay.At(replay.Last() / 2)
	_ = playOn(journal, 5)
	return verified
}
