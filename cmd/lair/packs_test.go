package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// lowTide leaves the deck one kind of room, so that any deal holds it.
const lowTide = `game: bm
name: Low Tide
rooms:
  replace:
    - id: tide-pool
      name: Tide <b>Pool</b>
      copies: 60
      kind: trap
      damage: 1
      treasure: [mage]
      ability: {when: built, do: [{action: draw, cards: spell, amount: 3}]}
`

func (b *tab) upload(text string) {
	b.t.Helper()
	file := filepath.Join(b.t.TempDir(), "low-tide.yaml")
	must(b.t, os.WriteFile(file, []byte(text), 0o644))
	b.do(chromedp.SetUploadFiles(`#add-pack [type=file]`, []string{file}))
}

func TestAPackIsUploadedAndOneOfItsCardsPlayed(t *testing.T) {
	a, lair := newAuditor(t), startLair(t)
	a.do(chromedp.Navigate("http://" + lair.addr + "/packs"))

	a.upload(strings.Replace(lowTide, "kind: trap", "kind: trapp", 1))
	a.await(`#pack-report.refused`)
	if fault := a.text(`.faults li`); !strings.Contains(fault, "Line 8, column 13") || !strings.Contains(fault, `did you mean "trap"`) {
		t.Errorf("the fault reads %q", fault)
	}
	a.auditPage("a refused pack")
	a.click(`.faults [data-line]`)
	if marked := evaluate[string](a.tab, `((text) => text.value.slice(text.selectionStart, text.selectionEnd))(document.activeElement)`); marked != "trapp" {
		t.Errorf("the fault's link marks %q", marked)
	}

	a.upload(lowTide)
	a.await(`#pack-report.added`)
	if report := a.text(`#pack-report`); !strings.Contains(report, "trial games") {
		t.Errorf("the report reads %q", report)
	}
	a.auditPage("an added pack")
	a.click(`#pack-report a.primary`)
	a.await(`.pack-choice :checked`)
	a.auditPage("the lobby with a pack chosen")
	a.click(`.start`)
	a.await(atRest)
	if told := a.text(`.packs-in-play`); !strings.Contains(told, "Low Tide") || !strings.Contains(told, "Adds Tide <b>Pool</b> to the rooms") {
		t.Errorf("the table tells of its packs as %q", told)
	}

	for !a.has(`[data-option^="build:"]`) {
		a.move()
	}
	spells := func() int { return evaluate[int](a.tab, `document.querySelectorAll("#hand .card.spell").length`) }
	before := spells()
	if built := a.move(); !strings.Contains(built, "tide-pool") {
		t.Fatalf("the first room is %s", built)
	}
	if log := a.text(`#log`); spells() != before+3 || !strings.Contains(log, "Tide <b>Pool</b>") {
		t.Errorf("the hand went from %d spells to %d, and the log reads %q", before, spells(), log)
	}
}

func TestTheLibraryFiltersBySource(t *testing.T) {
	a, lair := newAuditor(t), startLair(t)
	sources := func() string {
		return evaluate[string](a.tab, `[...new Set([...document.querySelectorAll(".ref-entry")].filter((e) => e.checkVisibility())
			.map((e) => e.dataset.source.includes("house") ? "house" : "other"))].sort().join()`)
	}
	for _, game := range []string{"bm", "ktho", "md2"} {
		a.do(chromedp.Navigate("http://" + lair.addr + "/library/" + game))
		if shown := sources(); shown != "house,other" {
			t.Fatalf("the library of %s shows %q", game, shown)
		}
		a.do(chromedp.SendKeys(`[data-filter=source]`, "House"))
		if a.awaitTrue(`location.search.includes("source=house")`); sources() != "house" {
			t.Errorf("filtered, the library of %s shows %q", game, sources())
		}
		a.audit("the library of "+game, "html")
	}
}
