package server

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"testing"
)

// mixer makes random calls at a table of two people. Any may be refused, and none may fail.
type mixer struct {
	*client
	made
	random *rand.Rand
}

func (m *mixer) try(method, path, token, body string) string {
	m.Helper()
	got, text := m.send(method, path, body, bearer(token))
	if got.status >= http.StatusInternalServerError {
		m.Fatalf("%s %s %s: status %d: %.300s", method, path, body, got.status, text)
	}
	return text
}

func (m *mixer) meddle() {
	seat := m.random.IntN(2)
	token, api := m.Seats[seat].Token, apiRoot+m.path()
	now, own := parse[tableAnswer](m.client, m.try("GET", api, token, "")), fmt.Sprint(api, "/seats/", seat)
	switch roll := m.random.IntN(24); {
	case now.Rewind != nil && roll < 12:
		m.try("PUT", api+"/rewind", token, fmt.Sprintf(`{"id":%q,"agree":true}`, now.Rewind.ID))
	case roll == 0:
		m.try("POST", api+"/rewind", token, fmt.Sprintf(`{"version":%d}`, now.Version))
	case roll == 1:
		m.try("POST", api+"/undo", token, fmt.Sprintf(`{"version":%d,"action":true}`, now.Version))
	case roll == 2:
		m.try("PUT", own+"/orders", token, fmt.Sprintf(`{"orders":[%q]}`, now.Orders[m.random.IntN(len(now.Orders))].ID))
	case roll == 3:
		m.try("PUT", own, token, `{"player":"random"}`)
		m.try("PUT", own, token, `{"player":"human"}`)
	case roll == 4:
		m.try("GET", api+"/record", token+","+m.Seats[1-seat].Token, "")
	case roll == 5:
		m.try("GET", "/t/"+m.ID, token, "")
	case now.Decision != nil:
		m.try("POST", api+"/moves", token, moveBody(now.Decision.ID, now.Decision.Options[m.random.IntN(len(now.Decision.Options))].ID))
	}
}

// giveUp ends the game, and wants its pages to open and its record to import.
func (m *mixer) giveUp() {
	api := apiRoot + m.path()
	for _, seat := range m.Seats[:2] {
		m.try("POST", api+"/resign", seat.Token, "")
	}
	for _, page := range []string{"", "/log", "/words", "/missed?seen=1", "/why", "/chances", "/replay", "/replay?move=1"} {
		if got, text := m.send("GET", "/t/"+m.ID+page, "", bearer(m.Seats[0].Token)); got.status != http.StatusOK {
			m.Fatalf("%s: status %d: %.300s", page, got.status, text)
		}
	}
	m.call(201, "POST /records", "", m.call(200, "GET "+m.path()+"/record", "", ""))
}

func TestAnyMixOfFeaturesLeavesARecordThatImportsAndPlaysOn(t *testing.T) {
	const seed = 4
	for _, setup := range []string{
		`"game":"bm"`, `"game":"ktho","scenario":"act-1"`, `"game":"md2","scenario":"campaign"`,
		`"game":"ktho","options":{"unlock":"all","guild-master":true}`,
	} {
		t.Run(setup, func(t *testing.T) {
			c := serve(t)
			m := &mixer{client: c, random: rand.New(rand.NewPCG(seed, 1))}
			m.made = c.create(fmt.Sprintf(`{%s,"seed":%d,"seats":[{"player":"human"},{"player":"human"},{"player":"random"}]}`, setup, seed))
			c.call(200, "PUT "+m.path()+"/rewinds", m.HostToken, `{"allowed":true}`)
			for range 2 {
				for range 80 {
					m.meddle()
				}
				m.giveUp()
				moves := parse[stepAnswer](c, c.call(200, "GET "+m.path()+"/replay", "", "")).Moves
				m.made = parse[made](c, c.call(201, "POST "+m.path()+"/play-on", "",
					fmt.Sprintf(`{"move":%d,"seats":[{"player":"human"},{"player":"human"},{"player":"random"}]}`, m.random.IntN(moves))))
			}
		})
	}
}

func TestAGuidedGameSurvivesBeingLeft(t *testing.T) {
	c := serve(t)
	for _, game := range c.tables.Games() {
		if game.Guide == nil {
			continue
		}
		created, err := c.tables.CreateGuided(t.Context(), game.ID, "")
		c.must(err)
		m := &mixer{client: c, made: made{ID: created.Now().ID, Seats: []struct{ Token string }{{created.SeatTokens[0]}, {created.SeatTokens[0]}}}}
		c.step(m.made) // which checks its view against openapi.json
		m.giveUp()
		m.made = parse[made](c, c.call(201, "POST "+m.path()+"/play-on", "", `{"move":1}`))
		m.try("GET", "/t/"+m.ID, m.Seats[0].Token, "")
	}
}
