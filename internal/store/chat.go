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
	return s.transact(ctx, func(tx *sql.Tx) error {
		return tx.QueryRow(`INSERT INTO messages (table_id, number, seat, name, body, sent_at)
			SELECT $1, coalesce(max(number), 0) + 1, $2, $3, $4, $5 FROM messages WHERE table_id = $1 RETURNING number`,
			id, int(message.Seat), message.Name, message.Text, message.Sent.UnixMilli()).Scan(&message.Number)
	})
}

// Messages gives the latest of a table's messages after a number, at most that many, oldest first.
func (s *Store) Messages(ctx context.Context, id string, after, most int) ([]Message, error) {
	rows, err := s.db.QueryContext(ctx, `SELECT number, seat, name, body, sent_at FROM messages
		WHERE table_id = $1 AND number > $2 ORDER BY number DESC LIMIT $3`, id, after, most)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	messages := []Message{}
	for rows.Next() {
		var message Message
		var sent int64
		if err := rows.Scan(&message.Number, &message.Seat, &message.Name, &message.Text, &sent); err != nil {
			return nil, err
		}
		message.Sent = time.UnixMilli(sent).UTC()
		messages = append(messages, message)
	}
	slices.Reverse(messages)
	return messages, rows.Err()
}
