package main

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *tab) press(key string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(key))
}

func (b *tab) focusIs(selector string) bool {
	b.t.Helper()
	return evaluate[bool](b, `document.activeElement.matches(%q)`, selector)
}

func (b *tab) tabTo(selector string) {
	b.t.Helper()
	for range 200 {
		if b.focusIs(selector) {
			return
		}
		b.press(kb.Tab)
	}
	b.t.Fatalf("Tab never reaches %s; the page says %q", selector, b.text(`.bar`))
}

// answerByKeys answers with the button that selector names, or else by picking things with the arrow keys.
func (b *tab) answerByKeys(selector string) {
	b.t.Helper()
	asked := `.decision[data-decision="` + b.decision() + `"]`
	switch {
	case selector != "":
		b.tabTo(selector)
	case b.has(`.can-pick`):
		b.press(kb.ArrowRight)
	default:
		b.tabTo(shownOption)
	}
	for presses := 0; b.has(asked + `:not(.sent)`); presses++ {
		if presses == 6 {
			b.t.Fatalf("Enter leads nowhere from %q", evaluate[string](b, `document.activeElement.outerHTML`))
		}
		b.press(kb.Enter)
	}
	b.awaitTrue(`!document.querySelector('` + asked + `')`)
	if b.await(`body.in-playback, ` + atRest); b.has(`body.in-playback`) {
		b.press(kb.Escape)
	}
	if b.await(atRest); b.focusIs(`body`) {
		b.t.Fatalf("the focus was lost before %q", b.text(`.prompt`))
	}
}

func TestATurnOfEachGameByKeyboardAlone(t *testing.T) {
	b, lair := openTab(t, 1440, 900), startLair(t)
	for _, game := range []struct {
		setup string
		// inTurn is offered throughout a turn, and ends it. heard is announced during it, and told is in the table's words.
		inTurn, heard, told string
		moves               int
	}{
		{`"game":"bm"`, `[data-option="pass"]`, "You ", "entrance", 3},
		{`"game":"ktho","options":{"clans":"imps,gnolls"}`, `[data-option="end"]`, "You play", "Leads to", 4},
		{`"game":"md2","scenario":"a"`, `[data-option="end-turn"]`, " to ", "A closed door bars", 2},
	} {
		b.open(lair.linkTo(`{` + game.setup + `,"seed":1,"seats":[{"player":"human"},{"player":"greedy"}]}`))
		heard := ""
		for made := 0; made < game.moves && !b.has(`[data-over]`); {
			if b.has(game.inTurn) {
				made++
			}
			b.answerByKeys("")
			heard += b.text(`#announcer`)
		}
		for !b.has(game.inTurn + `, [data-over]`) {
			b.answerByKeys("")
		}
		if b.answerByKeys(game.inTurn); !strings.Contains(heard, game.heard) || b.text(`#announcer`) == "" {
			t.Errorf("%s: a screen reader hears %q, and at the turn's end %q", game.setup, heard, b.text(`#announcer`))
		}
		b.tabTo(`.shortcuts [data-in-words]`)
		b.press(kb.Enter)
		if b.await(`dialog[open] #in-words li`); !strings.Contains(b.text(`#in-words`), game.told) {
			t.Errorf("%s: the table in words is %q", game.setup, b.text(`#in-words`))
		}
	}
}
