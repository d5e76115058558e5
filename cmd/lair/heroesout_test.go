package main

import (
	"flag"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
	"github.com/lair/lair/internal/games/heroesout/tactics"
)

var longTurns = flag.Bool("long-turns", false, "click the greedy bot's moves in Keep the Heroes Out! with the Cells and refreshes too")

// plainPlayer is the greedy bot playing the hand that it is dealt. With the Cells' three more cards
// and refreshes of the offer, the bot makes more than 20 decisions a turn, whatever the page does.
type plainPlayer struct {
	engine.Bot[ho.State, ho.Option]
}

func (p plainPlayer) Choose(turn *engine.Turn[ho.State, ho.Option]) int {
	plain := *turn
	plain.Options = slices.DeleteFunc(slices.Clone(turn.Options), func(o ho.Option) bool {
		return !*longTurns && (o.Verb == ho.UseCells || o.Verb == ho.Refresh)
	})
	return slices.Index(turn.Options, plain.Options[p.Bot.Choose(&plain)])
}

// advisor follows a table through its record, and says what a plain player would do in the first seat.
type advisor struct {
	t       *testing.T
	request *http.Request
	match   engine.Match
	rng     engine.Rand
}

func newAdvisor(t *testing.T, link string) *advisor {
	address, err := url.Parse(link)
	must(t, err)
	request, err := http.NewRequest(http.MethodGet, fmt.Sprintf("http://%s/api/v1/tables/%s/record", address.Host, path.Base(address.Path)), nil)
	must(t, err)
	request.Header.Set("Authorization", "Bearer "+address.Query().Get("token"))
	return &advisor{t: t, request: request, rng: engine.NewRand(engine.SeedOf(1))}
}

func (a *advisor) record() *engine.Record {
	response, err := http.DefaultClient.Do(a.request)
	must(a.t, err)
	defer response.Body.Close()
	record, err := engine.ReadRecord(response.Body)
	must(a.t, err)
	return record
}

// chosen lists what the person has answered.
func (a *advisor) chosen() (ids []string) {
	for _, entry := range a.record().Entries {
		if entry.Choice != nil && entry.Decision() != "" {
			ids = append(ids, entry.Choice.Option)
		}
	}
	return ids
}

// catchUp reads the table's record, unless nobody else can have moved since the last advice.
func (a *advisor) catchUp() {
	if a.match != nil && a.match.Waiting() == engine.Only(0) {
		if _, window := a.match.Pass(); !window {
			return
		}
	}
	record := a.record()
	rules, err := scenarios.Load([]byte(record.Content), record.Setup)
	must(a.t, err)
	ruleset := engine.Erase(rules, record.Setup.Players, engine.Bots[ho.State, ho.Option]{
		bot.GreedyName: func() engine.Bot[ho.State, ho.Option] { return plainPlayer{tactics.NewGreedy(rules)} },
	})
	journal, err := engine.Resume(ruleset, record.Entries)
	must(a.t, err)
	a.match = journal.Match
}

func (a *advisor) advise() engine.Option {
	a.catchUp()
	id, err := a.match.BotChoice(bot.GreedyName, 0, &a.rng)
	must(a.t, err)
	question, err := a.match.Question(0, make([]string, engine.MaxSeats))
	must(a.t, err)
	a.match, _, err = a.match.Choose(0, id)
	must(a.t, err)
	return question.Options[slices.IndexFunc(question.Options, func(o engine.Option) bool { return o.ID == id })]
}

// aimAtThing finds a point of a thing that no other glowing thing covers, since a room holds figures.
const aimAtThing = `((thing) => {
	const element = document.querySelector('[data-thing="' + thing + '"]:is(.can-pick, .given)');
	element?.scrollIntoView({block: "nearest", inline: "nearest"});
	const box = element?.getBoundingClientRect();
	for (const [x, y] of box ? [[.5, .5], [.5, .1], [.1, .3], [.9, .7], [.8, .75]] : []) {
		const at = [box.x + x * box.width, box.y + y * box.height];
		if (document.elementFromPoint(...at)?.closest(".can-pick, .picked") !== element) continue;
		const options = document.querySelectorAll('[data-things~="' + thing + '"]').length;
		return {X: at[0], Y: at[1], Given: element.matches(".given"), Previewed: element.dataset.quick === "previewed" && options === 1};
	}
	return {};
})(%q)`

type aim struct {
	X, Y             float64
	Given, Previewed bool
}

