package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/content"
	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

// card is the frame that every card shares.
type card struct {
	name, kind, sprite, class string
	source                    content.Source
}

var marks = map[content.Source][2]string{
	content.Book:    {"book", "From the rulebook"},
	content.Sourced: {"sourced", "From a public source other than the rulebook"},
	content.House:   {"house", "Lair's own design"},
	content.Pack:    {"pack", "From a content pack"},
}

func (c card) with(body ...g.Node) g.Node {
	mark := marks[c.source]
	return Article(ui.Classes("plate", c.class),
		Header(Span(Class("art"), sprite(c.sprite)), Div(H3(g.Text(c.name)), Small(g.Text(c.kind)))),
		Div(Class("text"), g.Group(body)),
		Footer(Class(mark[0]), Title(mark[1]), g.Text(mark[0])))
}

func fact(name string, value ...g.Node) g.Node {
	return P(Class("fact"), Span(g.Text(name)), B(value...))
}

func paragraphs(texts ...string) g.Node {
	return g.Map(texts, func(text string) g.Node { return g.If(text != "", P(g.Text(text))) })
}

// About draws a card. A key is a kind, an id, and any numbers that the card takes from the game.
func (s screen) About(key string) g.Node {
	parts := strings.Split(key, ":")
	if len(parts) < 2 {
		return nil
	}
	id := parts[1]
	var n [enemyFacts]int
	for i, part := range parts[2:min(len(parts), 2+len(n))] {
		value, err := strconv.ParseUint(part, 10, 15)
		if err != nil {
			return nil
		}
		n[i] = int(value)
	}
	switch parts[0] {
	case "term":
		return s.termCard(id)
	case "class":
		return found(md.Find[md.Class](s.ClassDefs, id), s.classCard)
	case "skill":
		return found(md.Find[md.Skill](s.SkillDefs, id), s.skillCard)
	case "item":
		return found(md.Find[md.Item](s.ItemDefs, id), s.itemCard)
	case "arrow":
		return found(md.Find[md.Arrow](s.ArrowDefs, id), s.arrowCard)
	case "job":
		return found(md.Find[md.Job](s.JobDefs, id), s.jobCard)
	case "quest":
		return found(md.Find[md.Quest](s.QuestDefs, id), s.questCard)
	case "rule":
		return found(md.Find[md.Rule](s.RuleDefs, id), s.ruleCard)
	case "punishment":
		return found(md.Find[md.Punishment](s.PunishmentDefs, id), func(c md.Punishment) g.Node { return s.punishmentCard(c, n[0]) })
	case "enemy":
		return found(md.Find[md.Enemy](s.EnemyDefs, id), func(e md.Enemy) g.Node { return s.enemyCard(e, n) })
	case "die":
		return found(md.Color(max(slices.Index(md.NoColor.Names(), id), 0)), s.dieCard)
	case "track":
		return s.trackCard(id, n[0])
	case "bag":
		return s.bagCard(n[:])
	}
	return nil
}

func found[ID ~uint8](id ID, draw func(ID) g.Node) g.Node {
	if id == 0 {
		return nil
	}
	return draw(id)
}

func (s screen) classCard(class md.Class) g.Node {
	def := s.ClassDef(class)
	var own g.Group
	for _, skill := range def.Skills {
		if skill.Level == 0 && len(own) < 2 { // a class lists its Hero's own two abilities first
			own = append(own, P(Class("aside"), B(g.Text(skill.Name+". ")), g.Text(skill.Text())))
		}
	}
	return card{name: def.Hero, kind: def.Name, sprite: classSprite(def), class: "of-hero", source: def.Source}.with(
		P(Class("vitals"), icon("health"), B(number(def.Health)), g.Text(" Health "), icon("mana"), B(number(def.Mana)), g.Text(" Mana")),
		P(g.Text(def.Mechanism.Text())), own)
}

func (s screen) skillCard(skill md.Skill) g.Node {
	def := s.SkillDef(skill)
	kind := "Skill"
	if def.Level > 0 {
		kind = fmt.Sprint("Skill, from level ", def.Level)
	}
	old := s.SkillDef(def.Replaced)
	return card{name: def.Name, kind: kind, sprite: skillSprite(def), source: def.Source}.with(P(g.Text(def.Text())),
		g.If(def.Replaced != 0, P(Class("aside"), g.Textf("Replaces %s. %s", old.Name, old.Text()))))
}

var (
	kindNames = map[md.ItemKind]string{
		md.OneHand: "one hand", md.TwoHands: "two hands", md.HeadItem: "head", md.BodyItem: "body", md.FeetItem: "feet",
		md.TrinketItem: "trinket", md.Potion: "used once, for free",
	}
	reachTexts = map[md.Reach]string{
		md.Melee: "Melee reaches its own Zone.", md.Magic: "Magic reaches its own Zone, or the next in sight.",
		md.Ranged: "Ranged reaches any Zone in sight but its own.", md.AnyReach: "It reaches its own Zone, or any in sight.",
	}
)

