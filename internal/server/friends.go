package server

import (
	"net/http"
	"time"

	"github.com/lair/lair/internal/table"
)

// friendRoutes is the part of the API for playing with other people.
func (s *server) friendRoutes() []route {
	const get, post, put = http.MethodGet, http.MethodPost, http.MethodPut
	return []route{
		{get, "/tables", s.listTables, "The tables where the token holds something, latest first. The owner's token lists them all.", "", "Tables", http.StatusOK},
		{post, "/tables/{id}/links", s.createLink, "Make a link that invites a friend, moves or recovers a seat, or lets others watch.", "NewLink", "Link", http.StatusCreated},
		{post, "/tables/{id}/join", s.acceptLink, "Accept a link. The answer holds a new token for its seats.", "Join", "Table", http.StatusOK},
		{get, "/tables/{id}/company", s.getCompany, "Who is online, and who is awaited.", "", "Company", http.StatusOK},
		{get, "/tables/{id}/chat", s.getChat, "The latest 1,000 messages of the chat, which spectators may read too.", "", "Chat", http.StatusOK},
		{post, "/tables/{id}/chat", s.say, "Say something to the table. It changes no version.", "NewMessage", "Message", http.StatusCreated},
		{post, "/tables/{id}/points", s.point, "Point at something on the table, for the pages that are open now.", "Point", "", http.StatusNoContent},
		{put, "/tables/{id}/cover", s.setCover, "Choose whether a page that holds these seats covers each hand until its player asks.", "Cover", "Table", http.StatusOK},
		{post, "/tables/{id}/resign", s.resign, "Give up the caller's seats for good.", "", "Table", http.StatusOK},
		{post, "/tables/{id}/rematch", s.rematch, "The table that follows a finished one, made if nobody has asked yet. Every token works there as here.", "", "Table", http.StatusOK},
	}
}

func (s *server) listTables(w http.ResponseWriter, r *http.Request) (err error) {
	var summaries []table.Summary
	switch token, _ := tokenOf(r); {
	case token == "":
		return table.Refuse(table.Unidentified, "send a token as Authorization: Bearer TOKEN to list its tables")
	case s.isOwner(token):
		summaries, err = s.tables.ListAll(r.Context())
	default:
		summaries, err = s.tables.List(r.Context(), token)
	}
	if err != nil {
		return err
	}
	listed := []object{}
	for _, t := range summaries {
		row := object{"id": t.ID, "updated": t.Updated.UTC().Format(time.RFC3339), "held": t.Grant.Seats.List(), "host": t.Grant.Host}
		if t.Game != nil {
			row["game"], row["seats"], row["result"] = t.Game.ID, t.Players(), t.Result
			row["your_turn"], row["awaited"] = isAsked(t), t.Awaited.List()
		}
		listed = append(listed, row)
	}
	return writeJSON(w, http.StatusOK, object{"tables": listed})
}

func (s *server) getCompany(w http.ResponseWriter, r *http.Request) error {
	t, _, err := s.visit(r)
	if err != nil {
		return err
	}
	now := t.Now()
	online, watching := s.presence.count(now)
	answer := object{"online": online.List(), "awaited": now.Awaited.List(), "resigned": now.Journal.Resigned().List(), "spectators": watching}
	if now.Rematch != "" {
		answer["rematch"] = now.Rematch
	}
	return writeJSON(w, http.StatusOK, answer)
}

// mostMessages bounds the size of an answer.
const mostMessages = 1000

func (s *server) getChat(w http.ResponseWriter, r *http.Request) error {
	t, _, err := s.visit(r)
	if err != nil {
		return err
	}
	after := 0
	if r.URL.Query().Has("after") {
		if after, err = number("after", r.URL.Query().Get("after")); err != nil {
			return err
		}
	}
	messages, err := t.Chat(r.Context(), after, mostMessages)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, object{"messages": messages})
}

func (s *server) say(w http.ResponseWriter, r *http.Request) error {
	return withBody(s, w, r, func(t *table.Table, caller table.Caller, body struct{ Text string }) error {
		message, err := t.Say(r.Context(), caller, body.Text)
		if err != nil {
			return err
		}
		s.presence.spoken(t.Now().ID)
		return writeJSON(w, http.StatusCreated, message)
	})
}

func (s *server) setCover(w http.ResponseWriter, r *http.Request) error {
	return edit(s, w, r, func(t *table.Table, caller table.Caller, body struct{ Cover *bool }) (*table.Moment, string, error) {
		if body.Cover == nil {
			return nil, "", table.Refuse(table.Invalid, "say whether cover is true or false")
		}
		now, err := t.SetCover(r.Context(), caller, *body.Cover)
		return now, "", err
	})
}

func (s *server) resign(w http.ResponseWriter, r *http.Request) error {
	t, caller, err := s.visit(r)
	if err != nil {
		return err
	}
	now, err := t.Resign(r.Context(), caller, usualBot(t.Now().Game))
	if err != nil {
		return err
	}
	return writeTable(w, now, caller, "")
}

func (s *server) rematch(w http.ResponseWriter, r *http.Request) error {
	t, caller, err := s.visit(r)
	if err != nil {
		return err
	}
	if err := caller.Require(); err != nil {
		return err
	}
	next, err := t.Rematch(r.Context(), caller, "")
	if err != nil {
		return err
	}
	// What the token holds is asked again, since a seat may have moved there.
	if caller, err = callerAt(next.Now(), r); err != nil {
		return err
	}
	return writeTable(w, next.Now(), caller, "")
}
