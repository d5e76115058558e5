package bossmonster

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// Summary writes a view for the terminal.
func (r *Rules) Summary(reader Reader) string {
	v := reader.View
	var text strings.Builder
	fmt.Fprintf(&text, "Town: %s\n", r.heroList(v, v.Town.List()))
	for _, seat := range v.InOrder() {
		r.summarizePlayer(&text, reader, seat)
	}
	if reader.Seat == engine.Spectator {
		return text.String()
	}
	text.WriteString("Your hand:\n")
	held := v.Players[reader.Seat].Hand
	held.AddAll(&v.Players[reader.Seat].BossChoices)
	for card := range held.All {
		def := r.cards[card]
		fmt.Fprintf(&text, "  %s (%s): %s\n", def.Name, def.Figures(), def.Text)
	}
	return text.String()
}

func (r *Rules) summarizePlayer(text *strings.Builder, reader Reader, seat Seat) {
	v, p := reader.View, &reader.View.Players[seat]
	var treasures []string
	for treasure, icons := range r.Treasures(p) {
		treasures = append(treasures, fmt.Sprintf("%d %v", icons, Treasure(treasure)))
	}
	fmt.Fprintf(text, "%s [%s]: %s, %s; %s\n", r.cards[p.Boss].Name, reader.Names[seat],
		names.Count(int(p.Souls), "soul"), names.Count(int(p.Wounds), "wound"), strings.Join(treasures, ", "))
	path := []string{"entrance (" + r.heroList(v, p.Entrance.List()) + ")"}
	for i := p.Length - 1; i >= 0; i-- {
		room := "face down"
		if slot := &p.Slots[i]; slot.Active() {
			room = fmt.Sprintf("%s %d", r.cards[slot.Room].Name, r.Damage(p, i))
		} else if slot.Frozen {
			room = r.cards[slot.Room].Name + " off"
		}
		path = append(path, room)
	}
	if hero := v.Intruder; hero.Hero != NoHero && seat == v.Active {
		passed, mark := int(p.Length-hero.At), "("+r.heroList(v, []Hero{hero.Hero})+")"
		if hero.Where == InRoom {
			path[passed] += " " + mark
		} else {
			path = slices.Insert(path, passed+1, mark)
		}
	}
	fmt.Fprintf(text, "  %s > boss\n", strings.Join(path, " > "))
}

func (r *Rules) heroList(v *State, heroes []Hero) string {
	if len(heroes) == 0 {
		return "nobody"
	}
	return strings.Join(names.Of(heroes, func(hero Hero) string {
		def := r.heroes[hero]
		text := fmt.Sprintf("%s, %s %d", def.Name, def.Class(), r.Health(v, hero))
		if def.Text() != "" {
			text += " [" + def.Text() + "]"
		}
		return text
	}), "; ")
}

// Type is a card's kind in words: "advanced trap", "build spell".
func (d *CardDef) Type() string {
	switch {
	case d.Kind == Spell:
		return strings.Join(names.Of(d.Phases, Phase.String), " or ") + " spell"
	case d.Advanced:
		return "advanced " + d.Kind.String()
	}
	return d.Kind.String()
}

// Figures is a card's type and numbers in words.
func (d *CardDef) Figures() string {
	figures := []string{d.Type()}
	if d.IsRoom() {
		figures = append(figures, d.PrintedDamage()+" damage")
	} else if d.Kind == Boss {
		figures = append(figures, fmt.Sprintf("%d XP", d.XP))
	}
	if len(d.Treasure) > 0 {
		figures = append(figures, strings.Join(names.Of(d.Treasure, Treasure.String), "+"))
	}
	return strings.Join(figures, ", ")
}

// PrintedDamage is the figure on the card, or X if it depends on the dungeon.
func (d *CardDef) PrintedDamage() string {
	if d.static.Action == DamagePerRoom && d.Damage == 0 {
		return "X"
	}
	return fmt.Sprint(d.Damage)
}
