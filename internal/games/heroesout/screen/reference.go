package screen

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

//go:embed topics.md
var topicsText string

var ruleTopics = ui.ParseTopics(topicsText)

// compiler writes the reference for a reader who knows some of the game.
type compiler struct {
	screen
	game  *ho.Game
	known ho.Known
}

// Reference is the rules and all the content. What is sealed or not yet reached is a spoiler.
func (s screen) Reference(view any) []ui.Chapter {
	state, atTable := view.(*ho.State)
	if !atTable {
		state = new(ho.State)
	}
	c := compiler{screen: s, game: s.On(state)}
	c.known = c.game.Known()
	return append(ruleTopics.Chapters(s.topicNumbers()),
		chapter("Scenarios", s.Scenarios, c.scenario),
		chapter("Clans", s.Clans, func(id ho.Clan, def *ho.ClanDef) []ui.Entry { return c.entry("clan", def.Entry, c.known.Clans.Has(id)) }),
		chapter("Rooms", s.RoomDefs, func(id ho.Room, def *ho.RoomDef) []ui.Entry { return c.entry("room", def.Entry, c.known.Rooms.Has(id)) }),
		chapter("Figures", s.Kinds, func(id ho.Kind, def *ho.KindDef) []ui.Entry {
			return c.entry("figure", def.Entry, c.known.Kinds.Has(id))
		}),
		chapter("Loot", s.Cards, c.loot), chapter("Clan cards", s.Cards, c.tactics), chapter("Guild cards", s.Families, c.family),
		chapter("Special rules", s.RuleDefs, func(id ho.Rule, def *ho.RuleDef) []ui.Entry { return c.entry("rule", def.Entry, c.known.Rules.Has(id)) }),
		chapter("Bosses", s.Bosses, func(id ho.Boss, def *ho.BossDef) []ui.Entry {
			return c.entry("boss", def.Entry, c.known.Bosses.Has(id))
		}),
		chapter("Rewards", s.Unlocks, c.reward), c.tokens())
}

// Library adds the maps and the Boss cards, whose sources may differ from those of their scenarios and bosses.
func (s screen) Library() []ui.Chapter {
	c := compiler{screen: s, game: s.On(new(ho.State))}
	c.known = c.game.Known()
	return []ui.Chapter{
		chapter("Maps", s.Scenarios, func(_ ho.Scenario, def *ho.ScenarioDef) []ui.Entry {
			card := sheet{"icon-move", def.Title(), "Map", c.plan(&def.Map), def.Map.Source}
			return []ui.Entry{ui.CardEntry("map", def.ID, def.Title(), false, card.draw()).From(content.Path("scenarios", def.ID, "map"), def.Map.Source)}
		}),
		chapter("Boss cards", s.BossCards, func(_ ho.BossCard, def *ho.BossCardDef) []ui.Entry {
			boss := s.Bosses[def.Boss]
			entry := c.entry("boss-card", def.Entry, c.known.Bosses.Has(def.Boss), boss.Name)[0]
			return []ui.Entry{entry.From(content.Path("bosses", boss.ID, "deck", def.ID), def.Source)}
		}),
	}
}

func (s screen) topicNumbers() any {
	type difficulty struct {
		*ho.Difficulty
		Name string
	}
	numbers := struct {
		ho.Numbers
		Supply       string
		Difficulties []difficulty
		// Chests has the text of each effect that content has rewritten.
		Chests map[string]string
	}{Numbers: s.Numbers, Chests: map[string]string{}}
	for effect := ho.Ransack; effect <= ho.Prisoner; effect++ {
		numbers.Chests[effect.String()] = ui.Literal(cmp.Or(s.ChestDefs[effect], new(ho.ChestDef)).Text)
	}
	var supply []string
	for token := ho.Coin; token <= ho.Trap; token++ {
		supply = append(supply, names.Count(int(s.Numbers.Supply[token]), token.String()))
	}
	numbers.Supply = names.Join(supply)
	for _, def := range s.Difficulties {
		numbers.Difficulties = append(numbers.Difficulties, difficulty{def, ui.Literal(names.Capital(def.ID))})
	}
	return numbers
}

