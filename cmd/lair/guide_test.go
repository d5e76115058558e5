package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// prompt is what the coach shows: its words, and the place that it marks.
type prompt struct {
	Says, Marks string
	X, Y        float64
	// Stamp changes with every step that the coach or the player takes.
	Stamp                  string
	Focused, Over, Covered bool
	// Lacks is what a lesson speaks of, if the page has no such thing.
	Lacks string
}

// readPrompt gives nothing until something is marked and a click at the arrow's tip would reach it.
const readPrompt = `(() => {
	const [marked, arrow, coach] = ["[data-coached]", "#coach-arrow", "#coach"].map((s) => document.querySelector(s));
	if (!marked || (!coach.contains(marked) && arrow.hidden)) return {};
	const box = marked.getBoundingClientRect(), tip = arrow.getBoundingClientRect(), panel = coach.getBoundingClientRect();
	const [X, Y] = coach.contains(marked) ? [box.x + box.width / 2, box.y + box.height / 2] : [tip.x, tip.y];
	if (!marked.contains(document.elementFromPoint(X, Y))) return {};
	const [Says, Marks] = [document.querySelector("#coach-says").textContent.trim(), marked.dataset.thing ?? marked.textContent];
	const shows = [...document.querySelectorAll("[data-shows]")].find((lesson) => lesson.textContent === Says)?.dataset.shows;
	return {
		Lacks: shows && !document.querySelector(shows) ? shows : "",
		Says, Marks, X, Y, Stamp: [Says, Marks, document.querySelector(".decision").dataset.version].join(),
		Focused: marked === document.activeElement, Over: marked.matches("#coach-onward *"),
		Covered: !coach.contains(marked) && Y >= panel.top && Y <= panel.bottom,
	};
})()`

// nextPrompt waits for a prompt other than the last, and for it to hold still.
func (b *tab) nextPrompt(last prompt, byKeyboard bool) prompt {
	b.t.Helper()
	var seen prompt
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(25 * time.Millisecond) {
		now, _ := chromedp.Run(b.ctx, chromedp.Evaluate[prompt](readPrompt)) // a page that is loading gives none
		if now.Stamp != "" && now.Stamp != last.Stamp && now == seen && (now.Focused || !byKeyboard) {
			return now
		}
		seen = now
	}
	b.t.Fatalf("after %+v the coach stays at %+v, and says %q", last, seen, b.text("#coach-says"))
	return seen
}

func (b *tab) startGuided(lair *process, game string) {
	b.t.Helper()
	b.do(chromedp.Navigate("http://" + lair.addr))
	evaluate[bool](b, `!localStorage.setItem("pace", "instant")`)
	b.click(fmt.Sprintf(`#learn [action="/learn/%s"] .primary`, game))
	b.await(atRest)
}

// follow does what the coach marks, for some steps or to the end, and gives the prompt that is left.
func (b *tab) follow(steps int, byKeyboard bool) prompt {
	b.t.Helper()
	at := b.nextPrompt(prompt{}, false)
	for ; steps > 0 && !at.Over; steps-- {
		if at.Says == "" || at.Covered || at.Lacks != "" || evaluate[bool](b, `document.documentElement.scrollWidth > innerWidth`) {
			b.t.Errorf("the prompt %+v is silent, covered or points at nothing, or the page scrolls sideways", at)
		}
		if b.clicks++; byKeyboard {
			b.do(chromedp.KeyEvent(kb.Enter))
		} else {
			b.do(chromedp.MouseClickXY(at.X, at.Y))
		}
		at = b.nextPrompt(at, byKeyboard)
	}
	return at
}

func (b *tab) finishGuided(game string, byKeyboard bool) {
	b.t.Helper()
	const mostSteps = 200
	if end := b.follow(mostSteps, byKeyboard); !end.Over || !strings.HasPrefix(end.Says, "You won") {
		b.t.Fatalf("following the coach ends at %+v", end)
	}
	b.t.Logf("%d presses", b.clicks)
	b.click(`#coach-onward a`)
	b.await(fmt.Sprintf(`.lobby #%s:target`, game))
}

func TestGuidedBossMonsterOnAPhoneThroughAReloadAndARestart(t *testing.T) {
	b, lair := openTab(t, 390, 844), startLair(t)
	b.startGuided(lair, "boss-monster")
	for _, steps := range []int{1, 2} { // at a lesson, and at a move
		before := b.follow(steps, false)
		lair.kill()
		lair.start()
		b.open(evaluate[string](b, `location.href`))
		if after := b.nextPrompt(prompt{}, false); after.Says != before.Says || after.Marks != before.Marks {
			t.Errorf("before a restart the coach was at %+v, and after it at %+v", before, after)
		}
	}
	b.finishGuided("boss-monster", false)
}

func TestGuidedKeepTheHeroesOutAfterAWrongMoveIsUndone(t *testing.T) {
	b := openTab(t, 1440, 900)
	b.startGuided(startLair(t), "keep-the-heroes-out")
	advised := b.follow(3, false)
	b.click(`#hand .card.can-pick:not(.optional, [data-thing="` + advised.Marks + `"])`)
	strayed := b.nextPrompt(advised, false)
	b.click(`[data-undo]`)
	if again := b.nextPrompt(strayed, false); again.Says != advised.Says || again.Marks != advised.Marks {
		t.Errorf("the coach was at %+v, and after an undo is at %+v", advised, again)
	}
	b.finishGuided("keep-the-heroes-out", false)
}

func TestGuidedMassiveDarknessByTheEnterKeyAlone(t *testing.T) {
	b := openTab(t, 1440, 900)
	b.startGuided(startLair(t), "massive-darkness-2")
	b.await(`#coach-next:focus`)
	b.finishGuided("massive-darkness-2", true)
}
