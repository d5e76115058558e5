package server

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
)

func (c *client) answer(m made, token, option string) tableAnswer {
	c.Helper()
	return parse[tableAnswer](c, c.call(200, "POST "+m.path()+"/moves", token, moveBody(c.look(m, token).Decision.ID, option)))
}

func TestYieldTiesAndBoxesOverTheAPI(t *testing.T) {
	c := serve(t)
	m := c.create(`{"game":"errand","box":"ours","options":{"motto":" Run, FAR "},"seats":[{"player":"human"},{"player":"greedy"}]}`)
	token := m.Seats[0].Token
	if now := c.look(m, token); len(now.Decision.SharedWith) != 1 || now.Setup.Options["motto"] != "run,far" || now.Ties != "ask" {
		t.Errorf("the table is %+v", now)
	}
	c.refused(422, "PUT "+m.path()+"/seats/0/ties", token, `{"ties":"never"}`, "choose from ask, settle")
	c.refused(403, "PUT "+m.path()+"/seats/1/ties", token, `{"ties":"settle"}`, "does not hold")
	c.call(200, "PUT "+m.path()+"/seats/0/ties", token, `{"ties":"settle"}`)
	c.call(200, "GET "+m.path()+"/record", token, "")
	for _, option := range []string{"yield", "step:1", "next", "step:2", "yield", "step:3"} {
		c.answer(m, token, option)
	}
	for name, want := range map[string]string{"ours": `"locked":["hat"],"open":[{"holds":"Fine boots"`, "theirs": `"locked":["boots","hat"],"open":[]`} {
		if box := c.call(200, "GET /boxes/"+name, "", ""); !strings.Contains(box, want) {
			t.Errorf("the box %s is %s", name, box)
		}
	}
	const solo = `"seats":[{"player":"human"}]}`
	c.create(`{"game":"errand","box":"ours","options":{"shoes":"boots"},` + solo)
	c.refused(422, "POST /tables", "", `{"game":"errand","options":{"shoes":"boots"},`+solo, "still locked")
	c.refused(422, "POST /tables", "", `{"game":"errand","options":{"fog":true},`+solo, "does not apply to scenario short, only to long; fog takes ages")
	c.refused(422, "GET /boxes/"+strings.Repeat("x", 65), "", "", "at most 64")
}

func TestABrowsersBoxAndTiesFollowItToTheNextGame(t *testing.T) {
	c := serve(t)
	const locked = `<template><option value="boots"`
	c.page(200, "GET", "/", "", "0 open, 2 still shut", locked, "!Fine boots")
	home, err := url.Parse(c.url)
	c.must(err)
	c.web.Jar.SetCookies(home, []*http.Cookie{{Name: "lair-ties", Value: "settle"}})
	table := c.page(200, "POST", "/tables", "game=errand&scenario=short&players=1&seat.0=human&seat.1=greedy&option.shoes=sandals")
	m := made{ID: strings.TrimPrefix(table, "/t/")}
	for _, option := range []string{"step:1", "step:2", "step:3"} {
		c.answer(m, "", option)
	}
	c.page(200, "GET", "/", "", "1 open, 1 still shut", "!"+locked, "Fine boots", "Errand · Short", "Shoes: sandals", "You won")
	c.otherBrowser().page(200, "GET", "/", "", "0 open, 2 still shut")
	c.otherBrowser().page(403, "POST", table+"/again", "")

	again := c.look(made{ID: strings.TrimPrefix(c.page(200, "POST", table+"/again", ""), "/t/")}, "")
	if setup := again.Setup; again.ID == m.ID || setup.Players != 1 || setup.Options["shoes"] != "sandals" || len(setup.Locked) != 1 || again.Ties != "settle" {
		t.Errorf("the rematch is %+v", again)
	}
	c.page(422, "POST", "/tables", "game=errand&scenario=long&players=2&seat.0=random&seat.1=human&option.motto=Onward&option.shoes=skis",
		"Unknown value of shoes", `data-summary="Ages." selected`, `value="Onward"`, `<option value="random" selected>`)
}

func TestAHostsBoxComesAlongToAnotherBrowser(t *testing.T) {
	old := serve(t)
	m := made{ID: strings.TrimPrefix(old.page(200, "POST", "/tables", "game=errand&scenario=short&players=1&seat.0=human"), "/t/")}
	old.call(200, "PUT "+m.path()+"/seats/0/ties", "", `{"ties":"settle"}`)
	move := func(from *client) *client {
		link, to := parse[struct{ Key string }](from, from.call(201, "POST "+m.path()+"/links", "", `{"kind":"move"}`)), from.otherBrowser()
		to.join(joinPath(m.ID, link.Key), "")
		return to
	}
	winner := move(old)
	for _, option := range []string{"step:1", "step:2", "step:3"} {
		winner.answer(m, "", option)
	}
	for _, browser := range []*client{old, winner, move(winner)} {
		browser.page(200, "GET", "/", "", "1 open, 1 still shut")
	}
}

func TestALongGamesPageHoldsOnlyTheEndOfItsLog(t *testing.T) {
	c := serve(t)
	m := c.create(`{"game":"errand","scenario":"long","seats":[{"player":"greedy"}]}`)
	c.awaitEnd(m)
	_, page := c.send("GET", "/t/"+m.ID, "", nil)
	_, log := c.send("GET", "/t/"+m.ID+"/log", "", nil)
	if recent, whole := strings.Count(page, " rest</li>"), strings.Count(log, " rest</li>"); recent < 100 || recent > loggedEvents || whole != 4000 {
		t.Errorf("the page tells of %d turns, and the whole log of %d", recent, whole)
	}
}

func TestEveryScenarioKeepsToTheDescriptionAndHasAPage(t *testing.T) {
	c := serve(t)
	rng := engine.NewRand(engine.SeedOf(1))
	for _, game := range games.All() {
		for _, scenario := range game.Scenarios {
			m := c.create(fmt.Sprintf(`{"game":%q,"scenario":%q,"seed":1,"options":{%s},"seats":[{"player":"human"},{"player":"random"}]}`,
				game.ID, scenario.ID, map[bool]string{true: `"unlock":"all"`}[len(game.Unlocks) > 0]))
			token := m.Seats[0].Token
			for now, moves := c.look(m, token), 0; now.Decision != nil && moves < 8; moves++ {
				option := now.Decision.Options[rng.IntN(len(now.Decision.Options))]
				now = parse[tableAnswer](c, c.call(200, "POST "+m.path()+"/moves", token, moveBody(now.Decision.ID, option.ID)))
			}
			c.call(200, "GET "+m.path()+"/log", token, "")
			c.page(200, "GET", "/t/"+m.ID+"?token="+token, "", "!Watching")
			c.call(201, "POST /records", "", c.call(200, "GET "+m.path()+"/record", token, ""))
		}
	}
}
