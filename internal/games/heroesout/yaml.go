package heroesout

import (
	"context"
	"errors"
	"fmt"

	"github.com/goccy/go-yaml/ast"

	"github.com/lair/lair/internal/content"
)

// UnmarshalYAML reads a room type by name.
func (t *RoomType) UnmarshalYAML(node ast.Node) error { return content.ReadName(t, "room type", node) }

// UnmarshalYAML reads a token by name.
func (t *Token) UnmarshalYAML(node ast.Node) error { return content.ReadName(t, "token", node) }

// UnmarshalYAML reads a kind of card by name.
func (k *CardKind) UnmarshalYAML(node ast.Node) error {
	return content.ReadName(k, "kind of card", node)
}

// UnmarshalYAML reads a room action by name.
func (w *Work) UnmarshalYAML(node ast.Node) error { return content.ReadName(w, "room action", node) }

// UnmarshalYAML reads a side by name.
func (s *Side) UnmarshalYAML(node ast.Node) error { return content.ReadName(s, "side", node) }

// UnmarshalYAML reads a size by name.
func (s *Size) UnmarshalYAML(node ast.Node) error { return content.ReadName(s, "size", node) }

// UnmarshalYAML reads a role by name.
func (r *Role) UnmarshalYAML(node ast.Node) error { return content.ReadName(r, "role", node) }

// UnmarshalYAML reads a trait by name.
func (t *Trait) UnmarshalYAML(node ast.Node) error { return content.ReadName(t, "trait", node) }

// UnmarshalYAML reads a feat by name.
func (f *Feat) UnmarshalYAML(node ast.Node) error { return content.ReadName(f, "feat", node) }

// UnmarshalYAML reads a treasure effect by name.
func (t *Treasure) UnmarshalYAML(node ast.Node) error {
	return content.ReadName(t, "treasure effect", node)
}

// UnmarshalYAML reads a reward by name.
func (r *Reward) UnmarshalYAML(node ast.Node) error { return content.ReadName(r, "reward", node) }

// UnmarshalYAML reads an icon by name.
func (v *Verb) UnmarshalYAML(node ast.Node) error { return content.ReadName(v, "icon", node) }

// UnmarshalYAML reads an ability's icon.
func (i *Icon) UnmarshalYAML(node ast.Node) (err error) {
	*i, err = parseIcon(node.GetToken().Value, lastAbility)
	return located(node, err)
}

// UnmarshalYAML reads a list of icons.
func (s *CardSide) UnmarshalYAML(node ast.Node) (err error) {
	var words []string
	if list, ok := node.(*ast.SequenceNode); ok {
		for _, item := range list.Values {
			word, ok := item.(*ast.StringNode)
			if !ok {
				return located(item, errors.New(`an icon is one word, in quotes if it has a colon: "summon:1"`))
			}
			words = append(words, word.Value)
		}
	}
	*s, err = parseSide(words)
	return located(node, err)
}

func located(node ast.Node, err error) error {
	if err == nil {
		return nil
	}
	at := node.GetToken().Position
	return fmt.Errorf("[%d:%d] %w", at.Line, at.Column, err)
}

// UnmarshalYAML reads a room by its id.
func (r *Room) UnmarshalYAML(ctx context.Context, node ast.Node) error {
	return content.ReadID(ctx, r, "room", "rooms", node)
}

// UnmarshalYAML reads a figure by its id.
func (k *Kind) UnmarshalYAML(ctx context.Context, node ast.Node) error {
	return content.ReadID(ctx, k, "figure", "figures", node)
}

// UnmarshalYAML reads a clan by its id.
func (c *Clan) UnmarshalYAML(ctx context.Context, node ast.Node) error {
	return content.ReadID(ctx, c, "clan", "clans", node)
}

// UnmarshalYAML reads a Guild card by its id.
func (f *Family) UnmarshalYAML(ctx context.Context, node ast.Node) error {
	return content.ReadID(ctx, f, "Guild card", "guild", node)
}

// UnmarshalYAML reads a boss by its id.
func (b *Boss) UnmarshalYAML(ctx context.Context, node ast.Node) error {
	return content.ReadID(ctx, b, "boss", "bosses", node)
}

// UnmarshalYAML reads a special rule by its id.
func (r *Rule) UnmarshalYAML(ctx context.Context, node ast.Node) error {
	return content.ReadID(ctx, r, "special rule", "special-rules", node)
}

// UnmarshalYAML reads a scenario by its id.
func (s *Scenario) UnmarshalYAML(ctx context.Context, node ast.Node) error {
	return content.ReadID(ctx, s, "scenario", "scenarios", node)
}

// UnmarshalYAML reads an unlock by its id.
func (u *Unlock) UnmarshalYAML(ctx context.Context, node ast.Node) error {
	return content.ReadID(ctx, u, "unlock", "unlocks", node)
}
