package screen

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

//go:embed topics.md
var topicsText string

var ruleTopics = ui.ParseTopics(topicsText)

// topicNumbers is what topics.md can cite.
type topicNumbers struct {
	md.Numbers
	Boss                          md.BossDef
	OneShotLevels, CampaignLevels []md.LevelDef
}

func (topicNumbers) Dice(pool md.Pool) string { return md.DiceText(pool) }

func (topicNumbers) Costs(levels []md.LevelDef) string {
	return names.Join(names.Of(levels, func(level md.LevelDef) string { return fmt.Sprint(level.XP) }))
}

// ByParty writes "1 for 1–2 Heroes, 2 for 3–4 and 3 for 5–6".
func (topicNumbers) ByParty(numbers md.ByParty) string {
	var parts []string
	for first, last := 0, 0; first < len(numbers); first = last {
		for last < len(numbers) && numbers[last] == numbers[first] {
			last++
		}
		sizes := fmt.Sprint(first+1) + ui.When(last > first+1, fmt.Sprint("–", last))
		parts = append(parts, fmt.Sprintf("%d for %s%s", numbers[first], sizes, ui.When(first == 0, " Hero"+ui.When(last > 1, "es"))))
	}
	return names.Join(parts)
}

// compiler writes the reference for a party that has come some way.
type compiler struct {
	screen
	game *md.Game
	// finale is set once the party has set out on the Final Quest.
	finale bool
}

// Reference is the rules and all the content. How the Final Quest goes and the Horsemen's skills are spoilers until they are reached.
func (s screen) Reference(view any) []ui.Chapter {
	state, atTable := view.(*md.State)
	if !atTable {
		state = new(md.State)
	}
	c := compiler{screen: s, game: s.At(state)}
	c.finale = s.QuestDef(state.Quest).Finale || s.QuestDef(state.Campaign.Next).Finale ||
		slices.ContainsFunc(state.Attempts(), func(a md.Attempt) bool { return s.QuestDef(a.Quest).Finale })
	numbers := topicNumbers{s.Numbers, s.Boss, s.LevelDefs.OneShot, s.LevelDefs.Campaign}
	return slices.Concat(ruleTopics.Chapters(numbers, ui.When(!c.finale, "hall")), []ui.Chapter{c.quests()}, c.classes(),
		[]ui.Chapter{c.items(), c.enemies(), c.horsemen(), c.decks(), c.components()})
}

func (c compiler) entry(kind string, def md.Card, spoiler bool) ui.Entry {
	return ui.CardEntry(kind, def.ID, def.Name, spoiler, c.About(kind+":"+def.ID)).From(def.Path(), def.Source)
}

func (c compiler) quests() ui.Chapter {
	chapter := ui.Chapter{Title: "Quests"}
	for _, quest := range c.QuestDefs {
		chapter.Entries = append(chapter.Entries, ui.CardEntry("quest", quest.ID, quest.Name, false, c.questCard(quest.Quest)).From(quest.Path(), quest.Source))
		for _, rule := range quest.Rules {
			chapter.Entries = append(chapter.Entries, ui.CardEntry("rule", rule.ID, rule.Name, quest.Finale && !c.finale, c.questRule(quest, rule)).From(rule.Path(), rule.Source))
		}
	}
	return chapter
}

// questRule gives the other mode's numbers too, where they differ.
func (c compiler) questRule(quest *md.QuestDef, rule *md.RuleDef) g.Node {
	other, mode := *c.Rules, "In the campaign: "
	if other.IsCampaign = !c.IsCampaign; c.IsCampaign {
		mode = "In a single quest: "
	}
	return card{name: rule.Name, kind: quest.Name, sprite: cardSprite(rule.ID, c.questSprite(quest)), source: rule.Source}.with(P(g.Text(c.RuleText(rule))),
		g.If(quest.InCampaign() && other.RuleText(rule) != c.RuleText(rule), P(Class("aside"), g.Text(mode+other.RuleText(rule)))))
}

func (c compiler) classes() (chapters []ui.Chapter) {
	for _, class := range c.ClassDefs {
		chapter := ui.Chapter{Title: class.Name, Entries: []ui.Entry{c.entry("class", class.Card, false)}}
		for _, skill := range class.Skills {
			chapter.Entries = append(chapter.Entries, c.entry("skill", skill.Card, false))
		}
		chapters = append(chapters, chapter)
	}
	return chapters
}

func (c compiler) items() ui.Chapter {
	chapter := ui.Chapter{Title: "Items"}
	for _, def := range c.ItemDefs {
		chapter.Entries = append(chapter.Entries, c.entry("item", def.Card, false))
	}
	return chapter
}

func (c compiler) enemies() ui.Chapter {
	chapter := ui.Chapter{Title: "Mobs and Monsters"}
	for _, def := range slices.Concat(c.MobDefs, c.MonsterDefs) {
		chapter.Entries = append(chapter.Entries, c.enemy(def))
	}
	return chapter
}

