package screen

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/content"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

// A key is KIND:ID, and then as a query what only the scene knows, since About is given none:
// notes, such as a figure's wounds, and the steps that a hero would take in a room.
func key(kind, id string, notes ...string) string { return keyWithSteps(kind, id, notes, nil) }

func keyWithSteps(kind, id string, notes, steps []string) string {
	query := url.Values{"n": notes, "s": steps}.Encode()
	return kind + ":" + id + ui.When(query != "", "?"+query)
}

func about(keys ...string) g.Node { return Data("about", strings.Join(keys, ",")) }

// sheet is what About shows.
type sheet struct {
	art, name, kind string
	body            g.Node
	source          content.Source
}

// About enlarges anything that has a key.
func (s screen) About(key string) g.Node {
	subject, query, _ := strings.Cut(key, "?")
	kind, id, _ := strings.Cut(subject, ":")
	sheet := s.sheet(kind, id)
	if sheet == nil {
		return nil
	}
	told, _ := url.ParseQuery(query) // what cannot be read is left out
	item := func(text string) g.Node { return Li(g.Text(text)) }
	return sheet.draw(g.If(told.Has("n"), Ul(Class("notes"), g.Map(told["n"], item))),
		g.If(told.Has("s"), Div(Class("steps"), B(g.Text("If a hero arrived here now")), Ol(g.Map(told["s"], item)))))
}

func (s sheet) draw(more ...g.Node) g.Node {
	return Article(Class("sheet"),
		Header(sprite(s.art), Div(H3(g.Text(names.Capital(s.name))), Small(g.Text(s.kind))), sourceMark(s.source)), s.body, g.Group(more))
}

var sourceTexts = map[content.Source]string{
	content.Book: "From the Boss Battles booklet", content.Sourced: "From a public source", content.House: "Our own design", content.Pack: "From a pack",
}

func sourceMark(source content.Source) g.Node {
	return g.If(source != content.Unmarked, Small(Class("source"), Title(sourceTexts[source]), g.Text(source.String())))
}

// look finds the entry with an id, and gives its sheet.
func look[T any](list []*T, id string, idOf func(*T) string, draw func(int, *T) *sheet) *sheet {
	if at := slices.IndexFunc(list, func(def *T) bool { return idOf(def) == id }); at > 0 {
		return draw(at, list[at])
	}
	return nil
}

func (s screen) sheet(kind, id string) *sheet {
	switch kind {
	case "card":
		return look(s.Cards, id, func(d *ho.CardDef) string { return d.ID }, s.cardSheet)
	case "figure":
		return look(s.Kinds, id, func(d *ho.KindDef) string { return d.ID }, s.figureSheet)
	case "room":
		return look(s.RoomDefs, id, func(d *ho.RoomDef) string { return d.ID }, s.roomSheet)
	case "clan":
		return look(s.Clans, id, func(d *ho.ClanDef) string { return d.ID }, s.clanSheet)
	case "rule":
		return look(s.RuleDefs, id, func(d *ho.RuleDef) string { return d.ID }, func(_ int, d *ho.RuleDef) *sheet {
			return &sheet{ruleSprite(d), d.Name, "Special rule", prose(d.Text), d.Source}
		})
	case "counter":
		return look(s.Counters, id, func(d *ho.CounterDef) string { return d.ID }, func(_ int, d *ho.CounterDef) *sheet {
			return &sheet{counterSprite(d), d.Name, "Counter", prose(inTheRules), d.Source}
		})
	case "reward":
		return look(s.Unlocks, id, func(d *ho.UnlockDef) string { return d.ID }, func(_ int, d *ho.UnlockDef) *sheet {
			return &sheet{"pack", rewardName(d), "Chronicle reward", prose(rewardTexts[d.Reward]), content.Book}
		})
	case "scenario":
		return look(s.Scenarios, id, func(d *ho.ScenarioDef) string { return d.ID }, func(_ int, d *ho.ScenarioDef) *sheet {
			return &sheet{"token-vault-chest", d.Title(), "Map: " + d.Map.Source.String(), prose(d.Summary, d.Goal, basics, "Point at anything to read about it here."), d.Source}
		})
	case "boss":
		return look(s.Bosses, id, func(d *ho.BossDef) string { return d.ID }, s.bossSheet)
	case "boss-card":
		return look(s.BossCards, id, func(d *ho.BossCardDef) string { return d.ID }, func(_ int, d *ho.BossCardDef) *sheet {
			return &sheet{s.bossCardSprite(d), d.Name, fmt.Sprintf("Boss card, %d in the deck", d.Copies), prose(d.Text), d.Source}
		})
	case "guild":
		return look(s.GuildCards, id, func(d *ho.GuildDef) string { return d.ID }, func(_ int, d *ho.GuildDef) *sheet {
			return &sheet{spriteOr("guild-"+s.Families[d.Family].ID, cmp.Or(ui.When(d.Hero != 0, kindSprite(s.Kinds[d.Hero])), "card-guild")), d.Name, "Guild card" + ui.When(d.Type != ho.NoType, " · "+title(d.Type)), nil, d.Source}
		})
	}
	return glossary(kind, id)
}

