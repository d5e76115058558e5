package main

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

const (
	atRest      = `body.connected:not(.in-playback) .decision:is([data-decision]:not(.sent), [data-over])`
	shownOption = `[data-option]:not([hidden])`
)

func (b *tab) open(link string) {
	b.t.Helper()
	b.do(chromedp.Navigate(link))
	b.await(atRest)
}

// pickMove picks as a simple player would: a room for the front of the dungeon, a
// card whose last chance this is, or whatever the question needs.
func (b *tab) pickMove() {
	b.t.Helper()
	switch {
	case b.has(`#hand .can-pick[data-ghost]`) && b.has(`[data-option^="build:"]`):
		b.click(`#hand .can-pick[data-ghost]`)
		if b.has(`.site.can-pick`) {
			b.click(`.site.can-pick`)
		}
	case b.has(`.pressing`):
		b.click(`.pressing`)
	case b.has(shownOption):
		return
	}
	for !b.has(`.decision.chosen`) {
		if b.has(`.pressing`) {
			b.click(`.pressing`)
		} else {
			b.click(`.can-pick`)
		}
	}
}

// move answers one question, skips what follows, and gives the option's id.
func (b *tab) move() string {
	b.t.Helper()
	b.pickMove()
	option := evaluate[string](b, `document.querySelector(%q).dataset.option`, shownOption)
	if strings.HasPrefix(option, "build:") {
		b.await(`#preview .forecast`)
	}
	b.click(shownOption)
	b.await(`body.in-playback, ` + atRest)
	if b.has(`body.in-playback`) {
		b.do(chromedp.KeyEvent("\u001b"))
	}
	b.await(atRest)
	return option
}

// position is what a player would notice had changed.
func (b *tab) position() string {
	return evaluate[string](b, `["#board", "#hand", "#log", ".prompt"].map((s) => document.querySelector(s).textContent).join("\n")`)
}

func TestAWholeGameByClicking(t *testing.T) {
	b, lair := openTab(t, 1440, 900), startLair(t)
	b.open(lair.link(1, 1, ""))
	clicks, verbs := map[string]int{}, map[string]bool{}
	moves := 0
	for ; !b.has(`[data-over]`); moves++ {
		before := b.position()
		switch moves {
		case 2:
			b.do(chromedp.Reload())
		case 4: // the page finds its way back by itself
			lair.kill()
			b.await(`#offline:not([hidden])`)
			lair.start()
		case 6: // and so does someone who comes back tomorrow
			b.do(chromedp.Navigate("about:blank"))
			lair.kill()
			lair.start()
			b.do(chromedp.Navigate("http://" + lair.addr))
			b.click(`.tables a`)
		}
		if b.await(atRest); b.position() != before {
			t.Fatalf("before move %d the table changed from\n%s\nto\n%s", moves, before, b.position())
		}
		round := b.text(`.phases strong`)
		b.clicks = 0
		verb, _, _ := strings.Cut(b.move(), ":")
		verbs[verb] = true
		clicks[round] += b.clicks
	}
	counts := slices.Sorted(maps.Values(clicks))
	t.Logf("clicks: %v", clicks)
	if median := counts[len(counts)/2]; median > 5 {
		t.Errorf("the median round takes %d clicks: %v", median, clicks)
	}
	if moves <= 6 || !verbs["build"] || !verbs["cast"] || !strings.Contains(b.text(`.victory`), " win") {
		t.Errorf("the game took %d moves of the kinds %v, and ended with %q", moves, verbs, b.text(`.victory`))
	}
}

func TestAFourPlayerGameOnAPhone(t *testing.T) {
	b, lair := openTab(t, 390, 844), startLair(t)
	b.open(lair.link(2, 3, `"classic":true,"i_choose_you":true`))
	for !b.has(`[data-over]`) {
		b.move()
		if evaluate[bool](b, `document.documentElement.scrollWidth > innerWidth || document.querySelector(".dock").getBoundingClientRect().bottom > innerHeight + 1`) {
			t.Fatalf("the page overflows at %q", b.text(`.bar`))
		}
	}
	b.click(`[data-toggle-log]`)
	b.click(`#log li:last-child`)
	if last := b.text(`#log li:last-child`); !strings.Contains(last, " win") {
		t.Errorf("the log ends with %q", last)
	}
}

