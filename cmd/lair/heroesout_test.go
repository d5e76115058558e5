package main

import (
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
	"github.com/lair/lair/internal/games"
)

// advisor follows a table through its record, and says what the greedy bot would do in the first seat.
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
	_, ruleset, err := games.All().Bind(record.Header, []byte(record.Content))
	must(a.t, err)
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

// point rests the mouse on a thing until its preview shows, as a hand on a mouse does.
func (b *tab) point(selector, label string) {
	b.t.Helper()
	at := evaluate[[]float64](b, `(() => {
		const element = document.querySelector(%q);
		element.scrollIntoView({block: "nearest", inline: "nearest"});
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})()`, selector)
	b.do(chromedp.MouseEvent("mouseMoved", at[0], at[1]))
	b.awaitTrue(fmt.Sprintf(`document.querySelector("#preview .headline")?.textContent === %q`, label))
}

// playOption clicks an option's things in turn, and its button only if they have not played it.
func (b *tab) playOption(option engine.Option) {
	b.t.Helper()
	decision := evaluate[string](b, `document.querySelector(".decision").dataset.decision`)
	pending := fmt.Sprintf(`.decision[data-decision=%q]:not(.sent)`, decision)
	for i, thing := range option.Things {
		selector, last := fmt.Sprintf(`[data-thing=%q]`, thing), i == len(option.Things)-1
		switch {
		case !last && b.has(selector+`.given`):
			continue
		case last && b.has(selector+`[data-quick=previewed]`) && evaluate[int](b, `document.querySelectorAll('[data-things~=%q]').length`, thing) == 1:
			b.point(selector, option.Label)
		}
		b.click(selector + `:is(.can-pick, .given)`)
	}
	if b.has(pending) {
		b.click(fmt.Sprintf(`[data-option=%q]:not([hidden])`, option.ID))
	}
	b.await(fmt.Sprintf(`%s:not([data-decision=%q])`, atRest, decision))
}

func TestKeepTheHeroesOutByClicking(t *testing.T) {
	b, lair := openTab(t, 1440, 900), startLair(t)
	link := lair.linkTo(`{"game":"ktho","scenario":"act-1","seed":1,"seats":[{"player":"human"},{"player":"greedy"}]}`)
	b.open(link)
	evaluate[bool](b, `!localStorage.setItem("pace", "instant")`)
	advisor, clicks, verbs, ownTurns := newAdvisor(t, link), map[string]int{}, map[string]int{}, map[string]bool{}
	var played []string
	for strings.HasPrefix(b.text(`.chapter`), "21.") {
		turn, option := b.text(`.phases .turn`), advisor.advise()
		b.clicks = 0
		b.playOption(option)
		verb, _, _ := strings.Cut(option.ID, ":")
		clicks[turn], verbs[verb], ownTurns[turn] = clicks[turn]+b.clicks, verbs[verb]+1, ownTurns[turn] || verb == "play"
		played = append(played, option.ID)
	}
	maps.DeleteFunc(clicks, func(turn string, _ int) bool { return !ownTurns[turn] })
	counts := slices.Sorted(maps.Values(clicks))
	t.Logf("clicks in own turns: %v; moves: %v", counts, verbs)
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
	for _, size := range [][2]int64{{1280, 720}, {390, 844}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		if evaluate[bool](b, `document.documentElement.scrollWidth > innerWidth || document.querySelector(".dock").getBoundingClientRect().bottom > innerHeight + 1`) {
			t.Errorf("the page overflows at %v", size)
		}
	}
}
