package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

// quest is what is always in view: the goal, the boss, the Guild deck and the rules in force.
func (p *painter) quest() g.Node {
	scenario := p.Scenarios[p.game.Scenario]
	goal := key("scenario", scenario.ID)
	if boss := p.game.Battle.Boss; boss != 0 {
		goal = key("boss", p.Bosses[boss].ID)
	}
	text := p.game.GoalText()
	if p.MasterSeat != ho.Nobody && p.Seat == p.MasterSeat {
		text = "You win if the monsters lose. Their goal: " + text
	}
	return g.Group{
		Section(Class("goal"), about(goal), Data("featured", ""), H2(g.Text("Goal")), P(g.Text(text)), p.counters()),
		p.boss(), p.wave(), p.rules(),
	}
}

func (p *painter) boss() g.Node {
	battle := &p.game.Battle
	if battle.Boss == 0 {
		return nil
	}
	def, keys := p.Bosses[battle.Boss], []string{key("boss", p.Bosses[battle.Boss].ID)}
	for card, each := range p.BossCards {
		if each.Boss == battle.Boss {
			keys = append(keys, p.bossCardKey(ho.BossCard(card)))
		}
	}
	left, full := p.game.BossHealth()
	health := Span(Class("life"), Role("meter"), Aria("label", "Health"), Aria("valuenow", fmt.Sprint(left)), Aria("valuemax", fmt.Sprint(full)),
		ui.InlineStyle("--left:%d%%", 100*int(left)/int(max(full, 1))), icon("token-heart"), g.Textf("%d / %d", left, full))
	if full == 0 {
		health = p.tokensToClear()
	}
	return Section(Class("boss-panel"), about(keys...), Data("title", def.Name), sprite(p.bossSprite(def)),
		Div(B(g.Text(def.Name)), health, g.If(!battle.Entered, Small(g.Text("Enters after a Heroes phase of wave 2")))))
}

// tokensToClear stands for the health of a boss that is beaten by removing tokens.
func (p *painter) tokensToClear() g.Node {
	for rule := range p.game.Specials {
		if rule.Hooks.TokenTaken == nil || rule.Token == ho.NoToken {
			continue
		}
		left := 0
		for room := range p.game.Built.All {
			left += int(p.game.Places[room].Tokens[rule.Token])
		}
		return Span(Class("life"), icon(tokenSprite(rule.Token)), g.Textf("%d left", left))
	}
	return nil
}

// counters shows the numbers that scripts keep, once they have counted anything.
func (p *painter) counters() g.Node {
	var chips g.Group
	for counter, def := range p.Counters {
		if value := p.game.Story.Counters[counter]; value > 0 {
			chips = append(chips, Span(about(key("counter", def.ID)), icon(counterSprite(def)), g.Text(" "+def.Name+" "), B(g.Textf("%d", value))))
		}
	}
	return g.If(len(chips) > 0, P(Class("counters"), chips))
}

func (p *painter) wave() g.Node {
	wave, left := max(p.game.Wave, 1), p.game.GuildLeft()
	pace := p.Difficulty.Cards[wave-1]
	return Section(ui.Classes("wave", ui.When(wave == 2 && left <= 2*pace, "late")), about(key("topic", "guild", p.guildLeft()...)), sprite("card-guild"),
		Div(B(g.Textf("Wave %d of 2", wave)), Span(Strong(g.Textf("%d", left)), g.Text(" "+strings.TrimPrefix(names.Count(int(left), "card"), fmt.Sprint(left, " "))+" left")),
			Small(g.Textf("%d after each turn", pace))))
}

// guildLeft lists what the wave still holds, which anyone can work out from the discard pile.
func (p *painter) guildLeft() (lines []string) {
	cards := slices.Clone(p.game.Guild.Deck.List())
	for _, held := range p.game.Guild.Master.Hand {
		if held.Card > ho.UnknownGuildCard {
			cards = append(cards, held.Card)
		}
	}
	slices.Sort(cards)
	if next := p.game.Guild.Deck.FaceUp(); next != 0 {
		lines = append(lines, "Next: "+p.game.GuildName(next)+".")
	}
	for len(cards) > 0 {
		family, count := p.GuildCards[cards[0]].Family, 0
		name, _, _ := strings.Cut(p.game.GuildName(cards[0]), " (")
		var types []string
		for ; count < len(cards) && p.GuildCards[cards[count]].Family == family; count++ {
			if symbol := p.GuildCards[cards[count]].Type; symbol != ho.NoType {
				types = append(types, title(symbol))
			}
		}
		lines, cards = append(lines, fmt.Sprintf("%d × %s%s", count, name, ui.When(len(types) > 0, ": "+strings.Join(types, ", ")))), cards[count:]
	}
	return lines
}

var rewardTexts = map[ho.Reward]string{
	ho.GadgetBlueprints: "Six more Gadgets join the pile.",
	ho.JunkBots:         "Where there is a Blacksmith and no Guardians, junk piles start there. Activate one to build a Junk-bot.",
	ho.EpicLevels:       "New Loot goes on top of your deck.",
	ho.SecretSanta:      "At setup each player gives a neighbour a hidden Loot card.",
}

func (p *painter) rules() g.Node {
	var items g.Group
	var keys []string
	add := func(key, name, text string, applied bool) {
		keys = append(keys, key)
		items = append(items, Li(g.If(applied, Class("applied")), about(key), B(g.Text(name)), g.If(text != "", Span(g.Text(text)))))
	}
	inForce := slices.Collect(p.game.Specials)
	slices.SortStableFunc(inForce, func(a, b *ho.RuleDef) int { return cmp.Compare(b.Wave/2, a.Wave/2) }) // what wave 2 brought comes first
	for _, rule := range inForce {
		add(key("rule", rule.ID), rule.Name, rule.Text, p.event.Rule == rule.Rule)
	}
	for _, unlock := range p.Unlocks {
		if unlock.Reward != ho.NoReward && p.game.Enjoys(unlock.Reward) {
			add(key("reward", unlock.ID), rewardName(unlock), "", false)
		}
	}
	if p.Piggyback {
		add(key("topic", "piggyback"), topics["piggyback"].name, topics["piggyback"].text, false)
	}
	return Section(ui.Classes("rules", ui.When(len(inForce) > 4, "many"), ui.When(len(inForce) > 6, "crammed")),
		H2(about(keys...), Data("title", "Rules in force"), g.Text("Rules"), Span(g.Text(" in force")), Small(g.Textf(" %d", len(items)))), Ul(items))
}

func rewardName(unlock *ho.UnlockDef) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(unlock.Holds, "the "), ",")
	return name
}
