package store_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/store/storetest"
)

// inhabited is a closed database with something in every SQL table.
func inhabited(t *testing.T, kind storetest.Kind) string {
	t.Helper()
	ctx, address := t.Context(), kind.Address(t)
	s := storetest.Open(t, address)
	create(t, s, "a", "damaged")
	second := noted("sécond <&>")
	second.Unlocks, second.Grants = []store.Unlock{{Box: "box", Game: "toy", ID: "007"}}, map[string]store.Grant{"guest": {Seats: 1}}
	must(t, s.Append(ctx, "a", 0, second))
	must(t, s.Say(ctx, "a", &store.Message{Seat: -1, Name: "The host", Text: "🐉"}))
	must(t, s.Close())
	storetest.Exec(t, address, `INSERT INTO packs VALUES ('p', 'owner', 'toy', 'p.yaml', 'P', '', 9007199254740993, 1, 'rooms: []')`)
	storetest.Exec(t, address, `UPDATE appends SET entries = '[{"no' WHERE table_id = 'damaged'`)
	return address
}

func backUp(t *testing.T, address string) []byte {
	t.Helper()
	var file bytes.Buffer
	_, err := store.Backup(t.Context(), address, &file)
	must(t, err)
	return file.Bytes()
}

func restore(ctx context.Context, file []byte, address string, replace bool) error {
	backup, err := store.Unpack(ctx, bytes.NewReader(file))
	if err != nil {
		return err
	}
	defer backup.Close()
	return backup.Restore(ctx, address, replace)
}

func unzip(t *testing.T, file []byte) string {
	t.Helper()
	reader, err := gzip.NewReader(bytes.NewReader(file))
	must(t, err)
	text, err := io.ReadAll(reader)
	must(t, err)
	return string(text)
}

func zip(text string) []byte {
	var file bytes.Buffer
	writer := gzip.NewWriter(&file)
	_, _ = io.WriteString(writer, text)
	_ = writer.Close()
	return file.Bytes()
}

// everyRow reads a SQLite file without the store's help, and wants something in each of its tables.
func everyRow(t *testing.T, path string) (all []string) {
	t.Helper()
	db := storetest.SQL(t, path)
	defer db.Close()
	var queries string
	must(t, db.QueryRow(`SELECT group_concat(format('SELECT %Q || group_concat(%s, ''|'') FROM (SELECT * FROM %s ORDER BY 1, 2)', t.name,
			(SELECT group_concat('quote(' || name || ')', ' || ') FROM pragma_table_info(t.name)), t.name), ';')
		FROM sqlite_schema AS t WHERE type = 'table' AND name NOT IN ('lair_schema', 'sqlite_sequence')`).Scan(&queries))
	for query := range strings.SplitSeq(queries, ";") {
		var rows string
		if err := db.QueryRow(query).Scan(&rows); err != nil {
			t.Fatalf("%s finds nothing; add a row to inhabited: %v", query, err)
		}
		all = append(all, rows)
	}
	return all
}

func TestEveryRowGoesToPostgreSQLAndBack(t *testing.T) {
	first, middle, last := inhabited(t, storetest.SQLite), storetest.Postgres.Address(t), storetest.SQLite.Address(t)
	must(t, restore(t.Context(), backUp(t, first), middle, false))
	storetest.Exec(t, middle, `CREATE TABLE recipes AS SELECT 'another program''s' AS name`)
	must(t, restore(t.Context(), backUp(t, middle), last, false))
	if before, after := everyRow(t, first), everyRow(t, last); !slices.Equal(before, after) {
		t.Errorf("the rows were\n%q, and are\n%q", before, after)
	}
	s := storetest.Open(t, middle)
	must(t, s.Append(t.Context(), "a", 1, noted("third")))
	wantNotes(t, s, "a", "first", "sécond <&>", "third")
}

func TestTheBackupOfADamagedDatabaseRestores(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		from, to := inhabited(t, storetest.SQLite), kind.Address(t)
		storetest.Exec(t, from, `UPDATE appends SET entries = CAST(x'5bff00' AS TEXT) WHERE table_id = 'damaged';
			UPDATE tables SET content_hash = 'lost', updated_at = 'noon' WHERE id = 'damaged';
			INSERT INTO appends VALUES ('no table', 0, '[]')`)
		backup, err := store.Unpack(t.Context(), bytes.NewReader(backUp(t, from)))
		must(t, err)
		defer backup.Close()
		must(t, backup.Restore(t.Context(), to, false))
		s := storetest.Open(t, to)
		wantNotes(t, s, "a", "first", "sécond <&>")
		entries, mended := "[\xff\x00", 2
		if kind == storetest.Postgres {
			entries, mended = "[\uFFFD\uFFFD", 4
		}
		if raw, err := s.Raw(t.Context(), "damaged"); err != nil || raw.Appends[0].Entries != entries || backup.Mended != mended {
			t.Errorf("the damaged table is %+v, and %d rows were mended: %v", raw, backup.Mended, err)
		}
	})
}

