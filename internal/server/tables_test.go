package server

import (
	"strings"
	"testing"
)

func TestEveryTokenOfSeveralCounts(t *testing.T) {
	c := serve(t)
	m, other := c.create(twoPeople), c.create(twoPeople)
	both := m.Seats[0].Token + "," + m.HostToken
	type row struct {
		Held []int
		Host bool
	}
	listed := parse[struct{ Tables []row }](c, c.call(200, "GET /tables", both+","+other.HostToken+","+other.Seats[1].Token, "")).Tables
	if len(listed) != 2 || !listed[0].Host || !listed[1].Host || len(listed[0].Held) != 1 || len(listed[1].Held) != 1 {
		t.Errorf("the list is %+v", listed)
	}
	c.refused(401, "GET /tables", strings.Repeat(both+",", 40), "", "the most is 64")
	c.refused(403, "DELETE "+m.path(), m.Seats[0].Token+","+m.Seats[1].Token, "", "only the host")
	c.call(204, "DELETE "+m.path(), both, "")
}

func TestTheMetricsCountTablesAndMoves(t *testing.T) {
	c := serve(t)
	m := c.create(twoPeople)
	seat, now := c.asked(m)
	for range 2 {
		c.call(200, "POST "+m.path()+"/moves", m.Seats[seat].Token, moveBody(now.Decision.ID, now.Decision.Options[0].ID))
	}
	c.wantPage(200, "GET /metrics", "\nlair_tables 1\n", "\nlair_moves_total 1\n", "\nlair_commit_seconds_count 1\n", "\nlair_bot_seconds_total 0\n")
}

func TestBotsAreLimitedForEachAddress(t *testing.T) {
	c := serve(t, behindProxy())
	const endless = `{"game": "ktho", "scenario": "21", "seats": [{"player": "search"}, {"player": "search"}]}`
	for range 100 {
		c.answers(201, "POST "+apiRoot+"/tables", endless, from(stranger))
	}
	if _, text := c.answers(429, "POST "+apiRoot+"/tables", endless, from(stranger)); !strings.Contains(text, "playing alone") {
		t.Errorf("the refusal is %s", text)
	}
	c.create(endless)
}
