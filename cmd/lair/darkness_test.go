package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/games/darkness/quests"
	"github.com/lair/lair/internal/games/darkness/tactics"
)

// heroMove is one choice of the greedy bot, for a person to make on the page.
type heroMove struct {
	engine.Option
	seat   engine.Seat
	prompt engine.Prompt
	stage  md.Stage
	// turn tells the Heroes' turns apart. Choosing who goes next counts toward that Hero's.
	turn string
	// previewed is set if pointing at its last thing says what it would do.
	previewed bool
}

// greedyWin finds the seed, of a few, on which greedy Heroes win their first quest soonest.
// Its moves go on to the start of any next quest.
func greedyWin(t *testing.T, scenario string, heroes int) (bestSeed uint64, best []heroMove) {
	t.Helper()
	rules, err := md.Load(md.BuiltIn(), engine.Setup{Scenario: scenario, Players: heroes}, quests.SpecialRules())
	must(t, err)
	ruleset := engine.Erase(rules, heroes, engine.Bots[md.State, md.Option]{
		bot.GreedyName: func() engine.Bot[md.State, md.Option] { return tactics.NewGreedy(rules) },
	})
	for seed := uint64(0); seed < 12 || best == nil && seed < 200; seed++ {
		journal, rng := engine.Journal{Ruleset: ruleset}, engine.NewRand(engine.SeedOf(seed))
		_, err := journal.Begin(engine.SeedOf(seed))
		must(t, err)
		view := journal.Match.View(0).(*md.State)
		var moves []heroMove
		for ; journal.Match.Result() == nil && (len(view.Attempts()) == 0 || view.Quest == 0); view = journal.Match.View(0).(*md.State) {
			moves = append(moves, greedyMove(t, journal.Match, view, heroes, &rng))
			_, err = journal.Choose(moves[len(moves)-1].seat, moves[len(moves)-1].ID, "")
			must(t, err)
		}
		if view.Wins() == 1 && (best == nil || len(moves) < len(best)) {
			bestSeed, best = seed, moves
		}
	}
	if best == nil {
		t.Fatalf("greedy never wins %s", scenario)
	}
	return bestSeed, best
}

func greedyMove(t *testing.T, match engine.Match, view *md.State, heroes int, rng *engine.Rand) heroMove {
	t.Helper()
	move := heroMove{seat: match.Order()[0], prompt: match.Prompt(), stage: view.Stage}
	id, err := match.BotChoice(bot.GreedyName, move.seat, rng)
	must(t, err)
	question, err := match.Question(move.seat, make([]string, heroes))
	must(t, err)
	move.Option = question.Options[slices.IndexFunc(question.Options, func(o engine.Option) bool { return o.ID == id })]
	move.previewed = slices.Contains([]engine.Prompt{md.PromptTurn, md.PromptCombat, md.PromptMove, md.PromptDiscard}, move.prompt) &&
		!slices.ContainsFunc(question.Options, func(o engine.Option) bool { return o.ID != id && slices.Equal(o.Things, move.Things) })
	switch {
	case move.prompt == md.PromptNextHero:
		move.turn = fmt.Sprint(view.Rounds, match.Option(move.seat, id).(md.Option).Hero)
	case view.Stage == md.HeroTurn, view.Stage == md.Trading, view.Stage == md.ChoosingHero:
		move.turn = fmt.Sprint(view.Rounds, view.Turn.Hero)
	}
	return move
}

func (p *process) partyLink(scenario string, seed uint64, heroes int) string {
	p.t.Helper()
	return p.linkTo(fmt.Sprintf(`{"game":"md2","scenario":%q,"seed":%d,"seats":[{"player":"human"}%s]}`, scenario, seed, strings.Repeat(`,{"player":"human"}`, heroes-1)))
}

func (b *tab) openAtFullSpeed(link string) {
	b.t.Helper()
	b.open(link)
	evaluate[bool](b, `(localStorage.setItem("pace", "instant"), true)`)
}

// spot finds a point at which a click means a thing, and not a figure that stands on it.
const spot = `((name) => {
	for (const element of document.querySelectorAll('.can-pick[data-thing="' + name + '"]')) {
		element.scrollIntoView({block: "nearest", inline: "nearest"});
		const box = element.getBoundingClientRect();
		for (const [across, down] of [[0.5, 0.5], [0.2, 0.85], [0.85, 0.15], [0.15, 0.15], [0.8, 0.85]]) {
			const at = [box.x + box.width * across, box.y + box.height * down];
			if (document.elementFromPoint(...at)?.closest(".can-pick, .can-play") === element) return at;
		}
	}
	return null;
})(%q)`

// pickThing clicks a thing. With look, it first points at it and waits for the preview, as a person would.
func (b *tab) pickThing(name string, look bool) {
	b.t.Helper()
	at := evaluate[[]float64](b, spot, name)
	if at == nil {
		b.t.Fatalf("%s cannot be clicked; the page says %q", name, b.text(".bar"))
	}
	if look {
		b.do(chromedp.MouseEvent("mouseMoved", 1, 1), chromedp.MouseEvent("mouseMoved", at[0], at[1]))
		b.await(`#preview .foresight`)
	}
	b.clicks++
	b.do(chromedp.MouseClickXY(at[0], at[1]))
}

