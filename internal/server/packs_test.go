package server

import (
	"bytes"
	"fmt"
	"html"
	"mime/multipart"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/pack"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/trial"
	"github.com/lair/lair/internal/ui"
)

const (
	person = `"seats":[{"player":"human"},{"player":"greedy"}]`
	// pitPack adds a room with its own picture, and a boss, whose id every view has.
	pitPack = `name: Pits
about: Deep ones.
rooms:
  - {id: deep-pit, name: Deep Pit, kind: trap, treasure: [thief], damage: 3, copies: 2}
sprites:
  - {id: room-deep-pit, parts: emblem-skull}
`
)

func altar(damage int) string {
	return fmt.Sprintf("name: Altar %d\nrooms:\n  - {id: dark-altar, damage: %[1]d}\n", damage)
}

type addedPack struct {
	ID, Game, Name, Token string
	Changes               []pack.Change
	Games                 int
	Warnings              []ui.QuotedFault
}

func (c *client) addPack(token, text string) addedPack {
	c.Helper()
	return parse[addedPack](c, c.call(201, "POST /packs", token, text))
}

// sendPack fills in the form of the page of packs, with a file or else with pasted text.
func (c *client) sendPack(status int, file, text string, wants ...string) string {
	c.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	if file == "" {
		c.must(form.WriteField(ui.PackTextField, text))
	} else {
		part, err := form.CreateFormFile(ui.PackFileField, file)
		c.must(err)
		fmt.Fprint(part, text)
	}
	c.must(form.Close())
	got, page := c.send("POST", ui.PacksPath, body.String(), http.Header{"Content-Type": {form.FormDataContentType()}})
	for _, want := range wants {
		if got.status != status || !strings.Contains(page, want) {
			c.Fatalf("status %d, want %d and %q in %.3000s", got.status, status, want, page)
		}
	}
	return page
}

func (c *client) contentOf(m made) string {
	c.Helper()
	return parse[struct{ Content string }](c, c.call(200, "GET "+m.path()+"/record", m.Seats[0].Token, "")).Content
}

func (c *client) altarDamage(m made) string {
	c.Helper()
	root, err := content.Parse("", []byte(c.contentOf(m)))
	c.must(err)
	way, _ := root.Find("rooms.dark-altar.damage")
	return way[len(way)-1].Text
}

func TestAnUploadIsItsUploadersAndOutlivesItselfInATable(t *testing.T) {
	c := serve(t)
	added := c.addPack("", altar(7))
	if added.Game != "boss-monster" || added.Token == "" || len(added.Changes) != 1 || added.Changes[0].New != "7" {
		t.Fatalf("got %+v", added)
	}
	path, stranger := "/packs/"+added.ID, table.NewToken()
	for token, want := range map[string]bool{added.Token: true, stranger: false, "": false} {
		if strings.Contains(c.call(200, "GET /packs", token, ""), added.ID) != want {
			t.Errorf("listed for %q: want %v", token, want)
		}
	}
	if got := parse[table.Pack](c, c.call(200, "GET "+path, "", "")); got.Text != altar(7) {
		t.Errorf("its text is %q", got.Text)
	}
	c.refused(401, "DELETE "+path, "", "", "the token that added it")
	c.refused(403, "DELETE "+path, stranger, "", "only whoever added")
	c.refused(401, "POST /packs", "abc", altar(7), "at least 16")
	if twin := c.addPack(stranger, altar(7)); twin.ID != added.ID {
		t.Errorf("one text has the ids %s and %s", added.ID, twin.ID)
	}
	c.call(204, "DELETE "+path, stranger, "")

	m := c.create(`{"game":"bm","packs":["` + added.ID + `"],` + person + `}`)
	c.addPack(added.Token, strings.Replace(altar(7), "damage: 7", "damage: 8", 1))
	c.call(204, "DELETE "+path, added.Token, "")
	c.refused(404, "GET "+path, "", "", "there is no pack")
	if now := c.look(m, ""); c.altarDamage(m) != "7" || len(now.Packs) != 1 || now.Packs[0] != (packBrief{"Altar 7", 1}) {
		t.Errorf("the table has the packs %v and the damage %s", now.Packs, c.altarDamage(m))
	}
}

