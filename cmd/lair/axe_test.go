package main

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// auditor runs axe-core on what a tab shows.
type auditor struct {
	*tab
	axe string
}

func newAuditor(t *testing.T) *auditor {
	t.Helper()
	b := openTab(t, 1440, 900)
	axe, err := os.ReadFile("../../node_modules/axe-core/axe.min.js")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("axe-core is missing; run npm ci")
	}
	must(t, err)
	return &auditor{b, string(axe)}
}

// faults lists the serious and critical ones within a part of the page.
func (a *auditor) faults(within string) []string {
	a.t.Helper()
	if !evaluate[bool](a.tab, `"axe" in window`) {
		evaluate[bool](a.tab, "%s\n;true", a.axe)
	}
	evaluate[bool](a.tab, `(window.faults = undefined, !!axe.run(%q, {resultTypes: ["violations"], preload: false}).then((found) => {
		window.faults = found.violations.filter((v) => ["serious", "critical"].includes(v.impact)).map((v) =>
			v.id + " ×" + v.nodes.length + ": " + v.nodes.slice(0, 3).map((n) => n.html.slice(0, 140) + " (" + (n.any[0]?.message ?? v.help).slice(0, 130) + ")").join(" | "));
	}, (error) => { window.faults = [String(error)] }))`, within)
	a.awaitTrue(`!!window.faults`)
	return evaluate[[]string](a.tab, `faults`)
}

func (a *auditor) audit(name, within string) {
	a.t.Helper()
	a.awaitTrue(`document.getAnimations().every((a) => a.playState !== "running" || a.effect.getTiming().iterations === Infinity)`)
	if faults := a.faults(within); len(faults) > 0 {
		a.t.Errorf("%s:\n%s", name, strings.Join(faults, "\n"))
	}
}

// auditPage looks at the page as a phone and as a desktop shows it.
func (a *auditor) auditPage(name string) {
	a.t.Helper()
	a.do(chromedp.EmulateViewport(390, 844))
	a.audit(name+", on a phone", "html")
	if wide := evaluate[int](a.tab, `document.documentElement.scrollWidth`); wide > 390 {
		a.t.Errorf("%s is %d pixels wide on a phone", name, wide)
	}
	a.do(chromedp.EmulateViewport(1440, 900))
	a.audit(name, "html")
}

func (a *auditor) auditAt(address string) {
	a.t.Helper()
	a.do(chromedp.Navigate(address))
	a.auditPage(address)
}

func (a *auditor) auditDialogs(name string) {
	a.t.Helper()
	for _, id := range evaluate[[]string](a.tab, `[...document.querySelectorAll("dialog[id]")].map((dialog) => dialog.id)`) {
		evaluate[bool](a.tab, `(document.getElementById(%q).showModal(), true)`, id)
		a.audit(name+", in the dialog "+id, "#"+id)
		evaluate[bool](a.tab, `(document.getElementById(%q).close(), true)`, id)
	}
}

func TestAxeFindsAFaultThatIsThere(t *testing.T) {
	a := newAuditor(t)
	a.do(chromedp.Navigate("data:text/html,<html lang=en><title>Faulty</title><main><button></button></main>"))
	if faults := a.faults("html"); len(faults) != 1 || !strings.HasPrefix(faults[0], "button-name") {
		t.Errorf("a button with no name gives %q", faults)
	}
}

func TestAxeFindsNoSeriousFaultAtTheTables(t *testing.T) {
	a, lair := newAuditor(t), startLair(t)
	for _, game := range []struct{ name, setup, inTurn string }{
		{"Boss Monster", `"game":"bm"`, `[data-option="pass"]`},
		{"Keep the Heroes Out!", `"game":"ktho"`, `[data-option="end"]`},
		{"Massive Darkness 2", `"game":"md2","scenario":"a"`, `[data-option="end-turn"]`},
	} {
		a.open(lair.linkTo(`{` + game.setup + `,"seed":1,"seats":[{"player":"human"},{"player":"greedy"}]}`))
		evaluate[bool](a.tab, `!localStorage.setItem("pace", "instant")`)
		a.auditPage(game.name + " at its start")
		for !a.has(game.inTurn) {
			a.answerByKeys("")
		}
		a.answerByKeys("")
		a.auditPage(game.name + " in play")
		a.auditDialogs(game.name)

		over, _, _ := strings.Cut(lair.linkTo(`{`+game.setup+`,"seed":1,"seats":[{"player":"greedy"},{"player":"greedy"}]}`), "?")
		a.do(chromedp.Navigate(over))
		a.await(`[data-over]`)
		a.open(over)
		a.auditPage(game.name + " at its end")
		a.auditAt(over + "/replay?move=40")
		if game.name == "Boss Monster" { // these look alike in every game
			a.auditAt(over + "/chances")
			a.auditAt(over + "/log")
		}
	}
}

func TestAxeFindsNoSeriousFaultOnTheOtherPages(t *testing.T) {
	a, lair := newAuditor(t), startLair(t)
	site := "http://" + lair.addr
	a.auditAt(site)

	a.startGuided(lair, "boss-monster")
	a.auditPage("a guided game")

	a.do(chromedp.Navigate(lair.linkTo(twoPeople)))
	a.await(`.hands-covered`)
	a.auditPage("a covered hand")

	a.do(chromedp.Navigate(lair.hostLinkTo(`{"game":"bm","seats":[{"player":"human"},{"player":"open"}]}`)))
	a.await(`.link-card input`)
	a.auditPage("the waiting room")
	invite := evaluate[string](a.tab, `document.querySelector(".link-card input").value`)
	a.auditAt(site)

	owner, err := lair.output.ReadString('\n')
	must(t, err)
	_, ownerPath, _ := strings.Cut(strings.TrimSpace(owner), site)
	if a.auditAt(site + ownerPath); !strings.HasPrefix(ownerPath, "/owner/") {
		t.Errorf("the owner's link is %q", owner)
	}
	a.auditAt(site + "/t/nowhere")
	for _, game := range []string{"bm", "ktho", "md2"} {
		a.do(chromedp.Navigate(site + "/rules/" + game))
		a.audit("the rules of "+game, "html")
	}
	a.auditAt(strings.Replace(invite, "127.0.0.1", "localhost", 1)) // where this browser has no seat
	if !a.has(`[name=name]`) {
		t.Errorf("the invite shows %q", a.text(`main`))
	}
}
