package darkness_test

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/content"
	. "github.com/lair/lair/internal/games/darkness" //nolint:revive // the tests read like the rules
	"github.com/lair/lair/internal/games/darkness/packtest"
	"github.com/lair/lair/internal/names"
)

const manual = "docs/packs-massive-darkness-2.md"

var update = flag.Bool("update", false, "rewrite the tables in "+manual)

func TestTheManualsPacksLoad(t *testing.T) {
	packs := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(packtest.File(t, manual), -1)
	if len(packs) == 0 {
		t.Error("it has none")
	}
	for _, pack := range packs {
		packtest.With(t, pack[1])
	}
}

var madeTable = regexp.MustCompile(`(?m)^<!-- table: (\w+) -->\n(\|.*\n)*`)

func TestTheManualListsTheVocabulary(t *testing.T) {
	tables := map[string]string{
		"ability": keysOf[Ability](), "conditions": keysOf[Needs](), "cost": keysOf[Cost](), "spawn": keysOf[Arrival](), "tactic": keysOf[Tactic](),
		"enemy": keysOf[EnemyDef](), "quest": keysOf[QuestDef](), "objective": keysOf[ObjectiveDef](), "map": keysOf[MapDef](), "sections": keysOf[Box](),
		"targets": namesOf(AtSelf, 0), "counts": namesOf(Once, 1), "places": namesOf(Nowhere, 1), "kinds": namesOf(NoObjective, 1),
		"triggers": triggerTable(), "actions": actionTable(),
	}
	text := packtest.File(t, manual)
	want := madeTable.ReplaceAllStringFunc(text, func(old string) string {
		name := madeTable.FindStringSubmatch(old)[1]
		defer delete(tables, name)
		return "<!-- table: " + name + " -->\n" + tables[name]
	})
	if *update {
		if err := os.WriteFile("../../../"+manual, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if text != want || len(tables) > 0 {
		t.Errorf("%s is out of date, or lacks %d tables; run this test with -update", manual, len(tables))
	}
}

func heading(columns ...string) string {
	return row(columns...) + strings.Repeat("|---", len(columns)) + "|\n"
}

func row(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

func code(word string) string { return "`" + word + "`" }

func keysOf[T any]() string {
	table := heading("Key", "Meaning")
	for _, member := range content.ShapeOf(reflect.TypeFor[T]()).Members {
		if member.Form == content.Named && len(member.Names) <= 7 && member.Name != "source" {
			member.Doc += " One of " + strings.Join(names.Of(member.Names[1:], code), ", ") + "."
		}
		table += row(code(member.Name), member.Doc)
	}
	return table
}

func namesOf(enum interface {
	Names() []string
	Docs() []string
}, from int,
) string {
	table := heading("Name", "Meaning")
	for i := from; i < len(enum.Names()); i++ {
		table += row(code(enum.Names()[i]), enum.Docs()[i])
	}
	return table
}

func triggerTable() string {
	table, holders := heading("`when`", "Meaning", "On"), []string{"skill", "item", "potion", "Enemy", "special", "Punishment", "Door card", "space", "rule"}
	for when, name := range Now.Names() {
		var on []string
		for kind, triggers := range HolderTriggers() {
			if slices.Contains(triggers, Trigger(when)) {
				on = append(on, holders[kind])
			}
		}
		table += row(code(name), Now.Docs()[when], strings.Join(on, ", "))
	}
	return table
}

func actionTable() string {
	table, families := heading("Action", "Family", "Example", "Means"), strings.Fields("combat Hero turn group Dungeon standing arrow falling tactic")
	for i, name := range Op(0).Names() {
		op, amount := Op(i), "2"
		text := func(n int) string { return Effect{{Op: op, N: n, Dice: Pool{Orange: 1}}}.Text(0) }
		limits := fmt.Sprint(" (to ", op.Most(), ")")
		switch {
		case op == OpDice || op == OpRollWounds:
			amount, limits = "1O", ""
		case text(1) == text(2):
			amount, limits = "true", ""
		case op.Signed():
			limits = fmt.Sprint(" (to ±", op.Most(), ")")
		}
		table += row(code(name), families[op.Family()], code(amount)+limits, text(2))
	}
	return table
}
