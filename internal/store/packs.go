package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// Pack is an uploaded pack. Lists leave its Text out.
type Pack struct {
	ID    string    `json:"id"`
	Game  string    `json:"game"`
	File  string    `json:"file"`
	Name  string    `json:"name"`
	About string    `json:"about"`
	Size  int       `json:"size"`
	Added time.Time `json:"added,omitzero"`
	Text  string    `json:"text,omitempty"`
}

// PackRoom is what is stored already, when a pack is to be added.
type PackRoom struct {
	OwnPacks, OwnBytes, AllBytes int64
}

// EveryOwner stands for the hash of each pack's owner.
const EveryOwner = "*"

// AddPack stores a pack for an owner, unless fits says that there is no room. One that the owner has already only gets a new date.
func (s *Store) AddPack(ctx context.Context, ownerHash string, pack *Pack, fits func(PackRoom) bool) (stored bool, err error) {
	pack.Added = time.UnixMilli(time.Now().UnixMilli()).UTC()
	err = s.write(ctx, func(q *querier) error {
		renewed, err := q.exec(`UPDATE packs SET added_at = $1 WHERE id = $2 AND owner_hash = $3`, pack.Added.UnixMilli(), pack.ID, ownerHash)
		if stored = renewed > 0; stored || err != nil {
			return err
		}
		var room PackRoom
		err = q.row(`SELECT count(*) FILTER (WHERE owner_hash = $1), CAST(coalesce(sum(size) FILTER (WHERE owner_hash = $1), 0) AS BIGINT),
			CAST(coalesce(sum(size), 0) AS BIGINT) FROM packs`, ownerHash).Scan(&room.OwnPacks, &room.OwnBytes, &room.AllBytes)
		if stored = err == nil && fits(room); !stored {
			return err
		}
		_, err = q.exec(`INSERT INTO packs (id, owner_hash, game, file, name, about, size, added_at, body)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING`,
			pack.ID, ownerHash, pack.Game, pack.File, pack.Name, pack.About, pack.Size, pack.Added.UnixMilli(), pack.Text)
		return err
	})
	return stored, err
}

const packColumns = `id, game, file, name, about, size, added_at`

func scanPack(scan func(...any) error, pack *Pack, more ...any) error {
	var added int64
	err := scan(append([]any{&pack.ID, &pack.Game, &pack.File, &pack.Name, &pack.About, &pack.Size, &added}, more...)...)
	pack.Added = time.UnixMilli(added).UTC()
	return err
}

// Packs lists an owner's packs, latest first.
func (s *Store) Packs(ctx context.Context, ownerHash string) (packs []Pack, err error) {
	query, args := `SELECT `+packColumns+` FROM packs WHERE owner_hash = $1`, []any{ownerHash}
	if ownerHash == EveryOwner {
		query, args = `SELECT `+packColumns+` FROM packs`, nil
	}
	err = s.read(ctx, func(q *querier) error {
		return q.each(func(rows *sql.Rows) error {
			packs = append(packs, Pack{})
			return scanPack(rows.Scan, &packs[len(packs)-1])
		}, query+` ORDER BY added_at DESC, id`, args...)
	})
	return packs, err
}

// Pack finds anyone's pack, with its text.
func (s *Store) Pack(ctx context.Context, id string) (pack Pack, found bool, err error) {
	err = s.read(ctx, func(q *querier) error {
		err := scanPack(q.row(`SELECT `+packColumns+`, body FROM packs WHERE id = $1 ORDER BY added_at LIMIT 1`, id).Scan, &pack, &pack.Text)
		if found = err == nil; errors.Is(err, sql.ErrNoRows) {
			return nil
		}
		return err
	})
	return pack, found, err
}

// DeletePack removes an owner's copy of a pack, and reports whether there was one.
func (s *Store) DeletePack(ctx context.Context, ownerHash, id string) (found bool, err error) {
	err = s.write(ctx, func(q *querier) error {
		deleted, err := q.exec(`DELETE FROM packs WHERE id = $1 AND $2 IN (owner_hash, '`+EveryOwner+`')`, id, ownerHash)
		found = deleted > 0
		return err
	})
	return found, err
}
