package darkness_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/content"
	. "github.com/lair/lair/internal/games/darkness" //nolint:revive // the tests read like the rules
)

// words is a set of keys and names, each after its type, as in Ability.when and Trigger.paw.
type words map[string]bool

var (
	boxShape   = content.ShapeOf(reflect.TypeFor[Box]())
	effectType = reflect.TypeFor[Effect]()
)

func (w words) add(shape *content.Shape, name string) { w[shape.Type.Name()+"."+name] = true }

// addAll adds every word that a shape allows, but the names that are the same as leaving a key out.
func (w words) addAll(shape *content.Shape) {
	switch {
	case shape.Type == effectType:
		for _, name := range Op(0).Names() {
			w.add(shape, name)
		}
	case shape.Form == content.Named:
		for _, name := range shape.Names[1:] {
			w.add(shape, name)
		}
	case shape.Form == content.Sequence:
		w.addAll(shape.Elem)
	}
	for _, member := range shape.Members {
		w.add(shape, member.Name)
		w.addAll(member.Shape)
	}
}

func (w words) addUsed(node *content.Node, shape *content.Shape) {
	if shape.Form == content.Named {
		w.add(shape, node.Text)
	}
	for _, child := range node.Children {
		if child.Key == "replace" {
			w.addUsed(child, shape)
		} else if shape.Form == content.Sequence {
			w.addUsed(child, shape.Elem)
		} else if w.add(shape, child.Key); shape.Member(child.Key) != nil {
			w.addUsed(child, shape.Member(child.Key).Shape)
		}
	}
}

func parsed(t *testing.T, text string) *content.Node {
	t.Helper()
	root, err := content.Parse("", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return root
}

// The built-in cards have tests of their own, so wordCases needs only the words that they lack.
func TestEveryWordIsPlayed(t *testing.T) {
	all, used := words{}, words{"Source.pack": true, "Rarity.virtual": true, "BossSide.treasure": true} // one is Lair's mark, and two are refused
	all.addAll(boxShape)
	used.addUsed(parsed(t, string(BuiltIn())), boxShape)
	for _, c := range wordCases {
		used.addUsed(parsed(t, c.pack), boxShape)
	}
	var unused []string
	for word := range all {
		if !used[word] {
			unused = append(unused, word)
		}
	}
	if slices.Sort(unused); len(unused) > 0 {
		t.Errorf("no card and no case of wordCases has %v", unused)
	}
}

func TestAnAmountBelowZeroIsWordedSo(t *testing.T) {
	for i, name := range Op(0).Names() {
		if more, less := (Effect{{Op: Op(i), N: 2}}).Text(0), (Effect{{Op: Op(i), N: -2}}).Text(0); Op(i).Signed() && (more == less || strings.Contains(less, "+")) {
			t.Errorf("%s: -2 reads %q", name, less)
		}
	}
}
