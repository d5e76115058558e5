package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/klauspost/compress/gzip"
)

// A backup is gzipped JSON, a value to a line: a backupHeader, and then for each SQL table a section and its rows.
// gzip's checksum shows whether it is whole.
const backupFormat = 1

type backupHeader struct {
	Format int       `json:"lair_backup"`
	Schema int64     `json:"schema"`
	Made   time.Time `json:"made"`
}

type section struct {
	Table   string   `json:"table"`
	Columns []string `json:"columns"`
}

// notText holds damaged text, which a JSON string would alter.
type notText struct {
	Bytes []byte `json:"base64"`
}

// Summary tells of a backup.
type Summary struct {
	Made time.Time
	// Rows counts the rows of each SQL table.
	Rows map[string]int
	// Mended counts the damaged rows that a restore had to alter or leave out.
	Mended int
	// Lost names what a backup lacks some of, because the database's own pages are damaged.
	Lost []string
}

// Backup writes the whole database as it is at one moment. It holds up no move and changes nothing, not even an older schema.
func Backup(ctx context.Context, address string, out io.Writer) (Summary, error) {
	if isFile(address) {
		if _, err := os.Stat(address); errors.Is(err, fs.ErrNotExist) {
			return Summary{}, unusable(address, errors.New("there is no such file"))
		}
	}
	s, err := connect(ctx, address)
	if err != nil {
		return Summary{}, unusable(address, err)
	}
	defer s.Close()
	summary := Summary{Made: time.Now().UTC().Truncate(time.Second), Rows: map[string]int{}}
	err = connected(ctx, s.readers, func(q *querier) error {
		if err := s.backend.takeTime(q); err != nil {
			return err
		}
		return q.transact(oneMoment, func(q *querier) error {
			schema, err := s.schemaVersion(q)
			if err == nil && schema == 0 {
				err = errors.New("no Lair has used it")
			}
			if err != nil {
				return unusable(address, err)
			}
			return s.writeBackup(q, backupHeader{backupFormat, schema, summary.Made}, out, &summary)
		})
	})
	return summary, err
}

func (s *Store) writeBackup(q *querier, header backupHeader, out io.Writer, summary *Summary) error {
	tables, err := layoutAt(q.ctx, header.Schema)
	if err != nil {
		return err
	}
	zipped := gzip.NewWriter(out)
	lines := json.NewEncoder(zipped)
	lines.SetEscapeHTML(false)
	if err := lines.Encode(header); err != nil {
		return err
	}
	for _, table := range tables {
		if err := lines.Encode(section{table.name, table.columns}); err != nil {
			return err
		}
		write := func(row []any) error {
			summary.Rows[table.name]++
			for i, value := range row {
				row[i] = encodable(value)
			}
			return lines.Encode(row)
		}
		var lost []string
		if s.Shared() {
			err = table.eachRow(q, write)
		} else {
			lost, err = table.eachReadableRow(q, write)
		}
		if err != nil {
			return err
		}
		for _, key := range lost {
			summary.Lost = append(summary.Lost, table.describeRow(key))
		}
	}
	slices.Sort(summary.Lost)
	summary.Lost = slices.Compact(summary.Lost)
	return zipped.Close()
}

// describeRow says what a row with that first column belongs to.
func (t sqlTable) describeRow(first string) string {
	if t.name == "tables" || t.columns[0] == "table_id" {
		return "table " + first
	}
	return t.name
}

func encodable(value any) any {
	if bytes, ok := value.([]byte); ok {
		value = string(bytes)
	}
	if text, ok := value.(string); ok && !utf8.ValidString(text) {
		return notText{[]byte(text)}
	}
	return value
}

// eachRow reuses the slice that it gives to use.
func (t sqlTable) eachRow(q *querier, use func([]any) error) error { return t.eachRowWhere(q, use, "") }

func (t sqlTable) eachRowWhere(q *querier, use func([]any) error, clause string, args ...any) error {
	row, into := make([]any, len(t.columns)), make([]any, len(t.columns))
	for i := range row {
		into[i] = &row[i]
	}
	return q.each(func(rows *sql.Rows) error {
		if err := rows.Scan(into...); err != nil {
			return err
		}
		return use(row)
	}, `SELECT `+t.columnList()+` FROM `+t.name+` `+clause, args...)
}
