package darkness

import "strings"

// This file describes, for editors, the values that have a syntax of their own or names that need explaining.

// Schema describes a Zone.
func (Zone) Schema() map[string]any {
	return map[string]any{"type": "string", "pattern": "^[A-La-l](1[0-2]|[1-9])$", "examples": []string{"C4"}}
}

// Schema describes dice.
func (*Pool) Schema() map[string]any {
	return map[string]any{"type": "string", "pattern": "^([1-9][" + colorLetters + strings.ToLower(colorLetters) + "])+$", "examples": []string{"1Y2O"}}
}

// Schema describes counts by name.
func (*Tally[K]) Schema() map[string]any {
	counts := map[string]any{}
	for _, name := range any(K(0)).(interface{ Names() []string }).Names()[1:] {
		counts[name] = map[string]any{"type": "integer", "minimum": 0, "maximum": mostOfAKind}
	}
	return map[string]any{"type": "object", "properties": counts, "additionalProperties": false}
}

// Schema describes actions.
func (*Effect) Schema() map[string]any {
	actions := map[string]any{}
	for op := range opCount {
		schema := map[string]any{"type": []string{"integer", "boolean", "string"}, "pattern": `^(-?\d\d?|\d?[Pp](\+\d)?)$`}
		if op.takesDice() {
			schema = new(Pool).Schema()
		}
		example := Effect{{Op: op, N: 2, Dice: Pool{Orange: 1}}}
		schema["description"] = "As in: " + example.Text(0) + "."
		actions[ops[op].name] = schema
	}
	return map[string]any{"type": "object", "properties": actions, "additionalProperties": false}
}

// Docs explains the triggers.
func (Trigger) Docs() []string {
	return []string{
		Now: "As its card is drawn or its space reached.", Always: "A standing change.", Free: "By choice, once in the Hero's turn.",
		AsAction: "By choice, for an action.", Consume: "A potion is used up.", AnyAction: "The Hero begins any action.",
		OnMove: "The Hero begins a Move action.", OnStep: "The Hero steps into a Zone in a Move action.",
		OnAttack: "Its owner attacks.", OnDefense: "Its owner defends.", InCombat: "Its owner attacks or defends.",
		OnAllyDefense: "By choice, when a Hero within 1 defends.", OnAllyTargeted: "By choice, to become an Enemy's target instead.",
		OnArrow: "By choice, while drawing Arrows.", OnBullseye: "The Arrows make a bullseye.", OnFace: "The Shadow die shows its Face.",
		OnPaw: "A black die shows a Paw.", AfterPaw: "After a combat with a Paw.", AfterAttack: "After the Hero's attack.",
		AfterDefense: "After the Hero's defense.", OnTurnStart: "The Hero's turn starts.", OnTurnEnd: "The Hero's turn ends.",
		OnFalling: "The Hero would be KO'd.", OnChamberFilled: "A revealed Chamber has its Mobs and Loot.",
		OnActivation: "The Enemy activates.", OnSpawned: "A group has spawned.", OnKilled: "A group's last figure has died.",
		OnSetup: "The quest is set up.", OnRoundStart: "A round starts.", OnRoundEnd: "A round's Darkness Phase ends.",
		OnObjective: "An objective opens.", OnProgress: "The open objective advances.", OnChestTaken: "A Hero takes a Chest.",
		OnDeed: "A Hero pays for the rule's deed.",
	}
}

// Docs explains the kinds of objective.
func (ObjectiveKind) Docs() []string {
	return []string{
		NoObjective: "Not an objective.", Seize: "Kill groups that carry a token, and take it.", Deliver: "Spend carried tokens in its Zones.",
		Visit: "Do its deed in each of its Zones.", Reforge: "Quest D's weapons and Forges.", Slay: "Kill figures.", Plunder: "Take Chests.",
		Reveal: "Open Chambers.", Clear: "Leave no Enemy.", Defeat: "Kill the quest's Horseman.", Bosses: "Kill Horsemen in the Hall.",
		Collect: "Pick up a token in each of its Zones, and carry it.", Hunt: "Kill whole groups.", Arrive: "Have some Heroes stand in its Zones.",
		Leave: "Have every Hero stand in its Zones.", Survive: "Last some rounds.", Special: "Only the action advance counts toward it.",
	}
}

// Docs explains the targets.
func (Aim) Docs() []string {
	return []string{
		AtSelf: "The Hero and the Enemy concerned.", AtAlly: "The Hero, or one within 1, by its choice.",
		AtGroupHere: "A group in the Hero's Zone, by its choice.", AtGroupNear: "A group within 1, by its choice.",
		AtGroupInSight: "A group within 1 and in sight, by its choice.", AtEachHero: "Every standing Hero.",
		AtHeroesHere: "Every standing Hero in the Zone of the Hero or Enemy concerned.", AtHealthiest: "The Hero with the most Health.",
		AtEachMob: "Every Mob.", AtNewMobs: "The Mobs of the Chamber just filled.", AtEachEnemy: "Every group but a protected Horseman.",
	}
}

// Docs explains the counts.
func (Per) Docs() []string {
	return []string{
		Once: "Once.", PerPlague: "The Hero's Plague tokens.", PerFamine: "The Hero's Famine tokens.", PerHalfPlague: "Half its Plague, rounded up.",
		PerTwoPlague: "Half its Plague, rounded down.", PerCarried: "The quest's tokens that it carries.", PerFigure: "The Enemy figures in its Zone.",
	}
}

// Docs explains the places.
func (Whereabouts) Docs() []string {
	return []string{
		Nowhere: "No place.", Here: "In the monster's Zone.", Near: "Within the tactic's range.", InReach: "Where it can attack.",
		InSight: "Where it can see.", Anywhere: "Anywhere on the map.",
	}
}
