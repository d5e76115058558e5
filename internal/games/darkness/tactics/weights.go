package tactics

import md "github.com/lair/lair/internal/games/darkness"

// weights prices everything that the bot cares about. A point is about one action well spent.
type weights struct {
	// A Hero is worth Health a point, less Frail over its Health plus FrailShift. A KO costs KO, or LastKO if it loses the quest.
	Health, Frail, FrailShift, KO, LastKO float64
	Plague, Famine                        float64
	// Doubt widens the spread of the Wounds that a Hero expects. Harm to an ally counts Waiting if it has yet to act.
	Doubt, Waiting, SpiritWound float64
	// Deserted is the chance that such an ally leaves its blows to this Hero, and Namesake that a spawn wakes a Mob in play.
	Deserted, Namesake float64
	// After Patience rounds of one quest, fear shrinks and doors beckon by Haste a round, so that no game stalls.
	Patience, Haste float64

	// A group costs Damage, and Swarm for each Minion, for every attack that it will take to kill. Focus
	// and Kill reward finishing it, and Win the quest's last.
	Damage, Swarm, Focus, Kill, Win float64
	// These scale that cost: for a Roaming Monster, a group that the objective names, the quest's Horseman, a Boss, the most
	// wounded Boss, and a Boss by its token. Each spawn that is about to come adds Pressed.
	Monster, Quarry, Lord, Boss, Weakest, PlagueBoss, FamineBoss, WarBoss, Pressed float64
	// In an open combat: Exposed scales Wounds, and Shortfall the Swords that do not get through. Face is in points.
	Exposed, Shortfall, Face float64
	// Cover is the share of their attacks that allies who have yet to act are trusted to make. Paw is in Wounds.
	Cover, Paw float64

	// What other effects are worth in Swords.
	Reroll, Pierce, Poison, Frost, Arrows, Bullseye float64

	// The prices of resources. Mana is worth Plenty less when full, and each step from the amulet to an attack spell costs Amulet.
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
	Health: 0.44, Frail: 4.5, FrailShift: 1.8, KO: 12, LastKO: 30,
	Plague: 0.75, Famine: 0.26,
	Doubt: 1.6, Waiting: 0.43, SpiritWound: 0.18,
	Deserted: 0.25, Namesake: 0.12,
	Patience: 18, Haste: 0.1,

	Damage: 1.8, Swarm: 0.13, Focus: 0.8, Kill: 1.2, Win: 30,
	Monster: 0.91, Quarry: 1.43, Lord: 1.6, Boss: 1.6, PlagueBoss: 1.2, FamineBoss: 1.2, WarBoss: 1.3, Weakest: 1.14, Pressed: 0.13,
	Exposed: 2.2, Shortfall: 0.41, Face: 0.44,
	Cover: 0.97, Paw: 0.59,

	Reroll: 0.76, Pierce: 0.68, Poison: 1.45, Frost: 1.9, Arrows: 1.19, Bullseye: 0.35,

	Mana: 0.28, WizardMana: 0.55, PaladinMana: 0.53, Plenty: 0.49, Amulet: 0.17, Rage: 0.33, Element: 0.32,
	HealthPotion: 0.49, ManaPotion: 0.38, Bomb: 1.7,
	Summon: 3, Recall: 2, Channel: 1.07,
	Lasting: 0.37, Red: 1.18, Blue: 0.69, Green: 1.14,

	Close: 0.26, Alert: 4.3, Shadow: 0.29, Errand: 0.31, Distracted: 0.17, Together: 0.14, Step: 0.01, Trap: 1.34,
	Pinned: 0.085, Post: 0.55,
	Lair: 6, LootDetour: 2.8, ForgeDetour: 3.9,
	Deed: 3, Loot: 0.96, Forge: 1.2, Trade: 1.6, Spare: 0.84,
	Open: 2.1, OpenHurt: 6, OpenBusy: 1.14, OpenLate: 3.7, OpenSpawn: 1.42, Release: 0.7,

	FirstHealth: 0.28, FirstStrike: 0.54, FirstPaladin: 0.94, FirstNear: 0.37,

	Melee: 0.74, Magic: 1, Ranged: 1.13, RangerBow: 1.6, WizardWand: 1.39, Sidearm: 0.18,
	Shield: 1.09, MaxHealth: 0.6, MaxMana: 0.18, Speed: 0.29, Recovery: 0.91, Paid: 0.41,

	Junk:   0.3,
	Places: [...]float64{md.Alchemist: 3, md.GamblingDen: 2.5, md.Blacksmith: 2, md.Tavern: 1},

	Skills: map[string]float64{
		"flame-1": 2.9, "mend-1": 1.6, "rime-1": 2.8, "blink-1": 0.96,
		"zeal-1": 4.2, "bulwark-1": 2, "mercy-1": 1.7, "smite-1": 2.4,
		"fury-1": 3.5, "charge-1": 0.63, "taunt-1": 0.98, "second-wind-1": 2.7,
		"backstab-1": 4.6, "toxins-1": 1.7, "nightstalker-1": 2.5, "sleight-1": 1.24,
		"deadeye-1": 3, "steady-hand-1": 1.6, "piercing-1": 3.1, "skirmisher-1": 1.44,
		"flame-spirit-1": 1.8, "ice-spirit-1": 2.2, "tempest-1": 3.4, "stoneskin-1": 2.3,
	},
	Rank: 1,
}