// perform makes a move with the mouse, by its things if it has any, and waits for the next question.
func (b *tab) perform(move heroMove) {
	b.t.Helper()
	if seatTab := fmt.Sprintf(`[data-as="%d"][aria-pressed=false]`, move.seat); slices.Contains(md.Separate(), move.prompt) && b.has(seatTab) {
		b.click(seatTab)
		b.await(fmt.Sprintf(`%s[data-seat="%d"]`, atRest, move.seat))
	}
	asked := fmt.Sprintf(`.decision[data-version=%q]`, evaluate[string](b, `document.querySelector(".decision").dataset.version`))
	if shortcut := fmt.Sprintf(`.aim-at .can-play[data-plays=%q]`, move.ID); b.has(shortcut) {
		b.click(shortcut)
		b.await(atRest + `:not(` + asked + `)`)
		return
	}
	for i, name := range move.Things {
		b.pickThing(name, move.previewed && i == len(move.Things)-1)
	}
	if len(move.Things) == 0 || b.has(asked+`:not(.sent)`) {
		b.click(fmt.Sprintf(`[data-option=%q]:not([hidden])`, move.ID))
	}
	b.await(atRest + `:not(` + asked + `)`)
}

func TestQuestCIsWonByClickingTheMap(t *testing.T) {
	const heroes, mostClicks = 3, 10
	b := openTab(t, 1280, 720)
	seed, moves := greedyWin(t, "c", heroes)
	b.openAtFullSpeed(startLair(t).partyLink("c", seed, heroes))
	byTurn := map[string]int{}
	for _, move := range moves {
		before := b.clicks
		b.perform(move)
		byTurn[move.turn] += b.clicks - before
	}
	if ending := b.text(`.ending`); !strings.Contains(ending, "Victory!") {
		t.Errorf("the game ends with %q", ending)
	}
	others := byTurn[""]
	delete(byTurn, "")
	clicks := slices.Sorted(maps.Values(byTurn))
	median := clicks[len(clicks)/2]
	t.Logf("%d moves in all; %d turns took a median of %d clicks and at most %d; setup, defense, ties and levels took %d", len(moves), len(clicks), median, slices.Max(clicks), others)
	if median > mostClicks {
		t.Errorf("a Hero's turn takes a median of %d clicks", median)
	}
}

// fastForward makes moves through the API.
func fastForward(t *testing.T, link string, moves []heroMove) {
	t.Helper()
	page, err := url.Parse(link)
	must(t, err)
	table := "http://" + page.Host + "/api/v1/tables/" + strings.TrimPrefix(page.Path, "/t/")
	call := func(method, path, body string) string {
		request, err := http.NewRequestWithContext(t.Context(), method, table+path, strings.NewReader(body))
		must(t, err)
		request.Header.Set("Authorization", "Bearer "+page.Query().Get("token"))
		response, err := http.DefaultClient.Do(request)
		must(t, err)
		defer response.Body.Close()
		var answer struct{ Decision struct{ ID string } }
		if must(t, json.NewDecoder(response.Body).Decode(&answer)); response.StatusCode != http.StatusOK {
			t.Fatalf("%s %s: %s", path, body, response.Status)
		}
		return answer.Decision.ID
	}
	for _, move := range moves {
		decision := call(http.MethodGet, fmt.Sprint("?seat=", move.seat), "")
		call(http.MethodPost, "/moves", fmt.Sprintf(`{"decision":%q,"option":%q}`, decision, move.ID))
	}
}

func TestACampaignGoesThroughRewardsAndTownOnAPhone(t *testing.T) {
	const heroes = 2
	b := openTab(t, 390, 844)
	seed, moves := greedyWin(t, "campaign", heroes)
	link, rewards := startLair(t).partyLink("campaign", seed, heroes), slices.IndexFunc(moves, func(m heroMove) bool { return m.stage == md.Rewarding })
	fastForward(t, link, moves[:rewards])
	b.openAtFullSpeed(link)
	if !b.has(`.stop.won`) || !strings.Contains(b.text(`.briefing`), "is won") {
		t.Errorf("the rewards open with %q", b.text(`.camp`))
	}
	for _, move := range moves[rewards:] {
		if b.perform(move); evaluate[bool](b, `[document.documentElement, document.querySelector("#board")].some((e) => e.scrollWidth > e.clientWidth)`) {
			t.Errorf("after %s the page scrolls sideways", move.ID)
		}
	}
	for _, line := range []string{"(reward)", "The town", " visits the "} {
		if !strings.Contains(b.text(`#log`), line) {
			t.Errorf("the log lacks %q", line)
		}
	}
	if !b.has(`[data-map] .figure.hero`) {
		t.Error("the next quest has not begun")
	}
}
