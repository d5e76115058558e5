package server

import (
	"bytes"
	"context"
	"fmt"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

func (c *client) page(status int, method, path, form string, wants ...string) (landed string) {
	c.Helper()
	got, text := c.send(method, path, form, http.Header{"Content-Type": {"application/x-www-form-urlencoded"}})
	if got.status != status {
		c.Fatalf("%s %s: status %d, want %d", method, path, got.status, status)
	}
	for _, want := range wants {
		if unwanted, negated := strings.CutPrefix(want, "!"); strings.Contains(text, unwanted) == negated {
			c.Errorf("%s %s: want %q", method, path, want)
		}
	}
	return got.path
}

func TestTheLobbyListsOnlyYourGames(t *testing.T) {
	c := serve(t)
	c.page(200, "GET", "/", "", "Unlimited Lives", "!Your games")
	table := c.page(200, "POST", "/tables", "game=bm&players=3&seat.0=human&seat.1=random&seat.2=random&option.classic=true", "Variants in play", "Random bot 3")
	c.page(200, "GET", "/", "", table, "Your move in 1 game", "Classic")

	stranger := c.otherBrowser()
	stranger.page(200, "GET", "/", "", "!"+table)
	stranger.page(200, "GET", table, "", "Watching", "!data-option")
	stranger.page(401, "POST", table+"/delete", "")
	if got, _ := c.send("POST", table+"/delete", "", http.Header{"Sec-Fetch-Site": {"cross-site"}}); got.status != 403 {
		t.Errorf("another site's form gets %d", got.status)
	}
	c.page(200, "POST", table+"/delete", "", "!"+table)
	c.page(404, "GET", table, "", "There is no such table", "Go to the lobby")
}

func TestARefusedFormSaysWhyAndKeepsItsChoices(t *testing.T) {
	c := serve(t)
	c.page(422, "POST", "/tables", "game=boss-monster&players=3&seat.0=human&seat.1=random&seat.2=human&option.unlimited_lives=true&option.anniversary_ending=true",
		"keep one", `value="3" checked`, `name="option.unlimited_lives" value="true" checked`, "!Your games")
	c.page(422, "POST", "/tables", "game=bm&players=2000000000", "No game takes")
}

func TestTheLobbyCallsOptionsAsItsFormsDo(t *testing.T) {
	c := serve(t)
	const pair = "players=2&seat.0=human&seat.1=human&"
	for form, want := range map[string]string{
		"game=keep-the-heroes-out&option.clans=bats":                    "The clan bats is locked in Pack B, which this box has not opened; “Open every pack” opens",
		"game=keep-the-heroes-out&option.clans=unlock=all":              "&#34;unlock=all&#34;",
		"game=massive-darkness-2&option.hero1=rogue&option.hero2=rogue": "“Class of seat 1” and “Class of seat 2” are both the Rogue",
		"game=massive-darkness-2&option.hero5=rogue":                    "“Class of seat 5” gives",
	} {
		c.page(422, "POST", "/tables", pair+form, want)
	}
	c.page(200, "POST", "/tables", pair+"game=ktho&option.unlock=all&option.partners=false", "Open every pack. ", "Partners in Crime: Off. ")
}

func TestTheLobbyOpensARecord(t *testing.T) {
	c := serve(t)
	m := c.create(againstBot)
	record := c.call(200, "GET "+m.path()+"/record", m.Seats[0].Token, "")
	for file, want := range map[string]string{record: "goes on from a record", record[:100]: "The record is damaged"} {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		part, err := form.CreateFormFile("record", "game.json")
		c.must(err)
		fmt.Fprint(part, file)
		c.must(form.Close())
		if _, text := c.send("POST", "/import", body.String(), http.Header{"Content-Type": {form.FormDataContentType()}}); !strings.Contains(text, want) {
			t.Errorf("the page does not say %q", want)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	c := serve(t)
	m := c.create(`{"game":"bm","seats":[{"player":"human"},{"player":"human","name":"<b>bold</b>"}]}`)
	c.page(200, "GET", "/t/"+m.ID+"?token="+m.Seats[0].Token, "", "&lt;b&gt;bold", "!<b>bold", "!Watching")
	c.page(200, "GET", "/", "", "&lt;b&gt;bold", "!<b>bold")
}

func TestALiveConnectionHearsBeatsAndNoPasses(t *testing.T) {
	c := serve(t)
	m := c.create(twoPeople)
	c.stopEverywhere(m)
	c.stepUntil(m, "build")
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	socket, _, err := websocket.Dial(ctx, c.url+"/t/"+m.ID+"/live?version=stale", nil) //nolint:bodyclose // Dial closes it
	c.must(err)
	defer func() { _ = socket.CloseNow() }()
	socket.SetReadLimit(-1)
	hear := func() []frame {
		var frames []frame
		for len(frames) == 0 || frames[len(frames)-1].More {
			var message struct{ Frames []frame }
			c.must(wsjson.Read(ctx, socket, &message))
			frames = append(frames, message.Frames...)
		}
		return frames
	}
	if frames := hear(); len(frames) != 1 || !frames[0].NewLog || frames[0].Regions["town"] == "" {
		t.Fatalf("a stale page is sent %d frames, not the whole table", len(frames))
	}
	_, option := c.step(m)
	frames := hear()
	if beat := frames[0]; !strings.Contains(beat.Caption, "places a room face down") || beat.Ms == 0 || beat.Regions["status"] != "" {
		t.Errorf("the beat is %q, for %d ms, and must hold only what changed", beat.Caption, beat.Ms)
	}
	if card := strings.Split(option, ":")[1]; strings.Contains(fmt.Sprint(frames), card) {
		t.Errorf("a spectator is sent the face-down %s", card)
	}
	c.step(m) // a pass
	c.call(204, "DELETE "+m.path(), m.HostToken, "")
	if _, message, err := socket.Read(ctx); websocket.CloseStatus(err) != reloadPage {
		t.Errorf("after a pass and a delete the page hears %.80s: %v", message, err)
	}
}
