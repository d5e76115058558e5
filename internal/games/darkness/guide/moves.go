package guide

import (
	md "github.com/lair/lair/internal/games/darkness"
)

// suggest words a move, and explains its kind.
func (l lesson) suggest(move md.Option) {
	g := l.game
	l.Suggest(move)
	switch move.Verb {
	case md.Learn, md.PickItem, md.TakeStance:
		l.suggestCard(move)
	case md.Walk:
		l.Because("moving", "A Move action gives %d movement points (MP), and each step costs one.", g.Numbers.Move)
		l.Say("Walk to %v%s.", move.Zone, l.errand(move.Zone))
	case md.TakeTreasure:
		l.Because("treasure", "Chests and Treasure give you items, for 1 MP.")
		l.Say("Take the Treasure.")
	case md.OpenDoor:
		l.Because("doors", "Opening a door costs 1 MP and wakes the Chamber behind it, so do it with actions to spare.")
		l.Say("Open the door to %v.", move.Zone)
	case md.Attack:
		l.Because("attacking", "An attack takes one action. Melee reaches your own Zone, Magic also the next, and Ranged any other in sight.")
		l.Say("Attack %s.", g.EnemyName(move.Enemy))
	case md.Use, md.Reroll:
		l.explainAbility(move)
	case md.Accept:
		l.Because("rerolls.accept", "Nothing here is worth its price.")
	case md.Equip:
		l.Because("items", "Better gear means better dice. Whatever you take off stays in your Inventory.")
		l.Say("Equip the %s.", g.ItemDef(move.Item).Name)
	case md.Decline:
		if l.Prompt == md.PromptEquip {
			l.Say("Stay as you are: keep the %s in the Inventory.", g.ItemDef(g.Asking.Item).Name)
		}
	case md.Recover:
		l.Because("recover", "Recover takes an action, and gives back %d Health or Mana.", g.Numbers.Recover)
	case md.EndTurn:
		l.Because("round", "There is nothing more worth doing this turn.")
	}
}

func (l lesson) suggestCard(move md.Option) {
	switch g := l.game; {
	case move.Verb == md.TakeStance:
		l.Because("rage.stance", "A Berserker turns lost Health into Rage. Your stance decides what Rage can buy.")
	case move.Verb == md.Learn && l.hero.Level > 1:
		l.Because("levels", "Level %d! Your XP has bought a level, and each level brings a new skill.", l.hero.Level)
		l.Say("Learn %s.", g.SkillDef(move.Skill).Name)
	case move.Verb == md.Learn:
		l.Because("setup", "A Hero starts with a skill, a weapon and a potion. Follow the arrow.")
		l.Say("Learn %s.", g.SkillDef(move.Skill).Name)
	default:
		l.Say("Take the %s.", g.ItemDef(move.Item).Name)
	}
}

func (l lesson) explainAbility(move md.Option) {
	switch {
	case l.game.ItemDef(move.Item).Kind == md.Potion && move.Item != 0:
		l.Because("items.potion", "A potion takes no action, and is used up.")
		l.Say("Drink the %s.", l.game.ItemDef(move.Item).Name)
	case l.Prompt == md.PromptCombat && move.Verb == md.Use:
		l.Because("rerolls", "After the roll, you may pay Mana or Rage for abilities. Lair offers only those that could matter.")
		l.Say("Use %s.", l.game.Label(l.Reader, l.Prompt, move))
	}
}

// errand says what a walk's Zone has to offer, if that is plain.
func (l lesson) errand(zone md.Zone) string {
	g := l.game
	for e := range g.Groups {
		if g.Enemies[e].Zone == zone {
			return ", to fight " + g.EnemyName(e)
		}
	}
	switch {
	case g.Tokens.Chests.Has(zone):
		return ", for its Chest"
	case g.Piles[zone] != md.Treasure{}:
		return ", for its Treasure"
	}
	for d := range md.Directions {
		if l.cell(zone).Edges[d] == md.Door && g.Hidden.Has(zone.Toward(d)) {
			return ", beside a door"
		}
	}
	if l.cell(zone).Shadow {
		return ", into Shadow"
	}
	return ""
}

func (l lesson) cell(zone md.Zone) *md.Cell { return &l.game.QuestDef(l.game.Quest).Map.Cells[zone] }
