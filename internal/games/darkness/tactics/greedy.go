// Package tactics holds the Massive Darkness 2 bots that think.
package tactics

import (
	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
)

// NewGreedy makes a bot that plans one Hero's turn at a time by the odds. It knows a quest only by the kinds
// of its objectives, and remembers nothing between questions, so a table may make a new one for each.
func NewGreedy(rules *md.Rules) engine.Bot[md.State, md.Option] { return newGreedy(rules) }

func newGreedy(rules *md.Rules) *greedy {
	b := &greedy{Game: rules.At(&md.State{}), temper: evenTemper}
	b.studyDice()
	return b
}

type greedy struct {
	// Game stands at the seat's view. The bot moves figures on it to ask what would follow, and puts them back.
	*md.Game
	// me is the Hero of the seat that is asked.
	me     md.HeroID
	hero   *md.Hero
	temper temper

	dice
	appraisals
	survey
	errands
	planner
}

// temper scales the bot's fear of harm, and its wish to kill the objective's groups and the others. Only search varies it.
type temper struct{ fear, goal, others float64 }

var evenTemper = temper{fear: 1, goal: 1, others: 1}

// Choose answers any of the game's questions.
func (b *greedy) Choose(turn *engine.Turn[md.State, md.Option]) int {
	if turn.Prompt == md.PromptClass {
		return turn.Rand.IntN(len(turn.Options))
	}
	return b.answer(turn.View(), md.HeroID(turn.Seat), turn.Prompt, turn.Options)
}

func (b *greedy) answer(view *md.State, me md.HeroID, prompt engine.Prompt, options []md.Option) int {
	b.State, b.me, b.hero = *view, me, &b.Heroes[me]
	switch prompt {
	case md.PromptSkill:
		return best(options, b.skillScore)
	case md.PromptGear:
		return best(options, func(o md.Option) float64 { return b.appraise(b.me, o.Item).worth })
	case md.PromptOpener, md.PromptAmulet:
		return best(options, b.openerScore)
	case md.PromptEquip:
		return best(options, b.equipGain)
	case md.PromptTrade, md.PromptCamp:
		return b.tradeOrVisit(options)
	case md.PromptDiscard:
		return best(options, b.discardScore)
	case md.PromptPurchase:
		return best(options, b.purchaseScore)
	case md.PromptGrant:
		return best(options, b.grantScore)
	case md.PromptXP:
		return best(options, b.xpScore)
	case md.PromptQuest:
		return best(options, b.questScore)
	case md.PromptSpend, md.PromptRedraw:
		return best(options, b.tokenScore)
	case md.PromptElement:
		return best(options, b.elementScore)
	case md.PromptPlace, md.PromptEnter:
		return best(options, b.placeScore)
	case md.PromptReady, md.PromptAbandon, md.PromptNextEnemy, md.PromptStep, md.PromptMark, md.PromptScarce, md.PromptOrder:
		return 0
	}
	b.lookAround()
	return b.chooseInDungeon(prompt, options)
}

// chooseInDungeon answers the questions that depend on the Enemies.
func (b *greedy) chooseInDungeon(prompt engine.Prompt, options []md.Option) int {
	switch prompt {
	case md.PromptTurn:
		return b.takeTurn(options)
	case md.PromptMove:
		return b.chooseFreeMove(options)
	case md.PromptCombat:
		return b.improveRoll(options)
	case md.PromptArrow:
		return b.chooseArrow(options)
	case md.PromptMay:
		return best(options, b.mayScore)
	case md.PromptAlly:
		heal := 0.0
		for _, a := range b.SkillDef(b.Asking.Cause.Skill).Abilities {
			heal += float64(a.Do.Amount(md.OpHeal, 0))
		}
		return best(options, func(o md.Option) float64 { return b.healGain(o.Hero, heal) })
	case md.PromptHeal:
		return best(options, b.healScore)
	case md.PromptRecover:
		return best(options, func(o md.Option) float64 {
			return b.healGain(b.me, float64(b.HealPoints(b.me, int(o.Amount)))) + b.manaGain(float64(b.hero.Mana), float64(o.Mana))
		})
	case md.PromptTarget:
		return best(options, b.targetScore)
	case md.PromptNextHero:
		b.findErrands()
		return best(options, b.initiative)
	}
	return 0
}

// best is the index of the option that scores highest, the first on a tie.
func best(options []md.Option, score func(md.Option) float64) int {
	index, _ := bestScore(options, score)
	return index
}

func bestScore(options []md.Option, score func(md.Option) float64) (index int, top float64) {
	for i, option := range options {
		if value := score(option); i == 0 || value > top+tiny {
			index, top = i, value
		}
	}
	return index, top
}

const (
	// tiny is a difference that only rounding could make.
	tiny = 1e-6
	// never is the score of an option that the bot does not take.
	never = -1e9
)

// when is a value if a condition holds, and otherwise 0.
func when(holds bool, value float64) float64 {
	if holds {
		return value
	}
	return 0
}