const basics = "Heroes arrive after every turn and make for the Vault. If they take its treasure of 4, you lose."

func prose(paragraphs ...string) g.Node {
	return g.Map(paragraphs, func(text string) g.Node { return g.If(text != "", P(g.Text(text))) })
}

func (s screen) cardSheet(_ int, def *ho.CardDef) *sheet {
	if def.Kind == ho.NoKind {
		return &sheet{art: "pack", name: def.Name, body: prose("You may not see this card.")}
	}
	chained := slices.ContainsFunc(def.Sides, func(side ho.CardSide) bool { return side.Chain })
	usage := "Use any of its icons, in any order."
	if len(def.Sides) > 1 {
		usage = "Use one side only. The first icon that you use decides which."
	}
	return &sheet{s.cardSprite(def), def.Name, title(def.Kind), g.Group{
		chip(def), P(Class("hint"), g.Text(usage+ui.When(chained, " After an arrow, go on in the same room."))),
		Ul(Class("legend"), g.Map(distinctIcons(def), func(each ho.Icon) g.Node {
			return Li(symbol(each), Span(B(g.Text(title(each.Do)+". ")), g.Text(s.explain(each))))
		})),
	}, def.Source}
}

var sideNames = map[ho.Side]string{ho.Monster: "Monster", ho.Hero: "Hero", ho.BossSide: "Boss", ho.Stray: "Enemy", ho.Bystander: "Bystander"}

func (s screen) figureSheet(kind int, def *ho.KindDef) *sheet {
	facts, body := []string{sideNames[def.Side]}, g.Group{prose(def.Text)}
	if def.Side != ho.Bystander {
		facts = append(facts, fmt.Sprintf("%d health", def.Health))
	}
	if def.Size != ho.NoSize {
		facts = append(facts, def.Size.String())
	}
	for _, clan := range s.Clans[1:] {
		if clan.Figure == ho.Kind(kind) {
			body = append(body, P(ability(clan)))
		}
	}
	if def.Side == ho.Hero || def.Side == ho.BossSide {
		body = append(body, P(Class("hint"), g.Text("While active it attacks a monster in its room. With none there it plunders, waits at a treasure that is too big, or charges toward the Vault.")))
	}
	return &sheet{kindSprite(def), def.Name, strings.Join(facts, " · "), body, def.Source}
}

func (s screen) roomSheet(room int, def *ho.RoomDef) *sheet {
	token, text := ho.TokenName(def.Token), ""
	switch def.Work {
	case ho.Make:
		text = "put " + token + " here."
	case ho.Craft:
		text = fmt.Sprintf("spend %s lying here to take any %s from the offer.", token, title(def.Crafts))
	case ho.Experiment:
		text = "send a Guild card to the Cells, and take a clan's card from the offer."
	case ho.Build:
		text = fmt.Sprintf("spend 1 to 3 %ss lying here to add a room, with a treasure of that value.", def.Token)
	case ho.OwnWork:
		text = ui.When(def.Token != ho.NoToken, "spend "+token+" lying here. ") + def.Text
	case ho.Vortex:
		text = "return a monster here to its lair, and destroy a card."
	}
	body := P(icon("icon-act"), g.Text(" With a monster here: "+text))
	if def.Work == ho.NoWork {
		body = prose("It has no action.", def.Text)
	}
	if ho.Room(room) == s.Cells {
		body = P(g.Textf("Once a turn, free: jail the top Guild card's hero here, exhausted, and draw %d cards. An event card gives nothing, and a Mage wakes every prisoner.", s.Numbers.CellsDraw))
	}
	return &sheet{roomSprite(def), def.Name, title(def.Type) + " room", body, def.Source}
}

func (s screen) clanSheet(clan int, def *ho.ClanDef) *sheet {
	return &sheet{kindSprite(s.Kinds[def.Figure]), def.Name, roleName(def.Role) + " · " + s.Kinds[def.Figure].Size.String(), g.Group{
		s.muster(def), P(ability(def), g.Text(" "), sourceMark(def.Ability.Source)),
		g.If(def.Minion != 0, P(Class("hint"), g.Text("An Overlord: its minions obey only in its room."))), s.deckOf(ho.Clan(clan)),
		g.If(def.Scrolls > 0, P(g.Textf("And %s.", names.Count(int(def.Scrolls), "random Scroll")))),
	}, def.Source}
}

func (s screen) bossSheet(_ int, def *ho.BossDef) *sheet {
	return &sheet{s.bossSprite(def), def.Name, "Boss", g.Group{
		prose(def.Goal), P(Class("hint"), g.Text("One of these cards follows each Heroes phase:")),
		Ul(Class("notes"), g.Map(def.Deck, func(card *ho.BossCardDef) g.Node {
			return Li(B(g.Textf("%d × %s ", card.Copies, card.Name)), g.Text(card.Text))
		})),
	}, def.Source}
}
