package store

import (
	"bufio"
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/klauspost/compress/gzip"
	sqlite3 "modernc.org/sqlite/lib"
)

// Unpacked is a backup that has been read whole, into a temporary database with this Lair's schema.
type Unpacked struct {
	Summary
	folder string
	db     *Store
}

// Unpack reads and checks a backup. Its errors follow the file's name.
func Unpack(ctx context.Context, in io.Reader) (*Unpacked, error) {
	lines, header, err := openBackup(in)
	if err != nil {
		return nil, err
	}
	u := &Unpacked{Summary: Summary{Made: header.Made, Rows: map[string]int{}}}
	if u.folder, err = os.MkdirTemp("", "lair-restore-"); err != nil {
		return nil, noRoomToCheck(err)
	}
	if err := u.fill(ctx, lines, header.Schema); err != nil {
		u.Close()
		if errors.Is(classify(err), ErrFull) {
			err = noRoomToCheck(err)
		}
		return nil, err
	}
	return u, nil
}

// Close deletes the temporary database.
func (u *Unpacked) Close() {
	if u.db != nil {
		_ = u.db.Close()
	}
	_ = os.RemoveAll(u.folder)
}

func noRoomToCheck(cause error) error {
	return fmt.Errorf("it cannot be checked in %s (%w); make room there, or name another folder in TMPDIR", os.TempDir(), cause)
}

func brokenBackup(cause error) error {
	if errors.Is(cause, io.ErrUnexpectedEOF) || errors.Is(cause, io.EOF) {
		return errors.New("it is cut short; copy it again, or use another backup")
	}
	return fmt.Errorf("it is damaged (%w); copy it again, or use another backup", cause)
}

func openBackup(in io.Reader) (lines *json.Decoder, header backupHeader, err error) {
	notBackup := errors.New("it is not a backup that lair backup made")
	buffered := bufio.NewReader(in)
	switch start, err := buffered.Peek(16); {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, header, err
	case bytes.HasPrefix(start, []byte("SQLite format")):
		return nil, header, errors.New("it is a database, not a backup; serve it with --db, or make a backup of it with lair backup --db")
	case len(start) == 0:
		return nil, header, errors.New("it is empty")
	case !bytes.HasPrefix(start, []byte("\x1f\x8b")):
		return nil, header, notBackup
	}
	unzipped, err := gzip.NewReader(buffered)
	if err != nil {
		return nil, header, brokenBackup(err)
	}
	lines = json.NewDecoder(unzipped)
	lines.UseNumber()
	if err := lines.Decode(&header); err != nil || header.Format < 1 {
		if _, err := io.Copy(io.Discard, unzipped); err != nil {
			return nil, header, brokenBackup(err)
		}
		return nil, header, notBackup
	}
	switch {
	case header.Format > backupFormat:
		return nil, header, fmt.Errorf("a newer Lair wrote it (format %d, and this one knows %d), so it needs that Lair", header.Format, backupFormat)
	case header.Schema < 1:
		return nil, header, brokenBackup(errors.New("it names no schema"))
	}
	return lines, header, checkNotNewer(header.Schema)
}

// fill loads the rows under the schema that they were saved with, so that the migrations upgrade them as they would a database.
func (u *Unpacked) fill(ctx context.Context, lines *json.Decoder, schema int64) error {
	tables, err := layoutAt(ctx, schema)
	if err != nil {
		return err
	}
	if u.db, err = connect(ctx, filepath.Join(u.folder, "lair.db")); err != nil {
		return err
	}
	if _, err := u.db.writers.ExecContext(ctx, `PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF`); err != nil {
		return err
	}
	if err := u.db.upgrade(ctx, schema); err != nil {
		return err
	}
	if err := connected(ctx, u.db.writers, func(q *querier) error {
		return q.transact(nil, func(q *querier) error {
			if err := u.load(q, lines, tables); err != nil {
				return err
			}
			return q.tx.Commit()
		})
	}); err != nil {
		return err
	}
	if err := u.db.upgrade(ctx, latestSchema()); err != nil {
		return err
	}
	return connected(ctx, u.db.writers, u.mendReferences)
}

// load wants a section for each of the tables.
func (u *Unpacked) load(q *querier, lines *json.Decoder, tables []sqlTable) error {
	for len(tables) > 0 {
		var head section
		if err := lines.Decode(&head); err != nil {
			return brokenBackup(err)
		}
		i := slices.IndexFunc(tables, func(t sqlTable) bool { return t.name == head.Table && slices.Equal(t.columns, head.Columns) })
		if i < 0 {
			return brokenBackup(fmt.Errorf("its part %q does not fit its schema", head.Table))
		}
		if err := u.loadRows(q, lines, tables[i]); err != nil {
			return err
		}
		tables = slices.Delete(tables, i, i+1)
	}
	if _, err := lines.Token(); err == nil {
		return brokenBackup(errors.New("more follows its end"))
	} else if !errors.Is(err, io.EOF) { // reading the end is what tests the checksum
		return brokenBackup(err)
	}
	return nil
}

// nextIsRow leaves a failure to be found by the next read.
func nextIsRow(lines *json.Decoder) bool {
	next, ahead := [1]byte{' '}, lines.More()
	for unread := lines.Buffered(); ahead && next[0] <= ' '; {
		n, _ := unread.Read(next[:])
		ahead = n > 0
	}
	return next[0] == '['
}

func (u *Unpacked) loadRows(q *querier, lines *json.Decoder, table sqlTable) error {
	insert, err := q.tx.PrepareContext(q.ctx, table.insertion(1))
	if err != nil {
		return err
	}
	defer insert.Close()
	for nextIsRow(lines) {
		var row []any
		if err := lines.Decode(&row); err != nil {
			return brokenBackup(err)
		} else if len(row) != len(table.columns) {
			return brokenBackup(fmt.Errorf("a row of %s has %d values", table.name, len(row)))
		}
		for i, value := range row {
			if row[i], err = decoded(value); err != nil {
				return brokenBackup(err)
			}
		}
		if _, err := insert.ExecContext(q.ctx, row...); sqliteCode(err) == sqlite3.SQLITE_CONSTRAINT {
			return brokenBackup(err)
		} else if err != nil {
			return err
		}
		u.Rows[table.name]++
	}
	return nil
}

// decoded undoes encodable. A number goes in as its digits, which its column converts.
func decoded(value any) (any, error) {
	switch value := value.(type) {
	case json.Number:
		return value.String(), nil
	case map[string]any:
		encoded, _ := value["base64"].(string)
		text, err := base64.StdEncoding.DecodeString(encoded)
		return string(text), err
	case []any:
		return nil, errors.New("a row holds a list")
	}
	return value, nil
}

// mendReferences lets the backup of a damaged database be restored. A table that has lost its
// content is kept, to be exported, and rows that have lost their table go.
func (u *Unpacked) mendReferences(q *querier) error {
	contents, err := q.exec(`INSERT INTO contents (hash, body) SELECT DISTINCT content_hash, '' FROM tables WHERE content_hash NOT IN (SELECT hash FROM contents)`)
	if err != nil {
		return err
	}
	u.Mended += int(contents)
	orphaned, err := q.texts(`SELECT DISTINCT "table" FROM pragma_foreign_key_check`)
	for _, table := range orphaned {
		orphans, err := q.exec(`DELETE FROM `+table+` WHERE rowid IN (SELECT "rowid" FROM pragma_foreign_key_check($1))`, table)
		if err != nil {
			return err
		}
		u.Mended += int(orphans)
	}
	return err
}
