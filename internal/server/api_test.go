package server

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

const (
	againstBot = `{"game":"bm","seed":5,"seats":[{"player":"human"},{"player":"greedy"}]}`
	twoPeople  = `{"game":"bm","seed":5,"seats":[{"player":"human","name":"First"},{"player":"human","name":"Second"}]}`
)

func TestAWholeGameOverTheAPI(t *testing.T) {
	c := serve(t)
	c.call(200, "GET /games", "", "")
	m := c.create(`{"game":"BM","options":{"Classic":true,"i-choose-you":"true"},"seats":[{"player":"human"},{"player":"human"},{"player":"Greedy"}]}`)
	version := 0
	for seat, _ := c.step(m); seat >= 0; seat, _ = c.step(m) {
		now := c.look(m, "")
		if now.Version < version || now.Decision != nil || now.Result == nil && now.Seed != nil {
			t.Fatalf("a spectator sees %+v after version %d", now, version)
		}
		version = now.Version
	}
	if end := c.look(m, ""); end.Result == nil || end.Seed == nil || end.SeedChosen {
		t.Fatalf("the game ends as %+v", end)
	}
	if log := c.call(200, "GET "+m.path()+"/log", m.Seats[0].Token, ""); !strings.Contains(log, "Round 1") || !strings.Contains(log, "You draw ") {
		t.Errorf("the log is %.500s", log)
	}
	again := parse[made](c, c.call(201, "POST /records", "", c.call(200, "GET "+m.path()+"/record", "", "")))
	if again.ID == m.ID || *c.look(again, "").Result != *c.look(m, "").Result {
		t.Error("the imported game is not a new table with the same result")
	}
	c.refused(401, "DELETE "+m.path(), "", "", "token")
	c.refused(403, "DELETE "+m.path(), m.Seats[0].Token, "", "only the host")
	c.call(204, "DELETE "+m.path(), m.HostToken, "")
	c.refused(404, "GET "+m.path(), "", "", "no such table")
}

func TestBadTablesAreRefused(t *testing.T) {
	c := serve(t)
	const seats = `"seats":[{"player":"human"},{"player":"random"}]`
	for body, want := range map[string]string{
		`{"game":"boss-monstr",` + seats + `}`:                   `did you mean "boss-monster"`,
		`{"game":"bm","seats":[{"player":"human"}]}`:             "takes 2 to 4 players, not 1",
		`{"game":"bm","options":{"classik":true},` + seats + `}`: `did you mean "classic"`,
		`{"game":"bm","options":{"classic":3},` + seats + `}`:    "choose from false, true",
		`{"game":"bm","scenario":21,` + seats + `}`:              "has no scenarios",
		`{"game":"bm","packs":["x"],` + seats + `}`:              "there is no pack",

		`{"game":"bm","options":{"unlimited_lives":true,"anniversary_ending":true},` + seats + `}`: "keep one",
		`{"game":"bm","seats":[{"player":"human"},{"player":"gready"}]}`:                           `seat 1: unknown player or bot "gready"; did you mean "greedy"`,
		`{"game":"bm","seats":[{"player":"human","name":"a\nb"},{"player":"human"}]}`:              "one line of at most 24",
	} {
		c.refused(422, "POST /tables", "", body, want)
	}
	for body, want := range map[string]string{
		``: "empty", `{"game":`: "cannot be read", `{"gmae":"bm"}`: `unknown field "gmae"`, `{"seats":["human"]}`: "seats needs an object where it has a JSON string",
		`{"seed":-1}`: "neither a whole number", `{} {}`: "line 1, column 4",
	} {
		c.refused(400, "POST /tables", "", body, want)
	}
	c.refused(413, "POST /tables", "", strings.Repeat(" ", largestBody+1), "limit")
	c.refused(405, "GET /records", "", "", "takes POST")
	c.refused(404, "GET /tabels", "", "", "openapi.json")
}

func TestBadMovesChangeNothing(t *testing.T) {
	c := serve(t)
	m := c.create(twoPeople)
	c.stepUntil(m, "first-room")
	seat, now := c.asked(m)
	moves, token := "POST "+m.path()+"/moves", m.Seats[seat].Token
	options := now.Decision.Options
	good := moveBody(now.Decision.ID, options[0].ID)
	before := c.call(200, "GET "+m.path(), token, "")
	c.refused(401, moves, "", good, "token")
	c.refused(401, moves, "nonsense", good, "does not know that token")
	c.refused(403, moves, m.Seats[1-seat].Token, good, "another seat")
	c.refused(403, moves, m.HostToken, good, "another seat")
	c.refused(403, fmt.Sprint(moves, "?seat=", 1-seat), token, good, "does not hold")
	c.refused(409, moves, token, moveBody("stale", options[0].ID), "fetch the table")
	c.refused(422, moves, token, moveBody(now.Decision.ID, "cast:wish"), "not on offer")
	c.refused(422, moves, token, `{}`, "needs both")
	c.refused(409, "POST "+m.path()+"/undo", token, fmt.Sprintf(`{"version":%d}`, now.Version), "nothing can be undone")
	c.refused(400, "GET "+m.path()+"?after=soon", token, "", "whole number")
	if after := c.call(200, "GET "+m.path(), token, ""); after != before {
		t.Fatal("a refused request changed the table")
	}

	moved := c.call(200, moves, token, good)
	if c.call(200, moves, token, good) != moved {
		t.Error("sending the move again changed the table")
	}
	c.refused(409, moves, token, moveBody(now.Decision.ID, options[1].ID), "already answered")
	c.refused(409, "POST "+m.path()+"/undo", token, fmt.Sprintf(`{"version":%d}`, now.Version), "moved on")
	undone := parse[tableAnswer](c, c.call(200, "POST "+m.path()+"/undo", token, fmt.Sprintf(`{"version":%d}`, parse[tableAnswer](c, moved).Version)))
	if string(undone.View) != string(now.View) || undone.Decision.ID == now.Decision.ID || undone.CanUndo {
		t.Error("undo does not give the same position under a new decision id")
	}
	c.refused(409, moves, token, good, "was undone")
}

