package tactics

import md "github.com/lair/lair/internal/games/darkness"

// weights prices everything that the bot cares about. The unit is points, of which a fair attack earns about three.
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
	// Waking a Mob earns Open, less for a party that is hurt, busy, late in its round, about to meet a spawn or gearing up for a Boss.
	// Freeing the Horseman counts Release times the same doubts.
	Open, OpenHurt, OpenBusy, OpenLate, OpenSpawn, OpenBeforeBoss, Release float64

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
	Health: 0.7, Frail: 4, FrailShift: 1.6, KO: 13, LastKO: 26,
	Plague: 1.2, Famine: 0.6,
	Doubt: 2, Waiting: 0.53, SpiritWound: 0.17,
	Deserted: 0.19, Namesake: 0.12,
	Patience: 18, Haste: 0.1,

	Damage: 2.1, Swarm: 0.1, Focus: 0.75, Kill: 1.41, Win: 30,
	Monster: 0.94, Quarry: 1.24, Lord: 1.34, Boss: 1.8, PlagueBoss: 1.05, FamineBoss: 1.6, WarBoss: 1.7, Weakest: 1.28, Pressed: 0.12,
	Exposed: 2, Shortfall: 0.44, Face: 0.37,
	Cover: 0.48, Paw: 0.58,

	Reroll: 1.49, Pierce: 0.77, Poison: 1.24, Frost: 2.6, Arrows: 0.72, Bullseye: 0.36,

	Mana: 0.3, WizardMana: 0.64, PaladinMana: 0.41, Plenty: 0.67, Amulet: 0.14, Rage: 0.38, Element: 0.76,
	HealthPotion: 0.55, ManaPotion: 0.22, Bomb: 1.3,
	Summon: 3, Recall: 2, Channel: 0.95,
	Lasting: 0.35, Red: 1.13, Blue: 0.59, Green: 0.61,

	Close: 0.26, Alert: 6.8, Shadow: 0.37, Errand: 0.42, Distracted: 0.17, Together: 0.3, Step: 0.01, Trap: 1.8,
	Pinned: 0.074, Post: 0.4,
	Lair: 6, LootDetour: 4.6, ForgeDetour: 6.2,
	Deed: 2.6, Loot: 0.7, Forge: 0.81, Trade: 2.4, Spare: 1.22,
	Open: 3.2, OpenHurt: 7, OpenBusy: 0.87, OpenLate: 3.5, OpenSpawn: 1, OpenBeforeBoss: 0.8, Release: 1.3,

	FirstHealth: 0.33, FirstStrike: 0.42, FirstPaladin: 1.35, FirstNear: 0.38,

	Melee: 0.7, Magic: 1, Ranged: 1.08, RangerBow: 1.8, WizardWand: 1.5, Sidearm: 0.16,
	Shield: 1.9, MaxHealth: 0.94, MaxMana: 0.18, Speed: 0.38, Recovery: 1.16, Paid: 0.35,

	Junk:   0.3,
	Places: [...]float64{md.Alchemist: 3, md.GamblingDen: 2.5, md.Blacksmith: 2, md.Tavern: 1},

	Skills: map[string]float64{
		"flame-1": 3, "mend-1": 1.6, "rime-1": 2.4, "blink-1": 1.35,
		"zeal-1": 7.1, "bulwark-1": 1.8, "mercy-1": 1.5, "smite-1": 2.6,
		"fury-1": 3.9, "charge-1": 0.58, "taunt-1": 1.35, "second-wind-1": 2,
		"backstab-1": 4.9, "toxins-1": 1.34, "nightstalker-1": 2.3, "sleight-1": 1.7,
		"deadeye-1": 2.9, "steady-hand-1": 2.2, "piercing-1": 4.3, "skirmisher-1": 1.42,
		"flame-spirit-1": 1.38, "ice-spirit-1": 2.3, "tempest-1": 3.6, "stoneskin-1": 4.7,
	},
	Rank: 1.15,
}
