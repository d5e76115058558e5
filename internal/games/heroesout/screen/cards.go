package screen

import (
	"cmp"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/ui"
)

var kindSprites = map[ho.CardKind]string{
	ho.Tactics: "icon-gain", ho.Equipment: "loot-axe", ho.Beast: "loot-tiger", ho.Scroll: "loot-scroll", ho.Potion: "loot-potion", ho.Gadget: "loot-gadget",
}

func (s screen) cardSprite(def *ho.CardDef) string {
	switch def.Kind {
	case ho.Tactics:
		return kindSprite(s.Kinds[s.Clans[def.Clan].Figure])
	case ho.NoKind:
		return "pack"
	}
	return spriteOr("loot-"+def.ID, kindSprites[def.Kind])
}

var spriteOr = ui.SpriteOr(files)

var usualFigures = map[ho.Side]string{
	ho.Monster: "figure-stranger", ho.Hero: "hero-stranger", ho.BossSide: "boss-stranger", ho.Stray: "hero-stranger", ho.Bystander: "figure-stranger",
}

var usualRooms = map[ho.RoomType]string{
	ho.Swords: "room-workshop", ho.Hats: "room-library", ho.Eye: "room-graveyard", ho.Crossbones: "room-sewers",
	ho.Gem: "room-vault", ho.Special: "room-laboratory", ho.Skull: "room-guardians",
}

func kindSprite(def *ho.KindDef) string       { return spriteOr(def.Sprite, usualFigures[def.Side]) }
func roomSprite(def *ho.RoomDef) string       { return spriteOr("room-"+def.ID, usualRooms[def.Type]) }
func counterSprite(def *ho.CounterDef) string { return spriteOr("counter-"+def.ID, "token-event") }
func ruleSprite(def *ho.RuleDef) string       { return spriteOr("rule-"+def.ID, "token-event") }

func (s screen) bossSprite(def *ho.BossDef) string {
	return spriteOr("boss-"+def.ID, cmp.Or(kindSprite(s.Kinds[def.Figure]), usualFigures[ho.BossSide]))
}

func (s screen) bossCardSprite(def *ho.BossCardDef) string {
	return spriteOr("boss-card-"+def.ID, s.bossSprite(s.Bosses[def.Boss]))
}

func eventSprite(def *ho.FamilyDef) string { return spriteOr("guild-"+def.ID, "token-event") }

func (s screen) cardName(card ho.Card) string {
	if def := s.Cards[card]; def.Kind == ho.Tactics {
		return "this card of the " + def.Name
	}
	return s.Cards[card].Name
}

func (s screen) cardKey(card ho.Card, notes ...string) string {
	return key("card", s.Cards[card].ID, notes...)
}

// card draws a card's face. playing, if not nil, is how much of it has been used.
func (s screen) card(card ho.Card, playing *ho.Playing, more ...g.Node) g.Node {
	def := s.Cards[card]
	return Div(ui.Classes("card", "kind-"+def.Kind.String(), ui.When(len(def.Sides) > 2, "three")), about(s.cardKey(card)), ui.Place(def.Name+": "+def.Text()), g.Group(more),
		Header(sprite(s.cardSprite(def)), Span(g.Text(def.Name))), sides(def, playing))
}

// chip draws a card's icons in a line.
func chip(def *ho.CardDef, more ...g.Node) g.Node {
	return Span(Class("chip kind-"+def.Kind.String()), g.Group(more), sides(def, nil), g.If(len(def.Sides) == 0, g.Text("?")))
}

func sides(def *ho.CardDef, playing *ho.Playing) g.Node {
	var parts g.Group
	for s, side := range def.Sides {
		var state ho.SideInPlay
		if playing != nil {
			state = playing.Sides[s]
		}
		var icons g.Group
		for i, each := range side.Icons {
			icons = append(icons, g.If(side.Chain && i > 0, sprite("icon-then", Class("then"))),
				Span(ui.Classes("action", ui.When(state.Used[i], "used")), symbol(each), Small(g.Text(each.Do.String()))))
		}
		parts = append(parts, g.If(s > 0, I(Class("or"), Span(g.Text("or")))),
			Span(ui.Classes("face", ui.When(state.Closed, "closed"), ui.When(len(side.Icons) == 3, "tight"), ui.When(len(side.Icons) > 3, "long")), icons))
	}
	return Span(Class("faces"), parts)
}

