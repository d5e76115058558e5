package store

import (
	"database/sql"
	"errors"
	"math"
)

// eachReadableRow is eachRow for a SQLite file, some of whose pages may be ruined. It gives the first column of each row that it cannot read.
func (t sqlTable) eachReadableRow(q *querier, use func([]any) error) (lost []string, err error) {
	last := int64(math.MinInt64)
	numbered := sqlTable{name: t.name, columns: append([]string{"rowid"}, t.columns...)}
	useNumbered := func(row []any) error {
		last, _ = row[0].(int64)
		return use(row[1:])
	}
	if err := numbered.eachRowWhere(q, useNumbered, `ORDER BY rowid`); !errors.Is(classify(err), ErrDamaged) {
		return nil, err
	}
	// The primary key's index lies in other pages, so it still lists the rows that are left.
	type key struct {
		rowid int64
		first string
	}
	var left []key
	if err := q.each(func(rows *sql.Rows) error {
		var k key
		err := rows.Scan(&k.rowid, &k.first)
		left = append(left, k)
		return err
	}, `SELECT rowid, `+t.columns[0]+` FROM `+t.name+` INDEXED BY sqlite_autoindex_`+t.name+`_1 WHERE +rowid > $1`, last); err != nil {
		return nil, err
	}
	for _, k := range left {
		if err := t.eachRowWhere(q, use, `WHERE rowid = $1`, k.rowid); errors.Is(classify(err), ErrDamaged) {
			lost = append(lost, k.first)
		} else if err != nil {
			return nil, err
		}
	}
	return lost, nil
}
