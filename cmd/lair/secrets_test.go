package main

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/chromedp/chromedp"

	"github.com/lair/lair/internal/engine"
)

// secretSeed makes the games repeatable. A table says that its seed was chosen, but never which.
const secretSeed = "5ec2e75eed0f7ab1e0123456789abcde"

// recordedGame is a game of two in which seat 0 plays in a browser, another browser watches, and seat 1 plays over the API.
type recordedGame struct {
	*testing.T
	lair              *process
	id                string
	tokens            []string
	player, spectator *device
	// rival is what seat 1 is sent, which is full of secrets.
	rival []received
	// decisions lists the one that was answered in each step after the first.
	decisions []string
}

type apiTable struct {
	Version  int
	Result   *engine.Result
	Decision *struct {
		ID      string
		Options []engine.Option
	}
}

func (g *recordedGame) call(seat int, method, path, body string) []byte {
	g.Helper()
	request, err := http.NewRequestWithContext(g.Context(), method, "http://"+g.lair.addr+"/api/v1/tables/"+g.id+path, strings.NewReader(body))
	must(g, err)
	if seat >= 0 {
		request.Header.Set("Authorization", "Bearer "+g.tokens[seat])
	}
	response, err := http.DefaultClient.Do(request)
	must(g, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if must(g, err); response.StatusCode != http.StatusOK {
		g.Fatalf("%s %s: %s", method, path, answer)
	}
	if seat == 1 {
		g.rival = append(g.rival, received{len(g.decisions), request.URL.Path, string(answer)})
	}
	return answer
}

func (g *recordedGame) look(seat int) (table apiTable) {
	g.Helper()
	must(g, json.Unmarshal(g.call(seat, http.MethodGet, "", ""), &table))
	return table
}

// pry has a page ask for all that it can, as itself and as the other seat.
const pry = `(window.pried = false, (async (page, api, thoroughly, rivals) => {
	const own = [...document.querySelectorAll("[data-option]")].slice(0, 3).map((button) => button.dataset.option);
	const paths = [api, ...own.map((option) => page + "/preview?as=0&option=" + encodeURIComponent(option))];
	if (thoroughly) paths.push(page, page + "/log?as=1", page + "/words?as=1", page + "/missed?as=1", page + "/replay", page + "/chances", "/lists",
		api + "?seat=1", api + "/log", api + "/record", api + "/company", api + "/chat",
		...rivals.map((option) => page + "/preview?as=1&option=" + encodeURIComponent(option)));
	await Promise.all(paths.map((path) => fetch(path).then((answer) => answer.text())));
	window.pried = true;
})(location.pathname, location.pathname.replace("/t/", "/api/v1/tables/"), %t, %s), true)`

// play runs the game to its end. Each step ends once both browsers show it.
func (g *recordedGame) play() {
	rng := engine.NewRand(engine.SeedOf(1))
	for {
		step, tables := len(g.decisions), []apiTable{g.look(0), g.look(1)}
		rivals := []string{}
		if asked := tables[1].Decision; asked != nil {
			rivals = append(rivals, asked.Options[len(asked.Options)-1].ID)
		}
		quoted, _ := json.Marshal(rivals)
		for d, version := range map[*device]int{g.player: tables[0].Version, g.spectator: g.look(-1).Version} {
			if step%50 == 20 {
				d.do(chromedp.Reload())
			}
			if d.await(fmt.Sprintf(`body.connected .decision[data-version="%d"]`, version)); tables[0].Result == nil {
				evaluate[bool](d.tab, pry, step%15 == 0, quoted)
				d.awaitTrue(`window.pried`)
			}
		}
		if tables[0].Result != nil {
			return
		}
		seat := slices.IndexFunc(tables, func(t apiTable) bool { return t.Decision != nil })
		decision := tables[seat].Decision
		option := decision.Options[rng.IntN(len(decision.Options))].ID
		g.decisions = append(g.decisions, decision.ID)
		g.player.nextStep()
		g.spectator.nextStep()
		if seat == 0 {
			evaluate[bool](g.player.tab, `!document.querySelector('[data-option=%q]').click()`, option)
			g.player.await(fmt.Sprintf(`.decision:not([data-decision=%q])`, decision.ID))
		} else {
			g.call(1, http.MethodPost, "/moves", fmt.Sprintf(`{"decision":%q,"option":%q}`, decision.ID, option))
		}
	}
}

// truth is what a viewer may know in one step of a game, worked out from its true states and not from any view.
type truth struct {
	// hidden is the words for the cards that are out of sight throughout the step.
	hidden map[string]bool
	// chance is the generator's positions, from which every deck's order follows.
	chance []string
	// checkView reports anything amiss in an API view of the step's last state. It may be nil.
	checkView func(view json.RawMessage) error
}

// truths plays a record again. Each step begins with the state in which its decision was answered.
func truths[S any, O, E comparable](t *testing.T, rules engine.Rules[S, O, E], record *engine.Record, judge func(states []*S) truth) (steps []truth) {
	var first S
	rules.Reset(&first, engine.NewRand(record.Seed))
	states := []*S{&first}
	observer := engine.Observer[S, E]{Event: func(state *S, _ engine.Seats, _ E) { states = append(states, new(*state)) }}
	position, err := engine.Open(rules, &first, observer)
	endStep := func() {
		states = append(states, &position.State)
		step := judge(states)
		for _, state := range states {
			text, _ := rules.Chance(state).MarshalText()
			step.chance = append(step.chance, string(text))
		}
		step.chance = slices.Compact(step.chance)
		steps, states = append(steps, step), []*S{&position.State}
	}
	for _, entry := range record.Entries {
		if must(t, err); entry.Choice == nil {
			continue
		}
		if entry.Choice.Decision != "" {
			endStep()
		}
		offer := slices.IndexFunc(position.Offers, func(o engine.Offer[O]) bool {
			return o.Seat == entry.Choice.Seat && rules.OptionID(o.Option) == entry.Choice.Option
		})
		position, err = position.Choose(position.Offers[offer], observer)
	}
	endStep()
	return steps
}

var (
	// The rules in brief name cards, and are the same at every table.
	help = regexp.MustCompile(`(?s)<dialog id="help".*?</dialog>`)
	// A pile is listed whole and sorted, with any hidden hand counted in: checkView holds the view to that.
	piles = regexp.MustCompile(`data-about="topic:(deck|discard)[^"]*"|"(deck|discard)":\{[^}]*\}`)
	// A log that is sent whole tells of cards that have since gone out of sight again.
	wholeLog = regexp.MustCompile(`(?s)<ol id="log".*?</ol>|"log":"(?:[^"\\]|\\.)*","new_log":true`)
	unescape = strings.NewReplacer(`\"`, `"`, `\u003c`, "<", `\u003e`, ">", `\u0026#39;`, "'", `\u0026`, "&", "&#39;", "'")
)

func mentions(text, word string) bool {
	joins := func(at int) bool { return at >= 0 && at < len(text) && unicode.IsLetter(rune(text[at])) }
	for from := 0; ; from++ {
		at := strings.Index(text[from:], word)
		if from += at; at < 0 {
			return false
		}
		if !joins(from-1) && !joins(from+len(word)) {
			return true
		}
	}
}

// leaks lists what a recording holds that its viewer may not know.
func leaks(recording []received, steps []truth) (found []string) {
	neverSeen := []map[string]bool{steps[0].hidden}
	for _, step := range steps[1:] {
		still := maps.Clone(neverSeen[len(neverSeen)-1])
		maps.DeleteFunc(still, func(word string, _ bool) bool { return !step.hidden[word] })
		neverSeen = append(neverSeen, still)
	}
	for _, got := range recording {
		step, over := steps[got.step], got.step == len(steps)-1
		report := func(what string, secret any) {
			found = append(found, fmt.Sprintf("step %d, %s: %s %v", got.step, got.path, what, secret))
		}
		if !over && strings.Contains(got.body, secretSeed) { // the API gives it once the game is over
			report("the seed", secretSeed)
		}
		if slices.ContainsFunc(step.chance, func(position string) bool { return strings.Contains(got.body, position) }) {
			report("the order of the decks", step.chance)
		}
		all := help.ReplaceAllString(got.body, "")
		recent := piles.ReplaceAllString(unescape.Replace(wholeLog.ReplaceAllString(all, "")), "")
		if all = piles.ReplaceAllString(unescape.Replace(all), ""); strings.HasSuffix(got.path, "/log") || strings.HasSuffix(got.path, "/missed") {
			recent = ""
		}
		for word := range step.hidden {
			// What was asked for as a step ended may arrive in the next.
			if neverSeen[got.step][word] && mentions(all, word) || steps[max(got.step-1, 0)].hidden[word] && mentions(recent, word) {
				report("the hidden card", word)
			}
		}
		var table struct{ View json.RawMessage }
		if step.checkView != nil && !strings.HasSuffix(got.path, "/moves") && json.Unmarshal([]byte(got.body), &table) == nil && table.View != nil {
			if err := step.checkView(table.View); err != nil {
				report("a pile:", err)
			}
		}
	}
	return found
}

func TestNoBrowserReceivesASecret(t *testing.T) {
	for name, c := range map[string]struct {
		setup  string
		truths func(*testing.T, *engine.Record, engine.Seat) []truth
	}{
		"Boss Monster": {`"game":"bm","options":{"unlimited_lives":true}`, bossMonsterTruths},
		"Partners":     {`"game":"ktho","options":{"partners":"true","clans":"gnolls,witches"}`, partnersTruths},
	} {
		t.Run(name, func(t *testing.T) {
			browser, lair := openTab(t, 400, 300), startLair(t)
			g := &recordedGame{T: t, lair: lair, player: browser.newDevice(lair, 800, 600), spectator: browser.newDevice(lair, 800, 600)}
			g.id, _, g.tokens = lair.create(`{` + c.setup + `,"seed":"` + secretSeed + `","seats":[{"player":"human"},{"player":"human"}]}`)
			g.player.visit("/t/" + g.id + "?token=" + g.tokens[0])
			g.spectator.visit("/t/" + g.id)
			g.play()

			exported := g.call(-1, http.MethodGet, "/record", "")
			record, err := engine.ReadRecord(strings.NewReader(string(exported)))
			must(t, err)
			for viewer, d := range map[engine.Seat]*device{0: g.player, engine.Spectator: g.spectator} {
				steps, kinds, size := c.truths(t, record, viewer), map[string]int{}, 0
				for _, got := range d.all() {
					kinds[strings.ReplaceAll(got.path, g.id, "ID")]++
					size += len(got.body)
				}
				t.Logf("seat %d received %d KB in %d steps: %v", viewer, size>>10, len(steps), kinds)
				if len(steps) != len(g.decisions)+1 || kinds["socket"] < 30 || kinds["/t/ID"] < 3 || kinds["/t/ID/preview"] == 0 || kinds["/api/v1/tables/ID"] < 30 {
					t.Errorf("that is no recording of the whole game's %d decisions", len(g.decisions))
				}
				if found := leaks(d.all(), steps); len(found) > 0 {
					t.Errorf("seat %d was sent %d secrets:\n%s", viewer, len(found), strings.Join(found[:min(len(found), 20)], "\n"))
				}

				// The search can fail: it finds the cards in what the other seat was sent, and the rest in the record.
				if found := leaks(g.rival, steps); len(found) < len(steps)/2 {
					t.Errorf("in the other seat's own answers only %d secrets were found", len(found))
				}
				found := strings.Join(leaks([]received{{0, "record", string(exported)}}, steps), "\n")
				if !strings.Contains(found, "the seed") || !strings.Contains(found, "the order of the decks") || !strings.Contains(found, "the hidden card") {
					t.Errorf("in the record only these were found: %.500s", found)
				}
			}
		})
	}
}
