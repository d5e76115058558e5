package table

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
)

// Writer is what a Lair must know to go on with a table: the record format and the rules' revision of the latest that changed it.
type Writer struct {
	Format   int `json:"format"`
	Revision int `json:"revision"`
}

func writerOf(game *games.Game) Writer { return Writer{engine.RecordFormat, game.Revision} }

func (w Writer) newerThan(own Writer) bool { return w.Format > own.Format || w.Revision > own.Revision }

// An older Lair would take a newer one's moves for those of a wrong rule, and rewind them.
var errNewer = Refuse(Broken, "a newer Lair has played at this table, so this one leaves it as it is; nothing is lost, and it opens once Lair is upgraded")

// tellNewerFromDamaged gives errNewer for a table that failed to load only because this Lair is too old to read it.
func (m *Manager) tellNewerFromDamaged(ctx context.Context, id string, failure error) error {
	if !errors.Is(failure, ErrDamaged) {
		return failure
	}
	raw, err := m.store.Raw(ctx, id)
	if err != nil {
		return failure
	}
	var header struct {
		Game string
		Writer
	}
	var status struct{ Writer Writer }
	_ = errors.Join(json.Unmarshal([]byte(raw.Header), &header), json.Unmarshal([]byte(raw.Status), &status)) // what cannot be read is not newer
	if header.Format > engine.RecordFormat {
		return errNewer
	}
	if game, err := m.games.Find(header.Game); err == nil && (header.newerThan(writerOf(game)) || status.Writer.newerThan(writerOf(game))) {
		return errNewer
	}
	return failure
}
