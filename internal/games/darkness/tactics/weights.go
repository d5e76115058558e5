package tactics

import md "github.com/lair/lair/internal/games/darkness"

// weights prices everything that the bot cares about. A point is about one action well spent.
type weights struct {
	// A Hero is worth Health a point, less Frail over its Health plus FrailShift. A KO costs KO, or LastKO if it loses the quest.
	Health, Frail, FrailShift, KO, LastKO float64
	Plague, Famine                        float64
	// Doubt widens the spread of the Wounds that a Hero expects. Harm to an ally counts Waiting if it has yet to act.
	Doubt, Waiting, SpiritWound float64
	// After Patience rounds of one quest, fear shrinks and doors beckon by Haste a round, so that no game stalls.
	Patience, Haste float64

	// A group costs Damage, and Swarm for each Minion, for every attack that it will take to kill. Focus
	// and Kill reward finishing it, and Win the quest's last.
	Damage, Swarm, Focus, Kill, Win float64
	// These scale that cost: for a Roaming Monster, a group that the objective names, the quest's Horseman, a Boss, one
	// whose tokens die with it, and the most wounded Boss. Each spawn that is about to come adds Pressed.
	Monster, Quarry, Lord, Boss, Curse, Weakest, Pressed float64
	// In an open combat: Exposed scales Wounds, and Shortfall the Swords that do not get through. Face is in points.
	Exposed, Shortfall, Face float64
	// Cover is the share of their attacks that allies who have yet to act are trusted to make. Paw is in Wounds.
	Cover, Paw float64

	// What other effects are worth in Swords.
	Reroll, Pierce, Poison, Frost, Arrows, Bullseye float64

	// The prices of resources. Mana is worth Plenty less when full, and each step that a spell turns the amulet earns Amulet.
	Mana, WizardMana, PaladinMana, Plenty, Amulet, Rage, Element float64
	// A potion's price, for each point that it gives.
	HealthPotion, ManaPotion, Bomb float64
	// A missing Spirit earns Summon, and one left behind Recall. Channel scales an Element spent for a mere Sword.
	Summon, Recall, Channel float64
	// Blessings count for Lasting rounds besides this one.
	Lasting, Red, Blue, Green float64

	// Where to end a turn: Close a step from a place to attack, up to Alert steps, and better in Shadow.
	// Errand is a step toward the objective, of which Distracted is left in a fight. Together is a step from each ally.
	Close, Alert, Shadow, Errand, Distracted, Together, Step, Trap float64
	// Pinned is each figure that will punish leaving, and Post the share of Close that counts among Bosses, who will ride on.
	Pinned, Post float64
	// In steps: a Chamber with a Mob that lies on the way, and the detours worth making.
	Lair, LootDetour, ForgeDetour float64
	// What deeds earn. Trade scales the gain in gear. Spare is an action left after a surprise.
	Deed, Loot, Forge, Trade, Spare float64
	// Waking a Mob earns Open, less for a party that is hurt, busy, late in its round or about to meet a spawn.
	// Freeing the Horseman counts Release times the same doubts.
	Open, OpenHurt, OpenBusy, OpenLate, OpenSpawn, Release float64

	// Who acts first.
	FirstHealth, FirstStrike, FirstPaladin, FirstNear float64

	// Gear, in Swords of a weapon: each reach's share, the share of a second weapon, and what else an item gives.
	Melee, Magic, Ranged, RangerBow, WizardWand, Sidearm float64
	Shield, MaxHealth, MaxMana, Speed, Recovery, Paid    float64

	// An item is junk if it adds less than Junk to anyone's gear. Places ranks the town.
	Junk   float64
	Places [md.Tavern + 1]float64

	// Skills ranks the skill lines by their first rank's id; any other counts 1. Each further rank counts Rank times the last.
	Skills map[string]float64
	Rank   float64
}

var weight = weights{
	Health: 0.3, Frail: 5, FrailShift: 1.5, KO: 14, LastKO: 25,
	Plague: 0.4, Famine: 0.35,
	Doubt: 1.3, Waiting: 0.5, SpiritWound: 0.15,
	Patience: 25, Haste: 0.1,

	Damage: 1.3, Swarm: 0.12, Focus: 1, Kill: 1, Win: 30,
	Monster: 1, Quarry: 1.1, Lord: 1.3, Boss: 1.5, Curse: 1.15, Weakest: 1.2, Pressed: 0.1,
	Exposed: 1.5, Shortfall: 0.3, Face: 0.35,
	Cover: 0.6, Paw: 0.5,

	Reroll: 0.6, Pierce: 0.85, Poison: 1.5, Frost: 2, Arrows: 1.3, Bullseye: 0.45,

	Mana: 0.25, WizardMana: 0.45, PaladinMana: 0.5, Plenty: 0.5, Amulet: 0.15, Rage: 0.3, Element: 0.35,
	HealthPotion: 0.7, ManaPotion: 0.35, Bomb: 1.2,
	Summon: 3, Recall: 2, Channel: 1,
	Lasting: 0.5, Red: 1, Blue: 1, Green: 1,

	Close: 0.35, Alert: 4, Shadow: 0.4, Errand: 0.4, Distracted: 0.2, Together: 0.15, Step: 0.01, Trap: 1.2,
	Pinned: 0.08, Post: 0.5,
	Lair: 6, LootDetour: 3, ForgeDetour: 3,
	Deed: 3, Loot: 1, Forge: 1, Trade: 1.2, Spare: 0.8,
	Open: 3, OpenHurt: 6, OpenBusy: 1, OpenLate: 3, OpenSpawn: 1.5, Release: 0.7,

	FirstHealth: 0.3, FirstStrike: 0.5, FirstPaladin: 1, FirstNear: 0.3,

	Melee: 0.8, Magic: 1, Ranged: 0.9, RangerBow: 1.4, WizardWand: 1.3, Sidearm: 0.2,
	Shield: 0.9, MaxHealth: 0.5, MaxMana: 0.15, Speed: 0.3, Recovery: 0.7, Paid: 0.4,

	Junk:   0.3,
	Places: [...]float64{md.Alchemist: 3, md.GamblingDen: 2.5, md.Blacksmith: 2, md.Tavern: 1},

	Skills: map[string]float64{
		"flame-1": 3, "mend-1": 2, "rime-1": 2.5, "blink-1": 1,
		"zeal-1": 2.5, "bulwark-1": 1.5, "mercy-1": 2, "smite-1": 3,
		"fury-1": 3, "charge-1": 1, "taunt-1": 1.2, "second-wind-1": 2.5,
		"backstab-1": 3, "toxins-1": 2.2, "nightstalker-1": 2, "sleight-1": 1.2,
		"deadeye-1": 2.8, "steady-hand-1": 1.5, "piercing-1": 2.5, "skirmisher-1": 1.4,
		"flame-spirit-1": 2.5, "ice-spirit-1": 2, "tempest-1": 3, "stoneskin-1": 1.5,
	},
	Rank: 1,
}
