package games

import (
	"bytes"
	"errors"
	"reflect"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/pack"
	"github.com/lair/lair/internal/ui"
)

// Offer is the part of a game's definition that its content decides.
type Offer struct {
	Scenarios []engine.Scenario
	Options   []engine.OptionSpec
	Unlocks   []engine.Unlock
}

// builtIn completes a game from its own content.
func builtIn(game *Game) *Game {
	offer, err := game.Open(game.Content)
	if err != nil {
		panic(err) // the content is embedded, and tested
	}
	game.Scenarios, game.Options, game.Unlocks = offer.Scenarios, offer.Options, offer.Unlocks
	return game
}

// WithContent gives the game as another text has it.
func (g *Game) WithContent(text []byte) (*Game, error) {
	if bytes.Equal(text, g.Content) {
		return g, nil
	}
	game := *g
	game.Content, game.overlay = text, nil
	var faults content.Faults
	if g.Open != nil {
		offer, err := g.Open(text)
		faults.Take("", err)
		game.Scenarios, game.Options, game.Unlocks = offer.Scenarios, offer.Options, offer.Unlocks
	}
	look, err := g.Look.WithContent(text)
	if faults.Take(content.SpritesSection, err); len(faults) > 0 {
		return nil, faults
	}
	game.Look, game.Packs = look, pack.Applied(text)
	return &game, nil
}

// WithPacks lays packs over the game's content in order. Its error is content.Faults, with places in the packs.
func (g *Game) WithPacks(packs ...*pack.Pack) (*Game, error) {
	overlay, err := pack.Lay(g.target(), packs...)
	if err != nil {
		return nil, err
	}
	laid, err := g.WithContent(overlay.Text)
	if err != nil || len(packs) == 0 {
		return laid, err
	}
	game := *laid
	game.overlay = overlay
	return &game, nil
}

// Locate gives the place in a pack that is to blame for a path. It is empty unless the game came from WithPacks.
func (g *Game) Locate(path string) content.Place { return g.overlay.Locate(path) }

// Export writes the game's content as one pack.
func (g *Game) Export() []byte { return pack.Export(g.target()) }

// Schema is the JSON Schema of the game's packs.
func (g *Game) Schema() []byte { return pack.Schema(g.target()) }

func (g *Game) target() pack.Target {
	target := pack.Target{
		ID: g.ID, Alias: g.Alias, Name: g.Name, Text: g.Content, Check: g.checkWhole,
		Document: reflect.TypeFor[struct{}](), Sprites: reflect.TypeFor[[]ui.SpriteDef](),
	}
	if g.Document != nil {
		target.Document = reflect.TypeOf(g.Document)
	}
	return target
}

func (g *Game) checkWhole(text []byte) error {
	_, err := g.WithContent(text)
	if err == nil && g.Check != nil {
		err = g.Check(text)
	}
	return errors.Join(err, g.Look.CheckSpriteNames(text))
}

// GameOf finds the game that a pack names, or else the only one that it fits. Its error is content.Faults.
func (c Catalogue) GameOf(p *pack.Pack) (*Game, error) {
	targets := make([]pack.Target, len(c))
	for i, game := range c {
		targets[i] = game.target()
	}
	index, err := p.Among(targets)
	if err != nil {
		return nil, err
	}
	return c[index], nil
}
