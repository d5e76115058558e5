package tabletest

import (
	"os"
	"reflect"
	"sync"
	"testing"

	"github.com/lair/lair/internal/content"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
	"github.com/lair/lair/internal/pack"
	"github.com/lair/lair/internal/ui"
)

// Lay lays a pack over some content. Its error is content.Faults.
func Lay(base []byte, packText string) ([]byte, error) {
	read, err := pack.Read("pack.yaml", []byte(packText))
	if err != nil {
		return nil, err
	}
	overlay, err := pack.Lay(pack.Target{
		ID: "keep-the-heroes-out", Alias: "ktho", Text: base, Document: reflect.TypeFor[ho.Box](), Sprites: reflect.TypeFor[[]ui.SpriteDef](),
		Check: func(text []byte) error {
			_, err := scenarios.Open(text)
			return err
		},
	}, read)
	if err != nil {
		return nil, err
	}
	return overlay.Text, nil
}

// Example is the built-in content with examples/the-royal-audit.yaml.
var Example = sync.OnceValue(func() []byte {
	const file = "../../../examples/the-royal-audit.yaml"
	text, err := os.ReadFile(file)
	if err != nil { // the test is of a package below the game's
		text, err = os.ReadFile("../" + file)
	}
	if err == nil {
		text, err = Lay(ho.BuiltIn(), string(text))
	}
	if err != nil {
		panic(err)
	}
	return text
})

// Packed is the content of fixed.yaml with a pack laid over it.
type Packed struct{ *ho.Box }

// With fails unless a pack is sound.
func With(t testing.TB, packText string) Packed {
	t.Helper()
	text, err := Lay(benchText(), packText)
	if err != nil {
		t.Fatal(err)
	}
	return Packed{open(text)}
}

// New is the package's New, with the pack.
func (p Packed) New(t testing.TB, scenario, clans string, options ...string) *Table {
	t.Helper()
	return p.Deal(t, scenario, clans, append([]string{"rookies=0"}, options...)...).Strip()
}

// Base is the package's Base, with the pack.
func (p Packed) Base(t testing.TB, clans string) *Table {
	t.Helper()
	return p.New(t, "21", clans).Clear("graveyard")
}

// BaseMap is the map of Base, as one line of YAML.
func BaseMap() string {
	root, _ := content.Parse("", benchText())
	way, _ := root.Find("scenarios.21.map")
	return way[len(way)-1].Inline()
}

// Deal is the package's Deal, with the pack.
func (p Packed) Deal(t testing.TB, scenario, clans string, options ...string) *Table {
	t.Helper()
	return deal(t, p.Box, scenario, clans, options...)
}
