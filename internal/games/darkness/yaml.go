package darkness

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/names"
)

// Noun is what messages call it.
func (ItemKind) Noun() string { return "kind of item" }

// Noun is what messages call it.
func (SpiritKind) Noun() string { return "Spirit" }

// Noun is what messages call it.
func (Affliction) Noun() string { return "token" }

// Noun is what messages call it.
func (Aim) Noun() string { return "target" }

// Noun is what messages call it.
func (Per) Noun() string { return "count" }

// Noun is what messages call it.
func (Whereabouts) Noun() string { return "place" }

// Noun is what messages call it.
func (ObjectiveKind) Noun() string { return "kind of objective" }

// ReadContent reads a Zone by name.
func (z *Zone) ReadContent(v content.Value) error {
	word, err := v.Word()
	if err != nil {
		return err
	}
	index := slices.Index(zoneNames(), strings.ToUpper(word))
	if index < 1 {
		return v.Fault("%s is no Zone; they run from A1 to %v", names.Quote(word), Zone(ZoneCount-1))
	}
	*z = Zone(index)
	return nil
}

var (
	poolPattern   = regexp.MustCompile(`^([1-9][` + colorLetters + `])+$`)
	amountPattern = regexp.MustCompile(`^(?:(-?\d\d?)|(\d?)P(?:\+(\d))?)$`)
)

// ReadContent reads dice such as 1Y2O.
func (p *Pool) ReadContent(v content.Value) error {
	word, err := v.Word()
	if err != nil {
		return err
	}
	text := strings.ToUpper(word)
	if !poolPattern.MatchString(text) {
		return v.Fault("%q is not dice such as 1Y2O; the letters are %s", text, colorLetters)
	}
	*p = Pool{}
	for i := 0; i < len(text); i += 2 {
		adjust(&p[1+strings.IndexByte(colorLetters, text[i+1])], int(text[i]-'0'), maxDice)
	}
	return nil
}

// eachPair visits a mapping in order, with the index of each key among known.
func eachPair(v content.Value, kind string, known []string, visit func(key int, value content.Value) error) error {
	fields, err := v.Fields()
	if err != nil {
		return v.Fault("write each %s with its amount, as in {%s: 1}", kind, known[1])
	}
	var faults content.Faults
	for _, field := range fields {
		key, err := field.Key.Name(kind, known)
		if err == nil {
			err = visit(key, field.Value)
		}
		faults.Take("", err)
	}
	return faults.Err()
}

const mostOfAKind = 40

// ReadContent reads counts by name.
func (t *Tally[K]) ReadContent(v content.Value) error {
	known := any(K(0)).(interface{ Names() []string }).Names()
	return eachPair(v, "kind", known, func(kind int, value content.Value) error {
		n, err := value.Int(0, mostOfAKind)
		if err != nil || kind == 0 {
			return value.Fault("%s needs a count from 0 to %d", known[kind], mostOfAKind)
		}
		t[kind] = int8(n)
		return nil
	})
}

// ReadContent reads actions such as {swords: 2P, dice: 1O, no-traps: true}, in order.
func (e *Effect) ReadContent(v content.Value) error {
	*e = nil
	return eachPair(v, "action", Op(0).Names(), func(op int, value content.Value) error {
		text, err := value.Word()
		if err != nil {
			return err
		}
		action := Action{Op: Op(op), N: 1}
		parts := amountPattern.FindStringSubmatch(strings.ToUpper(text))
		switch {
		case action.Op.takesDice():
			err = action.Dice.ReadContent(value)
		case strings.EqualFold(text, "true"):
		case strings.EqualFold(text, "false"):
			return nil
		case parts == nil:
			err = value.Fault("%s needs true, a number below 100 or an amount such as 2P or P+1, not %q", ops[op].name, text)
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
