package heroesout

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/names"
)

type faults []error

func (f *faults) unless(ok bool, format string, args ...any) {
	if !ok {
		*f = append(*f, fmt.Errorf(format, args...))
	}
}

// validate reports every fault in the content at once.
func (b *Box) validate() error {
	var f faults
	checkEntries(&f, "room", b.RoomDefs[1:])
	checkEntries(&f, "figure", b.Kinds[1:])
	checkEntries(&f, "clan", b.Clans[1:])
	checkEntries(&f, "card", b.Cards[Wrapped+1:])
	checkEntries(&f, "Guild card", b.Families[1:])
	checkEntries(&f, "boss", b.Bosses[1:])
	checkEntries(&f, "Boss card", b.BossCards[1:])
	checkEntries(&f, "special rule", b.RuleDefs[1:])
	checkEntries(&f, "scenario", b.Scenarios[1:])
	f.unless(b.Vault != Nowhere && b.Cells != Nowhere, "rooms needs a vault and cells")
	f.unless(max(len(b.Cards), len(b.GuildCards), len(b.BossCards)) <= mostIDs, "there are more than %d different cards of one sort", mostIDs)
	f.unless(b.Numbers.MasterHand >= 1 && b.Numbers.MasterHand <= MaxMasterHand, "master-hand is from 1 to %d", MaxMasterHand)
	f.unless(b.Numbers.Sift <= maxSift, "sift is at most %d", maxSift)
	f.unless(len(b.Difficulties) > 0, "there is no difficulty")
	for _, def := range b.Difficulties {
		f.unless(len(def.Cards) == 2 && slices.Min(def.Cards) > 0, "the difficulty %s needs a count of cards, from 1 up, for each of two waves", def.ID)
	}
	for _, def := range b.Acts {
		f.unless(len(def.Scenarios) > 0, "%s has no scenarios", def.ID)
	}
	f.unless(len(b.wholeChronicle()) <= MaxChapters, "the Acts have more than %d scenarios", MaxChapters)
	b.checkCards(&f)
	b.checkEffects(&f)
	for _, def := range b.Scenarios[1:] {
		b.checkMap(&f, def)
	}
	return errors.Join(f...)
}

func checkEntries[T entry](f *faults, kind string, list []T) {
	seen := map[string]bool{"none": true, "": true}
	for _, def := range list {
		e := def.entry()
		f.unless(!seen[e.ID], "the %s %q needs an id of its own", kind, e.ID)
		f.unless(e.Source != content.Unmarked, "the %s %s needs a source: book, sourced or house", kind, e.ID)
		seen[e.ID] = true
	}
}

func (b *Box) checkCards(f *faults) {
	loot, largest := 0, 0
	for _, card := range b.Cards[Wrapped+1:] {
		f.unless(len(card.Sides) >= 1 && len(card.Sides) <= MaxSides, "the card %s needs 1 to %d sides", card.ID, MaxSides)
		f.unless(card.Clan != 0 || card.Kind > Tactics, "the Loot card %s needs a kind", card.ID)
		for _, side := range card.Sides {
			f.unless(len(side.Icons) <= MaxIcons, "a side of %s has more than %d icons", card.ID, MaxIcons)
		}
		if card.Clan == 0 {
			loot += int(card.Copies)
		}
	}
	for _, clan := range b.Clans[1:] {
		size := 0
		for _, card := range clan.Deck {
			size += int(card.Copies)
		}
		largest = max(largest, size)
		figure := b.Kinds[clan.Figure]
		f.unless(figure.Side == Monster, "the clan %s needs a figure that is a monster", clan.ID)
		f.unless(clan.Start <= figure.Count, "the clan %s starts with more figures than it has", clan.ID)
	}
	// One deck may come to hold its own clan, the Laboratory's, a freed one and all the Loot.
	f.unless(loot+3*largest <= MaxPile, "the Loot and three of the largest deck make more than %d cards", MaxPile)
}

func (b *Box) checkEffects(f *faults) {
	for _, rule := range b.RuleDefs[1:] {
		if _, known := b.library.Rules[rule.Do]; rule.Do != "" && !known {
			f.unless(false, "the rule %s does %q, which is unknown; %s", rule.ID, rule.Do, names.Advice(rule.Do, slices.Sorted(maps.Keys(b.library.Rules))))
		}
		f.unless(rule.Card == 0 || rule.Hooks.Event != nil, "the rule %s names a card, but does nothing when one is drawn", rule.ID)
	}
	for _, card := range b.BossCards[1:] {
		if card.Resolve == nil {
			f.unless(false, "the Boss card %s does %q, which is unknown; %s", card.ID, card.Do, names.Advice(card.Do, slices.Sorted(maps.Keys(b.library.BossCards))))
		}
	}
	for _, boss := range b.Bosses[1:] {
		f.unless(len(boss.Deck) > 0, "the boss %s has no deck", boss.ID)
	}
}

func (b *Box) checkMap(f *faults, scenario *ScenarioDef) {
	var layout Layout
	var chests [len(b.chests) + 2]int8
	for _, tile := range scenario.Map.Tiles {
		name := b.RoomDefs[tile.Room].ID
		f.unless(!layout.Built.Has(tile.Room), "scenario %s has the %s twice", scenario.ID, name)
		f.unless(min(tile.Row, tile.Column) >= 0 && layout.At(tile.Row, tile.Column) == Nowhere, "scenario %s puts the %s on a square that is taken or off the map", scenario.ID, name)
		if tile.Treasure < 0 || tile.Treasure > VaultTreasure || (tile.Treasure == VaultTreasure) != (tile.Room == b.Vault) {
			f.unless(false, "scenario %s gives the %s treasure %d; the Vault holds 4, and other rooms at most 3", scenario.ID, name, tile.Treasure)
		} else {
			chests[tile.Treasure]++
		}
		layout.lay(tile, NoType)
	}
	f.unless(layout.Built.Has(b.Vault) && layout.Built.Has(b.Cells), "scenario %s needs the Vault and the Cells", scenario.ID)
	for value := int8(1); value < VaultTreasure; value++ {
		f.unless(chests[value] <= b.chests.Of(value), "scenario %s needs more treasures of value %d than there are", scenario.ID, value)
	}
	for _, chain := range scenario.Map.Passages {
		for i := 1; i < len(chain); i++ {
			f.unless(layout.Built.Has(chain[i]) && layout.Touching(chain[i]).Has(chain[i-1]),
				"scenario %s joins the %s and the %s, which do not touch", scenario.ID, b.RoomDefs[chain[i-1]].ID, b.RoomDefs[chain[i]].ID)
			layout.join(chain[i-1], chain[i])
		}
	}
	depths := layout.Distances(FewOf(b.Vault))
	for room := range layout.Built.All {
		f.unless(depths[room] != Unreachable || len(scenario.Map.Unbuilt) > 0, "scenario %s has no way from the %s to the Vault", scenario.ID, b.RoomDefs[room].ID)
	}
}
