package screen

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	bm "github.com/lair/lair/internal/games/bossmonster"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

// About enlarges the card or hero with that id.
func (s screen) About(id string) g.Node {
	if def := s.cardDef(id); def != nil {
		return Div(Class("large"), cardFace(def), credit(def.Number, def.Copies, def.Source))
	}
	if def := s.heroDef(id); def != nil {
		return Div(Class("large"), heroFace(def), credit(def.Number, 1, def.Source))
	}
	return nil
}

func (s screen) cardDef(id string) *bm.CardDef {
	for _, def := range slices.Concat(s.BossDefs, s.RoomDefs, s.SpellDefs) {
		if def.ID == id {
			return def
		}
	}
	return nil
}

func (s screen) heroDef(id string) *bm.HeroDef {
	for _, def := range s.HeroDefs {
		if def.ID == id {
			return def
		}
	}
	return nil
}

func credit(number, copies int, source fmt.Stringer) g.Node {
	return Small(g.If(number != 0, g.Textf("No. %d · ", number)), g.Textf("%d in the set · %v", copies, source))
}

func about(ids ...string) g.Node { return Data("about", strings.Join(ids, ",")) }

var spriteOr = ui.SpriteOr(files)

func artOf(def *bm.CardDef) string {
	group := def.Kind.String()
	if def.IsRoom() {
		group = "room"
	}
	return spriteOr(group+"-"+def.ID, "usual-"+def.Kind.String())
}

func heroArt(def *bm.HeroDef) string { return spriteOr("hero-"+def.ID, "usual-"+def.Seeks.String()) }

// wallOf is the class of a card's back wall.
func wallOf(def *bm.CardDef) string {
	switch kinds := slices.Compact(slices.Clone(def.Treasure)); {
	case def.Kind == bm.Spell:
		return "wall-spell"
	case def.Kind == bm.Boss:
		return "wall-boss"
	case len(kinds) == 1:
		return "wall-" + kinds[0].String()
	}
	return "wall-mixed"
}

func treasureIcon(treasure bm.Treasure) g.Node {
	if treasure == bm.FewestSouls {
		return icon("fool")
	}
	return icon(treasure.String())
}

func treasureIcons(def *bm.CardDef) g.Node {
	return Span(Class("icons"), g.Map(def.Treasure, treasureIcon))
}

func figure(class, picture, value string) g.Node {
	return Span(ui.Classes("figure", class), icon(picture), g.Text(value))
}

// longName is the most letters that fit a small card at the usual size.
const longName = 15

func nameplate(name string) g.Node {
	return Span(ui.Classes("name", ui.When(len(name) > longName, "long")), g.Text(name))
}

// aiming says what to pick once a spell, or a room on the table, has been picked.
func aiming(def *bm.CardDef) g.Node { return Data("next", def.Name+": now pick a glowing target") }

func face(style, name, wall, art, kind, text string, figures ...g.Node) g.Node {
	return Span(Class("card "+style),
		nameplate(name),
		Span(Class("scene "+wall), sprite(art)),
		Span(Class("figures"), g.Group(figures)),
		Span(Class("kind"), g.Text(kind)),
		Span(Class("text"), g.Text(text)))
}

func cardFace(def *bm.CardDef) g.Node {
	style, kind, text := def.Kind.String(), def.Type(), def.Text
	var figures g.Group
	switch def.Kind {
	case bm.Spell:
		figures = g.Map(def.Phases, func(phase bm.Phase) g.Node { return icon(phase.String()) })
		kind = strings.Replace(kind, "build or adventure", "any-phase", 1)
	case bm.Boss:
		figures = g.Group{Span(Class("figure"), g.Textf("%d XP", def.XP)), treasureIcons(def)}
		kind = "Level Up at 5 rooms"
	default:
		figures = g.Group{figure("damage", "damage", def.PrintedDamage()), treasureIcons(def)}
		style += ui.When(def.Advanced, " advanced")
	}
	return face(style, def.Name, wallOf(def), artOf(def), kind, text, figures)
}

func heroFace(def *bm.HeroDef) g.Node {
	text := "Seeks the most " + names.Capital(def.Seeks.String()) + " treasure."
	if def.Seeks == bm.FewestSouls {
		text = "Seeks whoever has the fewest souls."
	}
	text = strings.TrimSpace(fmt.Sprintf("%s %s %s if it dies, %s if it gets through.", def.Text(), text, names.Count(def.Worth, "soul"), names.Count(def.Worth, "wound")))
	return face("hero-card"+ui.When(def.Epic, " advanced"), def.Name, "wall-town", heroArt(def), def.Class(), text,
		figure("", "health", fmt.Sprint(def.Health)), treasureIcon(def.Seeks))
}

func describe(def *bm.CardDef) string { return def.Name + ", " + def.Figures() + ". " + def.Text }
