package darkness

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lair/lair/internal/names"
)

// Summary is a view as plain text, with the map drawn in characters.
func (r *Rules) Summary(reader Reader) string { return r.summary(reader, (*Game).mapLines) }

func (r *Rules) summary(reader Reader, mapLines func(*Game) []string) string {
	g := r.At(reader.View)
	var lines []string
	if g.Quest != 0 {
		lines = slices.Concat(g.questLines(), mapLines(g), g.enemyLines())
	} else {
		lines = append(lines, "The party gathers.")
	}
	for _, attempt := range g.Attempts() {
		if g.IsCampaign && g.Quest == 0 {
			lines = append(lines, fmt.Sprintf("%s: %s in round %d.", g.QuestDef(attempt.Quest).Name, map[bool]string{true: "won", false: "lost"}[attempt.Won], attempt.Rounds))
		}
	}
	for h := range IceSpirit + 1 {
		if hero := &g.Heroes[h]; hero.Class != 0 || hero.Zone != NoZone {
			lines = append(lines, g.heroLines(h, reader.Names[g.SeatOf(h)])...)
		}
	}
	return strings.Join(lines, "\n")
}

func (g *Game) questLines() []string {
	next := g.SpaceText(g.NextSpace())
	if next == "" {
		next = "Nothing."
	}
	lines := []string{
		fmt.Sprintf("%s, round %d. Dungeon Level %d, %s.", g.QuestDef(g.Quest).Name, g.Rounds, g.DungeonLevel(), names.Count(int(g.Lifebringers), "Lifebringer token")),
		"The next space of the track: " + next,
	}
	if goal := g.Goal(); goal.Kind != NoObjective {
		lines = append(lines, sentences(fmt.Sprintf("Objective: %s (%d of %d). %s", goal.Name, g.Progress, goal.Count, goal.Text), g.ClockText()))
	}
	for _, rule := range g.QuestDef(g.Quest).Rules {
		if len(rule.Abilities) > 0 {
			lines = append(lines, rule.Name+": "+g.RuleText(rule))
		}
	}
	for card := range g.Punishments {
		def := g.PunishmentDef(card)
		lines = append(lines, def.Name+": "+g.PunishmentText(card, g.Power(def.Horseman)))
	}
	return lines
}

const (
	cellWidth = 6
	mapKey    = ": Shadow, D closed door, 1-6 Heroes, s Spirit, E Enemy, ! objective, a Antidote, t Time token, m Spawn, $ Treasure,\n" +
		"c and C Chests, f Fountain, g Forge, I Pillar, ^ Spike Trap, b Bear Trap, O Portal"
)

func (g *Game) mapLines() []string {
	m := g.Map()
	header := "   "
	for column := range m.Width {
		header += fmt.Sprintf("   %-*c", cellWidth-2, 'A'+column)
	}
	lines := []string{strings.TrimRight(header, " ")}
	for row := 0; row <= m.Height; row++ {
		walls, cells := "   ", fmt.Sprintf("%2d ", row+1)
		for column := 0; column <= m.Width; column++ {
			zone, north, west := ZoneAt(row, column), ZoneAt(row-1, column), ZoneAt(row, column-1)
			corner := " "
			if slices.ContainsFunc([]Zone{zone, north, west, ZoneAt(row-1, column-1)}, g.Walkable) {
				corner = "+"
			}
			walls += corner + [...]string{Wall: "------", Gap: "      ", Door: "--DD--"}[g.drawnEdge(north, zone, South)]
			cells += [...]string{Wall: "|", Gap: " ", Door: "D"}[g.drawnEdge(west, zone, East)] + g.cellText(zone)
		}
		if lines = append(lines, strings.TrimRight(walls, " ")); row < m.Height {
			lines = append(lines, strings.TrimRight(cells, " "))
		}
	}
	return append(lines, mapKey)
}

// drawnEdge is how the edge between two squares looks. An open door is a gap.
func (g *Game) drawnEdge(before, after Zone, d Direction) Edge {
	switch {
	case !g.Walkable(before) && !g.Walkable(after), g.Walkable(before) && g.Adjacent(before, d) != NoZone:
		return Gap
	case g.Map().Cells[before].Edges[d] == Door:
		return Door
	}
	return Wall
}

