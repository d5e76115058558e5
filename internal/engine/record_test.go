package engine_test

import (
	"bytes"
	"context"
	"encoding/json"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
)

func savedToy(t *testing.T) string {
	t.Helper()
	journal := played(t, toy.Flaws{}, "add pass roll object peek pass add pass add")
	if err := journal.Undo(0, "Undone."); err != nil {
		t.Fatal(err)
	}
	play(t, journal, "add")
	if err := journal.Checkpoint(); err != nil {
		t.Fatal(err)
	}
	game := &engine.Definition{ID: "toy", Revision: 1, Content: []byte("cards: []")}
	data, err := json.Marshal(engine.Record{
		Header:  engine.NewHeader(game, engine.Setup{Players: 2}, &bothOdd),
		Players: []engine.Player{{Player: "human", Name: "A"}, {Player: "add", Name: "B"}}, Content: string(game.Content), Entries: journal.Entries(),
	})
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func verify(text string) error {
	record, err := engine.ReadRecord(strings.NewReader(text))
	if err != nil {
		return err
	}
	return engine.Verify(context.Background(), toy.Ruleset(toy.Flaws{}), record)
}

func TestARecordVerifiesHoweverItWasSaved(t *testing.T) {
	saved := savedToy(t)
	var indented bytes.Buffer
	if err := json.Indent(&indented, []byte(saved), "", "\t"); err != nil {
		t.Fatal(err)
	}
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(saved)
	if err != nil {
		t.Fatal(err)
	}
	for form, text := range map[string]string{
		"as written": saved, "with a byte-order mark": "\ufeff" + saved, "as UTF-16": wide,
		"indented, with CRLF": strings.ReplaceAll(indented.String(), "\n", "\r\n"),
	} {
		if err := verify(text); err != nil {
			t.Errorf("%s: %v", form, err)
		}
	}
}

func TestADamagedRecordNamesItsFault(t *testing.T) {
	saved := savedToy(t)
	for _, c := range []struct{ old, new, want string }{
		{`"result":null}`, ``, "not whole JSON"},
		{`"format":1`, `"format":99`, "upgrade Lair"},
		{`"format":1,`, ``, "not a Lair record"},
		{`"game"`, `"gmae"`, `unknown field "gmae"`},
		{`cards: []`, `cards: [1]`, "does not match content_hash"},
		{`"players":2`, `"players":3`, "2 seats for 3 players"},
		{`"option":"roll"`, `"option":"cheat"`, `chose "cheat": that option is not on offer`},
		{`"option":"roll"`, `"option":"add"`, "does not lead to the recorded events"},
		{`,"barrier":"chance"`, ``, "does not lead to the recorded events"},
		{`"choice":{"seat":1`, `"choice":{"seat":99`, "a choice by no seat"},
		{`"to":"all"`, `"to":[77]`, "there is no seat 77"},
		{`"turn":4}`, `"turn":5}`, "the snapshot is not the position"},
		{`"rewind":`, `"rewind":9`, "rewinds to no earlier entry"},
		{`{"start":true},`, ``, "must have a start"},
		{`{"start":true},`, `{"choice":{"seat":0,"option":"add"}},{"start":true},`, "before the start"},
		{`"revision":1,`, ``, "revision must be 1 or more"},
		{`"format":1`, `"format":"1"`, "format needs a whole number in range where it has a JSON string"},
		{`"entries":[`, "\n\n \"entries\"[", "at line 3, column 11"},
		{`,"name":"B"`, ``, "no player or no name"},
		{`,"pass":true`, ``, "does not lead to the recorded events"},
		{`"round":1`, `"round":9`, "the snapshot is not the position"},
		{`{"start":true}`, `{},{"start":true}`, "must be one of"},
		{`"result":null`, `"result":{"winners":[0],"ending":"goal"}`, "its result"},
	} {
		if !strings.Contains(saved, c.old) {
			t.Fatalf("the record has no %s: %s", c.old, saved)
		}
		if err := verify(strings.Replace(saved, c.old, c.new, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s as %s gives %v, want %q", c.old, c.new, err, c.want)
		}
	}
}

func TestSeedsSurviveAsText(t *testing.T) {
	for _, seed := range []engine.Seed{engine.SeedOf(0), engine.SeedOf(1<<64 - 1), engine.RandomSeed()} {
		var read engine.Seed
		if err := read.UnmarshalText([]byte(seed.String())); err != nil || read != seed {
			t.Errorf("%v came back as %v: %v", seed, read, err)
		}
	}
}

func TestDrawsAreEven(t *testing.T) {
	var deck engine.Set[uint8]
	members := []uint8{0, 63, 64, 200, 255}
	for _, id := range members {
		deck.Add(id)
	}
	rng, counts := engine.NewRand(engine.SeedOf(1)), map[uint8]int{}
	for range 50_000 {
		counts[deck.Pick(&rng)]++
	}
	for _, id := range members {
		if counts[id] < 9600 || counts[id] > 10_400 {
			t.Errorf("the picks were %v", counts)
		}
	}
}
