package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *tab) awaitText(selector, text string) {
	b.t.Helper()
	b.awaitTrue(fmt.Sprintf(`!!document.querySelector(%q)?.textContent.includes(%q)`, selector, text))
}

func (b *tab) typeKeys(keys string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys))
}

func TestThePlayerLooksUpRulesAndAsksWhyNot(t *testing.T) {
	b := openTab(t, 1440, 900)
	b.openAtFullSpeed(startLair(t).linkTo(`{"game": "ktho", "scenario": "21", "seed": 1, "options": {"clans": "dragon"}, "seats": [{"player": "human"}]}`))
	for b.await(".decision[data-decision]"); !b.has("#hand .can-pick"); {
		b.click("#board .room.can-pick .plate")
		b.await(".decision[data-decision]:not(.sent)")
	}
	asked := evaluate[string](b, `document.querySelector(".decision").dataset.decision`)

	b.click(`[data-why="action:library"]`)
	b.awaitText("#zoom[open] .why-not", "Using the Library takes an act icon")
	b.awaitText("#zoom .sheet", "Library")
	b.click("#zoom .why-not a")
	b.await(`#rules[open] .ref-wanted[data-entry="acting"]`)

	b.click("#ref-search")
	b.typeKeys("raging troll")
	b.awaitText("#ref-found", "No entries found. Spoilers are left out.")
	b.click("#ref-spoilers")
	b.await(`[data-entry="boss-troll"]:not([hidden])`)
	if !b.has(`[data-entry="goal"][hidden]`) {
		t.Error("the search left a topic that does not match")
	}
	b.click("#ref-spoilers")
	b.awaitTrue(`!document.querySelector('[data-entry="boss-troll"]')`)
	b.typeKeys(kb.Escape)
	b.awaitTrue(`!document.querySelector("dialog[open]")`)

	b.click(`#log a[href="#rules/rule-special-delivery"]`)
	b.await(`#rules[open] .ref-wanted[data-entry="rule-special-delivery"]`)
	b.typeKeys(kb.Escape)
	b.awaitTrue(`!document.querySelector("dialog[open]")`)
	if b.has(`#log a:not([tabindex="-1"])`) {
		t.Error("a line of the log is a tab stop")
	}
	b.typeKeys(kb.Home + kb.ArrowDown + kb.Enter)
	b.await(`#rules[open] .ref-wanted[data-entry="scenario-21"]`)
	b.typeKeys(kb.Escape)

	// While asking, a card that could be played is explained instead, by mouse and by keys.
	b.click(".top [data-asking]")
	b.click("#hand .can-pick")
	b.awaitText("#zoom[open] .sheet", "Dragon")
	b.typeKeys(kb.Escape)
	b.awaitTrue(`!document.querySelector("dialog[open]")`)
	b.typeKeys(kb.ArrowUp + kb.ArrowUp)
	b.await("#board :focus")
	b.typeKeys("?") // chromedp sends Enter's character apart from its key, which can press the new dialog's Close
	b.await("#zoom[open]")
	b.typeKeys(kb.Escape)
	b.click("#asking button")
	if now := evaluate[string](b, `document.querySelector(".decision").dataset.decision`); now != asked || strings.Contains(b.text("#log"), "You play [") {
		t.Error("asking made a move")
	}
}