func TestPacksAreLaidInTheOrderChosen(t *testing.T) {
	c := serve(t)
	c.must(c.tables.ServePacks([]table.PackFile{{Name: "/etc/private/five.yaml", Data: []byte(altar(5))}}))
	six := c.addPack("", altar(6)).ID
	for packs, want := range map[string]string{
		"null": "5", "[]": "1", `["` + six + `"]`: "6", `["altar 5","` + six + `"]`: "6", `["` + six + `","altar 5"]`: "5",
	} {
		if got := c.altarDamage(c.create(`{"game":"bm","packs":` + packs + `,` + person + `}`)); got != want {
			t.Errorf("with the packs %s the damage is %s, want %s", packs, got, want)
		}
	}
	c.refused(422, "POST /tables", "", `{"game":"ktho","packs":["`+six+`"],`+person+`}`, "is for boss-monster")
	c.refused(422, "POST /tables", "", `{"game":"bm","packs":["`+six+`","`+six+`"],`+person+`}`, "chosen twice")
	c.refused(403, "DELETE /packs/Altar%205", table.NewToken(), "", "the server's own")
	if listed := c.call(200, "GET /packs", "", ""); strings.Contains(listed, "private") || !strings.Contains(listed, `"served":true`) {
		t.Errorf("the server's packs are %s", listed)
	}
	const form = "game=bm&players=2&seat.0=human&seat.1=random"
	c.page(200, "GET", "/", "", "Altar 5", "damage is now 5")
	c.page(200, "POST", "/tables", form, "Packs in play")
	c.page(200, "POST", "/tables", form+"&pack=", "!Packs in play")
	c.page(200, "POST", "/learn/bm", "", "!Packs in play")
}

func TestAPackCanBuildOnAnother(t *testing.T) {
	c := serve(t)
	const deeper = "game: bm\nrooms: {deep-pit: {damage: 4}}"
	pits := c.addPack("", pitPack).ID
	c.call(422, "POST /packs", "", deeper)
	added := parse[addedPack](c, c.call(201, "POST /packs?over="+pits, "", deeper))
	c.create(`{"game":"bm","packs":["` + pits + `","` + added.ID + `"],` + person + `}`)
	c.refused(422, "POST /tables", "", `{"game":"bm","packs":["`+added.ID+`","`+pits+`"],`+person+`}`, "in this order")
	c.page(422, "GET", "/library/bm?pack="+added.ID, "", "The pack has", "Dark Altar")
}

func TestAFaultyUploadGetsEveryFaultWithItsLine(t *testing.T) {
	c := serve(t)
	const faulty = "game: bm\r\nrooms:\r\n  - {id: dark-altar, damge: 2}\r\nsprites:\r\n  - {id: x, parts: emblem-flme}\r\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(faulty)
	c.must(err)
	faults := parse[problem](c, c.call(422, "POST /packs?file=mine.yaml", "", wide)).Faults
	if len(faults) != 2 || faults[0].Place != (content.Place{File: "mine.yaml", Line: 3, Column: 22}) || faults[0].Text != "  - {id: dark-altar, damge: 2}" ||
		!strings.Contains(faults[0].Message, `"damage"`) || faults[1].Line != 5 || !strings.Contains(faults[1].Message, `"emblem-flame"`) {
		t.Errorf("got %+v", faults)
	}
	c.sendPack(422, "", altar(2), "sent no cookie", "damage: 2")
	c.sendPack(422, "mine.yaml", wide, "2 faults", "Line 3, column 22", "<mark>damge</mark>")
	c.sendPack(422, "", " \n", "There is no pack to add")
	c.sendPack(422, "nul.yaml", "a: \x00\xff", "plain UTF-8")
	c.sendPack(422, "big.yaml", strings.Repeat("#", pack.MaxBytes+1), "limit of 2 MB")
	c.call(413, "POST /packs", "", strings.Repeat("#", pack.MaxBytes+1))
	c.page(200, "GET", ui.PacksPath, "", "!Your packs")
	if err := c.tables.ServePacks([]table.PackFile{{Name: "a.yaml", Data: []byte(faulty)}, {Name: "b.yaml", Data: []byte("\tx")}}); len(content.FaultsOf(err)) != 3 {
		t.Errorf("serving faulty packs gives %v", err)
	}
}

func TestAnUploadIsTriedInPlay(t *testing.T) {
	c := serve(t)
	const idle = "spells:\n  - id: trepidation\n    ability: {lead: 90}\n"
	added := c.addPack("", idle)
	if added.Games < trial.DefaultGames || len(added.Warnings) != 1 || added.Warnings[0].Line != 2 || !strings.Contains(added.Warnings[0].Message, "never took effect") {
		t.Errorf("got %+v", added)
	}
	if over := parse[addedPack](c, c.call(201, "POST /packs?file=altar.yaml&over="+added.ID, "", altar(2))); len(over.Warnings) > 0 {
		t.Errorf("it is warned of another pack's content: %+v", over.Warnings)
	}
}

func TestAnUploaderHasLimitedRoomAndTheOwnerCanMakeMore(t *testing.T) {
	owner := table.NewToken()
	c, token := serve(t, OwnedBy(owner)), table.NewToken()
	large := func(n int) string { return fmt.Sprintf("game: bm\n# %d %s", n, strings.Repeat("x", pack.MaxBytes-100)) }
	var last addedPack
	for n := range table.MostOwnBytes / pack.MaxBytes {
		last = c.addPack(token, large(n))
	}
	c.refused(409, "POST /packs", token, large(9), "delete one first")
	if !strings.Contains(c.call(200, "GET /packs", owner, ""), last.ID) {
		t.Error("the owner's list lacks an upload")
	}
	c.call(204, "DELETE /packs/"+last.ID, owner, "")
	c.addPack(token, large(9))
}

