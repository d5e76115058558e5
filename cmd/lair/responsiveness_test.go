package main

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// watchClicks notes, for each click that makes a move, the time until the frame that first shows its result is painted.
const watchClicks = `(() => {
	window.waits = [];
	let clicked = 0;
	addEventListener("click", (event) => { clicked = event.timeStamp }, {capture: true});
	new MutationObserver(() => {
		const from = clicked;
		clicked = 0;
		if (from) requestAnimationFrame(() => setTimeout(() => waits.push(performance.now() - from)));
	}).observe(document.querySelector("#decision"), {childList: true});
	return true;
})()`

// BenchmarkPage plays a person's moves in Chromium, and weighs the first load of each table.
func BenchmarkPage(b *testing.B) {
	bots := func(n int) (seats string) {
		for range n {
			seats += `,{"player":"greedy"}`
		}
		return `"seed":1,"seats":[{"player":"human"}` + seats + `]}`
	}
	for _, table := range [][2]string{
		{"boss-monster", `{"game":"bm",` + bots(3)},
		{"keep-the-heroes-out", `{"game":"ktho","scenario":"25","options":{"unlock":"all"},` + bots(3)},
		{"massive-darkness-2", `{"game":"md2","scenario":"a",` + bots(5)},
	} {
		b.Run(table[0], func(b *testing.B) {
			page, lair := openTab(b, 1440, 900), startLair(b)
			link := lair.linkTo(table[1])
			var waits []float64
			for b.Loop() {
				waits = append(waits, page.clickMoves(link, 40)...)
			}
			slices.Sort(waits)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(len(waits)), "clicks")
			b.ReportMetric(waits[len(waits)/2], "median-ms")
			b.ReportMetric(waits[len(waits)*9/10], "p90-ms")
			b.ReportMetric(openTab(b, 1440, 900).firstLoad(link), "first-load-KB")
		})
	}
}

// clickMoves makes moves from the list of all of them, each time one from its middle.
func (b *tab) clickMoves(link string, moves int) []float64 {
	b.open(link)
	evaluate[bool](b, watchClicks)
	for made := 1; made <= moves && !b.has(`[data-over]`); made++ {
		if evaluate[bool](b, `!!document.querySelector("[data-list]")?.offsetParent`) {
			b.click(`[data-list]`)
		}
		// Nobody can click what has not been painted yet.
		evaluate[bool](b, `(window.painted = false, !!requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(() => { painted = true }))))`)
		b.awaitTrue(`painted`)
		id := evaluate[string](b, `(() => {
			const options = [...document.querySelectorAll('%s:not([data-option=abandon])')];
			return options[options.length >> 1].dataset.option;
		})()`, shownOption)
		b.click(`[data-option="` + id + `"]`)
		b.awaitTrue(fmt.Sprint("waits.length >= ", made))
		if b.await(`body.in-playback, ` + atRest); b.has(`body.in-playback`) {
			b.press(kb.Escape)
		}
		b.await(atRest)
	}
	return evaluate[[]float64](b, `waits`)
}

// firstLoad is the kilobytes, headers included, that a browser with an empty cache receives for a table.
func (b *tab) firstLoad(link string) float64 {
	b.open(link)
	b.awaitTrue(`[...document.images].every((image) => image.complete)`)
	return evaluate[float64](b, `[...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
		.reduce((sum, entry) => sum + entry.transferSize, 0) / 1000`)
}
