package packtest

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
)

// Mutant is the example's content with many random changes, less those that the checks refuse.
func Mutant(t testing.TB, seed uint64) []byte {
	t.Helper()
	m := &mutator{t: t, rng: engine.NewRand(engine.SeedOf(seed)), text: Example(t)}
	m.root = m.parse(string(m.text))
	m.root.Drop(m.root.Get(content.PacksSection))
	m.changeQuests()
	m.settle()
	if seed%3 != 0 { // the rest keep the numbers with which games go far
		m.changeValues(m.root, content.ShapeOf(reflect.TypeFor[md.Box]()), "")
		m.settle()
	}
	for range 2 {
		m.addAbilities()
		m.settle()
	}
	return m.text
}

type mutator struct {
	t       testing.TB
	rng     engine.Rand
	root    *content.Node
	text    []byte
	pending []change
}

type change struct {
	path string
	undo func()
}

// settle takes back the changes that faults point at, or half of them if they point elsewhere, until the content loads.
func (m *mutator) settle() {
	for len(m.pending) > 0 {
		text := m.root.YAML()
		faults, before := content.FaultsOf(check(text)), len(m.pending)
		if len(faults) == 0 {
			m.text, m.pending = text, nil
			return
		}
		m.undo(func(c change) bool {
			return slices.ContainsFunc(faults, func(f content.Fault) bool { return within(f.Path, c.path) || within(c.path, f.Path) })
		})
		if len(m.pending) == before {
			m.undo(func(change) bool { return m.oneIn(2) })
		}
	}
}

func within(path, outer string) bool { return strings.HasPrefix(path+".", outer+".") }

func (m *mutator) undo(which func(change) bool) {
	m.pending = slices.DeleteFunc(m.pending, func(c change) bool {
		chosen := which(c)
		if chosen {
			c.undo()
		}
		return chosen
	})
}

func (m *mutator) oneIn(n int) bool { return m.rng.IntN(n) == 0 }

func pick[T any](m *mutator, from []T) T { return from[m.rng.IntN(len(from))] }

func (m *mutator) word(words string) string { return pick(m, strings.Fields(words)) }

func (m *mutator) parse(text string) *content.Node {
	node, err := content.Parse("", []byte(text))
	if err != nil {
		m.t.Fatalf("%v in %s", err, text)
	}
	return node
}

// set gives a key a value, in YAML.
func (m *mutator) set(parent *content.Node, path, key, value string) {
	old, fresh := parent.Get(key), m.parse(key + ": " + value).Children[0]
	parent.Drop(old)
	parent.Children = append(parent.Children, fresh)
	m.pending = append(m.pending, change{content.Below(path, key), func() {
		if parent.Drop(fresh); old != nil {
			parent.Children = append(parent.Children, old)
		}
	}})
}

func (m *mutator) add(list *content.Node, path, value string) {
	fresh := m.parse("entry: " + value).Children[0]
	fresh.Key, list.Children = "", append(list.Children, fresh)
	m.pending = append(m.pending, change{content.Below(path, list.Step(len(list.Children)-1)), func() { list.Drop(fresh) }})
}

// changeValues sets a key, whether or not it was there, in some of the entries.
func (m *mutator) changeValues(node *content.Node, shape *content.Shape, path string) {
	for i, child := range node.Children {
		if member := shape.Member(child.Key); member != nil {
			m.changeValues(child, member.Shape, content.Below(path, child.Key))
		} else if shape.Form == content.Sequence {
			m.changeValues(child, shape.Elem, content.Below(path, node.Step(i)))
		}
	}
	for _, member := range shape.Members {
		if member.Name != "source" && (m.oneIn(60) || within(path, "rules") && m.oneIn(6)) {
			if value := m.value(member); value != "" {
				m.set(node, path, member.Name, value)
			}
		}
	}
}

// value is empty for a key that takes nothing simple.
func (m *mutator) value(as content.Member) string {
	switch {
	case as.Form == content.Integer:
		return m.word("0 1 1 1 2 2 3 3 4 6 9 9 20 50 99")
	case as.Form == content.Truth:
		return m.word("true true true false")
	case as.Form == content.Named:
		return pick(m, as.Names)
	case as.Type == reflect.TypeFor[md.Pool]():
		return m.dice()
	case as.Type == reflect.TypeFor[md.Zone]():
		return m.zone()
	case as.Type == reflect.TypeFor[md.Effect]():
		return m.effect(func(md.Op) bool { return true })
	case as.Type == reflect.TypeFor[md.Tally[md.Element]]():
		return fmt.Sprintf("{%s: %s}", pick(m, md.FireElement.Names()[1:]), m.word("1 2 40"))
	case as.Name == "enemy":
		return m.enemy()
	case as.Form == content.Sequence && as.Elem.Form != content.Record:
		return fmt.Sprintf("[%s]", m.value(content.Member{Shape: as.Elem}))
	}
	return ""
}

func (m *mutator) dice() string { return m.word("1Y 1O 3R 1S 2B 1G 1K 9K 9Y9O9R 1Y1B1K") }

func (m *mutator) zone() string { return m.word("A B C D E F") + m.word("1 2 3 1 2 3 5") }

