package main

import (
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// countUnstyled counts, before each paint, the elements that still wait for their style.
const countUnstyled = `window.unstyled = 0;
(function look() {
	unstyled += document.querySelectorAll("[data-style]:not([style])").length;
	requestAnimationFrame(look);
})()`

func TestPiecesAreInPlaceAtEveryPaint(t *testing.T) {
	b, lair := openTab(t, 1440, 900), startLair(t)
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: countUnstyled})
	must(t, err)
	b.clickMoves(lair.linkTo(`{"game":"md2","scenario":"a","seed":1,"seats":[{"player":"human"},{"player":"greedy"}]}`), 6)
	if late := evaluate[int](b, `unstyled`); late > 0 || !b.has(`.zone[style*=left]`) {
		t.Errorf("%d elements were painted before their style", late)
	}
}

// complaints keeps the errors that would fail a test.
type complaints struct {
	testing.TB
	heard chan struct{}
}

func (c complaints) Errorf(string, ...any) { c.heard <- struct{}{} }

func TestAStyleInHTMLIsBlockedAndFailsATest(t *testing.T) {
	listener := complaints{t, make(chan struct{}, 8)}
	b := openTab(listener, 1440, 900)
	b.open(startLair(t).link(1, 1, ""))
	evaluate[bool](b, `!document.body.insertAdjacentHTML("beforeend", '<p id="stray" style="display:none"></p>')`)
	if evaluate[string](b, `getComputedStyle(stray).display`) == "none" {
		t.Fatal("the style was applied")
	}
	select {
	case <-listener.heard:
	case <-b.ctx.Done():
		t.Error("the violation went unnoticed")
	}
}
