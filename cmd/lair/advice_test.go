package main

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *tab) awaitStep(move, as string) {
	b.t.Helper()
	b.await(`.ready .step[data-move="` + move + `"][data-as="` + as + `"]`)
	b.awaitTrue(`location.search === "?move=` + move + `&as=` + as + `"`)
}

func TestAHintAChartAReplayAndPlayingOn(t *testing.T) {
	b, lair := openTab(t, 1440, 900), startLair(t)
	b.open(lair.link(1, 1, ""))
	evaluate[string](b, `localStorage.pace = "instant"`)
	for b.text(`.prompt`) != "Build your first room" {
		b.move()
	}

	b.click(`[data-ask-hint]`)
	b.await(`#hand .advised`)
	if hint := b.text(`[data-advises]`); !strings.Contains(hint, "% to win") || !strings.Contains(b.text(`#log`), "has taken a hint") {
		t.Errorf("the hint reads %q", hint)
	}
	room := evaluate[string](b, `document.querySelector("#hand .advised").dataset.about.split(",")[0]`)
	b.click(`[data-advises]`)
	b.awaitTrue(`!!document.querySelector('.own [data-about^="` + room + `"]') && !document.querySelector(".advised")`)

	evaluate[bool](b, `!!fetch(location.pathname.replace("/t/", "/api/v1/tables/") + "/seats/0", {method: "PUT", body: '{"player":"normal"}'})`)
	b.await(`[data-over]`)
	b.click(`.decision a[href$="/chances"]`)
	b.await(`.plot polyline`)
	move := strings.TrimPrefix(b.text(`.turning-points a`), "See move ")
	b.click(`.plot .marks a`)
	b.awaitStep(move, "0")

	b.do(chromedp.KeyEvent(kb.Home))
	b.awaitStep("0", "0")
	b.click(`[data-step=on]`)
	b.do(chromedp.KeyEvent(kb.ArrowRight))
	b.awaitStep("2", "0")
	b.click(`[data-step=round-on]`)
	b.awaitTrue(`document.querySelector(".phases strong").textContent === "Round 1"`)
	move, hand := evaluate[string](b, `document.querySelector(".step").dataset.move`), b.text(`#hand`)
	b.do(chromedp.Focus(`#view`), chromedp.KeyEvent(kb.ArrowDown))
	if b.awaitStep(move, "1"); b.text(`#hand`) == hand {
		t.Errorf("both seats hold %q", hand)
	}
	hand = b.text(`#hand`)
	b.do(chromedp.Reload())
	if b.awaitStep(move, "1"); b.text(`#hand`) != hand {
		t.Error("the link leads to another position")
	}
	b.click(`#slider`)
	b.await(`.step:not([data-move="` + move + `"])`)
	b.click(`[data-step=round-back]`)
	b.awaitTrue(`location.search.startsWith("?move=" + document.querySelector("#slider").value + "&")`)

	round, past := b.text(`.phases strong`), evaluate[string](b, `document.body.dataset.table`)
	b.click(`[data-open=play-on]`)
	b.click(`#play-on .primary`)
	b.await(atRest + `[data-decision]`)
	if b.text(`.phases strong`) != round || b.has(`[data-table="`+past+`"]`) || !strings.Contains(b.text(`#log`), "plays on from a finished game") {
		t.Errorf("from %s the new table is in %s", round, b.text(`.phases strong`))
	}
}
