package main

import (
	"os"
	"path/filepath"
	"regexp"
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

	// The first room is no choice, since all are alike, so the test waits for the second.
	var moves []string
	for strings.Count(a.text(`#log`), "You build Tide <b>Pool</b>") < 2 {
		moves = append(moves, a.move())
	}
	drawn := regexp.MustCompile(`You draw [^.]* \(Tide <b>Pool</b>\)`).FindAllString(a.text(`#log`), -1)
	if !strings.Contains(strings.Join(moves, " "), "build:tide-pool") || len(drawn) != 2*3 {
		t.Errorf("after %v the log reads %q", moves, a.text(`#log`))
	}
}

func TestTheLibraryFiltersBySource(t *testing.T) {
	a, lair := newAuditor(t), startLair(t)
	shown := func(selector string) int {
		return evaluate[int](a.tab, `[...document.querySelectorAll(%q)].filter((entry) => entry.checkVisibility()).length`, ".ref-entry"+selector)
	}
	for game, source := range map[string]string{"bm": "book", "ktho": "house", "md2": "house"} {
		a.do(chromedp.Navigate("http://" + lair.addr + "/library/" + game))
		all, wanted := shown(""), shown("[data-source~="+source+"]")
		a.do(chromedp.SendKeys(`[data-filter=source]`, source))
		if a.awaitTrue(`location.search.includes("source=` + source + `")`); wanted == 0 || wanted == all || shown("") != wanted {
			t.Errorf("of %d entries of %s, %d are %s, and the filter shows %d", all, game, wanted, source, shown(""))
		}
		a.audit("the library of "+game, "html")
	}
}
