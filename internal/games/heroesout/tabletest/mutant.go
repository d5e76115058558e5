package tabletest

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
)

// Mutant is the example's content with many random changes to what one scenario uses.
type Mutant struct {
	*ho.Rules
	Players int
	// Pack holds the changes that were accepted, and Refused counts the others.
	Pack    string
	Refused int
}

// stock is the content to change, with every value that it has under each key.
type stock struct {
	root   *content.Node
	values map[string][]*content.Node
}

var exampleStock = sync.OnceValue(func() stock {
	root, _ := content.Parse("", Example())
	root.Drop(root.Get(content.PacksSection))
	root.Drop(root.Get(content.SpritesSection))
	s := stock{root, map[string][]*content.Node{}}
	eachValue(root, "", func(key string, _, value *content.Node) { s.values[key] = append(s.values[key], value) })
	return s
})

// eachValue visits all below a node but names and texts. A list's items go by its key and a dash.
func eachValue(node *content.Node, key string, visit func(key string, parent, value *content.Node)) {
	for _, child := range node.Children {
		if slices.Contains([]string{"id", "name", "text", "source", "summary", "goal", "sprite"}, child.Key) {
			continue
		}
		below := child.Key
		if node.Kind == content.List {
			below = key + "-"
		}
		visit(below, node, child)
		eachValue(child, below, visit)
	}
}

// change is a whole entry, or the numbers, as one line of a pack.
type change struct{ list, line string }

// Mutate makes the mutant of a seed. It takes out the changes that faults blame until the rest loads,
// and fails if a fault blames none.
func Mutate(t testing.TB, seed uint64) Mutant {
	t.Helper()
	s, v := exampleStock(), &inventor{rng: engine.NewRand(engine.SeedOf(seed))}
	listed := s.root.Get("scenarios").Children
	scenario := listed[v.rng.IntN(len(listed))]
	setup := engine.Setup{Scenario: scenario.Word("id"), Players: 1 + v.rng.IntN(4), Options: map[string]string{
		"partners": v.maybe(4, "true"), "guild-master": v.maybe(5, "true"), "piggyback": v.maybe(3, "true"), "epic": v.maybe(3, "all"),
		"clans": s.root.Get("clans").Step(v.rng.IntN(len(s.root.Get("clans").Children))),
	}}
	var m Mutant
	for changes := s.changes(v, setup); ; {
		var lines []int
		m.Pack, lines = packOf(changes)
		text, err := Lay(Example(), m.Pack)
		if err == nil {
			if m.Rules, err = scenarios.Load(text, setup); err != nil { // it may bar the clan, or lack the seats
				setup.Options, setup.Players = nil, 1
				m.Rules, err = scenarios.Load(text, setup)
			}
			if m.Players = setup.Players; err != nil {
				t.Fatalf("mutant %d passes its check, and cannot be set up: %v\n%s", seed, err, m.Pack)
			}
			return m
		}
		for _, fault := range content.FaultsOf(err) {
			at, _ := slices.BinarySearch(lines, fault.Line) // a list's own line stands for its first entry
			if fault.Line < 2 || at == len(lines) {
				t.Fatalf("mutant %d: no change is blamed by %v\n%s", seed, fault, m.Pack)
			}
			changes[at].line = ""
		}
		changes = slices.DeleteFunc(changes, func(c change) bool { return c.line == "" })
		m.Refused += len(lines) - len(changes)
	}
}

// packOf also gives the line of each change.
func packOf(changes []change) (text string, lines []int) {
	written := []string{"name: Mutant"}
	for i, c := range changes {
		switch {
		case c.list == "numbers":
			written = append(written, "numbers: "+c.line)
		case i == 0 || changes[i-1].list != c.list:
			written = append(written, c.list+":", "  - "+c.line)
		default:
			written = append(written, "  - "+c.line)
		}
		lines = append(lines, len(written))
	}
	return strings.Join(written, "\n") + "\n", lines
}

// used is the ids that a setup leads to, and those that any game has.
func (s stock) used(setup engine.Setup) map[string]bool {
	ids := map[string]bool{setup.Scenario: true, setup.Options["clans"]: true, "warrior": true, "rogue": true, "archer": true, "mage": true, "rookie": true, "family": true}
	for range 3 {
		for _, list := range s.root.Children {
			for _, entry := range list.Children {
				if ids[entry.Word("id")] {
					eachValue(entry, "", func(_ string, _, value *content.Node) { ids[value.Text], ids[value.Key] = true, true })
					delete(ids, "")
				}
			}
		}
	}
	return ids
}

func (s stock) changes(v *inventor, setup engine.Setup) (changes []change) {
	used := s.used(setup)
	idsOf := func(list string) (ids []string) {
		for _, entry := range s.root.Get(list).Children {
			if used[entry.Word("id")] {
				ids = append(ids, entry.Word("id"))
			}
		}
		return ids
	}
	v.rooms, v.figures = idsOf("rooms"), idsOf("figures")
	for _, list := range s.root.Children {
		entries := list.Children
		if list.Kind == content.Mapping {
			entries = []*content.Node{list}
		}
		for _, entry := range entries {
			if (used[entry.Word("id")] || entry == list || list.Key == "loot" && v.oneIn(8)) && !v.oneIn(3) {
				changes = append(changes, change{list.Key, s.mutate(v, list.Key, entry.Clone())})
			}
		}
	}
	return changes
}

func (s stock) mutate(v *inventor, list string, entry *content.Node) string {
	if keys := v.effect(list); keys != "" && v.oneIn(2) {
		invented, err := content.Parse("", fmt.Appendf(nil, "{%s}", keys))
		if err != nil {
			panic(err)
		}
		for _, child := range invented.Children {
			entry.Drop(entry.Get(child.Key))
			entry.Children = append(entry.Children, child)
		}
	} else {
		s.disturb(v, list, entry)
	}
	entry.Children = append(entry.Children, &content.Node{Kind: content.Scalar, Key: "replace", Text: "true"})
	return entry.Inline()
}

// disturb drops one value, gives it an extreme or another's, or gives the entry a key of another's.
func (s stock) disturb(v *inventor, list string, entry *content.Node) {
	another := func(key string) *content.Node { return s.values[key][v.rng.IntN(len(s.values[key]))].Clone() }
	var edits []func()
	eachValue(entry, list+"-", func(key string, parent, value *content.Node) {
		edits = append(edits, func() {
			switch isNumber := value.Text != "" && value.Text[0] <= '9'; {
			case v.oneIn(5):
				parent.Drop(value)
			case isNumber && v.oneIn(2):
				value.Text = v.any("-1", "0", "1", "8", "12", "24", "30", "100", "127", "300")
			case value.Kind == content.List && len(value.Children) > 0 && v.oneIn(2):
				value.Children = append(value.Children, another(key+"-"))
			default:
				*value = *another(key)
			}
		})
	})
	if list != "numbers" && v.oneIn(3) {
		for _, child := range another(list + "-").Children {
			if entry.Get(child.Key) == nil {
				entry.Children = append(entry.Children, child)
			}
		}
	} else if len(edits) > 0 {
		edits[v.rng.IntN(len(edits))]()
	}
}