func TestATableTellsOfItsPacksWhereverItGoes(t *testing.T) {
	c := serve(t)
	pits := c.addPack("", pitPack).ID
	told := []string{"Packs in play", "Deep ones.", "Adds Deep Pit to the rooms"}
	waiting := c.create(`{"game":"bm","packs":["` + pits + `"],"seats":[{"player":"human"},{"player":"open"}]}`)
	c.page(200, "GET", "/t/"+waiting.ID, "", append(told, "Waiting room")...)
	c.page(200, "GET", "/t/"+waiting.ID+"?token="+waiting.Seats[1].Token, "", append(told, "Sit down")...)

	over := c.create(`{"game":"bm","seed":1,"packs":["` + pits + `"],"seats":[{"player":"greedy"},{"player":"greedy"}]}`)
	c.awaitEnd(over)
	record := c.call(200, "GET "+over.path()+"/record", over.HostToken, "")
	elsewhere := serve(t)
	for id, at := range map[string]*client{
		over.ID: c,
		parse[made](c, c.call(200, "POST "+over.path()+"/rematch", over.HostToken, "")).ID:            c,
		parse[made](c, c.call(201, "POST "+over.path()+"/play-on", over.HostToken, `{"move":20}`)).ID: c,
		parse[made](c, elsewhere.call(201, "POST /records", "", record)).ID:                           elsewhere,
	} {
		at.page(200, "GET", "/t/"+id, "", append(told, "the game without packs")...)
		at.page(200, "GET", "/t/"+id+"/log", "", "plays with the pack “Pits”. Adds Deep Pit")
		at.page(200, "GET", "/t/"+id+"/about?keys=deep-pit", "", "data:image/png")
		at.page(200, "GET", "/t/"+id+"/library", "", " by a pack")
		at.page(200, "GET", "/t/"+id+"/library/export.yaml", "", "deep-pit")
		if changes := at.call(200, "GET /tables/"+id+"/packs", "", ""); !strings.Contains(changes, "rooms.deep-pit") {
			t.Errorf("its packs are %s", changes)
		}
	}
}

func TestAPacksTextStaysText(t *testing.T) {
	c := serve(t)
	const bait = `"'></textarea><img src=x>`
	text := fmt.Sprintf("name: %q\nabout: %[1]q\nrooms:\n  - {id: dark-altar, name: %[1]q}\n", bait)
	wants := []string{html.EscapeString(bait), "!<img src=x"}
	c.page(200, "GET", ui.PacksPath, "")
	if page := c.sendPack(422, "<img src=x>.yaml", text+"<img src=x>: 1", "&lt;img"); strings.Contains(page, "<img src=x") {
		t.Error("a refused pack's text is markup")
	}
	id := regexp.MustCompile(`/packs/(\w{32})`).FindStringSubmatch(c.sendPack(200, "<img src=x>.html", text, wants[0]))[1]
	started := c.page(200, "POST", "/tables", "game=bm&players=2&seat.0=human&seat.1=open&pack="+id, wants...)
	for _, path := range []string{
		ui.PacksPath, "/?game=bm&pack=" + id, "/new-game?game=bm&pack=" + id, "/lists", "/library/bm?pack=" + id, started + "/library", started + "/rules", started + "/log",
	} {
		c.page(200, "GET", path, "", wants...)
	}
	if got, saved := c.send("GET", "/packs/"+id, "", nil); saved != text || !strings.HasPrefix(got.kind, yamlType) {
		t.Errorf("it downloads as %s: %q", got.kind, saved)
	}
	c.otherBrowser().page(403, "POST", "/packs/"+id+"/delete", "")
	c.page(200, "POST", "/packs/"+id+"/delete", "", "!Your packs")
}

func TestViewsWithAPacksIdsFitTheSchemas(t *testing.T) {
	c := serve(t)
	added := c.addPack("", "game: ktho\nscenarios:\n  - "+c.entryOf("ktho", "scenarios.21", "mine"))
	c.page(200, "GET", "/new-game?game=ktho&players=2&scenario=mine&pack="+added.ID, "", `<option value="mine" data-summary`)
	c.page(200, "GET", "/new-game?game=ktho&players=2&scenario=mine&pack=", "", `!"mine"`)
	m := c.create(`{"game":"ktho","scenario":"mine","packs":["` + added.ID + `"],` + person + `}`)
	if c.step(m); !strings.Contains(string(c.look(m, "").View), `"mine"`) {
		t.Error("the view does not name the pack's scenario")
	}
	c.call(200, "GET "+m.path()+"/log", "", "")
}

// entryOf copies an entry of a game's content under a new id.
func (c *client) entryOf(alias, path, id string) string {
	c.Helper()
	game, err := c.tables.Games().Find(alias)
	c.must(err)
	root, err := content.Parse("", game.Content)
	c.must(err)
	way, _ := root.Find(path)
	entry := way[len(way)-1].Clone()
	entry.Get("id").Text = id
	return entry.Inline()
}
