package tabletest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
)

// inventor writes random effects as YAML, most of them sound.
type inventor struct {
	rng            engine.Rand
	rooms, figures []string
}

func (v *inventor) oneIn(n int) bool { return v.rng.IntN(n) == 0 }

func (v *inventor) any(words ...string) string { return words[v.rng.IntN(len(words))] }

// word is one of a vocabulary's, whose first is always none.
func (v *inventor) word(vocabulary interface{ Names() []string }) string {
	return v.any(vocabulary.Names()[1:]...)
}

func (v *inventor) maybe(n int, keys string) string {
	if v.oneIn(n) {
		return keys
	}
	return ""
}

func (v *inventor) token() string {
	return "token: " + v.any("coin", "bone", "trap", v.word(ho.NoToken)) + ", "
}

func (v *inventor) whom() string {
	return v.any("who: "+v.word(ho.Whoever), "who: "+v.word(ho.Whoever), "figure: "+v.any(v.figures...)) + ", "
}

func (v *inventor) where() string {
	return v.any("", "room: "+v.any(v.rooms...)+", ", "in: "+v.word(ho.NoArea)+", ", "in: "+v.word(ho.NoArea)+", ",
		v.any("type: "+v.word(ho.NoType), "holding: coin", "with: "+v.any(v.figures...))+", ")
}

func (v *inventor) pick() string { return v.where() + v.maybe(3, "pick: "+v.word(ho.EachRoom)+", ") }

func (v *inventor) count() string {
	return v.any(v.token(), v.whom(), "counter: arrears, ", "of: "+v.word(ho.NoMeasure)+", ") + v.where()
}

func (v *inventor) conditions() string {
	return v.maybe(4, "if: [{"+v.count()+v.any("", "at-least: 2", "at-most: 1")+"}], ")
}

func (v *inventor) keysOf(deed ho.Deed) string {
	n := v.any("", "", "n: 2, ", v.any("n: 3, ", "n: 30, ", "per: {"+v.count()+"}, "))
	figures := v.whom() + v.pick() + v.maybe(3, "one: true, ")
	switch deed {
	case ho.DoPut, ho.DoTake:
		return n + v.token() + v.pick()
	case ho.DoSummon:
		return n + "figure: " + v.any(v.figures...) + ", " + v.pick() + v.maybe(4, "exhausted: true, ")
	case ho.DoOpenPortal, ho.DoClosePortal, ho.DoOpenRoom, ho.DoCloseRoom, ho.DoOpenTreasure:
		return v.pick()
	case ho.DoRetype:
		return "into: " + v.word(ho.NoType) + ", " + v.pick()
	case ho.DoMove:
		return n + v.any(figures, figures, v.token()+v.pick()) + v.any("", "to: {"+v.pick()+"}, ", "toward: {"+v.pick()+"}, ")
	case ho.DoRemove, ho.DoWake, ho.DoExhaust:
		return figures
	case ho.DoDamage, ho.DoHeal, ho.DoCharge, ho.DoAttack, ho.DoShoot:
		return n + figures
	case ho.DoDraw, ho.DoDiscard, ho.DoDestroy:
		return n + "players: " + v.any(ho.UsualPlayers.Names()...) + ", "
	case ho.DoGain:
		return n + "kind: " + v.word(ho.NoKind) + ", "
	case ho.DoPromote:
		return "figure: " + v.any("warrior", "mage", "rookie") + ", "
	case ho.DoCount:
		return v.any(n, "n: -1, ") + "counter: arrears, "
	case ho.DoReset:
		return "counter: arrears, "
	case ho.DoWin, ho.DoLose:
		return "if: [{of: turn, at-least: 6}], "
	}
	return n
}

func (v *inventor) actions(depth int) string {
	var list []string
	for range 1 + v.rng.IntN(2) {
		deed := ho.Deed(1 + v.rng.IntN(int(ho.DoLose)))
		if v.oneIn(3) { // what is done to figures is what most upsets the rules under way
			deed = ho.DoMove + ho.Deed(v.rng.IntN(int(ho.DoShoot-ho.DoMove)+1))
		}
		keys := v.keysOf(deed)
		if deed < ho.DoWin {
			keys += v.conditions()
		}
		if depth > 0 && v.oneIn(5) {
			keys += v.any("then: ", "else: ") + v.actions(depth-1)
		}
		list = append(list, fmt.Sprintf("{action: %s, %s}", deed, keys))
	}
	return "[" + strings.Join(list, ", ") + "]"
}

func (v *inventor) trigger() string {
	withFigure := ho.NoMoment.Names()[ho.Arrives : ho.Attacks+1]
	when, narrowed := v.any(v.word(ho.NoMoment), v.any(withFigure...)), ""
	if slices.Contains(withFigure, when) {
		narrowed = v.maybe(2, v.whom())
	}
	return fmt.Sprintf("triggers: [{when: %s, %s%sdo: %s}]", when, narrowed, v.conditions(), v.actions(1))
}

// effect is keys that give an entry of a list a new effect. It is empty if its entries take none.
func (v *inventor) effect(list string) string {
	do := "do: " + v.actions(1)
	switch list {
	case "figures":
		return v.trigger()
	case "special-rules":
		goal := fmt.Sprintf("goals: [{aim: %s, %sroom: %s, decides: %v}]", v.any(ho.Deliver.Names()...),
			v.any(v.token(), "kind: beast, ", "figure: "+v.any(v.figures...)+", "), v.any(v.rooms...), v.oneIn(3))
		return v.any(v.trigger(), v.trigger(), do, "when: "+v.any("act", "free")+", "+v.any(v.token(), "kind: tactics, ")+do,
			goal, "immune: {"+v.whom()+v.conditions()+"}")
	case "clans":
		return "ability: {" + do + "}"
	case "bosses":
		return fmt.Sprintf("deck: [{id: invented-%d, %s}, {id: plain-%[1]d, do: scorch}]", v.rng.IntN(1e6), do)
	case "rooms", "guild":
		return do
	}
	return ""
}
