package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

const twoPeople = `{"game":"bm","seed":1,"seats":[{"player":"human","name":"Ada"},{"player":"human","name":"Bo"}]}`

// secondTab opens another tab of the same browser.
func (b *tab) secondTab() *tab {
	ctx, cancel := chromedp.NewContext(b.ctx)
	b.t.Cleanup(cancel)
	other := &tab{t: b.t, ctx: ctx}
	other.do(chromedp.EmulateViewport(1440, 900))
	return other
}

func (b *tab) decision() string {
	b.t.Helper()
	return evaluate[string](b, `document.querySelector(".decision").dataset.decision ?? ""`)
}

// faultyLine stands between a browser and Lair. It counts the moves that pass, and can lose their answers.
type faultyLine struct {
	addr        string
	moves, lose atomic.Int32
}

func lineTo(t *testing.T, lair *process) *faultyLine {
	line, target := &faultyLine{}, &url.URL{Scheme: "http", Host: lair.addr}
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	proxy.ModifyResponse = func(answer *http.Response) error {
		if strings.HasSuffix(answer.Request.URL.Path, "/moves") {
			if line.moves.Add(1); line.lose.Add(-1) >= 0 {
				return io.ErrUnexpectedEOF
			}
		}
		return nil
	}
	running := httptest.NewServer(proxy)
	t.Cleanup(running.Close)
	line.addr = running.Listener.Addr().String()
	return line
}

func TestAMoveCountsOnceOnABadLine(t *testing.T) {
	b, lair := openTab(t, 1440, 900), startLair(t)
	line := lineTo(t, lair)
	b.open(strings.Replace(lair.link(1, 1, ""), lair.addr, line.addr, 1))
	b.pickMove()
	lair.kill()
	b.await(`#offline:not([hidden])`)
	first := b.decision()
	b.click(shownOption)
	b.awaitTrue(`document.querySelector("#toast").textContent.includes("will be sent")`)
	line.lose.Store(1)
	lair.start()
	b.await(`#offline[hidden]`)
	b.await(atRest + `:not([data-decision="` + first + `"])`)
	evaluate[bool](b, `!!fetch(location.pathname.replace("/t/", "/api/v1/tables/") + "/record").then((r) => r.json()).then((r) => window.record = r)`)
	b.awaitTrue(`!!window.record`)
	if made := evaluate[int](b, `record.entries.filter((entry) => entry.choice?.decision).length`); made != 1 {
		t.Errorf("one move, sent again and again, counted %d times", made)
	}
}

func TestADoubleClickOrAHeldKeyAnswersOneQuestion(t *testing.T) {
	b, lair := openTab(t, 1440, 900), startLair(t)
	line := lineTo(t, lair)
	b.open(strings.Replace(lair.link(1, 1, ""), lair.addr, line.addr, 1))
	b.move()
	pass := `document.querySelector('[data-option="pass"]')`
	evaluate[bool](b, `%s.dispatchEvent(new MouseEvent("click", {bubbles: true, detail: 2}))`, pass)
	held := evaluate[bool](b, `%s.dispatchEvent(new KeyboardEvent("keydown", {bubbles: true, cancelable: true, key: "Enter", repeat: true}))`, pass)
	if b.has(`.decision.sent`) || line.moves.Load() != 1 || held {
		t.Errorf("%d moves were sent, and a held Enter presses the next button: %v", line.moves.Load(), held)
	}
}

func TestTabsNeverMix(t *testing.T) {
	b, lair := openTab(t, 1440, 900), startLair(t)
	link := lair.link(1, 1, "")
	b.open(link)
	asked := b.decision()
	other := b.secondTab()
	other.open(lair.link(2, 1, ""))
	if other.move(); b.decision() != asked {
		t.Fatal("a move at one table changed another")
	}

	// The first tab misses a move made in the second, as if it had been asleep.
	evaluate[bool](b, `(() => { window.stale = document.querySelector("#decision").innerHTML; return true })()`)
	other.open(link)
	other.move()
	next := other.decision()
	other.do(chromedp.Navigate("about:blank"))
	b.await(`[data-decision="` + next + `"]`)
	evaluate[bool](b, `(() => {
		document.querySelector("#decision").innerHTML = window.stale;
		[...document.querySelectorAll("[data-option]")].at(-1).click();
		return true
	})()`)
	b.awaitTrue(`document.querySelector("#toast").textContent.includes("already closed")`)
	b.await(`[data-decision="` + next + `"]`)
}

func TestASlowGameWithOrdersAndARewind(t *testing.T) {
	ada, bo, lair := openTab(t, 390, 844), openTab(t, 1440, 900), startLair(t)
	page, tokens, _ := strings.Cut(lair.hostLinkTo(twoPeople), "?token=")
	token := strings.Split(tokens, ",")
	for i, b := range []*tab{ada, bo} {
		b.do(chromedp.Navigate(page + "?token=" + []string{token[0] + "," + token[1], token[2]}[i]))
		b.await(`body.connected`)
		b.click(`[data-open=menu]`)
		b.click(`label:has([value=instant])`)
		b.click(`label:has([value=pass-all])`)
		b.await(`[value=pass-all][checked]`)
		b.click(`#menu header button`)
	}
	answer := func(b *tab) {
		b.pickMove()
		asked := b.decision()
		b.click(shownOption)
		b.await(`.decision:not([data-decision="` + asked + `"])`)
	}
	for !bo.has(atRest) || !strings.Contains(bo.text(`#log`), "comes to town") {
		for _, b := range []*tab{ada, bo} {
			if b.has(atRest) && (b == ada || !strings.Contains(bo.text(`#log`), "comes to town")) {
				answer(b)
			}
		}
	}

	ada.do(chromedp.Navigate("about:blank"))
	for bo.await(atRest); bo.decision() != ""; {
		answer(bo)
	}
	ada.open(page)
	ada.await(`#missed li`)
	if title, missed := evaluate[string](ada, `document.title`), ada.text(`#missed`); !strings.HasPrefix(title, "Your move") || !strings.Contains(missed, "places a room") {
		t.Errorf("on return the title is %q, and the page says %q", title, missed)
	}
	ada.click(`[data-caught-up]`)

	ada.click(`[data-undo]`)
	ada.click(`dialog[open] [data-ask-rewind]`)
	bo.click(`[data-agree=true]`)
	for _, b := range []*tab{ada, bo} {
		b.awaitTrue(`document.querySelector("#log").textContent.includes("Every person agrees")`)
	}
}

// hostLinkTo is linkTo with the host's token first.
func (p *process) hostLinkTo(body string) string {
	p.t.Helper()
	id, host, seats := p.create(body)
	return "http://" + p.addr + "/t/" + id + "?token=" + strings.Join(append([]string{host}, seats...), ",")
}
