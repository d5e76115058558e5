package bossmonster

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/names"
)

// Number, id, and then XP and treasure; copies, type, damage and treasure; or copies and phases.
const printedCards = `
1 draculord 900 C|2 xyzax 750 C|3 king-croak 800 F|4 robobo 400 F
5 cerebellus 650 M|6 seducia 600 M|7 cleopatra 850 T|8 gorgona 500 T
9 dark-altar 3 trap 1 CC|10 open-grave 2 trap 2 C|11 specters-sanctum 3 monster 2 C|12 succubus-spa 3 monster 1 C
13 dracolich-lair 2 advanced monster 3 C|14 vampire-bordello 2 advanced monster 3 C
15 goblin-armory 3 monster 1 FF|16 golem-factory 3 monster 2 F|17 minotaurs-maze 2 monster 0 F|18 neanderthal-cave 3 monster 3 F
19 beast-menagerie 2 advanced monster 4 F|20 monsters-ballroom 2 advanced monster X F
21 brainsucker-hive 3 monster 2 M|22 dark-laboratory 3 trap 1 MM|23 haunted-library 2 trap 1 M|24 witchs-kitchen 3 monster 1 M
25 all-seeing-eye 2 advanced trap 3 M|26 ligers-den 2 advanced monster 2 M
27 bottomless-pit 3 trap 1 T|28 boulder-ramp 2 trap 1 T|29 dizzygas-hallway 3 trap 1 T|30 jackpot-stash 3 trap 1 TT
31 recycling-center 2 advanced trap 3 T|32 the-crushinator 2 advanced trap 2 T
33 centipede-tunnel 2 monster 1 FM|34 construction-zone 2 trap 1 FT|35 dragon-hatchery 3 monster 0 CFMT|36 mimic-vault 2 trap 1 MT
37 monstrous-monument 2 trap 1 CF|38 torture-chamber 2 trap 1 CT|39 zombie-prison 2 monster 1 CM
40 annihilator 2 adventure|41 assassin 3 adventure|42 cave-in 2 adventure|43 counterspell 2 build or adventure
44 exhaustion 1 adventure|45 fear 2 adventure|46 freeze 4 build or adventure|47 giant-size 2 adventure
48 jeopardy 2 build or adventure|49 kobold-strike 1 build|50 motivation 2 build|51 princess-in-peril 2 build
52 soul-harvest 1 build or adventure|53 teleportation 2 adventure|54 trepidation 1 adventure|55 zombie-attack 2 build`

func TestCardFigures(t *testing.T) {
	want := strings.FieldsFunc(printedCards, func(r rune) bool { return r == '|' || r == '\n' })
	got := names.Of(rulesFor(t, 4).cardDefs(), func(def *CardDef) string {
		icons := strings.Join(names.Of(def.Treasure, func(t Treasure) string { return names.Capital(t.String())[:1] }), "")
		switch def.Kind {
		case Boss:
			return fmt.Sprintf("%d %s %d %s", def.Number, def.ID, def.XP, icons)
		case Spell:
			return fmt.Sprintf("%d %s %d %s", def.Number, def.ID, def.Copies, strings.TrimSuffix(def.Type(), " spell"))
		}
		return fmt.Sprintf("%d %s %d %s %s %s", def.Number, def.ID, def.Copies, def.Type(), def.PrintedDamage(), icons)
	})
	if !slices.Equal(got, want) {
		t.Errorf("the cards are\n%s", strings.Join(got, "\n"))
	}
}

func TestHeroFigures(t *testing.T) {
	var want []string
	add := func(classes []string, figures ...string) {
		for _, class := range classes {
			for _, healthAndMark := range figures {
				want = append(want, fmt.Sprintf("%d %s %s", 56+len(want), class, healthAndMark))
			}
		}
	}
	add([]string{"Cleric", "Fighter", "Mage", "Thief"}, "4 2", "4 4", "6 2", "6 3", "8 2", "8 4")
	add([]string{"Fool"}, "2 2")
	add([]string{"epic Cleric", "epic Fighter", "epic Mage", "epic Thief"}, "11 2", "11 3", "13 2", "13 4")
	got := names.Of(rulesFor(t, 4).HeroDefs, func(def *HeroDef) string {
		return fmt.Sprintf("%d %s %d %d", def.Number, def.Class(), def.Health, def.Players)
	})
	if !slices.Equal(got, want) {
		t.Errorf("the heroes are\n%s", strings.Join(got, "\n"))
	}
}

func TestTheBoxHolds155Cards(t *testing.T) {
	tb := newTable(t, 4)
	r := tb.rules
	tb.Want("bosses, ordinary and advanced rooms, spells and heroes",
		[]int{r.bosses.Len(), r.Matching(OrdinaryRooms).Len(), r.Matching(AdvancedRooms).Len(), r.Matching(Spells).Len(), len(r.HeroDefs)},
		[]int{8, 59, 16, 31, 41})
	for players, heroes := range map[int][]int{2: {13, 8}, 3: {17, 12}, 4: {25, 16}} {
		s := newTable(t, players).state
		tb.Want("ordinary and epic heroes", []int{s.OrdinaryDeck.Len(), s.EpicDeck.Len()}, heroes)
	}
}

func camel(id string) string {
	return strings.Join(names.Of(strings.FieldsFunc(id, func(r rune) bool { return r == '-' || r == '_' }), names.Capital), "")
}

func TestEveryAbilityRulingAndVariantHasATest(t *testing.T) {
	paths, err := filepath.Glob("*_test.go")
	if err != nil {
		t.Fatal(err)
	}
	var source []byte
	for _, path := range paths {
		text, err := os.ReadFile(path) //nolint:gosec // this package's own tests
		if err != nil {
			t.Fatal(err)
		}
		source = append(source, text...)
	}
	wanted := []string{"TheFool"}
	for _, def := range rulesFor(t, 4).cardDefs() {
		if def.Ability.When != Never {
			wanted = append(wanted, camel(def.ID))
		}
		if def.Ability.When == WhenCast || def.Ability.When == WhenUsed {
			wanted = append(wanted, "StopsFor"+camel(def.ID))
		}
	}
	for ruling := 1; ruling <= 28; ruling++ {
		wanted = append(wanted, fmt.Sprint("BM", ruling))
	}
	for _, option := range Options() {
		wanted = append(wanted, "Variant"+camel(option.ID))
	}
	for _, name := range wanted {
		if !regexp.MustCompile(`(?m)^func Test` + name + `[A-Z(]`).Match(source) {
			t.Errorf("no test is named Test%s...", name)
		}
	}
}

func TestTheManualExplainsEveryWordOfTheVocabulary(t *testing.T) {
	page, err := os.ReadFile("../../../docs/packs-boss-monster.md")
	if err != nil {
		t.Fatal(err)
	}
	words := slices.Concat(When(0).Names()[1:], Need(0).Names(), Payment(0).Names(), Aim(0).Names()[1:], Action(0).Names()[1:],
		Measure(0).Names()[1:], Filter(0).Names(), HeroFilter(0).Names())
	for _, word := range words {
		if !strings.Contains(string(page), "\n| `"+word+"` | ") {
			t.Errorf("%s has no row", word)
		}
	}
}
