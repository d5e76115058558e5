package table

import (
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/store"
)

// LongestMessage is the most characters in a line of chat.
const LongestMessage = 300

// Speaker is the seat and name under which a caller chats and points: the first of theirs that a person plays.
func (m *Moment) Speaker(caller Caller) (engine.Seat, string) {
	for _, seats := range []engine.Seats{caller.Seats & m.People(), caller.Seats} {
		if list := seats.List(); len(list) > 0 {
			return list[0], m.Seats[list[0]].Name
		}
	}
	return engine.Spectator, "The host"
}

// Say adds a line to the table's chat. It is no commit, so no version, decision or undo changes.
func (t *Table) Say(ctx context.Context, caller Caller, text string) (store.Message, error) {
	message := store.Message{Text: strings.Join(strings.Fields(text), " ")}
	switch length := utf8.RuneCountInString(message.Text); {
	case !caller.Known():
		return message, caller.Require()
	case length == 0:
		return message, Refuse(Invalid, "the message is empty; type something to say")
	case length > LongestMessage:
		return message, Refuse(Invalid, "the message has %d characters, and the most is %d; send it in parts", length, LongestMessage)
	case strings.ContainsFunc(message.Text, unicode.IsControl):
		return message, Refuse(Invalid, "the message holds control characters; send plain text")
	}
	now := t.Now()
	message.Seat, message.Name = now.Speaker(caller)
	if err := t.manager.store.Say(ctx, now.ID, &message); err != nil {
		return message, storeRefusal(err)
	}
	return message, nil
}

// Chat gives the latest messages after a number, at most that many. Spectators may read them too.
func (t *Table) Chat(ctx context.Context, after, most int) ([]store.Message, error) {
	messages, err := t.manager.store.Messages(ctx, t.Now().ID, after, most)
	if err != nil {
		return nil, storeRefusal(err)
	}
	return messages, nil
}
