package server

import (
	"context"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

const (
	ownerToken = "OWNER"
	lanAddress = "http://192.0.2.5:7420"
)

var shownLink = regexp.MustCompile(`value="(http://[^/"]+)(/t/[^"]+)"`)

// linkOn finds the link that a page shows, as its origin and its path.
func (c *client) linkOn(method, path, form string) (origin, link string) {
	c.Helper()
	_, text := c.send(method, path, form, http.Header{"Content-Type": {"application/x-www-form-urlencoded"}})
	found := shownLink.FindStringSubmatch(text)
	if found == nil {
		c.Fatalf("%s shows no link: %.300s", path, text)
	}
	return found[1], found[2]
}

func (c *client) join(link, form string, wants ...string) {
	c.Helper()
	c.page(200, "GET", link, "")
	c.page(200, "POST", link, form, wants...)
}

func TestAnInviteIsUsedOnlyBySittingDown(t *testing.T) {
	ana := serve(t, ReachableAt(lanAddress))
	table := ana.page(200, "POST", "/tables", "game=bm&players=3&seat.0=human&name.0=Ana&seat.1=open&name.1=Ignored&seat.2=open", "Waiting room", "2 seats to go", `class="qr"`, "!Ignored")
	origin, invite := ana.linkOn("GET", table, "")
	if origin != lanAddress {
		t.Errorf("a host who browses on this computer is given a link to %s", origin)
	}
	ana.page(200, "GET", "/", "", "Waiting for 2 friends to join", `value="Ana"`)
	ana.otherBrowser().page(200, "GET", table, "", "Waiting room", "!/join/", "!data-player")
	for range 3 {
		ana.otherBrowser().page(200, "GET", invite, "", "Join Boss Monster", "With Ana.", "up to 24 characters")
	}
	ana.otherBrowser().page(422, "POST", invite, "name=Ben", "allow cookies")
	ana.otherBrowser().page(404, "GET", invite+"X", "", "This link is not right", "ask for it again")
	ana.otherBrowser().page(404, "GET", table+"/join/", "", "This link is not right")
	ana.otherBrowser().page(404, "GET", table+"?token=", "", "This link is not right")

	ben := ana.otherBrowser()
	ben.page(200, "GET", invite, "")
	ben.page(422, "POST", invite, "name=ANA", "called ANA already", `value="ANA"`)
	for range 2 { // a double click takes one seat
		ben.join(invite, "name=<i>Ben", "1 seat to go", "&lt;i&gt;Ben", "!<i>Ben")
	}
	ana.call(200, "PUT /tables"+strings.TrimPrefix(table, "/t")+"/seats/2", "", `{"player":"greedy"}`)
	ana.otherBrowser().page(409, "GET", invite, "", "This table is full", "Watch the game")
	if landed := ben.page(200, "GET", invite, "", "!Watching"); landed != table {
		t.Errorf("a friend who opens the invite again lands on %s", landed)
	}
}

func TestALinkSaysWhenOnlyThisComputerCanOpenIt(t *testing.T) {
	serve(t).page(200, "POST", "/tables", "game=bm&players=2&seat.0=human&seat.1=open", "lair --lan", `!class="qr"`)
}

func TestAnOpenSeatsTokenIsAnInviteForOne(t *testing.T) {
	c := serve(t)
	m := c.create(`{"game":"bm","seats":[{"player":"open"},{"player":"open"}]}`)
	link := "/t/" + m.ID + "?token=" + m.Seats[1].Token
	c.join(c.page(200, "GET", link, "", "Sit down"), "name=Ben", "Ben takes seat 2")
	c.otherBrowser().page(409, "GET", link, "", "This link has been used")
}

func TestTheOwnerRecoversALostSeat(t *testing.T) {
	lost := serve(t, OwnedBy(ownerToken))
	table := lost.page(200, "POST", "/tables", "game=bm&players=2&seat.0=human&name.0=Ana&seat.1=greedy")
	id, owner := strings.TrimPrefix(table, "/t/"), lost.otherBrowser()
	owner.page(403, "GET", "/owner/guess", "", "!"+id)
	owner.page(200, "GET", "/", "", "!"+id)
	owner.page(200, "GET", "/owner/"+ownerToken, "", id, "Recover Ana&#39;s seat")
	owner.page(409, "POST", "/owner/"+ownerToken, "seat=1&table="+id, "nothing to recover")
	_, link := owner.linkOn("POST", "/owner/"+ownerToken, "seat=0&table="+id)
	found := lost.otherBrowser()
	found.join(link, "", "owner has moved Ana&#39;s seat", "data-option")
	found.page(200, "GET", "/", "", id, "Delete")
	lost.page(200, "GET", table, "", "Watching", "!data-option")
	lost.page(200, "GET", "/", "", "!"+id)
	lost.page(409, "GET", link, "", "This link has been used")

	if !strings.Contains(owner.call(200, "GET /tables", ownerToken, ""), id) || strings.Contains(owner.call(200, "GET /tables", "other", ""), id) {
		t.Error("only the owner's token lists every table")
	}
	found.refused(403, "POST /tables/"+id+"/links", "", `{"kind":"recover","seat":0}`, "only the server's owner")
	owner.refused(422, "POST /tables/"+id+"/links", ownerToken, `{"kind":"recover"}`, "which seat")
	owner.refused(404, "POST /tables/"+id+"/links", ownerToken, `{"kind":"recover","seat":-1}`, "no seat -1")
	owner.call(201, "POST /tables/"+id+"/links", ownerToken, `{"kind":"recover","seat":0}`)
}

func TestTheLobbyPutsYourTurnFirstAndSaysWhoIsAwaited(t *testing.T) {
	c := serve(t)
	var ids []string
	awaited := ""
	for _, ownTurn := range []bool{true, false} {
		m := c.create(twoPeople)
		seat, now := c.asked(m)
		if awaited = now.Seats[seat].Name; !ownTurn {
			seat = 1 - seat
		}
		c.page(200, "GET", "/t/"+m.ID+"?token="+m.Seats[seat].Token, "")
		ids = append(ids, m.ID)
	}
	for _, path := range []string{"/", "/lists"} {
		c.page(200, "GET", path, "", "<title>Your move in 1 game", "Waiting for "+awaited)
		if _, text := c.send("GET", path, "", nil); strings.Index(text, ids[0]) > strings.Index(text, ids[1]) {
			t.Errorf("%s lists the later table before the one that waits for you", path)
		}
	}
}

func TestAGameNightOverTheAPI(t *testing.T) {
	c := serve(t)
	m := c.create(`{"game":"bm","seats":[{"player":"human","name":"Ana"},{"player":"open"}]}`)
	ana, at := m.Seats[0].Token, " "+m.path()
	key := func(token, body string) string {
		return parse[struct{ Key string }](c, c.call(201, "POST"+at+"/links", token, body)).Key
	}
	c.refused(401, "POST"+at+"/links", "", `{"kind":"invite"}`, "token")
	c.refused(422, "POST"+at+"/links", ana, `{"kind":"invit"}`, "invite")
	c.refused(409, "POST"+at+"/resign", ana, "", "not begun")
	invite := fmt.Sprintf(`{"key":%q,"name":"Ben"}`, key(m.HostToken, `{"kind":"invite"}`))
	old := parse[tableAnswer](c, c.call(200, "POST"+at+"/join", "", invite)).Token
	c.refused(409, "POST"+at+"/join", "", invite, "has been taken")
	c.refused(403, "POST"+at+"/links", old, `{"kind":"move","seat":0}`, "does not hold")
	ben := parse[tableAnswer](c, c.call(200, "POST"+at+"/join", "", fmt.Sprintf(`{"key":%q}`, key(old, `{"kind":"move"}`)))).Token
	c.refused(401, "GET"+at, old, "", "does not know")
	c.call(201, "POST"+at+"/links", "", `{"kind":"watch"}`)

	c.refused(401, "POST"+at+"/chat", "", `{"text":"psst"}`, "token")
	c.call(201, "POST"+at+"/chat", ana, `{"text":"first"}`)
	c.call(201, "POST"+at+"/chat", m.HostToken, `{"text":"second"}`)
	if chat := c.call(200, "GET"+at+"/chat?after=1", "", ""); strings.Contains(chat, "first") || !strings.Contains(chat, `"name":"The host","text":"second"`) {
		t.Errorf("the chat is %s", chat)
	}
	c.refused(422, "PUT"+at+"/cover", ana, `{"cover":false}`, "share a device")
	c.call(200, "PUT"+at+"/cover", ana+","+ben, `{"cover":false}`)

	c.refused(403, "POST"+at+"/rematch", ana, "", "finished game")
	for range 2 {
		if result := parse[tableAnswer](c, c.call(200, "POST"+at+"/resign", ana, "")).Result; result.Ending != "resigned" || !result.Winners.Has(1) {
			t.Errorf("the result is %v", result)
		}
	}
	c.page(200, "GET", "/t/"+m.ID, "", "Ben wins", "Ana resigns")
	c.page(200, "GET", "/t/"+m.ID+"/replay?move=0", "")
	next := parse[tableAnswer](c, c.call(200, "POST"+at+"/rematch", ben, ""))
	if again := c.look(made{ID: next.ID}, ana); *next.Seat != 1 || *again.Seat != 0 || !strings.Contains(c.call(200, "GET"+at+"/company", "", ""), next.ID) {
		t.Errorf("the rematch is %+v", next)
	}
}

func TestEachGameShowsAndReplaysAResignation(t *testing.T) {
	c := serve(t)
	for _, game := range []string{"bm", "ktho", "md2"} {
		m := c.create(`{"game":"` + game + `","seed":1,"seats":[{"player":"human"},{"player":"greedy"},{"player":"greedy"}]}`)
		for range 4 {
			c.step(m)
		}
		c.call(200, "POST "+m.path()+"/resign", m.Seats[0].Token, "")
		c.page(200, "GET", "/t/"+m.ID+"?token="+m.Seats[0].Token, "", "The game is given up", "Play again", "!data-option")
		moves := parse[struct{ Moves int }](c, c.call(200, "GET "+m.path()+"/replay", "", "")).Moves
		c.page(200, "GET", fmt.Sprintf("/t/%s/replay?move=%d", m.ID, moves), "", "Player 1 resigns")
		again := parse[made](c, c.call(201, "POST "+m.path()+"/play-on", "", `{"move":1}`))
		if now := c.look(again, ""); now.Result != nil {
			t.Errorf("%s: playing on from before the resignation gives %v", game, now.Result)
		}
	}
	c.page(200, "GET", "/", "", "You resigned", "!You lost")
}

func TestCompanyTravelsBesideTheGame(t *testing.T) {
	c := serve(t)
	m := c.create(twoPeople)
	c.stepUntil(m, "build")
	c.stopEverywhere(m)
	seat, option := c.step(m)
	token, at := m.Seats[seat].Token, " "+m.path()
	before := c.look(m, token)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	connect := func(token string) *websocket.Conn {
		now := c.look(m, token)
		path := fmt.Sprintf("/t/%s/live?version=%d&as=%d", m.ID, now.Version, slices.IndexFunc(m.Seats, func(s struct{ Token string }) bool { return s.Token == token }))
		socket, _, err := websocket.Dial(ctx, c.url+path, &websocket.DialOptions{HTTPHeader: bearer(token)}) //nolint:bodyclose // Dial closes it
		c.must(err)
		t.Cleanup(func() { _ = socket.CloseNow() })
		c.must(wsjson.Write(ctx, socket, object{"heard": 0}))
		return socket
	}
	spectator := connect("")
	hear := func(want string) {
		t.Helper()
		for {
			_, message, err := spectator.Read(ctx)
			if c.must(err); strings.Contains(string(message), `"frames"`) || strings.Contains(string(message), strings.Split(option, ":")[1]) {
				t.Fatalf("a spectator hears %s", message)
			}
			if strings.Contains(string(message), want) {
				return
			}
		}
	}
	hear("1 spectator")
	player := connect(token)
	hear(" online")
	if company := c.call(200, "GET"+at+"/company", "", ""); !strings.Contains(company, fmt.Sprintf(`"online":[%d]`, seat)) {
		t.Errorf("the company is %s", company)
	}
	c.call(201, "POST"+at+"/chat", token, `{"text":"<b>hello"}`)
	hear(`\u0026lt;b\u0026gt;hello`)

	faceDown := strings.Split(option, ":")[1]
	c.refused(422, "POST"+at+"/points", token, `{"about":"`+faceDown+`"}`, "for all to see")
	c.refused(422, "POST"+at+"/points", token, `{"map":[0.5]}`, "from 0 to 1")
	c.refused(401, "POST"+at+"/points", "", `{"thing":"seat:0"}`, "token")
	thing := fmt.Sprintf("slot:%d:1", seat)
	_, page := c.send("GET", "/t/"+m.ID, "", nil)
	for _, about := range []string{faceDown, regexp.MustCompile(`data-about="([\w-]+)"`).FindStringSubmatch(page)[1]} {
		c.call(204, "POST"+at+"/points", token, `{"thing":"`+thing+`","about":"`+about+`"}`)
		hear(`"thing":"` + thing + `"}`)
	}

	c.must(player.CloseNow())
	hear(before.Seats[seat].Name + `\u003c/bdi\u003e\u003csmall\u003e offline`)
	if after := c.look(m, token); after.Version != before.Version || after.Decision.ID != before.Decision.ID {
		t.Error("company must change no version and no decision")
	}
	c.call(200, "POST"+at+"/undo", token, fmt.Sprintf(`{"version":%d}`, before.Version))
}
