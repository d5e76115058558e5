package darkness_test

import (
	"fmt"
	"testing"

	"github.com/lair/lair/internal/engine"
	. "github.com/lair/lair/internal/games/darkness" //nolint:revive // the tests read like the rules
)

func campaign(t *testing.T, quest string) *table {
	t.Helper()
	return newTable(t, "campaign/"+quest, "ranger", "paladin")
}

// win kills the quest's Horseman, and stops at the rewards.
func (tb *table) win() *table {
	tb.t.Helper()
	return tb.unbar().slay(tb.EnemyID(tb.QuestDef(tb.Quest).Lord))
}

// fail has the party fall with no Lifebringer token left.
func (tb *table) fail() *table {
	tb.Lifebringers, tb.Heroes[1].Health = 0, 0
	return tb.endRound()
}

// until takes the first option up to a prompt.
func (tb *table) until(prompt string) *table {
	for string(tb.asked()) != prompt && tb.result == nil {
		tb.choose(0)
	}
	return tb
}

func (tb *table) embark(quest string) *table {
	tb.t.Helper()
	if tb.until("quest"); quest != "" {
		tb.do("quest:" + quest)
	}
	return tb.begin()
}

func TestTheCampaignsRouteAndBags(t *testing.T) { // MD2-31, MD2-44
	tb := campaign(t, "c")
	bags := []Treasure{{Common: 10, Rare: 3}, {Common: 5, Rare: 4, Epic: 2}, {Rare: 4, Epic: 6, Legendary: 2}, {Rare: 2, Epic: 6, Legendary: 3}, {Epic: 6, Legendary: 4}}
	tb.want("first bag", tb.Stock, bags[0]).win().until("quest").want("left", tb.ids(), "[quest:a quest:b quest:d]")
	tb.embark("d").want("second bag", tb.Stock, bags[1]).fail().embark("a").want("a loss keeps the bag", tb.Stock, bags[1])
	tb.win().embark("d").want("third bag", tb.Stock, bags[2]).win().until("camp").do("ready", "ready").begin().want("fourth bag", tb.Stock, bags[3])
	tb.win().until("camp").refuses("visit:tavern").do("ready", "ready").begin().want("last bag", tb.Stock, bags[4]).want("quest", tb.QuestDef(tb.Quest).ID, "final")
	for _, horseman := range tb.HorsemanDefs {
		tb.want(horseman.ID+"'s skill", tb.Heroes[0].Skills.Has(horseman.Skill.Skill), true)
	}
	tb.Progress = 3
	tb.deed("apocalypse-stones", "A2").slay("plague").slay("famine").slay("war").slay("death")
	tb.want("with no rewards, the end", []any{tb.result.Ending, tb.result.Winners.List()}, "[victory [0 1]]")
}

func TestRewards(t *testing.T) { // MD2-32
	classes := []string{"ranger", "paladin", "wizard", "berserker", "rogue", "shaman"}
	for i, xp := range []int{3, 3, 7, 7, 11, 11} {
		tb := newTable(t, "campaign/b", classes[:i+1]...).win()
		for tb.Stage == Rewarding {
			tb.choose(0)
		}
		total := 0
		for h := range tb.Party {
			total += int(tb.Heroes[h].XP) - 4 // for the Horseman
		}
		tb.want(fmt.Sprint("XP for ", i+1), total, xp)
	}
	tb := campaign(t, "b")
	tb.Heroes[1].Health, tb.Heroes[0].XP = 0, 5
	tb.win().do("hero:1").want("skill", tb.Heroes[1].Skills.Has(tb.skill("famine-skill")), true).want("the bag is whole, and the quest's", tb.Stock, Treasure{Common: 10, Rare: 3})
	before := tb.ItemCount(1)
	tb.do("hero:1").until("grant").do("hero:1").until("xp").want("Treasure", tb.ItemCount(1), before+2).do("xp:1:2", "xp:0:1")
	tb.want("XP", []int8{tb.Heroes[0].XP, tb.Heroes[1].XP}, "[10 6]")
	tb.do("ready").want("then a Level Up Phase", tb.asked(), PromptSkill).until("camp").want("then the town", tb.Stage, InTown).want("bag", tb.Stock[Epic], 2)
}

// A live table asks even the last seat, whose only answer is to be ready.
func TestTheGameWaitsForEveryoneAndRewardsOnce(t *testing.T) {
	tb := campaign(t, "b").win()
	position, err := engine.Open(tb.Rules, &tb.State, engine.Observer[State, Event]{})
	var waits []string
	granted := 0
	for err == nil && position.Prompt != PromptQuest {
		if position.Prompt == PromptReady || position.Prompt == PromptCamp {
			waits = append(waits, fmt.Sprint(position.Prompt, position.Offers[0].Seat))
		}
		position, err = position.Choose(position.Offers[0], engine.Observer[State, Event]{Event: func(_ *State, _ engine.Seats, e Event) {
			if e.Cause.Basic == ByReward && e.Kind == Found || e.Kind == Learned {
				granted++
			}
		}})
	}
	tb.want("error", err, nil).want("waits", waits, "[ready0 ready1 camp0 camp1]").want("a skill and 2 Treasures", granted, 3)
}

