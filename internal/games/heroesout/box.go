package heroesout

import (
	"bytes"
	"cmp"
	"embed"
	"strings"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine/codec"
	"github.com/lair/lair/internal/names"
)

//go:embed content/*.yaml
var files embed.FS

// BuiltIn is the game's content as one YAML document.
func BuiltIn() []byte { return content.Join(files) }

// Box is loaded content. It never changes. A list that an id indexes starts with a blank entry.
type Box struct {
	Numbers      Numbers                `yaml:"numbers" doc:"The base game's amounts."`
	Difficulties []*Difficulty          `yaml:"difficulties" doc:"The levels of difficulty, the default first."`
	RoomDefs     []*RoomDef             `yaml:"rooms" doc:"The room tiles."`
	Kinds        []*KindDef             `yaml:"figures" doc:"Monsters, heroes, bosses and the rest."`
	Clans        []*ClanDef             `yaml:"clans" doc:"What players can play."`
	Cards        []*CardDef             `yaml:"loot" doc:"The cards that can be crafted."`
	Families     []*FamilyDef           `yaml:"guild" doc:"The Guild's cards. Every one that is no event is in every scenario's deck."`
	Bosses       []*BossDef             `yaml:"bosses" doc:"Bosses and their decks."`
	RuleDefs     []*RuleDef             `yaml:"special-rules" doc:"The rules that scenarios and bosses name."`
	Scenarios    []*ScenarioDef         `yaml:"scenarios" doc:"Maps with their rules and bosses."`
	Unlocks      []*UnlockDef           `yaml:"unlocks" doc:"What a box keeps."`
	Acts         []*ActDef              `yaml:"acts" doc:"Campaigns: runs of scenarios."`
	Counters     []*CounterDef          `yaml:"counters" doc:"Numbers that actions keep, from 0 to 100."`
	ChestDefs    map[Treasure]*ChestDef `yaml:"treasure-effects" doc:"New effects for the four sorts of chest. Here is the chest's room."`

	GuildCards []*GuildDef    `yaml:"-"`
	BossCards  []*BossCardDef `yaml:"-"`
	Vault      Room           `yaml:"-"`
	Cells      Room           `yaml:"-"`
	// Classes lists the Guild's regular heroes, Rookies included.
	Classes []Kind `yaml:"-"`

	library   Library
	supply    Tokens
	chests    Chests
	anyRookie GuildCard
	rookies   Pile[GuildCard]
	rewards   [rewardCount]Unlock
	codec     codec.Codec
	// triggers holds every trigger by its moment, and actions every action by its number.
	triggers [momentCount][]*Trigger
	actions  []*Action
}

// Open reads content, and binds the effects that it names to the library's.
func Open(text []byte, library Library) (*Box, error) {
	b := &Box{library: library}
	if err := content.Decode(text, b); err != nil {
		return nil, err
	}
	if err := b.index(); err != nil {
		return nil, err
	}
	b.compile()
	if err := b.validate(); err != nil {
		return nil, err
	}
	if !bytes.Equal(text, BuiltIn()) {
		b.updateTexts()
	}
	b.nameIDs()
	return b, nil
}

// index puts a blank at the head of each list, and works out what content leaves unsaid.
func (b *Box) index() error {
	var f content.Faults
	lead(&f, &b.RoomDefs, "rooms", MaxRooms)
	lead(&f, &b.Kinds, "figures", mostIDs)
	lead(&f, &b.Clans, "clans", mostClans+1)
	lead(&f, &b.Cards, "loot", mostIDs)
	lead(&f, &b.Families, "guild", mostIDs)
	lead(&f, &b.Bosses, "bosses", mostIDs)
	lead(&f, &b.RuleDefs, "special-rules", mostIDs)
	lead(&f, &b.Scenarios, "scenarios", mostIDs)
	lead(&f, &b.Unlocks, "unlocks", mostIDs)
	lead(&f, &b.Counters, "counters", MaxCounters)
	if len(f) > 0 {
		return f
	}
	fillIn(b.Acts)
	for room, def := range b.RoomDefs {
		switch def.ID {
		case "vault":
			b.Vault = Room(room)
		case "cells":
			b.Cells = Room(room)
		}
	}
	for token, count := range b.Numbers.Supply {
		b.supply[token] = count
	}
	for effect, counts := range b.Numbers.Treasures {
		for i, count := range counts[:min(len(counts), len(b.chests))] {
			b.chests[i][effect] = count
		}
	}
	for unlock, def := range b.Unlocks {
		b.rewards[def.Reward] = Unlock(unlock)
	}
	b.indexKinds()
	b.indexCards()
	b.indexGuild()
	b.indexStories()
	return nil
}

// mostIDs is how many entries a list may have, its blank included.
const mostIDs = 256

func lead[T any, P interface {
	*T
	entry
}](f *content.Faults, list *[]P, key string, most int) {
	if fillIn(*list); len(*list) >= most {
		f.Add(content.Path(key, (*list)[most-1].entry().ID), "%s has %d entries, and the most is %d", key, len(*list), most-1)
	}
	*list = append([]P{new(T)}, *list...)
}

// fillIn names entries after their ids, and marks them house, unless they say otherwise.
func fillIn[T entry](list []T) {
	for _, def := range list {
		e := def.entry()
		e.Name, e.Source = cmp.Or(e.Name, names.Capital(strings.ReplaceAll(e.ID, "-", " "))), cmp.Or(e.Source, content.House)
	}
}

