package tactics

// weights prices everything that the bot cares about. A point is about one icon well spent.
type weights struct {
	Won, Lost float64

	// An enemy hero costs Hero, more near the Vault or in it, and a share of that in the Cells.
	Hero, HeroNear, HeroInVault, HeroWound, Jailed, Pile float64
	// A monster is worth Monster, and Health for each hit that it can take. Absent is the cost of having none.
	Monster, Health, Absent, Web, Nap, Home, Exposed, Stranded, Fuel float64
	Treasure, Portal, Trap, MoreTraps, Choke, Bot                    float64

	// What a run of heroes costs: Threat scales it, and Crowd and Horde are the odds of two and four newcomers against one.
	Threat, Crowd, Horde, Advance, Vault, Siege, BossRun, Stir, Pace, Flood float64

	// Reach is the share of a room's work credited to a monster in it, which fades with each step away.
	Reach, TeamReach, Fade, Hunt float64
	// Haul and Errand are what a token keeps of its worth for each step from crafting, or from a goal.
	Haul, Errand, Fetch, Second, Prospect float64

	// What icons are worth on a card. Attacks are worth Slaying times more when a boss must fall to them.
	Melee, Ranged, Move, Act, Resource, SetTrap, OpenPortal, Defend, Arrive, Choice, Slaying, Offering float64
	// Deck scales what better cards will earn. Unplayed and Kept price a card in hand, during and after a turn.
	Deck, Unplayed, Kept, Spent, Refresh, Insight, Aim, Shield float64

	// The goals.
	Damage, BossPull, SwarmPull, Healing, Sacrifice, Saved, Shrine, Delivery, Unlock, Build float64
	Rescue, RescueStep, Escape, Ward, Separate, Toll, StandBy                               float64

	// A Guild card left is worth Preparing in wave 1 and Racing in wave 2, or Enduring if time is on the players' side.
	Preparing, Racing, Enduring, Drawn, Urgency, LateHero float64

	// The search keeps CardBeam lines after each card, and IconBeam after each icon of a card.
	CardBeam, IconBeam float64
}

var weight = weights{
	Won: 10000, Lost: -10000,

	Hero: 3.2, HeroNear: 1.9, HeroInVault: 2.2, HeroWound: 1.4, Jailed: 0.65, Pile: 0.38,
	Monster: 0.69, Health: 0.82, Absent: 2.5, Web: 0.48, Nap: 0.23, Home: 0.15, Exposed: 0.3, Stranded: 0.7, Fuel: 1,
	Treasure: 2.3, Portal: 1.6, Trap: 2.7, MoreTraps: 0.75, Choke: 0.5, Bot: 0.84,

	Threat: 0.54, Crowd: 0.18, Horde: 0.16, Advance: 0.69, Vault: 50, Siege: 1.8, BossRun: 0.8, Stir: 0.89, Pace: 0.83, Flood: 0.7,

	Reach: 0.29, TeamReach: 0.3, Fade: 0.54, Hunt: 1.3,
	Haul: 0.63, Errand: 0.76, Fetch: 0.41, Second: 0.6, Prospect: 0.03,

	Melee: 1.5, Ranged: 1.2, Move: 1.1, Act: 0.73, Resource: 0.59, SetTrap: 1.4, OpenPortal: 1.1, Defend: 0.74, Arrive: 1.5,
	Choice: 0.35, Slaying: 1.5, Offering: 5.7,
	Deck: 0.73, Unplayed: 0.59, Kept: 0.5, Spent: 0.92, Refresh: 2.5, Insight: 1.2, Aim: 0.32, Shield: 0.3,

	Damage: 6.6, BossPull: 8.9, SwarmPull: 2, Healing: 0.78, Sacrifice: 18, Saved: 2.8, Shrine: 18, Delivery: 3.3, Unlock: 32, Build: 29,
	Rescue: 21, RescueStep: 3.1, Escape: 27, Ward: 5.1, Separate: 12, Toll: 1.7, StandBy: 1.2,

	Preparing: 2.8, Racing: 0.9, Urgency: 0.37, LateHero: 1.1, Enduring: -3.2, Drawn: 1.7,

	CardBeam: 2, IconBeam: 2,
}