// symbol draws an icon with what it refers to.
func symbol(each ho.Icon) g.Node {
	var detail g.Node
	switch each.Do {
	case ho.Swarm, ho.Sift, ho.Search:
		detail = icon("icon-" + each.Of.String())
	case ho.Ambush:
		detail = g.Group{B(g.Textf("%d", each.Count)), typeIcon(each.Type)}
	case ho.Summon, ho.Minion:
		detail = B(g.Textf("%d", each.Count))
	case ho.Pay:
		detail = icon("icon-" + each.Token.String())
	case ho.Gain:
		detail = icon(kindSprites[each.Kind])
	}
	return Span(ui.Classes("symbol", ui.When(detail != nil, "compound")), icon("icon-"+each.Do.String()), detail)
}

// distinctIcons lists a card's icons once each.
func distinctIcons(def *ho.CardDef) (icons []ho.Icon) {
	for _, side := range def.Sides {
		for _, each := range side.Icons {
			if !slices.Contains(icons, each) {
				icons = append(icons, each)
			}
		}
	}
	return icons
}

// deckOf draws a clan's starting cards.
func (s screen) deckOf(clan ho.Clan) g.Node {
	return Span(Class("deck-list"), g.Map(s.Clans[clan].Deck, func(def *ho.CardDef) g.Node { return Span(g.Textf("%d×", def.Copies), chip(def)) }))
}

// guildFace is what a Guild card shows now: a class may have become Epic, and an event is a rule in force.
func (p *painter) guildFace(card ho.GuildCard) (art, text, key string) {
	def := p.GuildCards[card]
	if def.Hero != 0 {
		hero := p.Kinds[p.game.Ranked(def.Hero)]
		art, text = kindSprite(hero), hero.Text
		if def.Type != ho.NoType && !hero.Is(ho.Lone) {
			text = "One arrives in each " + title(def.Type) + " room. " + text
		}
	}
	if def.Event || def.Hero == 0 {
		art = eventSprite(p.Families[def.Family])
	}
	for rule := range p.game.Specials {
		if def.Event && rule.Card == def.Family {
			text = rule.Text
		}
	}
	if def.Event {
		text = cmp.Or(def.Text, text)
	} else {
		text = strings.TrimSpace(text + " " + def.Text)
	}
	return art, text, keyOfGuildCard(def, text)
}

func keyOfGuildCard(def *ho.GuildDef, text string) string { return key("guild", def.ID, text) }

func (p *painter) guildCard(card ho.GuildCard, more ...g.Node) g.Node {
	if card <= ho.UnknownGuildCard {
		return Div(Class("card back"), about(key("topic", "guild")), sprite("card-guild"))
	}
	art, _, key := p.guildFace(card)
	name, _, _ := strings.Cut(p.game.GuildName(card), " (")
	symbol := p.GuildCards[card].Type
	return Div(Class("card guild"), about(key), ui.Depicts(p.game.GuildName(card)), g.Group(more), Header(Span(g.Text(name))), sprite(art, Class("portrait")),
		g.Iff(symbol != ho.NoType, func() g.Node { return Footer(typeIcon(symbol), g.Text(title(symbol))) }))
}

func (s screen) bossCard(card ho.BossCard) g.Node {
	def := s.BossCards[card]
	return Div(Class("card boss"), about(s.bossCardKey(card)), Header(Span(g.Text(def.Name))), sprite(s.bossCardSprite(def), Class("portrait")))
}

func (s screen) bossCardKey(card ho.BossCard) string { return key("boss-card", s.BossCards[card].ID) }
