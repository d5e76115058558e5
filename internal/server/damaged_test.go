package server

import (
	"net/http"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/store/storetest"
	"github.com/lair/lair/internal/table"
)

// damage makes a table behind the server's back, with this browser as its host, and spoils it after two moves.
func (c *client) damage(statement string) made {
	c.Helper()
	c.wantPage(200, "GET /", "")
	request, _ := http.NewRequest(http.MethodGet, c.url, nil)
	tables := table.NewManager(c.db, c.tables.Games())
	t, err := tables.Create(c.Context(), table.Spec{Game: "bm", Seats: []engine.Player{{Player: engine.Human}, {Player: engine.Human}}}, c.web.Jar.Cookies(request.URL)[0].Value)
	c.must(err)
	everyone := t.Now().Identify(strings.Join(t.SeatTokens, ","))
	for range 2 {
		decision, err := t.Now().Decision(t.Now().SeatOf(everyone))
		c.must(err)
		_, err = t.Move(c.Context(), everyone, decision.ID, decision.Options[0].ID)
		c.must(err)
	}
	storetest.Exec(c.T, c.file, statement, t.Now().ID)
	return made{ID: t.Now().ID, HostToken: t.HostToken, Seats: []struct{ Token string }{{t.SeatTokens[0]}}}
}

// wantPage sends a request such as "POST /owner/x a=b", and wants a status and some texts.
func (c *client) wantPage(status int, request string, texts ...string) string {
	c.Helper()
	parts := append(strings.Fields(request), "")
	got, page := c.send(parts[0], parts[1], parts[2], http.Header{"Content-Type": {"application/x-www-form-urlencoded"}})
	for _, text := range texts {
		if got.status != status || !strings.Contains(page, text) {
			c.Fatalf("%s answers %d, want %d and %q: %.2000s", request, got.status, status, text, page)
		}
	}
	return page
}

const spoilLastMove = `UPDATE appends SET entries = '[{' WHERE table_id = $1 AND version = 2`

func TestADamagedTableSpoilsNoList(t *testing.T) {
	c := serve(t, OwnedBy("OWNER"))
	sound := c.create(twoPeople)
	for _, statement := range []string{
		spoilLastMove,
		`UPDATE tables SET status = 'null' WHERE id = $1`,
		`UPDATE tables SET status = json_set(status, '$.awaited', json('[5]')) WHERE id = $1`,
		`UPDATE tables SET header = json_set(header, '$.game', 'chess') WHERE id = $1`,
		`UPDATE tables SET header = json_set(header, '$.setup.players', 99) WHERE id = $1`,
		`UPDATE tables SET header = json_set(header, '$.setup.scenario', 'x', '$.setup.options', json('{"x": "y"}')) WHERE id = $1`,
		`UPDATE tables SET version = 'x', updated_at = 'x' WHERE id = $1`,
		`UPDATE grants SET seats = 'x' WHERE table_id = $1`,
		`UPDATE grants SET seats = 33 WHERE table_id = $1 AND host`,
	} {
		m := c.damage(statement)
		c.wantPage(200, "GET /", m.ID) // before anyone has tried to open it
		c.wantPage(200, "GET /owner/OWNER", m.ID, sound.ID)
		c.refused(500, "GET "+m.path(), "", "", "cannot be opened")
		c.wantPage(200, "GET /lists", "A damaged game")
		c.call(200, "GET /tables", "OWNER", "")
		c.step(sound)
		c.call(204, "DELETE "+m.path(), m.HostToken, "")
	}
}

func TestADamagedTableIsListedWithItsGame(t *testing.T) {
	c := serve(t)
	c.refused(500, "GET "+c.damage(spoilLastMove).path(), "", "", "cannot be opened")
	c.wantPage(200, "GET /", "A damaged game of Boss Monster")
}

func TestADamagedTableIsExportedAndDeletedOverTheAPI(t *testing.T) {
	c := serve(t, OwnedBy("OWNER"))
	m, sound, stranger := c.damage(spoilLastMove), c.create(twoPeople), c.otherBrowser()
	for _, request := range []string{"GET " + m.path() + "/record", "GET " + m.path() + "/remains", "DELETE " + m.path()} {
		stranger.refused(401, request, "", "", "token")
		stranger.refused(403, request, m.Seats[0].Token, "", "only the host")
	}
	for _, token := range []string{m.HostToken, "OWNER"} {
		if raw := parse[store.RawTable](c, c.call(200, "GET "+m.path()+"/remains", token, "")); len(raw.Appends) != 3 || raw.Appends[2].Entries != "[{" {
			t.Errorf("its remains are %+v", raw.Appends)
		}
		again := parse[made](c, c.call(201, "POST /records", "", c.call(200, "GET "+m.path()+"/record", token, "")))
		if log := c.call(200, "GET "+again.path()+"/log", "", ""); !strings.Contains(log, "saved from a damaged table") {
			t.Errorf("the new table's log is %s", log)
		}
		c.step(again)
	}
	c.wantPage(200, "GET /metrics", "\nlair_damaged_tables 1\n")
	c.refused(409, "GET "+sound.path()+"/remains", sound.HostToken, "", "not damaged")
	c.refused(409, "DELETE "+sound.path(), "OWNER", "", "not damaged")
	c.call(204, "DELETE "+m.path(), "OWNER", "")
	c.call(404, "GET "+m.path(), "", "")
}

func TestADamagedTableIsExportedAndDeletedFromPages(t *testing.T) {
	c := serve(t, OwnedBy("OWNER"))
	m, headless := c.damage(spoilLastMove), c.damage(`UPDATE tables SET header = '' WHERE id = $1`)
	c.wantPage(500, "GET /t/"+m.ID, "Its stored record is damaged", m.path()+"/record", m.path()+"/remains", "/t/"+m.ID+"/delete")
	if page := c.wantPage(500, "GET /t/"+headless.ID, "No part of it", "/remains"); strings.Contains(page, "/record") {
		t.Error("a record is offered where there is none")
	}
	if page := c.otherBrowser().wantPage(500, "GET /t/"+m.ID, "Its host"); strings.Contains(page, "/remains") {
		t.Error("a stranger is offered its data")
	}
	c.wantPage(200, "GET "+apiRoot+m.path()+"/record", `"entries"`)
	c.wantPage(200, "POST /t/"+m.ID+"/delete", headless.ID)
	c.wantPage(404, "GET /t/"+m.ID, "no such table")

	owner, rescue := c.otherBrowser(), "POST /owner/OWNER table="+headless.ID+"&rescue="
	owner.wantPage(500, rescue+"record", "has no record")
	owner.wantPage(200, rescue+"remains", `"header":""`)
	owner.wantPage(422, rescue+"mend", "nothing that can be done")
	owner.wantPage(200, rescue+"delete", "There are no tables yet")
}
