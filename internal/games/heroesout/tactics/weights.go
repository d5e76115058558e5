package tactics

// weights prices everything that the bot cares about. A point is about one icon well spent.
type weights struct {
	Won, Lost float64

	// An enemy hero costs Hero, more near the Vault or in it, and a share of that in the Cells.
	Hero, HeroNear, HeroInVault, HeroWound, Jailed float64
	// A monster is worth Monster, and Health for each hit that it can take. Absent is the cost of having none.
	Monster, Health, Absent, Web, Nap float64
	Treasure, Portal, Trap, Bot       float64

	// What a run of heroes costs: Threat scales it, and Crowd and Horde are the odds of two and four newcomers against one.
	Threat, Crowd, Horde, Advance, Vault, Siege, BossRun float64

	// Reach is the share of a room's work credited to a monster in it, which fades with each step away.
	Reach, Fade, Hunt float64
	// Haul and Errand are what a token keeps of its worth for each step from crafting, or from a goal.
	Haul, Errand, Fetch float64

	// What icons are worth on a card. Attacks are worth Slaying times more when a boss must fall to them.
	Melee, Ranged, Move, Act, Resource, SetTrap, OpenPortal, Defend, Arrive, Choice, Slaying, Offering float64
	// Deck scales what better cards will earn. Unplayed and Kept price a card in hand, during and after a turn.
	Deck, Unplayed, Kept, Spent, Refresh float64

	// The goals.
	Damage, BossPull, SwarmPull, Healing, Sacrifice, Saved, Shrine, Delivery, Unlock, Build float64
	Rescue, RescueStep, Escape, Ward, Separate, Toll, StandBy                               float64

	// A Guild card left is worth Preparing in wave 1 and Racing in wave 2, or Enduring if time is on the players' side.
	Preparing, Racing, Enduring, Drawn float64

	// The search keeps CardBeam lines after each card, and IconBeam after each icon of a card.
	CardBeam, IconBeam float64
}

var weight = weights{
	Won: 10000, Lost: -10000,

	Hero: 2.2, HeroNear: 1.5, HeroInVault: 2, HeroWound: 1.6, Jailed: 0.5,
	Monster: 0.8, Health: 1, Absent: 4, Web: 0.6, Nap: 0.3,
	Treasure: 1.2, Portal: 1.5, Trap: 1.4, Bot: 1,

	Threat: 1, Crowd: 0.3, Horde: 0.06, Advance: 0.4, Vault: 150, Siege: 2, BossRun: 0.8,

	Reach: 0.3, Fade: 0.55, Hunt: 0.7,
	Haul: 0.68, Errand: 0.8, Fetch: 0.6,

	Melee: 1.2, Ranged: 1.4, Move: 0.8, Act: 0.8, Resource: 0.6, SetTrap: 1.2, OpenPortal: 1, Defend: 0.8, Arrive: 1.2,
	Choice: 0.2, Slaying: 1.5, Offering: 6,
	Deck: 1, Unplayed: 0.7, Kept: 0.4, Spent: 0.8, Refresh: 3,

	Damage: 5, BossPull: 12, SwarmPull: 2, Healing: 0.8, Sacrifice: 14, Saved: 4, Shrine: 25, Delivery: 4, Unlock: 50, Build: 30,
	Rescue: 14, RescueStep: 3, Escape: 30, Ward: 6, Separate: 10, Toll: 1.5, StandBy: 1.5,

	Preparing: 5, Racing: 4, Enduring: -2, Drawn: 1,

	CardBeam: 2, IconBeam: 2,
}
