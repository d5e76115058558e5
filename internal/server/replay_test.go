package server

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/table"
)

func (c *client) finished(setup string, players int) made {
	c.Helper()
	m := c.create(`{` + setup + `,"seed":3,"seats":[` + strings.Join(slices.Repeat([]string{`{"player":"random"}`}, players), ",") + `]}`)
	c.awaitEnd(m)
	return m
}

func TestNothingOfARunningGameCanBeReplayed(t *testing.T) {
	c := serve(t)
	m := c.create(`{"game":"bm","seats":[{"player":"human"},{"player":"human"}]}`)
	c.step(m)
	for _, token := range []string{"", m.HostToken, m.Seats[0].Token} {
		c.refused(409, "GET "+m.path()+"/replay?as=1", token, "", "not over")
		c.refused(409, "GET "+m.path()+"/chances", token, "", "not over")
		c.refused(409, "POST "+m.path()+"/play-on", token, `{"move":0}`, "not over")
	}
	for _, page := range []string{"/replay?as=1", "/replay/regions?as=1", "/chances"} {
		c.page(409, "GET", "/t/"+m.ID+page, "", "not over")
	}
	c.page(409, "POST", "/t/"+m.ID+"/play-on", "move=0&seat.0=human&seat.1=human", "not over")
}

func TestEachGameIsReplayedChartedAndPlayedOn(t *testing.T) {
	for setup, want := range map[string]struct{ sides, chapters int }{
		`"game":"bm"`:                      {2, 1},
		`"game":"ktho","scenario":"act-1"`: {1, 4},
		`"game":"ktho","options":{"guild-master":true,"unlock":"all"}`: {2, 1},
		`"game":"md2","scenario":"campaign"`:                           {1, 0},
	} {
		c := serve(t)
		m := c.finished(setup, 2)
		step := func(move int, as string) stepAnswer {
			return parse[stepAnswer](c, c.call(200, fmt.Sprintf("GET %s/replay?move=%d&as=%s", m.path(), move, as), "", ""))
		}
		moves := step(0, "0").Moves
		if end, now := step(moves, "spectator"), c.look(m, ""); string(end.View) != string(now.View) || *end.Result != *now.Result {
			t.Errorf("%s: the last move does not lead to the finished table", setup)
		}

		chances := parse[table.Chances](c, c.call(200, "GET "+m.path()+"/chances", "", ""))
		if len(chances.Sides) != want.sides || want.chapters > 0 && len(chances.Chapters) != want.chapters || want.chapters == 0 && len(chances.Chapters) < 3 {
			t.Errorf("%s: the chart has the sides %v and %d chapters", setup, chances.Sides, len(chances.Chapters))
		}
		for _, chapter := range chances.Chapters {
			if end := chapter.Points[len(chapter.Points)-1].Chances[0]; end != 0 && end != 1 {
				t.Errorf("%s: %q ends at a chance of %v", setup, chapter.Title, end)
			}
		}
		c.page(200, "GET", "/t/"+m.ID+"/chances", "", "<polyline", "The chart as a table")
		for _, as := range []string{"0", "1", "spectator"} {
			for _, move := range []int{0, moves / 2, moves} {
				c.page(200, "GET", fmt.Sprintf("/t/%s/replay?move=%d&as=%s", m.ID, move, as), "", fmt.Sprintf("Move %d of %d", move, moves))
			}
		}

		next := parse[made](c, c.call(201, "POST "+m.path()+"/play-on", "", `{"move":0,"seats":[{"player":"human"},{"player":"human"}]}`))
		if string(c.look(next, next.Seats[1].Token).View) != string(step(0, "1").View) {
			t.Errorf("%s: the new table does not start where the replay stood", setup)
		}
		next = parse[made](c, c.call(201, "POST "+m.path()+"/play-on", "", fmt.Sprintf(`{"move":%d}`, moves/2)))
		if c.awaitEnd(next); step(moves, "spectator").Result.Ending != c.look(next, "").Result.Ending {
			t.Errorf("%s: the same bots ended the game another way", setup)
		}
		c.call(201, "POST /records", "", c.call(200, "GET "+next.path()+"/record", "", ""))
	}
}

func TestAReplaysBadInputIsNamed(t *testing.T) {
	c := serve(t)
	m := c.finished(`"game":"bm"`, 2)
	c.refused(404, "GET "+m.path()+"/replay?move=9999", "", "", "this game's are 0 to")
	c.refused(404, "GET "+m.path()+"/replay?move=-1", "", "", "no move -1")
	c.refused(400, "GET "+m.path()+"/replay?move=x", "", "", "whole number")
	c.refused(400, "GET "+m.path()+"/replay?as=2", "", "", "spectator or a seat from 0 to 1")
	c.refused(422, "POST "+m.path()+"/play-on", "", `{}`, "needs a move")
	c.page(422, "POST", "/t/"+m.ID+"/play-on", "move=3&seat.0=human&seat.1=hrad", "hard")
	c.page(200, "POST", "/t/"+m.ID+"/play-on", "move=3&seat.0=human&seat.1=easy", "Easy bot 2", "plays on from a finished game", "data-decision")
}

func TestAHintCanBePlayedAndOnlyItsSeatSeesIt(t *testing.T) {
	c := serve(t)
	m := c.create(`{"game":"bm","seed":1,"seats":[{"player":"human","name":"Ann"},{"player":"human"}]}`)
	c.stepUntil(m, "build")
	seat, now := c.asked(m)
	own, other, body := m.Seats[seat].Token, m.Seats[1-seat].Token, `{"decision":"`+now.Decision.ID+`"}`
	c.refused(401, "POST "+m.path()+"/hints", "", body, "token")
	c.refused(403, "POST "+m.path()+"/hints", other, body, "another seat")
	c.refused(422, "POST "+m.path()+"/hints", own, `{}`, "needs a decision")
	hint := parse[table.Hint](c, c.call(200, "POST "+m.path()+"/hints", own, body))
	c.page(200, "GET", "/t/"+m.ID+"?token="+own, "", "data-advises", "to win")
	c.otherBrowser().page(200, "GET", "/t/"+m.ID+"?token="+other, "", "has taken a hint", "!data-advises", "!to win)")
	c.call(200, "POST "+m.path()+"/moves", own, moveBody(hint.Decision, hint.Option))
	c.refused(409, "POST "+m.path()+"/hints", own, body, "not open")
}

func TestATableSaysWhichBotIsThinking(t *testing.T) {
	c := serve(t)
	c.tables.Close() // so that the bots stay where they are
	m := c.create(`{"game":"bm","seed":1,"seats":[{"player":"hard"},{"player":"hard"}]}`)
	if now := c.look(m, ""); now.Thinking == nil || now.Result != nil {
		t.Errorf("the table says %v is thinking", now.Thinking)
	}
	c.page(200, "GET", "/t/"+m.ID, "", "Hard bot", " is thinking…")
}