// chapter goes through a list of the content, after its blank.
func chapter[ID ~uint8, T any](title string, list []*T, entries func(ID, *T) []ui.Entry) ui.Chapter {
	made := ui.Chapter{Title: title}
	for id := 1; id < len(list); id++ {
		made.Entries = append(made.Entries, entries(ID(id), list[id])...)
	}
	return made
}

// listOf is where content has each kind of entry.
var listOf = map[string]string{"clan": "clans", "room": "rooms", "figure": "figures", "card": "loot", "rule": "special-rules", "boss": "bosses"}

func (c compiler) entry(kind string, def ho.Entry, known bool, notes ...string) []ui.Entry {
	entry := ui.CardEntry(kind, def.ID, def.Name, !known, c.About(key(kind, def.ID, notes...)))
	if list := listOf[kind]; list != "" {
		entry = entry.From(content.Path(list, def.ID), def.Source)
	}
	return []ui.Entry{entry}
}

func (c compiler) loot(_ ho.Card, def *ho.CardDef) []ui.Entry {
	if def.Kind <= ho.Tactics {
		return nil
	}
	return c.entry("card", def.Entry, c.game.IsOpen(def.Pack), fmt.Sprintf("%d in the game.", def.Copies))
}

func (c compiler) tactics(card ho.Card, def *ho.CardDef) []ui.Entry {
	if def.Kind != ho.Tactics {
		return nil
	}
	named := ho.Entry{ID: def.ID, Name: def.Name + " " + c.CardName(card)}
	entry := c.entry("card", named, c.known.Clans.Has(def.Clan), fmt.Sprintf("%d in the clan's deck.", def.Copies))[0]
	return []ui.Entry{entry.From(content.Path("clans", c.Clans[def.Clan].ID, "deck", def.ID), def.Source)}
}

func (c compiler) reward(unlock ho.Unlock, def *ho.UnlockDef) []ui.Entry {
	if def.Reward == ho.NoReward {
		return nil
	}
	return c.entry("reward", ho.Entry{ID: def.ID, Name: rewardName(def)}, c.game.IsOpen(unlock))
}

func (c compiler) family(family ho.Family, def *ho.FamilyDef) []ui.Entry {
	card := sheet{art: eventSprite(def), name: def.Name, kind: "Guild card", source: def.Source}
	texts := []string{ui.When(def.PerType > 0, fmt.Sprintf("%d for each of the four common room types.", def.PerType))}
	if hero := c.Kinds[def.Hero]; def.Hero != 0 && !def.Event {
		card.art, texts = kindSprite(hero), append(texts, ui.When(!hero.Is(ho.Lone), "It summons one in each of two rooms of its type."), hero.Text)
	}
	for _, rule := range c.RuleDefs {
		if def.Event && !def.Written() && rule.Card == family && (c.known.Rules.Has(rule.Rule) || !c.known.Families.Has(family)) {
			texts = append(texts, rule.Text)
		}
	}
	card.body = prose(append(texts, def.Text)...)
	return []ui.Entry{ui.CardEntry("guild", def.ID, def.Name, !c.known.Families.Has(family), card.draw()).From(content.Path("guild", def.ID), def.Source)}
}

func (c compiler) tokens() ui.Chapter {
	made := ui.Chapter{Title: "Tokens"}
	for i, id := range ho.NoToken.Names()[1:] {
		token := ho.Token(i + 1)
		known := token <= ho.Trap || token == ho.Junk && slices.ContainsFunc(c.Kinds, func(def *ho.KindDef) bool { return def.Is(ho.JunkBot) && c.known.Kinds.Has(def.Class) })
		for rule := range c.known.Rules.All {
			def := c.RuleDefs[rule]
			known = known || def.Token == token || slices.ContainsFunc(def.Place, func(placed ho.Placement) bool { return placed.Token == token })
		}
		made.Entries = append(made.Entries, c.entry("token", ho.Entry{ID: id, Name: names.Capital(id)}, known)...)
	}
	return made
}

