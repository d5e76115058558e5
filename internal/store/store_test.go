package store

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func noted(text string) Change {
	return Change{Status: []byte(`"` + text + `"`), Entries: []engine.Entry{{Note: &engine.Note{To: engine.Everyone, Text: text}}}}
}

func TestATableSurvivesAndOnlyOneWriterWins(t *testing.T) {
	ctx, path := t.Context(), filepath.Join(t.TempDir(), "a new folder", "what? #1.db")
	s, err := Open(ctx, path)
	must(t, err)
	for _, id := range []string{"a", "b"} {
		table := &Table{ID: id, Header: engine.Header{Game: "toy", ContentHash: "h"}, Content: []byte("cards"), Change: noted("first")}
		table.Grants = map[string]Grant{"token": {engine.Only(1), true}}
		must(t, s.Create(ctx, table))
	}
	must(t, s.Append(ctx, "a", 0, noted("second")))
	if err := s.Append(ctx, "a", 0, noted("late")); !errors.Is(err, ErrConflict) {
		t.Errorf("a second append at version 0 gives %v", err)
	}
	must(t, s.Delete(ctx, "b"))
	must(t, s.Close())

	s, err = Open(ctx, path)
	must(t, err)
	defer s.Close()
	table, err := s.Load(ctx, "a")
	must(t, err)
	if table.Version != 1 || len(table.Entries) != 2 || table.Entries[1].Note.Text != "second" || string(table.Status) != `"second"` ||
		string(table.Content) != "cards" || table.Grants["token"] != (Grant{engine.Only(1), true}) {
		t.Errorf("loaded %+v", table)
	}
	if listed, err := s.List(ctx, "token"); err != nil || len(listed) != 1 || listed[0].ID != "a" {
		t.Errorf("listed %v: %v", listed, err)
	}
	if _, err := s.Load(ctx, "b"); !errors.Is(err, ErrNotFound) {
		t.Errorf("a deleted table gives %v", err)
	}
	var sync, leftOver int
	must(t, s.db.QueryRow(`SELECT synchronous, (SELECT count(*) FROM appends WHERE table_id = 'b') FROM pragma_synchronous`).Scan(&sync, &leftOver))
	if sync != 2 || leftOver != 0 {
		t.Errorf("synchronous is %d (2 is full), and the deleted table left %d rows", sync, leftOver)
	}
}

func TestAnUnusableDatabaseIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	file := func(name string) string { return filepath.Join(dir, name) }
	run := func(name, statement string) {
		db, err := sql.Open("sqlite", file(name))
		must(t, err)
		_, err = db.Exec(statement)
		must(t, errors.Join(err, db.Close()))
	}
	must(t, os.WriteFile(file("notes"), []byte(strings.Repeat("not a database\n", 20)), 0o600))
	run("foreign", `CREATE TABLE recipes (name TEXT)`)
	newer, err := Open(t.Context(), file("newer"))
	must(t, err)
	must(t, newer.Close())
	run("newer", `INSERT INTO lair_schema (version_id, is_applied) VALUES (999, 1)`)

	for path, want := range map[string]string{
		file("notes"): "not a database", file("notes/lair.db"): "cannot be used", dir: "cannot be used",
		file("foreign"): "another program", file("newer"): "a newer Lair", "postgres://db/lair": "SQLite file",
	} {
		before, _ := os.ReadFile(path)
		_, err := Open(t.Context(), path)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "--db") {
			t.Errorf("%s gives %v, want %q and the way out", path, err, want)
		}
		if after, _ := os.ReadFile(path); string(after) != string(before) {
			t.Errorf("%s was changed", path)
		}
	}
}