func (s screen) itemCard(item md.Item) g.Node {
	def := s.ItemDef(item)
	rarity := md.NameOf(def.Rarity)
	return card{name: def.Name, kind: md.Title(rarity) + ", " + kindNames[def.Kind], sprite: itemSprite(def), class: rarity, source: def.Source}.with(
		g.If(def.IsWeapon(), fact(def.Reach.Text()+" attack", pool(def.Attack), s.average(def.Attack))),
		g.If(def.Defense != md.Pool{}, fact("Defense", pool(def.Defense), s.average(def.Defense))),
		paragraphs(md.AbilitiesText(def.Abilities, 0), def.SetText()),
		g.If(def.IsWeapon(), P(Class("aside"), g.Text(reachTexts[def.Reach]))))
}

func (s screen) average(dice md.Pool) g.Node { return Small(g.Textf(" avg %.1f", s.MeanOf(dice))) }

func (s screen) arrowCard(arrow md.Arrow) g.Node {
	def := s.ArrowDef(arrow)
	line := func(name string, effect md.Effect) g.Node {
		return fact(name, g.Text(cmp.Or(effect.Text(0), "nothing")))
	}
	return card{name: def.Name, kind: fmt.Sprint(def.Copies, " in the deck"), sprite: cardSprite(def.ID, "icon-arrow"), source: def.Source}.with(
		line("Quick shot", def.Quick), line("Bullseye", def.Bullseye), line("Overdraw", def.Overdraw),
		P(Class("aside"), g.Textf("A total of %d marks is a bullseye, fewer a quick shot and more an overdraw. Every Arrow drawn applies.", s.Numbers.Bullseye)))
}

func (s screen) jobCard(job md.Job) g.Node {
	def := s.JobDef(job)
	return card{name: def.Name, kind: "Job", sprite: cardSprite(def.ID, "token-scroll"), source: def.Source}.with(P(g.Text(def.Text())))
}

func (s screen) questSprite(def *md.QuestDef) string {
	usual := "token-objective"
	if def.Lord != 0 {
		usual = enemySprite(s.EnemyDef(def.Lord))
	} else if def.Finale {
		usual = "token-stone"
	}
	return spriteOr("quest-"+def.ID, usual)
}

func (s screen) questCard(quest md.Quest) g.Node {
	def := s.QuestDef(quest)
	return card{name: def.Name, kind: "Objectives, in order", sprite: s.questSprite(def), source: def.Source}.with(
		Ol(g.Map(def.Objectives, func(o *md.ObjectiveDef) g.Node {
			return Li(B(g.Text(o.Name), g.If(o.Count > 1, g.Textf(" (%d)", o.Count)), g.Text(". ")), g.Text(o.Text),
				g.If(o.Within > 0, g.Textf(" You have %s.", names.Count(int(o.Within), "round"))))
		})), g.If(def.Within > 0, P(g.Textf("The quest is lost when round %d ends.", def.Within))))
}

func aboutQuest(def *md.QuestDef) g.Node {
	return g.Group{Data("title", def.Name),
		about(append([]string{"quest:" + def.ID}, names.Of(def.Rules, func(rule *md.RuleDef) string { return "rule:" + rule.ID })...)...)}
}

func (s screen) ruleCard(rule md.Rule) g.Node {
	def := s.RuleDef(rule)
	return card{name: def.Name, kind: "Special rule", sprite: cardSprite(def.ID, "token-objective"), source: def.Source}.with(P(g.Text(s.RuleText(def))))
}

func (s screen) punishmentCard(punishment md.Punishment, power int) g.Node {
	def := s.PunishmentDef(punishment)
	horseman := s.EnemyDef(def.Horseman)
	return card{name: def.Name, kind: horseman.Name + "'s " + ui.When(def.Greater, "Greater ") + "Punishment", sprite: cardSprite(def.ID, enemySprite(horseman)), class: "of-enemy", source: def.Source}.
		with(P(g.Text(s.PunishmentText(punishment, power))))
}

// The numbers in an Enemy's key. A Boss has the tier 0.
const (
	factTier = iota
	factLeft
	factMinions
	factWeapon
	factTreasure
	factProtected
	enemyFacts
)

func (p *painter) aboutEnemy(e md.Enemy) g.Node {
	group, protected := &p.Enemies[e], 0
	if p.Protected(e) {
		protected = 1
	}
	return about(fmt.Sprintf("enemy:%s:%d:%d:%d:%d:%d:%d", p.EnemyDef(e).ID, group.Tier, max(p.HealthLeft(e), 0), group.Minions, group.Weapon, group.Treasure.Sum(), protected))
}