func copiesOf(printed *int8) int8 {
	if printed == nil {
		return 1
	}
	return *printed
}

var spritePrefixes = map[Side]string{Hero: "hero-", BossSide: "boss-"}

func (b *Box) indexKinds() {
	for kind, def := range b.Kinds {
		def.Count, def.Health, def.traits = cmp.Or(def.Count, 1), cmp.Or(def.Health, 1), FewOf(def.Traits...)
		if def.Class == 0 {
			def.Class = Kind(kind)
		}
		if def.Epic != 0 {
			b.Classes = append(b.Classes, Kind(kind))
			b.Kinds[def.Epic].Class = Kind(kind)
		}
		def.Sprite = cmp.Or(def.Sprite, cmp.Or(spritePrefixes[def.Side], "figure-")+def.ID)
	}
}

func (b *Box) indexCards() {
	hidden := []*CardDef{{}, {Entry: Entry{ID: "unknown", Name: "a card"}}, {Entry: Entry{ID: "wrapped", Name: "a gift"}}}
	b.Cards = append(hidden, b.Cards[1:]...)
	for clan, def := range b.Clans {
		for _, card := range def.Deck {
			card.Clan, card.Kind, card.Name, card.Source = Clan(clan), Tactics, def.Name, cmp.Or(card.Source, def.Source)
		}
		b.Cards = append(b.Cards, def.Deck...)
	}
	for _, card := range b.Cards {
		card.Copies = copiesOf(card.Printed)
		for _, side := range card.Sides {
			for _, icon := range side.Icons {
				card.has.Add(icon.Do)
				card.shows.Add(icon.Do.shown())
				if icon.Do == Swarm {
					card.shows.Add(icon.Of)
				}
			}
		}
	}
}

func (b *Box) indexGuild() {
	blank := b.Families[0]
	b.GuildCards = []*GuildDef{{FamilyDef: blank}, {FamilyDef: blank, ID: "unknown"}}
	add := func(def *GuildDef) GuildCard {
		b.GuildCards = append(b.GuildCards, def)
		return GuildCard(len(b.GuildCards) - 1)
	}
	for family, def := range b.Families {
		if family > 0 && (def.PerType == 0 || def.Padding) {
			if card := add(&GuildDef{def, def.ID, Family(family), NoType}); def.Padding {
				b.anyRookie = card
			}
		}
		for symbol := Swords; def.PerType > 0 && symbol <= Crossbones; symbol++ {
			card := add(&GuildDef{def, def.ID + "-" + symbol.String(), Family(family), symbol})
			for i := int8(0); def.Padding && i < def.PerType && b.rookies.Size < MaxPile; i++ {
				b.rookies.ShuffleIn(card)
			}
		}
	}
}

func (b *Box) indexStories() {
	b.BossCards = []*BossCardDef{{}}
	for boss, def := range b.Bosses {
		for _, card := range def.Deck {
			card.Boss, card.Copies, card.Source = Boss(boss), copiesOf(card.Printed), cmp.Or(card.Source, def.Source)
		}
		fillIn(def.Deck)
		if boss > 0 {
			def.Goal = cmp.Or(def.Goal, "Beat "+the(def.Name)+" before the Guild deck runs out.")
		}
		b.BossCards = append(b.BossCards, def.Deck...)
	}
	for scenario, def := range b.Scenarios {
		for _, boss := range def.Bosses {
			if !def.Mix {
				b.Bosses[boss].Home = Scenario(scenario)
			}
		}
		def.Map.Source = cmp.Or(def.Map.Source, def.Source)
		if scenario > 0 {
			def.Goal = cmp.Or(def.Goal, "Keep treasure 4 in the Vault.")
		}
		for _, tile := range def.Map.Tiles {
			def.Map.Rows, def.Map.Columns = max(def.Map.Rows, tile.Row+1), max(def.Map.Columns, tile.Column+1)
		}
	}
}

type entry interface{ entry() *Entry }

func idsOf[T entry](list []T) []string {
	ids := names.Of(list, func(def T) string { return def.entry().ID })
	ids[0] = "none"
	return ids
}

func (b *Box) nameIDs() {
	c := &b.codec
	codec.Name[Room](c, idsOf(b.RoomDefs))
	codec.Name[Kind](c, idsOf(b.Kinds))
	codec.Name[Clan](c, idsOf(b.Clans))
	codec.Name[Card](c, idsOf(b.Cards))
	codec.Name[Boss](c, idsOf(b.Bosses))
	codec.Name[BossCard](c, idsOf(b.BossCards))
	codec.Name[Rule](c, idsOf(b.RuleDefs))
	codec.Name[Scenario](c, idsOf(b.Scenarios))
	codec.Name[Unlock](c, idsOf(b.Unlocks))
	codec.Name[Counter](c, idsOf(b.Counters))
	codec.Name[Family](c, idsOf(b.Families))
	codec.Name[GuildCard](c, append([]string{"none"}, names.Of(b.GuildCards[1:], func(def *GuildDef) string { return def.ID })...))
}

// find looks an id up as a person typed it.
func find[ID ~uint8, T entry](kind, typed string, list []T) (ID, error) {
	index, err := names.Find(kind, typed, idsOf(list)[1:])
	return ID(index + 1), err
}

// Codec writes states, options and events by the content's ids.
func (b *Box) Codec() *codec.Codec { return &b.codec }
