package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	seated   = `body.connected #board:not(:has(#gathering))`
	asked    = `body.connected:not(.in-playback) .decision[data-decision]:not(.sent)`
	finished = `.decision[data-over]`
)

func (d *device) fill(selector, value string) {
	d.t.Helper()
	evaluate[bool](d.tab, `((field) => { field.value = %q; return field.dispatchEvent(new Event("change", {bubbles: true})) })(document.querySelector(%q))`, value, selector)
}

func (d *device) awaitText(selector, text string) {
	d.t.Helper()
	d.awaitTrue(fmt.Sprintf(`!!document.querySelector(%q)?.textContent.includes(%q)`, selector, text))
}

func (d *device) shownLink() string {
	d.t.Helper()
	d.await(`.link-card input`)
	return evaluate[string](d.tab, `document.querySelector(".link-card input").value`)
}

// host starts a game of two from the lobby, with both seats open or both on this device.
func (d *device) host(game, player string) {
	d.t.Helper()
	d.visit("/")
	form := `form:has([name=game][value=` + game + `]):has([name="seat.1"])`
	d.fill(form+` [name="seat.0"]`, player)
	d.fill(form+` [name="seat.1"]`, player)
	d.click(form + ` .start`)
	d.await(`body.connected`)
}

func (d *device) join(invite, name string) {
	d.t.Helper()
	d.visit(invite)
	d.do(chromedp.SendKeys(`[name=name]`, name))
	d.click(`.start`)
	d.await(`body.connected`)
}

// gather has Ana, at a desk, and Ben, on a phone, sit down by the invite of a table that Ana hosts.
func gather(t *testing.T, game string) (ana, ben *device, lair *process) {
	t.Helper()
	browser, lair := openTab(t, 400, 300), startLair(t)
	ana, ben = browser.newDevice(lair, 1440, 900), browser.newDevice(lair, 390, 844)
	ana.host(game, "open")
	invite := ana.shownLink()
	ana.join(invite, "Ana")
	ben.join(invite, "Ben")
	ana.await(seated)
	ben.await(seated)
	return ana, ben, lair
}

// answer plays any option of an open question, or with hurry the one that gets the game over soonest.
func (d *device) answer(hurry bool) bool {
	d.t.Helper()
	decision := evaluate[string](d.tab, `((question) => {
		const options = [...question?.querySelectorAll("[data-option]:not([data-option=yield])") ?? []];
		const ending = %t && options.find((option) => /^(pass|end|done|keep)/.test(option.dataset.option));
		(ending || options[Math.floor(Math.random() * options.length)])?.click();
		return question?.dataset.decision ?? "";
	})(document.querySelector(%q))`, hurry, asked)
	if decision != "" {
		d.await(fmt.Sprintf(`.decision:not([data-decision=%q])`, decision))
	}
	return decision != ""
}

// playUntil has the devices answer whatever they are asked, and counts each one's answers.
func playUntil(hurry bool, done func(answers []int) bool, devices ...*device) {
	first := devices[0]
	first.t.Helper()
	answers := make([]int, len(devices))
	for stalled := time.Now(); !done(answers); {
		moved := false
		for i, d := range devices {
			if !moved && d.answer(hurry) {
				answers[i]++
				moved, stalled = true, time.Now()
			}
		}
		if time.Since(stalled) > time.Minute {
			first.t.Fatalf("after %v answers nobody is asked: %q", answers, first.text(`.bar`))
		} else if !moved {
			time.Sleep(20 * time.Millisecond)
		}
	}
}

func TestFriendsJoinDropOutAndFinishEachGame(t *testing.T) {
	for _, game := range []string{"boss-monster", "keep-the-heroes-out", "massive-darkness-2"} {
		t.Run(game, func(t *testing.T) {
			ana, ben, _ := gather(t, game)
			if evaluate[bool](ben.tab, `isSecureContext || "clipboard" in navigator`) {
				t.Fatal("the test must run as on a home network, in no secure context")
			}
			playUntil(false, func(answers []int) bool { return min(answers[0], answers[1]) >= 3 }, ben, ana)
			playUntil(true, func([]int) bool { return ana.has(asked) }, ben)

			ben.drop()
			ben.await(`#offline:not([hidden])`)
			ana.awaitText(`#present .offline`, "Ben")
			log := ben.text(`#log`)
			playUntil(true, func([]int) bool { return !ana.has(asked) }, ana)
			ana.click(`#toggle-chat`)
			ana.do(chromedp.KeyEvent("Still there?\r"))
			ben.cut.Store(false)
			ben.await(`#offline[hidden]`)
			ben.awaitText(`#messages`, "Still there?")
			ana.await(`#present:not(:has(.offline))`)
			playUntil(true, func(answers []int) bool { return answers[0] > 0 && ben.text(`#log`) != log }, ben, ana)

			ben.click(`.company [data-open=players]`)
			ben.fill(`#players .hand-over select`, "easy")
			ben.click(`#players .hand-over button`)
			ana.awaitText(`#log`, "takes over seat 2 (Ben)")
			ben.awaitText(`.decision`, "A bot is playing for you")
			playUntil(true, func([]int) bool { return ana.has(finished) }, ana)
			if ben.await(finished); ana.text(`.ending`) == "" || ben.text(`.ending`) == "" {
				t.Errorf("the game ends with %q and %q", ana.text(`.bar`), ben.text(`.bar`))
			}
		})
	}
}

func (d *device) tap(selector string) {
	d.t.Helper()
	at := evaluate[[]float64](d.tab, `((element) => {
		element.scrollIntoView({block: "center", inline: "center"});
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(document.querySelector(%q))`, selector)
	for _, touch := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: at[0], Y: at[1]}}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		_, err := chromedp.Call(d.ctx, input.DispatchTouchEvent, touch)
		must(d.t, err)
	}
}

