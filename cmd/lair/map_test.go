package main

import (
	"fmt"
	"math"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/games/gamestest"
	"github.com/lair/lair/internal/server"
	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/table"
)

// startErrand fills in the lobby's form for the co-operative toy.
func (b *tab) startErrand(seats ...string) {
	b.t.Helper()
	db, err := store.Open(b.t.Context(), store.InMemory)
	must(b.t, err)
	running := httptest.NewServer(server.New(table.NewManager(db, games.Catalogue{gamestest.Errand()})))
	b.t.Cleanup(func() {
		running.CloseClientConnections()
		running.Close()
		db.Close()
	})
	b.do(chromedp.Navigate(running.URL))
	b.click(fmt.Sprintf(`label:has([name=players][value="%d"])`, len(seats)))
	for n, player := range seats {
		evaluate[string](b, `document.querySelector('[name="seat.%d"]:enabled').value = %q`, n, player)
	}
	b.click(`.start`)
	b.await(atRest)
}

func (b *tab) awaitPrompt(prompt string) {
	b.t.Helper()
	b.awaitTrue(fmt.Sprintf(`!!document.querySelector(%q) && document.querySelector(".prompt").textContent === %q`, atRest, prompt))
}

func cell(n int) string { return fmt.Sprintf(`[data-thing="cell:%d"]`, n) }

func TestOneBrowserPlaysSeveralSeatsByTheirThings(t *testing.T) {
	b := openTab(t, 1440, 900)
	b.startErrand("human", "human")
	b.click(`[data-thing="runner:1"]`) // quick, and the second seat's own option
	b.awaitPrompt("turn")
	if b.text(`.acting`) != "Green" || !b.has(`[data-thing="runner:1"].picked`) || !b.has(`[data-option=rest]:not([hidden])`) {
		t.Fatalf("the turn opens as %q, or without its runner picked", b.text(`.bar`))
	}
	b.click(`[data-thing="runner:0"]`) // not on offer, so the click falls to its cell
	if b.await(cell(0) + `.picked, .decision.sent, [data-ties]`); !b.has(`.sent, [data-ties]`) {
		b.click(cell(0)) // the hover had not yet shown the preview
	}
	b.awaitPrompt("wind")
	b.click(`[data-ties=settle]`)
	b.awaitPrompt("turn")

	b.click(cell(16))
	if b.await(`#preview p`); b.text(`.acting`) != "Red" || b.text(`#preview`) != "step:16" {
		t.Fatalf("the page says %q", b.text(`.bar`))
	}
	b.click(cell(16))
	b.awaitPrompt("next")
	b.click(`[data-undo]`)
	b.await(cell(0) + ` [data-thing="runner:0"].picked`)

	b.do(chromedp.MouseEvent("mouseMoved", b.middle(cell(1))[0], b.middle(cell(1))[1]))
	b.await(`#preview p`)
	b.click(cell(1))
	b.await(cell(1) + ` [data-thing="runner:0"]`)
}

func (b *tab) middle(selector string) []float64 {
	return evaluate[[]float64](b, `((box) => [box.x + box.width / 2, box.y + box.height / 2, box.width])(document.querySelector(%q).getBoundingClientRect())`, selector)
}

func TestAMapFitsZoomsPansAndStaysPut(t *testing.T) {
	b := openTab(t, 390, 844)
	b.startErrand("human")
	if width := b.middle(cell(0))[2]; math.Abs(width-48) > 0.1 {
		t.Errorf("a cell is %v wide, and the least scale makes it 48", width)
	}
	b.click(`[data-zoom="+"]`)
	b.click(cell(16))
	before := b.middle(cell(18))
	b.do(chromedp.MouseEvent("mousePressed", before[0], before[1], chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent("mouseMoved", before[0]-10, before[1], chromedp.ButtonLeft),
		chromedp.MouseEvent("mouseReleased", before[0]-10, before[1], chromedp.ButtonLeft, chromedp.ClickCount(1)))
	if after := b.middle(cell(18)); math.Abs(after[0]-before[0]+10) > 1 || math.Abs(after[2]-62.4) > 0.1 {
		t.Errorf("a zoom and a drag took a cell from %v to %v", before, after)
	}
	at := b.middle(cell(16))
	b.do(chromedp.MouseEvent("mousePressed", at[0], at[1], chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent("mouseMoved", at[0]+8, at[1], chromedp.ButtonLeft),
		chromedp.MouseEvent("mouseReleased", at[0]+8, at[1], chromedp.ButtonLeft, chromedp.ClickCount(1)))
	if !b.has(`.decision.chosen:not(.sent)`) {
		t.Fatal("a drag counted as a click")
	}

	evaluate[bool](b, `(() => {
		const animate = Element.prototype.animate;
		Element.prototype.animate = function (frames, timing) {
			document.body.dataset.slid ??= frames.translate[0];
			return animate.call(this, frames, timing);
		};
		return true;
	})()`)
	b.click(shownOption)
	b.awaitPrompt("wind")
	if slid := evaluate[float64](b, `parseFloat(document.body.dataset.slid.split(" ")[1])`); math.Abs(slid+80) > 2 {
		t.Errorf("the runner slid %v of the map's pixels, and a cell is 80", slid)
	}
	if width := b.middle(cell(0))[2]; math.Abs(width-62.4) > 0.1 {
		t.Errorf("after a move a cell is %v wide", width)
	}
}

func TestAnElementPlaysAPlainOptionBeforeTheThingAroundIt(t *testing.T) {
	b := openTab(t, 1440, 900)
	b.startErrand("human")
	if hint := b.text(`#pick-hint`); hint != "Step or rest." {
		t.Errorf("the hint is %q", hint)
	}
	b.click(cell(16) + `.can-pick .can-play`)
	b.awaitTrue(`document.querySelector("#log").textContent.includes("Player 1 rest")`)
}