func (s screen) enemyCard(e md.Enemy, n [enemyFacts]int) g.Node {
	def, tier := s.EnemyDef(e), n[factTier]
	if tier > len(s.TierDefs) || tier == 0 && !def.IsHorseman || n[factWeapon] > len(s.ItemDefs) || n[factMinions] > md.MaxPlayers {
		return nil
	}
	stats, power, kind, reach := s.BossSide().Stats, s.BossSide().Power, "Boss", def.Reach
	texts := []string{md.AbilitiesText(def.Abilities, power)}
	if tier > 0 {
		stats, power, kind = s.CardStats(def, int8(tier)), s.TierDefs[tier-1].Power, fmt.Sprint("Roaming Monster, tier ", tier)
		texts = def.Texts(power)
	}
	health := fmt.Sprintf("%d of %d", n[factLeft], int(stats.Health)*int(s.Party))
	if def.IsMob {
		weapon := s.ItemDef(md.Item(n[factWeapon]))
		stats.Attack, stats.Black, reach = weapon.Attack, int8(n[factMinions]), weapon.Reach
		kind = fmt.Sprintf("Tier %d Mob: Leader and %s", tier, names.Count(n[factMinions], "Minion"))
		health = fmt.Sprintf("%d, at %d a figure", n[factLeft], stats.Health)
		texts = append(texts, "It carries the "+weapon.Name+". Minions fall first, and each rolls a black die.")
	}
	stats.Attack[md.Black], stats.Defense[md.Black] = stats.Black, stats.Black
	return card{name: def.Name, kind: kind, sprite: enemySprite(def), class: "of-enemy", source: def.Source}.with(
		g.If(n[factProtected] > 0, P(Class("bad"), g.Text("Beyond harm until the last objective."))),
		fact("Health", g.Text(health)), fact("Attack, "+reach.Text(), pool(stats.Attack)), fact("Defense", pool(stats.Defense)),
		g.If(n[factTreasure] > 0, fact("Treasure", number(n[factTreasure]))),
		Div(Class("small"), paragraphs(texts...), g.If(tier == 0, s.bossActions())))
}

func (s screen) dieCard(color md.Color) g.Node {
	def := s.DieDef(color)
	kind, picture, text := "Attack", "icon-sword", "Each Sword beyond the defender's Shields is a Wound. A Mana symbol gives an attacking Hero 1 Mana."
	switch {
	case color == md.Black:
		kind, picture, text = "The Enemy's, in every combat", "icon-paw", "Each Scratch is a Wound to the Hero that no Shield stops. Any Paw fires the Enemy's ability, once."
	case color == md.Shadow:
		kind, picture, text = "Attacks from Shadow", "icon-face", text+" The Face fires the Hero's Shadow ability."
	case color.Defends():
		kind, picture, text = "Defense", "icon-shield", "Each Shield stops one Sword."
	}
	return card{name: md.Title(md.NameOf(color)) + " die", kind: kind, sprite: picture, source: def.Source}.with(
		Div(Class("dice"), g.Map(def.Faces, func(face md.DieFace) g.Node { return die(color, face) })),
		P(g.Text(text)), P(Class("aside"), g.Textf("A roll has at most %d of them.", def.Most)))
}

func (s screen) trackCard(id string, power int) g.Node {
	list := func(side string, spaces []*md.Space) (lines g.Group) {
		for i, space := range spaces {
			if len(space.Abilities) > 0 && (!s.IsCampaign || !does(space.Abilities, md.OpAddRare, md.OpAddEpic)) {
				lines = append(lines, P(B(g.Textf("%s%d. ", side, i+1)), g.Text(md.AbilitiesText(space.Abilities, power))))
			}
		}
		return lines
	}
	switch id {
	case "boss":
		return card{name: "Boss track", kind: "One space a round, looping", sprite: "token-boss", source: s.Boss.Source}.with(Div(Class("small"), list("", s.Boss.Track)))
	case "darkness":
		return card{name: "Darkness track", kind: "One space a round; the back loops", sprite: "token-darkness", source: s.DarknessDef.Front[0].Source}.with(
			Div(Class("small"), list("", s.DarknessDef.Front), list("Back ", s.DarknessDef.Back)))
	}
	return nil
}

func (s screen) bagCard(counts []int) g.Node {
	var lines g.Group
	for rarity := md.Common; rarity <= md.Legendary; rarity++ {
		lines = append(lines, fact(md.Title(md.NameOf(rarity)), number(counts[rarity-md.Common]), tokenIcon("treasure-"+md.NameOf(rarity))))
	}
	return card{name: "Dungeon Level", kind: "The highest Hero level", sprite: "token-loot", source: s.Numbers.BaseNumbers.Source}.with(
		P(g.Text("It sets the tier of each new Enemy. Treasure is drawn from a bag that now holds:")), lines)
}
