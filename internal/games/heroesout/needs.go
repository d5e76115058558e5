package heroesout

import (
	"slices"
	"strings"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/names"
)

// Needs is what an effect written in Go must be given, and what it must find in a scenario.
type Needs struct {
	// Keys lists the keys that content must set, apart from the figures.
	Keys string
	// Figure is the sides that its figure may be on, and Others the side of each further one.
	Figure []Side
	Others []Side
	Boss   BossNeed
	// Wave is the only one that it can be for, if not 0.
	Wave int8
	// Also says what else is lacking in a scenario, or is empty.
	Also func(*Box, *ScenarioDef, *RuleDef) string
	// Gate marks a rule whose room may start out of reach.
	Gate bool
}

// BossNeed is what sort of boss an effect works with.
type BossNeed uint8

// The sorts of boss. Those from EmbodiedBoss on have a figure, and a RaidingBoss's is an enemy.
const (
	NoBossNeeded BossNeed = iota
	AnyBoss
	MortalBoss
	EmbodiedBoss
	RaidingBoss
)

func (e *Effect) has(key string) bool {
	return map[string]bool{
		"n": e.N > 0, "token": e.Token != NoToken, "room": e.Room != Nowhere, "into": e.Into != Nowhere, "card": e.Card != 0,
		"kind": e.Kind != NoKind, "type": e.Type != NoType, "clan": e.Clan != 0, "icons": len(e.Icons) > 0,
	}[key]
}

// checkNamed checks an effect that names Go code, as far as that needs no scenario.
func (c checker) checkNamed(path string, e *Effect, library map[string]Needs) {
	needs, known := library[e.Do]
	if !known {
		c.Add(content.Path(path, "do"), "unknown effect %s; %s", names.Quote(e.Do), names.Advice(e.Do, sortedKeys(library)))
		return
	}
	c.Unless(len(e.If)+len(e.Else) == 0, content.Path(path, "if"), "if and else go with a list of actions, and %s is a built-in effect", e.Do)
	for key := range strings.FieldsSeq(needs.Keys) {
		c.Unless(e.has(key), content.Path(path, key), "the effect %s needs %s to be set", e.Do, key)
	}
	if len(needs.Figure) > 0 {
		c.Unless(slices.Contains(needs.Figure, c.Kinds[e.Figure].Side), content.Path(path, "figure"), "the effect %s needs a figure whose side is %s",
			e.Do, strings.Join(names.Of(needs.Figure, Side.String), " or "))
	}
	sides := make([]Side, len(e.Others))
	for i, kind := range e.Others {
		sides[i] = c.Kinds[kind].Side
	}
	c.Unless(len(needs.Others) == 0 || slices.Equal(sides, needs.Others), content.Path(path, "others"), "the effect %s needs others to list figures with these sides: %s",
		e.Do, strings.Join(names.Of(needs.Others, Side.String), ", "))
}

// lacking says what a boss is not that an effect needs it to be, or is empty.
func (b *Box) lacking(need BossNeed, boss Boss) string {
	switch def := b.Bosses[boss]; {
	case need >= AnyBoss && boss == 0:
		return "a boss"
	case need == MortalBoss && def.Health == 0 && def.Figure == 0:
		return "a boss with health or a figure"
	case need == EmbodiedBoss && def.Figure == 0:
		return "a boss with a figure"
	case need == RaidingBoss && b.Kinds[def.Figure].Side != BossSide:
		return "a boss whose figure has the side boss"
	}
	return ""
}
