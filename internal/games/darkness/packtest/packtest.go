// Package packtest makes Massive Darkness 2 content for tests: by packs, and at random.
package packtest

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/games/darkness/quests"
	"github.com/lair/lair/internal/pack"
	"github.com/lair/lair/internal/ui"
)

// ExampleQuest is the id of the example's quest.
const ExampleQuest = "last-light"

func check(text []byte) error {
	_, _, err := md.Offered(text, quests.SpecialRules())
	return err
}

// Lay gives the built-in content with a pack over it, or that pack's faults.
func Lay(yaml string) ([]byte, error) {
	p, err := pack.Read("pack.yaml", []byte(yaml))
	if err != nil {
		return nil, err
	}
	overlay, err := pack.Lay(pack.Target{
		Alias: "md2", Text: md.BuiltIn(), Document: reflect.TypeFor[md.Box](), Sprites: reflect.TypeFor[[]ui.SpriteDef](), Check: check,
	}, p)
	if err != nil {
		return nil, err
	}
	return overlay.Text, nil
}

// With is Lay for a sound pack.
func With(t testing.TB, yaml string) []byte {
	t.Helper()
	text, err := Lay(yaml)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// deepestPackage is how far below the root a test may run.
const deepestPackage = 4

// File reads a file by its path from the repository's root.
func File(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	for tries := 0; errors.Is(err, fs.ErrNotExist) && tries < deepestPackage; tries++ {
		path = filepath.Join("..", path)
		text, err = os.ReadFile(path)
	}
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// Example is the content with the example pack.
func Example(t testing.TB) []byte {
	t.Helper()
	return With(t, File(t, "examples/"+ExampleQuest+".yaml"))
}

// Load binds a content to a scenario and a party.
func Load(t testing.TB, text []byte, scenario string, heroes int) *md.Rules {
	t.Helper()
	rules, err := md.Load(text, engine.Setup{Scenario: scenario, Players: heroes}, quests.SpecialRules())
	if err != nil {
		t.Fatal(err)
	}
	return rules
}
