package server

import (
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/table"
)

// tableFacts is a table without its view and decision, which are spliced in.
type tableFacts struct {
	ID       string          `json:"id"`
	Version  int             `json:"version"`
	Game     string          `json:"game"`
	Setup    engine.Setup    `json:"setup"`
	Packs    []packBrief     `json:"packs"`
	Seats    []engine.Player `json:"seats"`
	Seat     *engine.Seat    `json:"seat"`
	Stops    table.Stops     `json:"stops,omitempty"`
	Ties     table.Ties      `json:"ties,omitempty"`
	Orders   []table.Order   `json:"orders,omitempty"`
	CanUndo  bool            `json:"can_undo"`
	NoUndo   string          `json:"no_undo,omitempty"`
	Rewinds  bool            `json:"rewinds,omitempty"`
	Rewind   *rewindAnswer   `json:"rewind,omitempty"`
	Result   *engine.Result  `json:"result"`
	Stuck    bool            `json:"stuck,omitempty"`
	Thinking *engine.Seat    `json:"thinking,omitempty"`

	SeedChosen bool         `json:"seed_chosen"`
	Seed       *engine.Seed `json:"seed,omitempty"`
	// Token is the new token of a seat that had none.
	Token string `json:"token,omitempty"`
}

func writeTable(w http.ResponseWriter, now *table.Moment, caller table.Caller, newToken string) (err error) {
	seat, noUndo := now.SeatOf(caller), now.CanUndo(now.Undoer(caller))
	answer := tableFacts{
		ID: now.ID, Version: now.Version(caller), Game: now.Game.ID, Setup: now.Header.Setup, Seats: now.Players(),
		CanUndo: noUndo == nil, Result: now.Result, Stuck: now.Stuck,
		SeedChosen: now.Header.SeedChosen, Token: newToken, Packs: packBriefs(now.Game.Packs),
		Orders: now.Orders(seat), Rewinds: now.Rewinds, Rewind: openRewind(now),
	}
	if noUndo != nil && seat != engine.Spectator {
		answer.NoUndo = noUndo.Error()
	}
	if seat != engine.Spectator {
		answer.Seat, answer.Stops, answer.Ties = &seat, now.Stops(seat), now.Ties(seat)
	}
	if bot, ok := now.Thinking(); ok {
		answer.Thinking = &bot
	}
	if now.Result != nil {
		answer.Seed = &now.Header.Seed
	}
	view := json.RawMessage("{}")
	if match := now.Journal.Match; match != nil {
		if view, err = match.PublicView(seat); err != nil {
			return err
		}
	}
	decision, err := now.Decision(seat)
	if err != nil {
		return err
	}
	splice := splicers.Get().(*splicer)
	defer splicers.Put(splice)
	body, err := splice.table(&answer, view, decision)
	if err == nil {
		w.Header().Set("Content-Length", strconv.Itoa(len(body))) // chunks would take one more write
		write(w, "application/json", http.StatusOK, body)
	}
	return err
}

func writeCreated(w http.ResponseWriter, created *table.Created) error {
	type seat struct {
		engine.Player
		Token string `json:"token,omitempty"`
	}
	now := created.Now()
	seats := make([]seat, len(now.Seats))
	for i, player := range now.Players() {
		seats[i] = seat{player, created.SeatTokens[i]}
	}
	w.Header().Set("Location", apiRoot+"/tables/"+now.ID)
	return writeJSON(w, http.StatusCreated, map[string]any{"id": now.ID, "host_token": created.HostToken, "seats": seats})
}

func writeLog(w http.ResponseWriter, now *table.Moment, caller table.Caller) error {
	type entry struct {
		Text  string          `json:"text"`
		Ref   string          `json:"ref,omitempty"`
		Event json.RawMessage `json:"event,omitempty"`
	}
	entries := []entry{}
	for _, line := range now.Journal.Log(now.SeatOf(caller), now.Names(), 0) {
		next := entry{Text: line.Text, Ref: line.Ref}
		if line.Event != nil {
			var err error
			if next.Event, err = now.Journal.Ruleset.PublishEvent(line.Event); err != nil {
				return err
			}
		}
		entries = append(entries, next)
	}
	return writeJSON(w, http.StatusOK, map[string]any{"entries": entries})
}

func writeBox(w http.ResponseWriter, name string, box table.Box, catalogue games.Catalogue) error {
	listed := []object{}
	for _, game := range catalogue {
		open := []object{}
		for _, unlock := range box.Open(game) {
			open = append(open, object{"id": unlock.ID, "name": unlock.Name, "holds": unlock.Holds})
		}
		if len(game.Unlocks) > 0 {
			listed = append(listed, object{"game": game.ID, "open": open, "locked": append([]string{}, box.Locked(game)...)})
		}
	}
	return writeJSON(w, http.StatusOK, object{"name": name, "games": listed})
}