func (m *mutator) enemy() string {
	return m.word("demons skeletons gloom-moths ghoul ytheria mother-dusk")
}

func (m *mutator) effect(fits func(md.Op) bool) string {
	var actions []string
	for wanted, op := 1+m.rng.IntN(2), m.rng.IntN(len(md.Op(0).Names())); len(actions) < wanted; op = m.rng.IntN(len(md.Op(0).Names())) {
		name, amount := md.NameOf(md.Op(op)), m.word("1 1 1 1 1 2 2 3 9 99 -1 P")
		if md.Op(op) == md.OpDice || md.Op(op) == md.OpRollWounds {
			amount = m.dice()
		}
		// A lost quest shows nothing more, so that is rare.
		if fits(md.Op(op)) && (md.Op(op) != md.OpLose || m.oneIn(8)) {
			if slices.ContainsFunc(actions, func(action string) bool { return strings.HasPrefix(action, name+":") }) {
				break
			}
			actions = append(actions, name+": "+amount)
		}
	}
	return "{" + strings.Join(actions, ", ") + "}"
}

// someKeys writes about one of a record's keys in so many.
func (m *mutator) someKeys(shape *content.Shape, odds int, except ...string) (keys []string) {
	for _, member := range shape.Members {
		if value := m.value(member); value != "" && m.oneIn(odds) && !slices.Contains(except, member.Name) {
			keys = append(keys, member.Name+": "+value)
		}
	}
	return keys
}

func braced(keys ...string) string { return "{" + strings.Join(keys, ", ") + "}" }

func (m *mutator) ability(when md.Trigger) string {
	shape := content.ShapeOf(reflect.TypeFor[md.Ability]())
	keys := append(m.someKeys(shape, 16, "when", "do", "target", "limit"), "when: "+md.NameOf(when),
		"do: "+m.effect(func(op md.Op) bool { return op.Fits(when) }), "if: "+braced(m.someKeys(shape.Member("if").Shape, 70)...))
	for _, more := range []struct {
		odds int
		key  string
	}{
		{3, "target: " + pick(m, md.AtSelf.Names())}, {4, "limit: " + pick(m, md.Usual.Names())},
		{5, "cost: " + braced(m.someKeys(shape.Member("cost").Shape, 3)...)},
		{12, "spawn: [" + braced(append(m.someKeys(shape.Member("spawn").Elem, 4, "enemy"), "enemy: "+m.enemy())...) + "]"},
		{25, "place: [" + braced(m.someKeys(shape.Member("place").Elem, 1)...) + "]"},
		{20, "give: " + m.word("keepers-lantern health-potion rare-bomb epic-greatsword rusty-axe leather-armor")},
	} {
		if m.oneIn(more.odds) {
			keys = append(keys, more.key)
		}
	}
	return braced(keys...)
}

func (m *mutator) addAbilities() {
	for path, triggers := range Load(m.t, m.text, ExampleQuest, 1).Holders {
		way, whole := m.root.Find(path)
		ability, last := m.ability(pick(m, triggers)), way[len(way)-1]
		switch cut := strings.LastIndexByte(path, '.'); {
		case (within(path, "classes") || within(path, "items")) && m.oneIn(2):
		case whole:
			m.add(last, path, ability)
		default:
			m.set(last, path[:cut], path[cut+1:], "["+ability+"]")
		}
	}
}

// changeQuests adds quests with random objectives, on the maps that there are, and gives every quest some rules to fill.
func (m *mutator) changeQuests() {
	quests := m.root.Get("quests")
	rules := func(list *content.Node, path string) {
		for i := range 3 {
			m.add(list, path, fmt.Sprintf("{id: rule-%d, name: Rule %[1]d, source: pack, label: Do it, %s, abilities: [{when: %s, target: each-hero, do: {mana: 1}}]}",
				i, pick(m, []string{"mp: 1", "mp: 3", "action: true"}), m.word("setup round-start progress")))
		}
	}
	for i := range 8 {
		var objectives []string
		for range 1 + m.rng.IntN(3) {
			kind := m.word("collect visit deliver slay hunt plunder reveal clear reach leave survive special seize")
			keys := append(m.someKeys(content.ShapeOf(reflect.TypeFor[md.ObjectiveDef]()), 12, "kind", "at"), "name: Goal", "kind: "+kind)
			switch kind {
			case "collect", "visit", "deliver":
				keys = append(keys, "label: Do it")
				fallthrough
			case "reach", "leave":
				keys = append(keys, fmt.Sprintf("at: [%s, %s]", m.zone(), m.zone()))
			}
			objectives = append(objectives, braced(keys...))
		}
		m.add(quests, "quests", fmt.Sprintf("{id: quest-%d, name: Quest %[1]d, source: pack, map: %s, campaign: %t, objectives: [%s], rules: ["+
			"{id: feed, name: Feed, source: pack, abilities: [{when: round-end, do: {advance: %s}, spawn: [{enemy: %s, carries: true}]}]}]}",
			i, m.word("skirmish skirmish final b"), m.oneIn(6), strings.Join(objectives, ", "), m.word("false false 1"), m.enemy()))
	}
	m.settle()
	for i, quest := range quests.Children {
		rules(quest.Get("rules"), content.Path("quests", quests.Step(i), "rules"))
	}
}
