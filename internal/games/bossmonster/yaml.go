package bossmonster

import (
	"github.com/goccy/go-yaml/ast"

	"github.com/lair/lair/internal/content"
)

// UnmarshalYAML reads a treasure by name.
func (t *Treasure) UnmarshalYAML(node ast.Node) error { return content.ReadName(t, "treasure", node) }

// UnmarshalYAML reads a kind by name.
func (k *Kind) UnmarshalYAML(node ast.Node) error { return content.ReadName(k, "kind", node) }

// UnmarshalYAML reads a phase by name.
func (p *Phase) UnmarshalYAML(node ast.Node) error { return content.ReadName(p, "phase", node) }

// UnmarshalYAML reads a trigger by name.
func (w *When) UnmarshalYAML(node ast.Node) error { return content.ReadName(w, "trigger", node) }

// UnmarshalYAML reads a condition by name.
func (n *Need) UnmarshalYAML(node ast.Node) error { return content.ReadName(n, "condition", node) }

// UnmarshalYAML reads a payment by name.
func (p *Payment) UnmarshalYAML(node ast.Node) error { return content.ReadName(p, "payment", node) }

// UnmarshalYAML reads a kind of card by name.
func (f *Filter) UnmarshalYAML(node ast.Node) error { return content.ReadName(f, "kind of card", node) }

// UnmarshalYAML reads a target by name.
func (a *Aim) UnmarshalYAML(node ast.Node) error { return content.ReadName(a, "target", node) }

// UnmarshalYAML reads an action by name.
func (a *Action) UnmarshalYAML(node ast.Node) error { return content.ReadName(a, "action", node) }
