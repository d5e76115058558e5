package server

import (
	"context"

	"github.com/coder/websocket"
	g "maragu.dev/gomponents"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

// chatShown is how many of the latest messages a page loads.
const chatShown = 200

func (s *server) companyOf(now *table.Moment, caller table.Caller) ui.Company {
	online, watching := s.presence.count(now)
	company := ui.Company{Watching: watching, CanSpeak: caller.Known(), LongestMessage: table.LongestMessage}
	if caller.Seats == 0 {
		company.Watching = max(watching, 1) // the page may not have connected yet
	}
	for i, held := range now.Seats {
		seat := engine.Seat(i)
		person := ui.Person{Name: held.Name, Own: caller.Seats.Has(seat), Online: (online | caller.Seats).Has(seat), Awaited: now.Awaited.Has(seat)}
		if held.Resigned {
			person.Away = "resigned"
		} else if held.IsBot() {
			person.Away = "(bot plays)"
		}
		if held.EverHuman {
			company.People = append(company.People, person)
		}
	}
	return company
}

// accompany sends a page who is present, the chat after the message that it has heard, and pointing.
// None of that is a frame, so it disturbs no playback and no half-made choice.
func (s *server) accompany(ctx context.Context, socket *websocket.Conn, t *table.Table, page *guest, heard int) error {
	go func() {
		for now := t.Now(); ; now = t.Now() {
			page.wake()
			s.presence.relay.tell(now.ID) // a page's seats may have changed
			if _, err := now.Next(ctx); err != nil {
				return
			}
		}
	}()
	shown := "unknown"
	for {
		message := object{}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case at := <-page.points:
			message["point"] = at
		case <-page.news:
			now := t.Now()
			caller := now.Identify(page.token)
			if list := ui.Render(s.companyOf(now, caller).List()); list != shown {
				message["present"], shown = list, list
			}
			if !page.unheard.Swap(false) {
				break
			}
			if said, err := t.Chat(ctx, heard, chatShown); err != nil {
				page.unheard.Store(true) // it is tried again with the next news
			} else if len(said) > 0 {
				message["chat"], heard = chatLines(said, caller), said[len(said)-1].Number
			}
		}
		if len(message) > 0 {
			if err := writeMessage(ctx, socket, message); err != nil {
				return err
			}
		}
	}
}

func chatLines(said []store.Message, reader table.Caller) string {
	return ui.Render(g.Map(said, func(m store.Message) g.Node {
		return ui.ChatLine(m.Number, m.Name, m.Text, m.Sent, reader.Seats.Has(m.Seat) || m.Seat == engine.Spectator && reader.Host)
	}))
}