func (g *Game) cellText(zone Zone) string {
	cell := &g.Map().Cells[zone]
	if cell.Ground == OffMap {
		return strings.Repeat(" ", cellWidth)
	} else if !g.Walkable(zone) {
		return strings.Repeat("#", cellWidth)
	}
	text := " "
	if cell.Shadow {
		text = ":"
	}
	if g.FiguresIn(zone) > 0 {
		text += "E"
	}
	for h := range g.Party {
		if g.Heroes[h].Zone == zone {
			text += number(h + 1)
		}
	}
	if g.Heroes[FlameSpirit].Zone == zone || g.Heroes[IceSpirit].Zone == zone {
		text += "s"
	}
	for _, feature := range g.features(zone) {
		text += feature.letter
	}
	return fmt.Sprintf("%-*.*s", cellWidth, cellWidth, text)
}

// counted adds "2 Fire" and the like to a list, for each count that is not 0.
func counted(list []string, nouns string, counts ...int8) []string {
	for i, noun := range strings.Split(nouns, ",") {
		if counts[i] != 0 {
			list = append(list, number(counts[i])+" "+noun)
		}
	}
	return list
}

func (g *Game) enemyLines() (lines []string) {
	for e := range g.Groups {
		group, stats := &g.Enemies[e], g.StatsOf(e)
		facts := []string{number(g.HealthLeft(e)) + " Health"}
		if g.EnemyDef(e).IsMob {
			facts[0] += fmt.Sprintf(" in %s", names.Count(1+int(group.Minions), "figure"))
		}
		facts = append(facts, fmt.Sprintf("%s %v", g.ReachOf(e).Text(), stats.Attack), fmt.Sprintf("defense %v", stats.Defense))
		facts = counted(facts, "Fire,Frost,Poison", group.Fire, group.Frost, group.Poison)
		for i, holds := range [...]bool{g.Protected(e), g.Marked == e, group.Carries} {
			if holds {
				facts = append(facts, [...]string{"protected", "War token", "carries the " + g.QuestDef(g.Quest).Token}[i])
			}
		}
		lines = append(lines, fmt.Sprintf("%s in %v: %s.", names.Capital(g.EnemyName(e)), group.Zone, strings.Join(facts, ", ")))
	}
	return lines
}

func (g *Game) heroLines(h HeroID, player string) []string {
	hero, name := &g.Heroes[h], names.Capital(g.HeroName(&g.State, h))
	if h.IsSpirit() {
		return []string{fmt.Sprintf("%s in %v: %d/%d Health.", name, hero.Zone, hero.Health, hero.MaxHealth)}
	}
	if name = fmt.Sprintf("%d %s the %s (%s)", h+1, name, g.ClassDef(hero.Class).Name, player); hero.Zone != NoZone {
		name += " in " + hero.Zone.String()
	}
	facts := []string{fmt.Sprintf("level %d, %d XP, %d/%d Health, %d/%d Mana", hero.Level, hero.XP, hero.Health, hero.MaxHealth, hero.Mana, hero.MaxMana)}
	facts = counted(facts, "Fire,Frost,Plague,Famine,Rage", hero.Fire, hero.Frost, hero.Plague, hero.Famine, hero.Rage)
	if hero.Carried > 0 {
		facts = append(facts, number(hero.Carried)+" "+g.QuestDef(g.Quest).Token)
	}
	facts = counted(facts, "Blade,Dash,Shade,Venom,Focus", hero.Ready[Blade:]...)
	facts = counted(facts, "Fire Element,Water,Air,Earth", hero.Elements[FireElement:]...)
	if hero.Amulet != 0 {
		facts = append(facts, "amulet on "+g.spellName(h, hero.Amulet))
	}
	if hero.Stance != NoStance {
		facts = append(facts, Title(NameOf(hero.Stance))+" stance")
	}
	for blessing, zone := range hero.Blessings {
		if zone != NoZone {
			facts = append(facts, fmt.Sprintf("%s token on %v", NameOf(Blessing(blessing)), zone))
		}
	}
	var skills, items []string
	for skill := range hero.Skills.All {
		skills = append(skills, g.SkillDef(skill).Name)
	}
	for _, item := range hero.Gear {
		if item != 0 {
			items = append(items, g.ItemDef(item).Name+" (equipped)")
		}
	}
	for item := range hero.Pack.All {
		items = append(items, slices.Repeat([]string{g.ItemDef(item).Name}, int(hero.Pack[item]))...)
	}
	return []string{name + ": " + strings.Join(facts, ", ") + ".", "    Skills: " + strings.Join(skills, ", "), "    Items: " + strings.Join(items, ", ")}
}