func TestTheCampaignsPace(t *testing.T) {
	tb := campaign(t, "b").mob("demons", "F2", "rusty-axe").slay("demons")
	tb.want("no XP for a figure", tb.Heroes[0].XP, 2).Darkness = 3
	var costs []int8
	for tb.NextLevel(0) != nil {
		costs = append(costs, tb.NextLevel(0).XP)
		tb.Heroes[0].XP, tb.group("famine").Showing, tb.Darkness = tb.NextLevel(0).XP, 0, 3
		if tb.endPhase(); len(costs) == 9 {
			tb.offers("learn:perfect-shot")
		} else {
			tb.refuses("learn:perfect-shot")
		}
		tb.settle()
	}
	tb.want("costs", costs, "[8 12 20 40 30 30 30 30 30]").want("the bag gains nothing", tb.Stock, Treasure{Common: 10, Rare: 3})
	tb.want("maximums", []int{int(tb.Heroes[0].MaxHealth) - tb.Bonus(0, OpMaxHealth), int(tb.Heroes[0].MaxMana) - tb.Bonus(0, OpMaxMana)}, "[12 7]")
}

func TestAQuestStartsAfresh(t *testing.T) {
	tb := newTable(t, "campaign/d", "berserker", "paladin").teach(0, "death-skill")
	hero := &tb.Heroes[0]
	hero.Health, hero.Mana, hero.Rage, hero.Frost, hero.Carried, tb.Lifebringers = 1, 0, 5, 0, 1, 0
	tb.QuestUses.Add(tb.skill("death-skill"))
	tb.win().until("quest").do("quest:a").want("the stance is chosen again", tb.asked(), PromptOpener).begin()
	tb.want("Hero", []any{tb.lost(0), hero.Mana == hero.MaxMana, hero.Rage, hero.Carried, tb.Lifebringers, tb.QuestUses.Len()}, "[0 true 0 0 1 0]")
}

func TestALossRestoresTheParty(t *testing.T) {
	tb := campaign(t, "a")
	before := tb.Campaign.Before
	tb.mob("demons", "D4", "rusty-axe").slay("demons").Heroes[0].XP = 30
	tb.fail().want("Heroes", tb.Heroes[:2], before[:2]).refuses("visit").offers("give:sword:0:1").until("quest").offers("quest:a", "quest:d")
}

func TestThreeLossesAndTheAchievement(t *testing.T) { // MD2-30
	tb := campaign(t, "a").fail().embark("b").fail().embark("a").fail().embark("b")
	tb.want("another quest breaks the run", tb.Lifebringers, 1).fail().embark("c").fail().embark("c").fail().embark("d").want("twice running", tb.Lifebringers, 2)
	tb.fail().embark("d").fail().embark("a").want("only once", tb.Lifebringers, 2)
	tb.do("abandon", "decline", "walk:D3").refuses("abandon").endRound().do("abandon", "accept").want("the third loss", *tb.result, "{0 three-losses}").logs("abandons Quest A")
	pair(t).refuses("abandon")
}

func TestTheTown(t *testing.T) {
	town := func() *table {
		return campaign(t, "b").give(0, "rare-ring", "rare-helm", "epic-helm").win().until("camp")
	}
	tb := town().do("visit:blacksmith", "discard:rare-ring", "discard:rare-helm", "discard:epic-helm").until("camp")
	found := tb.heard(Found)
	tb.want("Blacksmith", tb.ItemDef(found[len(found)-1].Item).Rarity, Epic).refuses("visit:blacksmith")
	tb.do("visit:alchemist", "discard:epic-"+tb.ItemDef(found[len(found)-1].Item).ID[5:], "item:mana-potion", "item:mana-potion")
	tb.want("Alchemist", tb.Heroes[0].Pack[tb.item("mana-potion")], 2).refuses("visit")

	tb = town()
	items := tb.ItemCount(0)
	tb.Bag, tb.Stock = Treasure{Legendary: 1}, Treasure{Legendary: 1}
	tb.do("visit:gambling-den", "discard:rare-ring").until("camp").logs("gains the Legendary").want("items", tb.ItemCount(0), items)
	tb.do("give:epic-helm:0:1", "visit:tavern", "job:survey", "ready").refuses("visit:tavern").offers("visit:alchemist", "equip:epic-helm:1")
	tb.do("give:health-potion:1:0").want("a potion needs no answer", tb.Heroes[0].Done, true).do("give:epic-helm:1:0").want("but a helm may", tb.Heroes[0].Done, false)
}

func TestJobs(t *testing.T) {
	for job, meet := range map[string]func(tb *table, met bool){
		"bounty": func(tb *table, met bool) {
			if tb.Leaders = 4; met {
				tb.mob("demons", "G2", "rusty-axe").slay("demons")
			}
		},
		"survey": func(tb *table, met bool) {
			if tb.at("E2").at("G1"); met {
				tb.at("F3").nextDoor("silence").do("open:G3")
			}
		},
		"unbowed": func(tb *table, met bool) {
			if tb.Heroes[0].Health = 1; !met {
				tb.Heroes[0].Fire, tb.Reinforcements[2] = 1, false
				tb.endRound().endRound()
			}
		},
	} {
		for _, met := range []bool{true, false} {
			tb := campaign(t, "b").win().until("camp").do("visit:tavern", "job:"+job).embark("c").fail().embark("c")
			meet(tb, met)
			tb.win().until("ready").want(job, len(tb.heard(JobPaid)) == 1, met).want("it is used up", tb.Campaign.Job, 0)
			if met {
				tb.logs("Each Hero gains 4 XP (Job)")
			}
		}
	}
}
