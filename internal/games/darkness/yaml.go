package darkness

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/names"
)

// UnmarshalYAML reads a rarity by name.
func (r *Rarity) UnmarshalYAML(node ast.Node) error { return content.ReadName(r, "rarity", node) }

// UnmarshalYAML reads a reach by name.
func (r *Reach) UnmarshalYAML(node ast.Node) error { return content.ReadName(r, "reach", node) }

// UnmarshalYAML reads a kind of item by name.
func (k *ItemKind) UnmarshalYAML(node ast.Node) error {
	return content.ReadName(k, "kind of item", node)
}

// UnmarshalYAML reads a mechanism by name.
func (m *Mechanism) UnmarshalYAML(node ast.Node) error { return content.ReadName(m, "mechanism", node) }

// UnmarshalYAML reads a blessing by name.
func (b *Blessing) UnmarshalYAML(node ast.Node) error { return content.ReadName(b, "blessing", node) }

// UnmarshalYAML reads a stance by name.
func (s *Stance) UnmarshalYAML(node ast.Node) error { return content.ReadName(s, "stance", node) }

// UnmarshalYAML reads a token by name.
func (t *Token) UnmarshalYAML(node ast.Node) error { return content.ReadName(t, "token", node) }

// UnmarshalYAML reads a Spirit by name.
func (k *SpiritKind) UnmarshalYAML(node ast.Node) error { return content.ReadName(k, "Spirit", node) }

// UnmarshalYAML reads a token by name.
func (a *Affliction) UnmarshalYAML(node ast.Node) error { return content.ReadName(a, "token", node) }

// UnmarshalYAML reads a color by name.
func (c *Color) UnmarshalYAML(node ast.Node) error { return content.ReadName(c, "color", node) }

// UnmarshalYAML reads a trigger by name.
func (t *Trigger) UnmarshalYAML(node ast.Node) error { return content.ReadName(t, "trigger", node) }

// UnmarshalYAML reads a limit by name.
func (l *Limit) UnmarshalYAML(node ast.Node) error { return content.ReadName(l, "limit", node) }

// UnmarshalYAML reads a target by name.
func (a *Aim) UnmarshalYAML(node ast.Node) error { return content.ReadName(a, "target", node) }

// UnmarshalYAML reads a count by name.
func (p *Per) UnmarshalYAML(node ast.Node) error { return content.ReadName(p, "count", node) }

// UnmarshalYAML reads a place by name.
func (w *Whereabouts) UnmarshalYAML(node ast.Node) error { return content.ReadName(w, "place", node) }

// UnmarshalYAML reads a kind of objective by name.
func (k *ObjectiveKind) UnmarshalYAML(node ast.Node) error {
	return content.ReadName(k, "kind of objective", node)
}

func faultAt(node ast.Node, format string, values ...any) error {
	at := node.GetToken().Position
	return fmt.Errorf("[%d:%d] %s", at.Line, at.Column, fmt.Sprintf(format, values...))
}

// UnmarshalYAML reads a Zone by name.
func (z *Zone) UnmarshalYAML(node ast.Node) error {
	index := slices.Index(zoneNames(), strings.ToUpper(node.GetToken().Value))
	if index < 0 {
		return faultAt(node, "%q is no Zone; they run from A1 to %v", node.GetToken().Value, Zone(ZoneCount-1))
	}
	*z = Zone(index)
	return nil
}

var (
	poolPattern   = regexp.MustCompile(`^([1-9][` + colorLetters + `])+$`)
	amountPattern = regexp.MustCompile(`^(?:(-?\d\d?)|(\d?)P(?:\+(\d))?)$`)
)

// UnmarshalYAML reads dice such as 1Y2O.
func (p *Pool) UnmarshalYAML(node ast.Node) error {
	text := node.GetToken().Value
	if !poolPattern.MatchString(text) {
		return faultAt(node, "%q is not dice such as 1Y2O; the letters are %s", text, colorLetters)
	}
	*p = Pool{}
	for i := 0; i < len(text); i += 2 {
		p[1+strings.IndexByte(colorLetters, text[i+1])] = int8(text[i] - '0')
	}
	return nil
}

// eachPair visits a mapping in order, with the index of each key among known.
func eachPair(node ast.Node, kind string, known []string, visit func(key int, value ast.Node) error) error {
	mapping, ok := node.(ast.MapNode)
	if !ok {
		return faultAt(node, "write each %s with its amount, as in {%s: 1}", kind, known[1])
	}
	for pairs := mapping.MapRange(); pairs.Next(); {
		key, err := names.Find(kind, pairs.Key().GetToken().Value, known)
		if err != nil {
			return faultAt(pairs.Key(), "%v", err)
		}
		if err := visit(key, pairs.Value()); err != nil {
			return err
		}
	}
	return nil
}

// UnmarshalYAML reads counts by name.
func (t *Tally[K]) UnmarshalYAML(node ast.Node) error {
	const most = 40
	known := any(K(0)).(interface{ Names() []string }).Names()
	return eachPair(node, "kind", known, func(kind int, value ast.Node) error {
		n, err := strconv.Atoi(value.GetToken().Value)
		if err != nil || n < 0 || n > most || kind == 0 {
			return faultAt(value, "%s needs a count from 0 to %d", known[kind], most)
		}
		t[kind] = int8(n)
		return nil
	})
}

// UnmarshalYAML reads actions such as {swords: 2P, dice: 1O, no-traps: true}, in order.
func (e *Effect) UnmarshalYAML(node ast.Node) error {
	*e = nil
	return eachPair(node, "action", Op(0).Names(), func(op int, value ast.Node) (err error) {
		action, text := Action{Op: Op(op), N: 1}, value.GetToken().Value
		parts := amountPattern.FindStringSubmatch(text)
		switch {
		case action.Op.takesDice():
			err = action.Dice.UnmarshalYAML(value)
		case text == "true":
		case parts == nil:
			err = faultAt(value, "%s needs true, a number below 100 or an amount such as 2P or P+1, not %q", ops[op].name, text)
		case parts[1] != "":
			action.N, _ = strconv.Atoi(parts[1]) // the pattern admits only numbers
		default:
			action.N, _ = strconv.Atoi(parts[3]) // 0 if it is left out
			action.P, _ = strconv.Atoi(parts[2])
			action.P = max(action.P, 1)
		}
		*e = append(*e, action)
		return err
	})
}