// scenario names only those of its rules and bosses that the reader knows.
func (c compiler) scenario(_ ho.Scenario, def *ho.ScenarioDef) []ui.Entry {
	var links g.Group
	for _, rule := range slices.Concat(def.Rules, def.Story) {
		if r := c.RuleDefs[rule]; c.known.Rules.Has(rule) {
			links = append(links, Li(A(Href("#rule-"+r.ID), g.Text(r.Name)), g.If(r.Wave != 0, g.Textf(", in wave %d", r.Wave))))
		}
	}
	for _, boss := range def.Bosses {
		if b := c.Bosses[boss]; c.known.Bosses.Has(boss) {
			links = append(links, Li(g.Text("Boss: "), A(Href("#boss-"+b.ID), g.Text(b.Name))))
		}
	}
	barred := slices.DeleteFunc(slices.Clone(def.Bars), func(clan ho.Clan) bool { return !c.known.Clans.Has(clan) })
	card := sheet{"token-vault-chest", def.Title(), "Scenario · " + def.Map.Source.String() + " map", g.Group{
		prose(def.Summary, def.Goal), c.plan(&def.Map), g.If(len(links) > 0, Ul(Class("notes"), links)),
		g.If(len(barred) > 0, P(Class("hint"), g.Text("It bars the "+names.Join(names.Of(barred, func(clan ho.Clan) string { return c.Clans[clan].Name }))+"."))),
	}, def.Source}
	return []ui.Entry{ui.CardEntry("scenario", def.ID, def.Title(), false, card.draw()).From(content.Path("scenarios", def.ID), def.Source)}
}

// plan is a map in small, with its passages in words.
func (c compiler) plan(m *ho.Map) g.Node {
	name := func(room ho.Room) string { return c.RoomDefs[room].Name }
	return g.Group{
		Div(Class("floor-plan"), ui.InlineStyle("--columns:%d", m.Columns), g.Map(m.Tiles, func(tile ho.Tile) g.Node {
			label := fmt.Sprintf("%s, with a treasure of %d%s", name(tile.Room), tile.Treasure, ui.When(tile.Portal, " and a portal"))
			return Span(square(tile.Row, tile.Column), Role("img"), Aria("label", label), Title(label),
				sprite(roomSprite(c.RoomDefs[tile.Room])), g.If(tile.Portal, sprite("token-portal", Class("has-portal"))),
				g.If(tile.Treasure > 0, B(g.Textf("%d", tile.Treasure))))
		}), doors(m)),
		g.If(len(m.Passages) > 0, P(Class("hint"), g.Text("Passages: "+strings.Join(names.Of(m.Passages, func(chain []ho.Room) string {
			return strings.Join(names.Of(chain, name), " – ")
		}), "; ")+"."))),
	}
}

// doors marks each passage on the east or south side of a square.
func doors(m *ho.Map) (marks g.Group) {
	tiles := map[ho.Room]ho.Tile{}
	for _, tile := range m.Tiles {
		tiles[tile.Room] = tile
	}
	for _, chain := range m.Passages {
		for i := 1; i < len(chain); i++ {
			from, to := tiles[chain[i-1]], tiles[chain[i]]
			marks = append(marks, I(ui.Classes("way", ui.When(from.Row != to.Row, "south")), square(min(from.Row, to.Row), min(from.Column, to.Column))))
		}
	}
	return marks
}

// Explain says why a thing cannot be picked.
func (s screen) Explain(scene ui.Scene, thing string, picked []string) engine.Line {
	return s.WhyNot(s.painter(scene).reader, scene.Prompt(), thing, picked)
}
