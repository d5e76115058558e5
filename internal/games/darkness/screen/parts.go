package screen

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/ui"
)

// The small pieces that every part of the page uses.

func sprite(name string, more ...g.Node) g.Node { return ui.Sprite(owner, name, more...) }

func icon(name string) g.Node { return sprite("icon-"+name, Class("icon")) }

func tokenIcon(name string) g.Node { return sprite("token-"+name, Class("icon")) }

func number[N ~int | ~int8 | ~int16](n N) g.Node { return g.Textf("%d", n) }

func thing(name string) g.Node { return Data("thing", name) }

// about is nothing without keys, as for a token that a pack has left no skill.
func about(keys ...string) g.Node {
	return g.If(len(keys) > 0, Data("about", strings.Join(keys, ",")))
}

func aboutTerm(id string) g.Node { return about("term:" + id) }

var (
	quick     = Data("quick", "")
	previewed = Data("quick", "previewed")
)

func repeat[N ~int | ~int8 | ~int16](n N, node g.Node) g.Group {
	return slices.Repeat(g.Group{node}, max(int(n), 0))
}

// pips shows so many of a total as filled.
func pips[N ~int | ~int8](kind string, filled, total N) g.Node {
	return Span(Class("pips "+kind), Role("img"), Aria("label", fmt.Sprintf("%d of %d", filled, total)),
		repeat(filled, I(Class("on"))), repeat(total-filled, I()))
}

// meter is a bar, cut into parts.
func meter(kind string, left, most, parts int, label ...g.Node) g.Node {
	return Span(Class("meter "+kind), ui.InlineStyle("--full:%d%%;--parts:%d", 100*left/max(most, 1), parts), g.Group(label))
}

// pool shows dice before they are rolled.
func pool(dice md.Pool) g.Node {
	var cubes g.Group
	for color, n := range dice {
		if n > 0 {
			cubes = append(cubes, repeat(n, I(Class(md.NameOf(md.Color(color))))))
		}
	}
	if len(cubes) == 0 {
		return Span(Class("pool"), g.Text("–"))
	}
	return Span(Class("pool"), Role("img"), Aria("label", md.DiceText(dice)), Title(md.DiceText(dice)), cubes)
}

// percent never rounds a chance to a certainty.
func percent(chance float64) string {
	const noise = 1e-12
	switch {
	case chance > noise && chance < 0.005:
		return "<1%"
	case chance >= 0.995 && chance < 1-noise:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*max(chance, 0))
}

func (p *painter) heroSprite(h md.HeroID) string {
	if h.IsSpirit() {
		return "spirit-" + md.NameOf(md.SpiritKind(h-md.FlameSpirit))
	}
	return classSprite(p.ClassDef(p.Heroes[h].Class))
}

// classSprite falls back on the Hero who has the same mechanism.
func classSprite(def *md.ClassDef) string {
	return spriteOr("hero-"+def.ID, "hero-"+[...]string{
		md.NoMechanism: "stranger", md.ByAmulet: "wizard", md.ByBlessings: "paladin", md.ByRage: "berserker",
		md.ByTokens: "rogue", md.ByArrows: "ranger", md.ByElements: "shaman",
	}[def.Mechanism])
}

func minionSprite(def *md.EnemyDef) string {
	return spriteOr("mob-"+def.ID, spriteOr("leader-"+def.ID, "mob-stranger"))
}

func enemySprite(def *md.EnemyDef) string {
	switch {
	case def.IsMob:
		return spriteOr("leader-"+def.ID, spriteOr("mob-"+def.ID, "leader-stranger"))
	case def.IsHorseman:
		return spriteOr("horseman-"+def.ID, "horseman-stranger")
	}
	return spriteOr("monster-"+def.ID, "monster-stranger")
}

var spriteOr = ui.SpriteOr(files)

// cardSprite is the picture of the card with an id, or usual if it has none.
func cardSprite(id, usual string) string { return spriteOr("card-"+id, usual) }

func itemSprite(def *md.ItemDef) string   { return cardSprite(def.ID, usualItemSprite(def)) }
func skillSprite(def *md.SkillDef) string { return cardSprite(def.ID, usualSkillSprite(def)) }

func usualItemSprite(def *md.ItemDef) string {
	switch {
	case def.IsWeapon() && def.Kind == md.TwoHands:
		return "item-" + md.NameOf(min(def.Reach, md.Ranged)) + "-two"
	case def.IsWeapon():
		return "item-" + md.NameOf(min(def.Reach, md.Ranged)) + "-one"
	case def.Kind == md.TrinketItem && strings.Contains(def.ID, "ring"):
		return "item-ring"
	case def.Kind != md.Potion:
		return "item-" + map[md.ItemKind]string{
			md.OneHand: "shield", md.TwoHands: "shield", md.HeadItem: "helm", md.BodyItem: "armor", md.FeetItem: "boots", md.TrinketItem: "amulet",
		}[def.Kind]
	case does(def.Abilities, md.OpDamage):
		return "item-bomb"
	case does(def.Abilities, md.OpMana, md.OpAllMana):
		return "item-mana-potion"
	}
	return "item-health-potion"
}

func does(abilities []*md.Ability, ops ...md.Op) bool {
	return slices.ContainsFunc(abilities, func(a *md.Ability) bool {
		return slices.ContainsFunc(a.Do, func(action md.Action) bool { return slices.Contains(ops, action.Op) })
	})
}

// effectOf words what the first such ability of a skill does.
func effectOf(def *md.SkillDef, is func(*md.Ability) bool) string {
	return def.Abilities[slices.IndexFunc(def.Abilities, is)].Do.Text(0)
}

// usualSkillSprite pictures a skill by its Spirit or token, or else by what it does.
func usualSkillSprite(def *md.SkillDef) string {
	if def.Spirit != nil {
		return "spirit-" + md.NameOf(def.Spirit.Kind)
	}
	for _, a := range def.Abilities {
		switch {
		case a.When == md.OnFace:
			return "icon-face"
		case a.Token != md.NoToken:
			return "icon-" + md.NameOf(a.Token)
		case a.Blessing != md.NoBlessing:
			return "token-blessing-" + md.NameOf(a.Blessing)
		case a.When == md.OnArrow, a.When == md.OnBullseye:
			return "icon-arrow"
		}
	}
	for _, kind := range []struct {
		sprite string
		ops    []md.Op
	}{
		{"icon-fire", []md.Op{md.OpFire}}, {"token-frost", []md.Op{md.OpFrost}}, {"token-poison", []md.Op{md.OpPoison}},
		{"icon-health", []md.Op{md.OpHeal, md.OpSurvive}}, {"icon-mana", []md.Op{md.OpMana, md.OpCheaperSpells, md.OpElements}},
		{"icon-move", []md.Op{md.OpMove, md.OpSafeMove, md.OpMP, md.OpNoReaction}}, {"icon-shield", []md.Op{md.OpShields, md.OpGuard}},
		{"icon-sword", []md.Op{md.OpSwords, md.OpDice, md.OpPierce, md.OpDamage}},
	} {
		if does(def.Abilities, kind.ops...) {
			return kind.sprite
		}
	}
	return "icon-action"
}
