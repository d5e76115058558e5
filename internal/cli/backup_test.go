package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/store/storetest"
)

func databaseWithATable(t *testing.T) string {
	t.Helper()
	db := storetest.SQLite.Address(t)
	s := storetest.Open(t, db)
	defer s.Close()
	if err := s.Create(t.Context(), &store.Table{ID: "a"}); err != nil {
		t.Fatal(err)
	}
	return db
}

func TestABackupReplacesOnlyWhatItIsToldTo(t *testing.T) {
	db := databaseWithATable(t)
	t.Chdir(t.TempDir())
	t.Setenv("LAIR_DB", db)
	t.Setenv("LAIR_FORCE", "true")
	if err := os.WriteFile("old", []byte("last week's"), 0o600); err != nil {
		t.Fatal(err)
	}
	for want, args := range map[string][]string{
		"--force":             {"old"},
		"the database itself": {db, "--force"},
		"that is the":         {db + "-wal", "--force"},
		"a folder":            {".", "--force"},
		"no such file or":     {"nowhere/new"},
		"there is no such":    {"old", "--force", "--db", "mistyped.db"},
		"not a database":      {"new", "--db", "old"},
	} {
		_, said := lair(t, exitFailure, "", append([]string{"backup"}, args...)...)
		wantText(t, said, want)
	}
	_, said := lair(t, exitWrongCall, "", "backup", "postgres://lair:sesame@host/lair")
	wantText(t, said, "after --db")
	files, _ := filepath.Glob("*")
	if old, _ := os.ReadFile("old"); string(old) != "last week's" || !slices.Equal(files, []string{"old"}) {
		t.Errorf("refused backups left %v, and %q", files, old)
	}

	out, _ := lair(t, exitSuccess, "", "backup", "old", "--force")
	wantText(t, out, "Backed up 1 table, 0 chat messages")
	out, _ = lair(t, exitSuccess, "", "restore", "old", "--db", "new.db")
	wantText(t, out, "Restored 1 table")
}

func TestABackupGoesThroughAPipe(t *testing.T) {
	piped, _ := lair(t, exitSuccess, "", "backup", "-", "--db", databaseWithATable(t))
	out, _ := lair(t, exitSuccess, piped, "restore", "-", "--db", storetest.SQLite.Address(t))
	wantText(t, out, "Restored 1 table")
}

func TestARestoreSaysHowToGetPastARuinedFile(t *testing.T) {
	piped, _ := lair(t, exitSuccess, "", "backup", "-", "--db", databaseWithATable(t))
	ruined := storetest.SQLite.Address(t)
	if err := os.WriteFile(ruined, make([]byte, 8192), 0o600); err != nil {
		t.Fatal(err)
	}
	_, said := lair(t, exitFailure, piped, "restore", "-", "--db", ruined, "--force")
	wantText(t, said, "move that file away")
}

func TestNoCommandTouchesANewerLairsDatabase(t *testing.T) {
	db, file := databaseWithATable(t), filepath.Join(t.TempDir(), "lair.backup")
	lair(t, exitSuccess, "", "backup", file, "--db", db)
	storetest.Exec(t, db, `INSERT INTO lair_schema (version_id, is_applied) VALUES (999, TRUE)`)
	before, _ := os.ReadFile(db)
	for _, args := range [][]string{{"serve", "--no-browser", "--addr", "127.0.0.1:0"}, {"backup", "-"}, {"restore", file, "--force"}} {
		_, said := lair(t, exitFailure, "", append(args, "--db", db)...)
		if wantText(t, said, "a newer Lair"); args[0] == "restore" {
			wantText(t, said, "restore to a new file")
		}
		if after, _ := os.ReadFile(db); len(after) == 0 || !bytes.Equal(after, before) {
			t.Errorf("%s changed the database", args[0])
		}
	}
}
