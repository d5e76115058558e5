package store

import (
	"context"
	"database/sql"
	"slices"
	"strings"
)

// sqlTable is one of the SQL tables that the migrations make. Backups learn them from a database
// that has just been migrated, so there is no list to forget a table or a column in.
type sqlTable struct {
	name           string
	columns, types []string
}

func (t sqlTable) columnList() string { return strings.Join(t.columns, ", ") }

// insertion is the statement that inserts that many rows.
func (t sqlTable) insertion(rows int) string {
	values := make([]string, rows)
	for i := range values {
		values[i] = "(" + placeholders(i*len(t.columns), len(t.columns)) + ")"
	}
	return `INSERT INTO ` + t.name + ` (` + t.columnList() + `) VALUES ` + strings.Join(values, ", ")
}

// layoutAt lists the SQL tables of a schema version, each after those that it refers to.
func layoutAt(ctx context.Context, schema int64) (tables []sqlTable, err error) {
	model, err := connect(ctx, InMemory)
	if err != nil {
		return nil, err
	}
	defer model.Close()
	if err := model.upgrade(ctx, schema); err != nil {
		return nil, err
	}
	err = connected(ctx, model.readers, func(q *querier) error {
		names, err := model.backend.tableNames(q)
		if err == nil {
			tables, err = describe(q, slices.DeleteFunc(names, func(name string) bool { return name == versionTable }), nil)
		}
		return err
	})
	return tables, err
}

// describe adds those tables that are not yet known.
func describe(q *querier, names []string, known []sqlTable) ([]sqlTable, error) {
	for _, name := range names {
		if slices.ContainsFunc(known, func(t sqlTable) bool { return t.name == name }) {
			continue
		}
		parents, err := q.texts(`SELECT "table" FROM pragma_foreign_key_list($1) WHERE "table" <> $1`, name)
		if err != nil {
			return nil, err
		}
		if known, err = describe(q, parents, known); err != nil {
			return nil, err
		}
		table := sqlTable{name: name}
		if err := q.each(func(rows *sql.Rows) error {
			var column, kind string
			err := rows.Scan(&column, &kind)
			table.columns, table.types = append(table.columns, column), append(table.types, kind)
			return err
		}, `SELECT name, type FROM pragma_table_info($1) ORDER BY cid`, name); err != nil {
			return nil, err
		}
		known = append(known, table)
	}
	return known, nil
}
