package store

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/lair/lair/internal/engine"
)

// Message is a line of a table's chat. Numbers count from 1, and a host without a seat has the seat -1.
type Message struct {
	Number int         `json:"number"`
	Seat   engine.Seat `json:"seat"`
	Name   string      `json:"name"`
	Text   string      `json:"text"`
	Sent   time.Time   `json:"sent"`
}

// Say stores a message, and gives it its number and time.
func (s *Store) Say(ctx context.Context, id string, message *Message) error {
	message.Sent = time.UnixMilli(time.Now().UnixMilli()).UTC()
	return s.write(ctx, func(q *querier) error {
		// Locking the table's row makes servers number their messages in turn.
		if found, err := q.exec(`UPDATE tables SET version = version WHERE id = $1`, id); err != nil {
			return err
		} else if found == 0 {
			return ErrNotFound
		}
		if err := q.row(`SELECT coalesce(max(number), 0) + 1 FROM messages WHERE table_id = $1`, id).Scan(&message.Number); err != nil {
			return err
		}
		q.notices = append(q.notices, Notice{Kind: Said, Table: id, Version: int64(message.Number)})
		_, err := q.exec(`INSERT INTO messages (table_id, number, seat, name, body, sent_at) VALUES ($1, $2, $3, $4, $5, $6)`,
			id, message.Number, int(message.Seat), message.Name, message.Text, message.Sent.UnixMilli())
		return err
	})
}

// Messages gives the latest of a table's messages after a number, at most that many, oldest first.
func (s *Store) Messages(ctx context.Context, id string, after, most int) ([]Message, error) {
	messages := []Message{}
	err := s.read(ctx, func(q *querier) error {
		return q.each(func(rows *sql.Rows) error {
			var message Message
			var sent int64
			err := rows.Scan(&message.Number, &message.Seat, &message.Name, &message.Text, &sent)
			message.Sent = time.UnixMilli(sent).UTC()
			messages = append(messages, message)
			return err
		}, `SELECT number, seat, name, body, sent_at FROM messages WHERE table_id = $1 AND number > $2 ORDER BY number DESC LIMIT $3`, id, after, most)
	})
	slices.Reverse(messages)
	return messages, err
}