// aimAgain follows a thing once the page has settled, since a preview can make the dock taller and move the map.
func (b *tab) aimAgain(thing string, was aim) aim {
	evaluate[bool](b, `(window.settled = false, requestAnimationFrame(() => requestAnimationFrame(() => { window.settled = true })), true)`)
	b.awaitTrue(`window.settled`)
	if at := evaluate[aim](b, aimAtThing, thing); at.X != 0 {
		return at
	}
	return was
}

// playOption clicks an option's things in turn, and its button only if they have not played it.
func (b *tab) playOption(option engine.Option) {
	b.t.Helper()
	decision := evaluate[string](b, `document.querySelector(".decision").dataset.decision`)
	for i, thing := range option.Things {
		at, last := evaluate[aim](b, aimAtThing, thing), i == len(option.Things)-1
		switch {
		case at.X == 0:
			b.t.Fatalf("%s cannot be picked for %s; the page says %q", thing, option.ID, b.text(`.asking`))
		case at.Given && !last:
			continue
		case at.Previewed && last: // a hand on a mouse takes longer than a preview does
			b.do(chromedp.MouseEvent("mouseMoved", at.X, at.Y))
			b.awaitTrue(fmt.Sprintf(`document.querySelector("#preview .headline")?.textContent === %q`, option.Label))
			at = b.aimAgain(thing, at)
		}
		b.clicks++
		b.do(chromedp.MouseClickXY(at.X, at.Y))
	}
	if b.has(fmt.Sprintf(`.decision[data-decision=%q]:not(.sent)`, decision)) {
		b.click(fmt.Sprintf(`[data-option=%q]:not([hidden])`, option.ID))
	}
	b.await(fmt.Sprintf(`%s:not([data-decision=%q])`, atRest, decision))
}

func TestKeepTheHeroesOutByClicking(t *testing.T) {
	b, lair := openTab(t, 1280, 720), startLair(t)
	link := lair.linkTo(`{"game":"ktho","scenario":"act-1","seed":1,"seats":[{"player":"human"},{"player":"greedy"}]}`)
	b.open(link)
	evaluate[bool](b, `!localStorage.setItem("pace", "instant")`)
	advisor, clicks, verbs, ownTurns := newAdvisor(t, link), map[string]int{}, map[string]int{}, map[string]bool{}
	played, total := []string{}, 0
	for strings.HasPrefix(b.text(`.chapter`), "21.") {
		turn, option := b.text(`.phases .turn`), advisor.advise()
		b.clicks = 0
		b.playOption(option)
		verb, _, _ := strings.Cut(option.ID, ":")
		clicks[turn], verbs[verb], ownTurns[turn] = clicks[turn]+b.clicks, verbs[verb]+1, ownTurns[turn] || verb == "play"
		played, total = append(played, option.ID), total+b.clicks
	}
	maps.DeleteFunc(clicks, func(turn string, _ int) bool { return !ownTurns[turn] })
	counts := slices.Sorted(maps.Values(clicks))
	t.Logf("clicks in own turns, with their Heroes phases: %v; %d clicks for %d moves: %v", counts, total, len(played), verbs)
	if 4*total > 5*len(played) {
		t.Errorf("%d moves took %d clicks", len(played), total)
	}
	if median := counts[len(counts)/2]; median > 20 {
		t.Errorf("the median turn takes %d clicks: %v", median, counts)
	}
	if len(counts) < 6 || verbs["play"] < 4*len(counts) || verbs["move"] == 0 || verbs["act"] == 0 || verbs["melee"]+verbs["ranged"] == 0 {
		t.Errorf("%d turns of %v are no real game", len(counts), verbs)
	}
	if chosen := advisor.chosen(); !slices.Equal(chosen, played) {
		t.Errorf("the clicks meant\n%v\nand played\n%v", played, chosen)
	}
	if result := b.text(`.stop:is(.good, .bad)`); !strings.Contains(result, "21.") || !strings.HasPrefix(b.text(`.chapter`), "22.") {
		t.Fatalf("the Chronicle shows %q at %q", result, b.text(`.chapter`))
	}
	for b.text(`.phases .turn`) == "Setup" {
		b.playOption(advisor.advise())
	}
	if !b.has(`[data-map="22"] .side-monster`) || !b.has(`.cards .card`) {
		t.Errorf("scenario 22 has not begun: %q", b.text(`.bar`))
	}
	for _, size := range [][2]int64{{1280, 720}, {1440, 900}, {390, 844}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		if evaluate[bool](b, `document.documentElement.scrollWidth > innerWidth || document.querySelector(".dock").getBoundingClientRect().bottom > innerHeight + 1`) {
			t.Errorf("the page overflows at %v", size)
		}
	}
}