// Each schema leaves a backup in testdata, which is never changed.
func TestTheBackupsOfEverySchemaRestore(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		schemas, err := os.ReadDir("migrations")
		must(t, err)
		address := kind.Address(t)
		for i := range schemas {
			name := fmt.Sprintf("testdata/backup-schema-%d.jsonl", i+1)
			text, err := os.ReadFile(name)
			if err != nil {
				t.Fatalf("%v; write it with this:\n%s", err, unzip(t, backUp(t, inhabited(t, storetest.SQLite))))
			}
			must(t, restore(t.Context(), zip(string(text)), address, true))
			s := storetest.Open(t, address)
			must(t, s.Append(t.Context(), "a", 1, noted("third")))
			wantNotes(t, s, "a", "first", "sécond <&>", "third")
			must(t, s.Close())
		}
	})
}

func TestABackupLeavesAnOlderSchemaAsItIs(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		old, to := inhabited(t, kind), kind.Address(t)
		storetest.Exec(t, old, `DROP TABLE packs; DROP INDEX tables_with_bots_due; ALTER TABLE tables DROP COLUMN bots_due;
			DELETE FROM lair_schema WHERE version_id > 2`)
		before := fingerprint(t, old)
		must(t, restore(t.Context(), backUp(t, old), to, false))
		if !bytes.Equal(fingerprint(t, old), before) {
			t.Error("the backup changed the database")
		}
		wantNotes(t, storetest.Open(t, to), "a", "first", "sécond <&>")
	})
}

func TestNoBrokenBackupPassesItsCheck(t *testing.T) {
	source, scratch := inhabited(t, storetest.SQLite), t.TempDir()
	file := backUp(t, source)
	text := unzip(t, file)
	t.Setenv("TMPDIR", scratch)
	refused := func(what string, file []byte, want string) {
		t.Helper()
		if _, err := store.Unpack(t.Context(), bytes.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", what, err, want)
		}
	}
	for _, end := range []int{5, 20, len(file) / 3, len(file) / 2, len(file) - 9, len(file) - 8, len(file) - 4, len(file) - 1} {
		refused(fmt.Sprint("a file cut at ", end), file[:end], "cut short")
	}
	for _, at := range []int{12, len(file) / 2, len(file) - 20, len(file) - 6, len(file) - 2} {
		changed := slices.Clone(file)
		changed[at] ^= 4
		refused(fmt.Sprint("a bit changed at ", at), changed, "copy it again")
	}
	refused("nothing", nil, "empty")
	refused("words", []byte("some words"), "not a backup")
	refused("another gzip", zip(`{"recipes": []}`), "not a backup")
	refused("a database", fingerprint(t, source), "lair backup --db")
	refused("two backups", slices.Concat(file, file), "more follows")
	refused("a missing part", zip(text[:strings.LastIndex(text, `{"table"`)]), "cut short")
	refused("an unknown part", zip(strings.Replace(text, `"table":"packs"`, `"table":"sacks"`, 1)), "sacks")
	refused("a short row", zip(strings.Replace(text, `["h","cards"]`, `["h"]`, 1)), "has 1 values")
	refused("a row twice", zip(strings.Replace(text, `["h","cards"]`, `["h","cards"] ["h","cards"]`, 1)), "damaged")
	refused("a newer format", zip(strings.Replace(text, `"lair_backup":1`, `"lair_backup":2`, 1)), "a newer Lair")
	refused("a newer schema", zip(strings.Replace(text, `"schema":`, `"schema":99`, 1)), "a newer Lair")
	if left, _ := filepath.Glob(filepath.Join(scratch, "*")); len(left) > 0 {
		t.Errorf("the checks left %v", left)
	}
}

func TestARestoreOverwritesOnlyWhenToldToAndThenAllOrNothing(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		t.Parallel()
		ctx, file, address := t.Context(), backUp(t, inhabited(t, storetest.SQLite)), kind.Address(t)
		s := storetest.Open(t, address)
		create(t, s, "old")
		wantError(t, "a restore beside a server", restore(ctx, file, address, true), store.ErrInUse)
		must(t, s.Append(ctx, "old", 0, noted("second")))
		must(t, s.Close())

		before := fingerprint(t, address)
		wantError(t, "a restore over a table", restore(ctx, file, address, false), store.ErrNotEmpty)
		if !bytes.Equal(fingerprint(t, address), before) {
			t.Error("a refused restore changed the database")
		}

		storetest.Exec(t, address, `CREATE UNIQUE INDEX one_grant_each ON grants (table_id)`)
		if err := restore(ctx, file, address, true); err == nil || errors.Is(err, store.ErrInUse) {
			t.Fatalf("a restore that must fail halfway gives %v", err)
		}
		s = storetest.Open(t, address)
		wantNotes(t, s, "old", "first", "second")
		must(t, s.Close())

		storetest.Exec(t, address, `DROP INDEX one_grant_each`)
		must(t, restore(ctx, file, address, true))
		if listed, err := storetest.Open(t, address).ListAll(ctx); err != nil || len(listed) != 2 || count(t, address, `appends WHERE table_id = 'old'`) != 0 {
			t.Errorf("after the restore there are %v: %v", listed, err)
		}
	})
}

func TestNoRestoreGoesIntoAnotherProgramsDatabase(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		file, foreign := backUp(t, inhabited(t, storetest.SQLite)), kind.Address(t)
		storetest.Exec(t, foreign, `CREATE TABLE tables (legs INTEGER)`)
		before := fingerprint(t, foreign)
		if err := restore(t.Context(), file, foreign, true); err == nil || !strings.Contains(err.Error(), "another program") || !bytes.Equal(fingerprint(t, foreign), before) {
			t.Errorf("it gives %v, or has changed the database", err)
		}
	})
}
