package table

import (
	"bytes"
	"encoding/json"
	"errors"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/toy"
	"github.com/lair/lair/internal/store/storetest"
)

func TestADamagedTableSaysSoAndCanBeExportedAndDeleted(t *testing.T) {
	const noRecord = -1
	for name, c := range map[string]struct {
		statement string
		// total is where the salvaged game stands, after four moves that each added 1.
		total int16
	}{
		"a row of bad JSON":    {`UPDATE appends SET entries = '[{"cho' WHERE table_id = $1 AND version = 3`, 2},
		"a missing row":        {`DELETE FROM appends WHERE table_id = $1 AND version = 2`, 1},
		"a missing last row":   {`DELETE FROM appends WHERE table_id = $1 AND version = 4`, 3},
		"a missing first row":  {`DELETE FROM appends WHERE table_id = $1 AND version = 0`, noRecord},
		"unusable snapshots":   {`UPDATE appends SET entries = replace(entries, '"turn":', '"tern":') WHERE table_id = $1`, 4},
		"a status of bad JSON": {`UPDATE tables SET status = '{' WHERE id = $1`, 4},
		"a seat too many":      {`UPDATE grants SET seats = 32 WHERE table_id = $1 AND seats = 2`, 4},
		"a header of bad JSON": {`UPDATE tables SET header = 'x' WHERE id = $1`, noRecord},
	} {
		t.Run(name, func(t *testing.T) {
			s := sit(t, toy.Flaws{}, engine.Human, engine.Human)
			for turn := range 4 {
				if s.move(turn%2, "add"); s.prompt(1) == "object" {
					s.move(1, "pass")
				}
			}
			neighbour, id, host := s.another(Spec{}, engine.Human), s.Now().ID, s.created.HostToken
			storetest.Exec(t, s.path, c.statement, id)
			m := toyManager(s.db, toy.Flaws{})
			_, err := m.Get(t.Context(), id)
			s.wantRefusal(err, Broken, "cannot be opened")
			neighbour.get(m, neighbour.Now().ID)
			neighbour.move(0, "rest")
			if listed, err := m.List(t.Context(), host); err != nil || len(listed) != 1 || listed[0].Game != nil {
				t.Errorf("it is listed as %+v: %v", listed, err)
			}

			raw, err := m.Remains(t.Context(), id)
			s.must(err)
			if record := m.Salvage(raw); (record == nil) != (c.total == noRecord) {
				t.Errorf("the salvaged record is %+v", record)
			} else if record != nil {
				if again := s.reimport(m, record); again.total() != c.total {
					t.Errorf("the salvaged game has a total of %d", again.total())
				}
			}
			s.must(m.Delete(t.Context(), id, host))
			_, err = m.Get(t.Context(), id)
			s.wantRefusal(err, NotFound, "no such table")
		})
	}
}

// reimport takes a record by way of its file.
func (s *sitting) reimport(m *Manager, record *engine.Record) *sitting {
	s.Helper()
	file, err := json.Marshal(record)
	s.must(err)
	read, err := engine.ReadRecord(bytes.NewReader(file))
	s.must(err)
	created, err := m.Import(s.Context(), read, "")
	s.must(err)
	return &sitting{T: s.T, Table: created.Table, created: created}
}

func TestAPanicWhileLoadingIsKeptToItsTable(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, engine.Human)
	s.move(0, "add")
	m := toyManager(s.db, toy.Flaws{})
	m.games[0].Load = func([]byte, engine.Setup) (engine.Ruleset, error) { panic("a bug") }
	if _, err := m.Get(t.Context(), s.Now().ID); !errors.Is(err, ErrDamaged) {
		t.Fatalf("got %v", err)
	}
	raw, err := m.Remains(t.Context(), s.Now().ID)
	if s.must(err); len(m.Salvage(raw).Entries) != s.Now().Journal.Len()+1 {
		t.Error("a record that could not be judged was cut")
	}
}

func TestASoundTablesSecretsCannotBeHadAsRemains(t *testing.T) {
	s := sit(t, toy.Flaws{}, engine.Human, engine.Human)
	_, err := s.manager.Remains(t.Context(), s.Now().ID)
	s.wantRefusal(err, Conflict, "not damaged")
	s.wantRefusal(s.manager.DeleteDamaged(t.Context(), s.Now().ID), Conflict, "not damaged")
}

func TestAWaitingRoomsRecordDoesNotTellItsSeed(t *testing.T) {
	s := errand(t, Spec{}, engine.Human, engine.OpenSeat)
	record, err := s.Export(t.Context(), s.seat(0))
	if s.must(err); record.Seed == s.Now().Header.Seed {
		t.Error("the record holds the seed")
	}
	s.reimport(s.manager, record)
}