// awaitPointer waits for a friend's marker to lie on an element.
func (d *device) awaitPointer(name, selector string) {
	d.t.Helper()
	d.awaitTrue(fmt.Sprintf(`[...document.querySelectorAll('.pointer[data-name=%q]')].some((marker) => {
		const [at, box] = [marker, document.querySelector(%q)].map((element) => element.getBoundingClientRect());
		const [x, y] = [at.x + at.width / 2, at.y + at.height / 2];
		return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
	})`, name, selector))
}

func TestFriendsTalkPointMoveResignAndPlayAgain(t *testing.T) {
	ana, ben, lair := gather(t, "massive-darkness-2")
	const hero = `[data-map] [data-piece]`
	playUntil(true, func([]int) bool { return ana.has(hero) && ana.has(asked) }, ana, ben)
	ben.await(hero)
	decision := ana.decision()

	const markup = `<img src=x onerror="throw 1"> +0-`
	ben.click(`#toggle-chat`)
	ben.do(chromedp.KeyEvent(markup + "\r"))
	ana.awaitText(`#heard`, "Ben: "+markup)
	ana.awaitText(`#unread`, "1")

	ben.click(`#point`)
	ben.tap(hero)
	ana.awaitPointer("Ben", hero)
	ana.click(`#point`)
	ana.click(hero)
	ben.awaitPointer("Ana", hero)
	evaluate[bool](ana.tab, `!document.querySelector("#point").focus()`)
	ana.do(chromedp.KeyEvent("\r"), chromedp.KeyEvent(kb.ArrowRight))
	ana.await(`.aimed`)
	aimed := ana.text(`#heard`)
	ana.do(chromedp.KeyEvent("\r"))
	ana.awaitText(`#heard`, "Ana points at "+aimed)
	if ana.decision() != decision || ana.has(`dialog[open]`) {
		t.Error("chat and pointing must leave the question as it was")
	}

	ben.click(`.company [data-open=players]`)
	ben.click(`[data-link=move]`)
	link, tablet := ben.shownLink(), ana.newDevice(lair, 820, 600)
	evaluate[bool](ben.tab, `!document.addEventListener("copy", ({target}) => { window.copied = target.value.slice(target.selectionStart, target.selectionEnd) })`)
	ben.click(`#link [data-copy]`)
	ben.awaitTrue(fmt.Sprintf(`window.copied === %q`, link))
	tablet.visit(link)
	tablet.click(`.start`)
	tablet.await(`body.connected .decision[data-seat="1"]`)
	tablet.awaitText(`#messages`, markup)
	ben.awaitText(`#controls`, "Watching")
	ana.awaitText(`#present`, "1 spectator")

	for _, d := range []*device{tablet, ana} {
		d.click(`.company [data-open=players]`)
		d.click(`[data-resign]`)
		d.awaitText(`#present`, "resigned")
	}
	tablet.awaitText(`.ending`, "given up")
	table := evaluate[string](ana.tab, `location.pathname`)
	ana.click(`form[action$="/again"] button`)
	for _, d := range []*device{ana, tablet} {
		d.awaitTrue(fmt.Sprintf(`location.pathname !== %q && !!document.querySelector(%q)`, table, asked))
	}
	ben.awaitText(`.decision`, "Watch the rematch")
	if !tablet.has(`.decision[data-seat="1"]`) || evaluate[string](ana.tab, `location.pathname`) != evaluate[string](tablet.tab, `location.pathname`) {
		t.Error("the friends must meet at one new table, in their old seats")
	}
}

var seatShown = regexp.MustCompile(`class=\\?"decision\\?"[^>]*? data-seat=\\?"(\d)`)

func TestAHotSeatGetsNoHandUntilItIsUncovered(t *testing.T) {
	browser, lair := openTab(t, 400, 300), startLair(t)
	d := browser.newDevice(lair, 1440, 900)
	d.host("boss-monster", "human")
	const covered = `body.connected .hands-covered`
	uncovered := map[string]int{}
	for turn := range 6 {
		if d.await(covered); turn == 3 {
			d.do(chromedp.Reload())
			d.await(covered)
		}
		if d.has(`#hand [data-thing], [data-option], #inspector .card`) || strings.Contains(d.text(`#log`), "You ") {
			t.Fatalf("behind the cover the page shows %q, %q and %q", d.text(`#hand`), d.text(`#inspector`), d.text(`#log`))
		}
		seat := evaluate[string](d.tab, `document.querySelector(".hands-covered [data-uncover]").dataset.uncover`)
		d.nextStep()
		// A click in the cover's first moment is taken for the end of a double one.
		d.awaitTrue(fmt.Sprintf(`!document.querySelector(".hands-covered [data-uncover]")?.click() && !!document.querySelector(%q)`, asked))
		d.await(`#hand [data-thing]`)
		evaluate[bool](d.tab, `document.querySelector("#hand [data-about]").dispatchEvent(new PointerEvent("pointerover", {bubbles: true}))`)
		d.await(`#inspector .card`)
		uncovered[seat]++
		playUntil(false, func([]int) bool { return d.has(covered) }, d)
		sent := map[string]bool{}
		for _, got := range d.all() {
			for _, found := range seatShown.FindAllStringSubmatch(got.body, -1) {
				sent[found[1]] = sent[found[1]] || got.step == 0 || got.step == turn+1
			}
		}
		if other := map[string]string{"0": "1", "1": "0"}[seat]; sent[other] || !sent[seat] {
			t.Fatalf("while seat %s had the device, it was sent the pages of these seats: %v", seat, sent)
		}
	}
	if uncovered["0"] != 3 || uncovered["1"] != 3 {
		t.Errorf("the hands were uncovered %v times", uncovered)
	}
}