// enemy has the numbers of every tier.
func (c compiler) enemy(def *md.EnemyDef) ui.Entry {
	kind, health := "Roaming Monster, "+def.Reach.Text(), "Health is for each Hero."
	if def.IsMob {
		kind, health = "Mob", "Health is for each figure. It attacks with its weapon, and rolls a black die for each Minion."
	}
	var rows g.Group
	for i, tier := range c.TierDefs {
		stats := c.CardStats(def, int8(i+1))
		stats.Attack[md.Black], stats.Defense[md.Black] = stats.Black, stats.Black
		rows = append(rows, Tr(Td(g.Textf("%d+", tier.Level)), Td(number(stats.Health)), g.If(!def.IsMob, Td(pool(stats.Attack))), Td(pool(stats.Defense)), Td(number(tier.Power))))
	}
	heads := slices.DeleteFunc([]string{"Level", "Health", ui.When(!def.IsMob, "Attack"), "Defense", "P"}, func(head string) bool { return head == "" })
	return ui.CardEntry("enemy", def.ID, def.Name, false, card{name: def.Name, kind: kind, sprite: enemySprite(def), class: "of-enemy", source: def.Source}.with(
		paragraphs(def.Texts(0)...),
		Table(Class("tiers"), Tr(g.Map(heads, func(head string) g.Node { return Th(g.Text(head)) })), rows),
		P(Class("aside"), g.Text(health+ui.When(def.Copies == 0, " It is in no deck."))))).From(def.Path(), def.Source)
}

func (c compiler) horsemen() ui.Chapter {
	chapter := ui.Chapter{Title: "The Horsemen"}
	for _, def := range c.HorsemanDefs {
		chapter.Entries = append(chapter.Entries, c.enemy(def))
		for _, punishment := range def.Punishments {
			chapter.Entries = append(chapter.Entries, c.entry("punishment", punishment.Card, false))
		}
		beaten := slices.ContainsFunc(c.game.Attempts(), func(a md.Attempt) bool { return a.Won && c.QuestDef(a.Quest).Lord == def.Enemy })
		if def.Skill != nil {
			chapter.Entries = append(chapter.Entries, c.entry("skill", def.Skill.Card, !beaten))
		}
	}
	side := *c.BossSide()
	side.Attack[md.Black], side.Defense[md.Black] = side.Black, side.Black
	chapter.Entries = append(chapter.Entries, ui.CardEntry("track", "boss", "Boss track", !c.finale, c.About("track:boss")).From("boss.track", c.Boss.Source),
		ui.CardEntry("boss", "dashboard", "Boss dashboard", !c.finale, card{name: "Boss dashboard", kind: "Each Horseman in the Hall", sprite: "token-boss", class: "of-enemy", source: c.Boss.Source}.with(
			fact("Health for each Hero", number(side.Health)), fact("Attack", pool(side.Attack)), fact("Defense", pool(side.Defense)), fact("P", number(side.Power)),
			Div(Class("small"), c.bossActions()))).From("boss", c.Boss.Source))
	return chapter
}

func (c compiler) decks() ui.Chapter {
	chapter := ui.Chapter{Title: "Doors, Arrows and Jobs"}
	for _, def := range c.DoorCardDefs {
		chapter.Entries = append(chapter.Entries, ui.CardEntry("door", def.ID, def.Name, false,
			card{name: def.Name, kind: fmt.Sprintf("Door card, %d in the deck", def.Copies), sprite: cardSprite(def.ID, "door-closed-v"), source: def.Source}.with(
				P(g.Text(def.Text(0))), g.If(def.Text(0) != def.Text(1), P(Class("aside"), g.Text("P is the power of the Dungeon Level's tier, as on the Enemies' cards."))))).From(def.Path(), def.Source))
	}
	for _, def := range c.ArrowDefs {
		chapter.Entries = append(chapter.Entries, c.entry("arrow", def.Card, false))
	}
	for _, def := range c.JobDefs {
		chapter.Entries = append(chapter.Entries, c.entry("job", def.Card, false))
	}
	return chapter
}

func (c compiler) components() ui.Chapter {
	chapter := ui.Chapter{Title: "Dice and tokens"}
	for i, def := range c.DieDefs {
		color := md.NameOf(def.Color)
		chapter.Entries = append(chapter.Entries, c.entry("die", md.Card{ID: color, Name: md.Title(color) + " die"}, false).From(content.Path("dice", i+1), def.Source))
	}
	chapter.Entries = append(chapter.Entries, c.entry("track", md.Card{ID: "darkness", Name: "Darkness track"}, false).From("darkness", c.DarknessDef.Front[0].Source))
	terms := c.terms()
	for _, id := range slices.SortedFunc(maps.Keys(terms), func(a, b string) int { return strings.Compare(terms[a].name, terms[b].name) }) {
		chapter.Entries = append(chapter.Entries, ui.CardEntry("term", id, terms[id].name, !c.finale && (id == "strike" || id == "carousel"), terms[id].card()))
	}
	return chapter
}

// Explain says why a thing cannot be picked.
func (s screen) Explain(scene ui.Scene, thing string, picked []string) engine.Line {
	return s.WhyNot(md.Reader{Seat: scene.Seat, View: scene.View.(*md.State), Names: engine.Names(scene.Players)}, scene.Prompt(), thing, picked)
}
