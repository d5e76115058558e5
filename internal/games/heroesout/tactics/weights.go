package tactics

// weights prices everything that the bot cares about. A point is about one icon well spent.
type weights struct {
	// Ruin stands for Lost where a loss is only a risk.
	Won, Lost, Ruin float64

	// An enemy hero costs Hero, more near the Vault or in it, and a share of that in the Cells.
	Hero, HeroNear, HeroInVault, HeroWound, Jailed, Pile float64
	// A monster is worth Monster, and Health for each hit that it can take. Absent is the cost of having none.
	Monster, Health, Absent, Web, Nap, Home, Exposed, Stranded, Fuel float64
	Treasure, Portal, Trap, MoreTraps, Choke, Bot                    float64

	// What a run of heroes costs: Threat scales it, and Crowd and Horde are the odds of two and four newcomers against one.
	Threat, Crowd, Horde, Advance, Vault, Siege, BossRun, Stir, Pace, Flood, Doom float64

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
	Preparing, Racing, Enduring, Drawn, Urgency, LateHero, Training float64

	// The search keeps CardBeam lines after each card, and IconBeam after each icon of a card.
	CardBeam, IconBeam int
}

var weight = weights{
	Won: 10000, Lost: -10000, Ruin: 400,

	Hero: 4.7, HeroNear: 2.4, HeroInVault: 2.6, HeroWound: 1.6, Jailed: 0.97, Pile: 0.17,
	Monster: 0.85, Health: 0.66, Absent: 2, Web: 0.38, Nap: 0.17, Home: 0.14, Exposed: 0.24, Stranded: 0.78, Fuel: 0.8,
	Treasure: 3.5, Portal: 1.6, Trap: 3, MoreTraps: 0.71, Choke: 0.38, Bot: 0.93,

	Threat: 0.55, Crowd: 0.17, Horde: 0.14, Advance: 0.7, Vault: 32, Siege: 1.3, BossRun: 0.54, Stir: 0.77, Pace: 0.93, Flood: 0.48, Doom: 80,

	Reach: 0.34, TeamReach: 0.33, Fade: 0.68, Hunt: 1.1,
	Haul: 0.62, Errand: 0.69, Fetch: 0.53, Second: 0.39, Prospect: 0.032,

	Melee: 1.4, Ranged: 1.4, Move: 1.7, Act: 0.85, Resource: 0.61, SetTrap: 2.4, OpenPortal: 1.2, Defend: 0.65, Arrive: 1.4,
	Choice: 0.35, Slaying: 1.9, Offering: 5.6,
	Deck: 0.63, Unplayed: 0.53, Kept: 0.45, Spent: 1.1, Refresh: 2.8, Insight: 1.4, Aim: 0.43, Shield: 0.3,

	Damage: 9.4, BossPull: 9, SwarmPull: 2.1, Healing: 0.72, Sacrifice: 16, Saved: 2.7, Shrine: 22, Delivery: 3.5, Unlock: 30, Build: 28,
	Rescue: 25, RescueStep: 2, Escape: 30, Ward: 5.2, Separate: 13, Toll: 2.4, StandBy: 1.1,

	Preparing: 2.6, Racing: 1.1, Urgency: 0.41, Training: 0.5, LateHero: 0.7, Enduring: -5.4, Drawn: 2.8,

	CardBeam: 7, IconBeam: 1,
}