func TestTwoClicksStartAGame(t *testing.T) {
	b, lair := openTab(t, 1440, 900), startLair(t)
	b.do(chromedp.Navigate("http://" + lair.addr))
	b.click(`label:has([name=players][value="4"])`)
	b.click(`.start`)
	b.await(atRest)
	if dungeons := evaluate[int](b, `document.querySelectorAll(".dungeon").length`); dungeons != 4 {
		t.Errorf("there are %d dungeons", dungeons)
	}
	b.click(`.own .throne`)
	b.await(`dialog[open] .large .card`)
	if card := b.text(`dialog[open]`); !strings.Contains(card, "Level Up") {
		t.Errorf("the enlarged boss reads %q", card)
	}
}

func TestPacingStopsAndUndo(t *testing.T) {
	b, lair := openTab(t, 1440, 900), startLair(t)
	b.open(lair.link(1, 1, ""))
	b.click(`[data-open=menu]`)
	b.click(`label:has([value=slow])`)
	b.click(`label:has([value=every-window])`)
	b.await(`[value=every-window][checked]`)
	b.click(`#menu header button`)
	for b.text(`.prompt`) != "Build your first room" {
		b.move()
	}

	b.pickMove()
	b.click(shownOption)
	b.await(`body.in-playback`)
	if b.text(`#caption`) == "" || strings.Contains(b.text(`#log`), "comes to town") {
		t.Error("the moves should play out one at a time, with a caption")
	}
	b.skip()
	if !b.has(atRest) || !strings.Contains(b.text(`#log`), "comes to town") {
		t.Fatal("Skip should jump to the next question")
	}

	for b.text(`.prompt`) != "Build a room" {
		b.move()
	}
	hand := b.text(`#hand`)
	b.move()
	b.click(`[data-undo]`)
	b.await(`.own:not(:has(.face-down))`)
	if b.await(atRest); b.text(`#hand`) != hand || !strings.Contains(b.text(`#log`), "takes back a move") {
		t.Error("undo should put the room back in hand")
	}

	b.move()
	b.click(`[data-stops=pass-round]`)
	b.await(`body.in-playback`)
	b.skip()
	if round := b.text(`.phases strong`); round != "Round 2" {
		t.Errorf("passing stopped in %s at %q", round, b.text(`.prompt`))
	}
}

func TestTabsChooseAmongABrowsersSeats(t *testing.T) {
	b, lair := openTab(t, 1440, 900), startLair(t)
	b.do(chromedp.Navigate(lair.linkTo(`{"game":"bm","seed":1,"options":{"i_choose_you":true},"seats":[{"player":"human"},{"player":"human"},{"player":"greedy"}]}`)))
	b.await(`body.connected .hands-covered`)
	evaluate[bool](b, `(window.confirm = () => true)()`)
	b.click(`[data-never-cover]`)
	b.await(atRest)
	first := b.text(`.options`)
	b.click(`[data-as="1"]`)
	if b.await(`[data-as="1"][aria-pressed=true]`); b.text(`.options`) == first || b.has(`[data-option=yield]`) {
		t.Errorf("the second seat is offered %q", b.text(`.options`))
	}
	if b.move(); b.text(`.acting`) != "Player 1" || b.text(`.options`) != first {
		t.Errorf("after the second seat's move the page says %q", b.text(`.bar`))
	}
}

// skip presses Skip once all of an update has come, since only then does it jump at once.
func (b *tab) skip() {
	b.t.Helper()
	evaluate[bool](b, `!!import("/assets/lair/playback.js").then((module) => { window.playback = module })`)
	b.awaitTrue(`!!window.playback && !playback.isPartial()`)
	b.click(`#skip`)
}
