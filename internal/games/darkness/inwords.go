package darkness

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lair/lair/internal/names"
)

// InWords is Summary with the map told Zone by Zone, since a drawing in characters cannot be read aloud.
func (r *Rules) InWords(reader Reader) string { return r.summary(reader, (*Game).zoneLines) }

func (g *Game) zoneLines() []string {
	lines := []string{"The map. Letters run from west to east, and numbers from north to south."}
	m := g.Map()
	for i := range m.Height * m.Width {
		if zone := ZoneAt(i/m.Width, i%m.Width); g.Walkable(zone) {
			lines = append(lines, fmt.Sprintf("  %v: %s. %s", zone, strings.Join(g.zoneContents(zone), ", "), g.zoneExits(zone)))
		}
	}
	return lines
}

func (g *Game) zoneContents(zone Zone) []string {
	contents := []string{"Light"}
	if g.InShadow(zone) {
		contents[0] = "Shadow"
	}
	if g.Hidden.Has(zone) {
		contents = append(contents, "not yet revealed")
	}
	for h := range IceSpirit + 1 {
		if g.Heroes[h].Zone == zone {
			contents = append(contents, g.HeroName(&g.State, h))
		}
	}
	for e := range g.Groups {
		if g.Enemies[e].Zone == zone {
			contents = append(contents, g.EnemyName(e))
		}
	}
	for _, feature := range g.features(zone) {
		contents = append(contents, feature.name)
	}
	if goals := g.GoalZones(Nobody); g.Tokens.Objectives.Has(zone) || goals.Has(zone) {
		contents = append(contents, "part of the objective")
	}
	return slices.DeleteFunc(contents, func(name string) bool { return name == objectiveFeature })
}

func (g *Game) zoneExits(zone Zone) string {
	var open, closed []string
	for d, step := range [Directions][2]int{North: {-1, 0}, West: {0, -1}, East: {0, 1}, South: {1, 0}} {
		if next := g.Adjacent(zone, Direction(d)); next != NoZone {
			open = append(open, next.String())
		} else if g.Map().Cells[zone].Edges[d] == Door {
			closed = append(closed, ZoneAt(zone.Row()+step[0], zone.Column()+step[1]).String())
		}
	}
	var ways []string
	if len(open) > 0 {
		ways = append(ways, "Leads to "+names.Join(open)+".")
	}
	if len(closed) > 0 {
		ways = append(ways, "A closed door bars "+names.Join(closed)+".")
	}
	return strings.Join(ways, " ")
}

// feature is something in a Zone that is no Hero or Enemy, with its letter on the drawn map.
type feature struct{ letter, name string }

const objectiveFeature = "objective"

func (g *Game) features(zone Zone) (features []feature) {
	cell, tokens := &g.Map().Cells[zone], &g.Tokens
	for _, kind := range []struct {
		there bool
		feature
	}{
		{tokens.Objectives.Has(zone), feature{"!", objectiveFeature}},
		{tokens.Caches.Has(zone), feature{"a", g.QuestDef(g.Quest).Token}},
		{tokens.Time.Has(zone), feature{"t", "Time token"}},
		{tokens.Spawns.Has(zone), feature{"m", "Spawn"}},
		{tokens.Loot.Has(zone) || g.Piles[zone] != Treasure{}, feature{"$", "Treasure"}},
		{tokens.Chests.Has(zone), feature{"c", "Chest"}},
		{tokens.GreaterChests.Has(zone), feature{"C", "Greater Chest"}},
		{tokens.Fountains.Has(zone), feature{"f", "Fountain"}},
		{cell.Forge, feature{"g", "Forge"}},
		{cell.Pillar, feature{"I", "Pillar"}},
		{tokens.SpikeTraps.Has(zone), feature{"^", "Spike Trap"}},
		{tokens.BearTraps.Has(zone), feature{"b", "Bear Trap"}},
		{slices.Contains(slices.Collect(g.Portals), zone), feature{"O", "Portal"}},
	} {
		if kind.there {
			features = append(features, kind.feature)
		}
	}
	return features
}
