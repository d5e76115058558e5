package bossmonster

import (
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
)

// WantReason asks why not about the last of some things, with the others picked.
func (p player) WantReason(want string, things ...string) player {
	p.t.Helper()
	var prompt engine.Prompt
	if p.asked() {
		prompt = p.position.Prompt
	}
	last := len(things) - 1
	got := p.rules.WhyNot(p.reader(&p.position.State, p.seat), prompt, things[last], things[:last]).Text
	if !strings.Contains(got, want) || want == "" && got != "" {
		p.t.Errorf("%v: the reason is %q, and should say %q", things, got, want)
	}
	return p
}

func TestWhyARoomCannotBeBuilt(t *testing.T) {
	tb, draculord, cerebellus := duel(t)
	draculord.Dungeon("beast-menagerie", "neanderthal-cave", "goblin-armory", "open-grave").Holding("monsters-ballroom", "ligers-den", "dark-altar")
	cerebellus.Dungeon("bottomless-pit").Holding("mimic-vault")
	tb.Start(Building)
	draculord.WantReason("needs a matching treasure: you have no ordinary room with Mage", "hand:ligers-den").
		WantReason("", "hand:monsters-ballroom").
		WantReason("Monster's Ballroom has Fighter, and Open Grave has Cleric", "hand:monsters-ballroom", "slot:0:1").
		WantReason("", "hand:monsters-ballroom", "slot:0:2").
		WantReason("Neanderthal Cave takes no advanced room", "hand:monsters-ballroom", "slot:0:3").
		WantReason("Beast Menagerie is advanced", "hand:monsters-ballroom", "slot:0:4").
		WantReason("cannot open a new place", "hand:monsters-ballroom", "slot:0:5").
		WantReason("your own dungeon", "hand:dark-altar", "slot:1:1")
	cerebellus.WantReason("not your turn: Draculord builds before you", "hand:mimic-vault")
	draculord.Build("dark-altar:5").WantReason("had your build", "hand:monsters-ballroom").WantReason("face down", "slot:0:5")
}

func TestWhyASpellOrARoomCannotBeUsed(t *testing.T) {
	tb, draculord, cerebellus := duel(t)
	draculord.Dungeon("witchs-kitchen", "bottomless-pit", "open-grave").Holding("fear", "counterspell", "motivation", "jeopardy")
	cerebellus.Dungeon("mimic-vault").Holding("freeze")
	tb.Start(Building)
	draculord.WantReason("cast in the Adventure phase, and this is the Build phase", "hand:fear").
		WantReason("a spell that an opponent has just cast", "hand:counterspell").
		WantReason("only if an opponent has more rooms than you", "hand:motivation").
		WantReason("works by itself", "slot:0:1").
		WantReason("a hero standing in this room", "slot:0:2").
		WantReason("1 of the monster rooms in your hand, and you hold 0", "slot:0:3")
	draculord.Choose("cast:jeopardy")
	cerebellus.WantReason("no priority over Draculord's Jeopardy", "hand:freeze")
}

func TestEveryKindOfLineHasALink(t *testing.T) {
	tb, _, _ := duel(t)
	tb.Start(Building)
	for kind, name := range EventKind(0).Names() {
		if line := tb.rules.Describe(tb.reader(&tb.position.State, 0), Event{Kind: EventKind(kind), Hero: 1}); line.Text != "" && line.Ref == "" {
			t.Errorf("%s has no link", name)
		}
	}
}