func TestOthersNeverSeeAHandOrAFaceDownRoom(t *testing.T) {
	c := serve(t)
	m := c.create(twoPeople)
	type view struct{ Players []struct{ Hand []string } }
	c.stepUntil(m, "first-room")
	seat, now := c.asked(m)
	hand := parse[view](c, string(now.View)).Players[seat].Hand
	c.step(m)
	for _, token := range []string{"", m.HostToken, m.Seats[1-seat].Token} {
		_, page := c.send("GET", "/t/"+m.ID, "", bearer(token))
		seen := c.call(200, "GET "+m.path(), token, "") + c.call(200, "GET "+m.path()+"/log", token, "") + page
		own := strings.Join(parse[view](c, string(c.look(m, token).View)).Players[1-seat].Hand, " ")
		for _, card := range hand {
			if strings.Contains(seen, card) && !strings.Contains(own, card) {
				t.Errorf("%s is shown to another caller", card)
			}
		}
		c.refused(403, "GET "+m.path()+"/record", token, "", "secrets")
	}
	if len(hand) != 7 {
		t.Errorf("the seat's own view has %v", hand)
	}
}

func TestAPollWaitsForWhatTheCallerCanSee(t *testing.T) {
	c := serve(t)
	m := c.create(twoPeople)
	c.stopEverywhere(m)
	c.stepUntil(m, "build")
	builder, _ := c.step(m) // and the window starts again with the builder
	before := c.look(m, "").Version
	woke := make(chan int)
	go func() {
		_, text := c.send("GET", fmt.Sprint(apiRoot, m.path(), "?after=", before), "", nil)
		woke <- parse[tableAnswer](c, text).Version
	}()
	if seat, option := c.step(m); seat != builder || option != "pass" || c.look(m, "").Version != before {
		t.Fatalf("seat %d chose %s, and the version went from %d to %d", seat, option, before, c.look(m, "").Version)
	}
	select {
	case <-woke:
		t.Fatal("a pass woke the poll")
	case <-time.After(100 * time.Millisecond):
	}
	c.step(m) // the last pass closes the window
	if version := <-woke; version <= before {
		t.Errorf("the poll ended at version %d", version)
	}
}

func TestARecordGoesOnAsANewTable(t *testing.T) {
	c := serve(t)
	m := c.create(againstBot)
	for range 4 {
		c.step(m)
	}
	record := c.call(200, "GET "+m.path()+"/record", m.Seats[0].Token, "")
	if log := c.call(200, "GET "+m.path()+"/log", "", ""); !strings.Contains(log, "exports the record") || !strings.Contains(log, "chosen seed") {
		t.Errorf("the log is %.400s", log)
	}
	again := parse[made](c, c.call(201, "POST /records", "", record))
	for range 3 {
		c.step(m)
		c.step(again)
	}
	if string(c.look(again, again.Seats[0].Token).View) != string(c.look(m, m.Seats[0].Token).View) {
		t.Error("the two tables play differently")
	}
	c.refused(422, "POST /records", "", record[:len(record)/2], "the record is damaged")
	c.refused(422, "POST /records", "", strings.Replace(record, `"seed":"5"`, `"seed":"6"`, 1), "the record is damaged")
	c.refused(422, "POST /records", "", strings.Replace(record, `"revision":`, `"revision":9`, 1), "upgrade Lair")
}

func TestABotsSeatCanBeGivenToAPerson(t *testing.T) {
	c := serve(t)
	m := c.create(againstBot)
	c.refused(404, "PUT "+m.path()+"/seats/2", m.HostToken, `{"player":"human"}`, "no seat 2")
	token := parse[tableAnswer](c, c.call(200, "PUT "+m.path()+"/seats/1", m.HostToken, `{"player":"human"}`)).Token
	if seat := c.look(m, token).Seat; m.Seats[1].Token != "" || seat == nil || *seat != 1 {
		t.Errorf("the new token holds %v", seat)
	}
	c.refused(403, "GET "+m.path()+"/record", m.Seats[0].Token, "", "secrets")
}

func TestUndoLeavesOthersTheirPartOfASharedDecision(t *testing.T) {
	c := serve(t)
	m := c.create(strings.Replace(twoPeople, `"seed"`, `"options":{"i_choose_you":true},"seed"`, 1))
	before := c.look(m, m.Seats[1].Token).Decision.ID
	c.step(m)
	c.call(200, "POST "+m.path()+"/undo", m.Seats[0].Token, fmt.Sprintf(`{"version":%d}`, c.look(m, m.Seats[0].Token).Version))
	if after := c.look(m, m.Seats[1].Token).Decision.ID; after != before {
		t.Error("the other seat's decision has a new id")
	}
}
