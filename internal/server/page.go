package server

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strconv"

	g "maragu.dev/gomponents"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

// loggedEvents is about how many of the latest events a page's log tells of.
const loggedEvents = 500

func (s *server) tablePage(w http.ResponseWriter, r *http.Request) error {
	t, caller, err := s.visit(r)
	if errors.Is(err, table.ErrDamaged) {
		return s.damagedPage(w, r, err)
	} else if err != nil {
		return err
	}
	browser := browserToken(w, r)
	if r.URL.Query().Has("token") { // a table made over the API, opened in a browser
		token := r.URL.Query().Get("token")
		linked := t.Now().Identify(token)
		if !linked.Host && linked.Seats&^t.Now().OpenSeats() == 0 { // an open seat's token is an invite, and the same page explains a dead one
			http.Redirect(w, r, joinPath(t.Now().ID, url.PathEscape(cmp.Or(token, "-"))), http.StatusSeeOther)
			return nil
		}
		if err := t.Share(r.Context(), linked, browser, settlesTies(r)); err != nil {
			return err
		}
		http.Redirect(w, r, r.URL.Path, http.StatusSeeOther)
		return nil
	}
	now := t.Now()
	seat := now.LookThrough(caller, engine.Spectator)
	page, err := pageAtRest(now, caller, seat)
	if err != nil {
		return err
	}
	page.Log = recentLog(now, seat)
	s.addCompany(r, t, caller, page)
	writeHTML(w, http.StatusOK, page.Page())
	return nil
}

func recentLog(now *table.Moment, seat engine.Seat) []engine.LogLine {
	return now.Journal.Log(seat, now.Names(), now.Journal.Recent(seat, loggedEvents))
}

func (s *server) wholeLog(w http.ResponseWriter, r *http.Request) error {
	t, caller, err := s.visit(r)
	if err != nil {
		return err
	}
	now := t.Now()
	writeHTML(w, http.StatusOK, ui.LogPage(now.Game.Name, now.Journal.Log(now.LookThrough(caller, seatWanted(r)), now.Names(), 0)))
	return nil
}

func screenOf(now *table.Moment) ui.Screen { return now.Game.Look.Screen(now.Journal.Ruleset) }

// seatWanted is the seat that a page says it looks through. It need not be the caller's.
func seatWanted(r *http.Request) engine.Seat {
	if seat, err := strconv.Atoi(r.URL.Query().Get("as")); err == nil && seat >= 0 && seat < engine.MaxSeats {
		return engine.Seat(seat)
	}
	return engine.Spectator
}

// pageAtRest is the page of one of caller's seats once every beat has played.
func pageAtRest(now *table.Moment, caller table.Caller, seat engine.Seat) (*ui.TablePage, error) {
	page := &ui.TablePage{
		ID: now.ID, Game: &now.Game.Definition, Help: now.Game.Look.Help, Setup: now.Header.Setup, Packs: now.Game.Packs, Settings: settingsOf(now, caller, seat),
		Players: playersOf(now, caller),
		Turn: ui.Turn{
			Seat: seat, Held: inSight(now, caller, seat).Seats, Version: now.Version(caller), Waiting: waitingText(now, caller),
			Over: now.Result != nil, CanRematch: now.CanRematch(caller), CanHint: now.CanHint(),
			Seen: now.Journal.Seen(seat), Orders: ordersOf(now, seat), Rewinding: rewindingOf(now, caller, seat),
		},
	}
	if err := now.CanUndo(now.Undoer(caller)); err != nil {
		page.Turn.NoUndo = sentence("nothing can be undone: " + err.Error())
	}
	if now.Journal.Match == nil {
		page.Board = page.WaitingRoom()
		return page, nil
	}
	screen, scene := screenOf(now), ui.Scene{Seat: seat, View: now.Journal.Match.View(seat), Players: now.Players(), Result: now.Result}
	if caster, ok := ui.Able[ui.Caster](screen); ok {
		for i := range page.Players.Seats {
			page.Players.Seats[i].Role = caster.Role(scene, engine.Seat(i))
		}
	}
	for _, asked := range now.Asked(inSight(now, caller, seat)).List() {
		decision, err := now.Decision(asked)
		if err != nil {
			return nil, err
		}
		name := cmp.Or(page.Players.Seats[asked].Role, now.Seats[asked].Name)
		page.Turn.Asked = append(page.Turn.Asked, ui.Asked{Seat: asked, Name: name, Decision: decision.ID, Tie: decision.Tie, Question: &decision.Question, Advice: now.Advice(asked)})
	}
	if err := addCoach(page, now); err != nil {
		return nil, err
	}
	scene.Question = page.Turn.Question()
	page.Board = screen.Draw(scene)
	return page, nil
}

func settingsOf(now *table.Moment, caller table.Caller, seat engine.Seat) ui.Settings {
	settings := ui.Settings{CanExport: now.CanExport(caller) == nil}
	if seat != engine.Spectator {
		settings.Stops, settings.Ties = string(now.Stops(seat)), string(now.Ties(seat))
	}
	return settings
}

// usualBot is the one that fills a seat unless another is named.
func usualBot(game *games.Game) string {
	return ui.UsualBot(game.Bots)
}

func (s *server) preview(w http.ResponseWriter, r *http.Request) error {
	t, caller, err := s.visit(r)
	if err != nil {
		return err
	}
	now := t.Now()
	seat := now.LookThrough(caller, seatWanted(r))
	var preview g.Node
	if match := now.Journal.Match; match != nil {
		if option := match.Option(seat, r.URL.Query().Get("option")); option != nil {
			preview = screenOf(now).Preview(ui.Scene{Seat: seat, View: match.View(seat), Players: now.Players()}, option)
		}
	}
	writeHTML(w, http.StatusOK, preview)
	return nil
}
