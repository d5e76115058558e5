package tactics

// weights prices everything that the bot cares about, in points. Most values were fitted by playing
// pairs of games with all weights nudged in opposite directions, so each is right only beside the others.
type weights struct {
	// Ruin stands for Lost where a loss is only a risk.
	Won, Lost, Ruin float64

	// A hero costs Hero, more near the Vault or in it, for each further wound that it can take and for
	// each other in its Pile. Jailed scales that in the Cells, and LateHero in wave 2.
	Hero, HeroNear, HeroInVault, HeroWound, Pile, Jailed, LateHero float64
	// A monster is worth Monster, and Health for each hit that it can take, with more at Home near the
	// Vault and beside the Fuel of its ability, and less where it is Exposed to arrivals or Stranded from its Overlord.
	Monster, Health, Home, Fuel, Exposed, Stranded, Web, Nap, Bot float64
	// Absent is the cost of having no monster, and LastAmbush that of destroying the last way back.
	Absent, LastAmbush float64
	// Each trap in a room is worth MoreTraps times the one before, and more at a Choke that heroes must pass.
	Treasure, Portal, Trap, MoreTraps, Choke float64

	// Threat scales the harm of runs. Crowd is the odds of two newcomers against one, which Pace raises when a
	// phase has more cards, and Horde of four against two. BossRun and Stir weigh the runs of the Boss step.
	Threat, Crowd, Pace, Horde, BossRun, Stir float64
	// A run costs Advance for each hero's step, Siege if it falls short in the Vault, and Vault if it does not.
	// Flood prices all that reaches the Vault together, and Doom a loss that is nearly sure.
	Advance, Siege, Vault, Flood, Doom float64

	// Reach is the credit for work in the room of one's own monster, and TeamReach of anyone's. It
	// keeps the share Fade with each step away. Hunt and Fetch say how much work heroes and tokens are.
	Reach, TeamReach, Fade, Hunt, Fetch float64
	// Haul and Errand are what a token keeps of its worth for each step from crafting, or from a goal. Second
	// scales a second token for one room, and Prospect is crafting's worth a draw with nothing good on offer.
	Haul, Errand, Second, Prospect float64

	// What icons are worth on a card. Choice is the share of its other sides that counts. Attacks are worth Slaying
	// times more when an enemy must fall to them, and a card that a goal wants discarded gains Offering.
	Melee, Ranged, Move, Act, Resource, SetTrap, OpenPortal, Defend, Arrive, Choice, Slaying, Offering float64
	// Deck scales what better cards will earn. The next scale a card that is still Unplayed, Kept for the
	// next turn, Spent out of turn, Drawn at the Cells, or held with good Aim at a goal.
	Deck, Unplayed, Kept, Spent, Drawn, Aim float64
	// The worth of keeping a defence, an offering, or a card to refresh the offer with, and of drawing early.
	Shield, Saved, Refresh, Insight float64

	// Slaying: a wound, which Urgency raises as time runs short, a monster or a swarm near the enemy, and wounds
	// that it may heal. Training is how much a tougher enemy raises the worth of attacks and of wave 1's time.
	Damage, Urgency, BossPull, SwarmPull, Healing, Training float64
	// Feed is the token that keeps a Boss card from resolving a Guild card. A completed portal costs Sprout for each that summons on it.
	Feed, Sprout float64
	// The other goals, by kind. Shrine is the work in the room of a Sacrifice, and Toll the cost of ending a turn by the token to Separate.
	Sacrifice, Shrine, Delivery, Unlock, Build, Rescue, RescueStep, Escape, Ward, Separate, Toll, StandBy float64

	// A Guild card left is worth Preparing in wave 1 and Racing in wave 2, or Enduring if time is on the players' side.
	Preparing, Racing, Enduring float64

	// Greedy keeps CardBeam lines after each card, and IconBeam after each icon of a card.
	CardBeam, IconBeam int
}

var weight = weights{
	Won: 10000, Lost: -10000, Ruin: 45,

	Hero: 14, HeroNear: 1.8, HeroInVault: 4.2, HeroWound: 1.6, Pile: 0.21, Jailed: 0.95, LateHero: 0.5,
	Monster: 0.92, Health: 0.57, Home: 0.1, Fuel: 1.2, Exposed: 0.41, Stranded: 0.78, Web: 0.27, Nap: 0.17, Bot: 0.84,
	Absent: 2.3, LastAmbush: 22,
	Treasure: 3.7, Portal: 1.2, Trap: 3, MoreTraps: 0.69, Choke: 0.72,

	Threat: 0.45, Crowd: 0.14, Pace: 0.79, Horde: 0.13, BossRun: 0.72, Stir: 1.1,
	Advance: 0.73, Siege: 1.1, Vault: 25, Flood: 0.22, Doom: 40,

	Reach: 0.41, TeamReach: 0.21, Fade: 0.61, Hunt: 0.98, Fetch: 0.65,
	Haul: 0.59, Errand: 0.65, Second: 0.33, Prospect: 0.03,

	Melee: 1.5, Ranged: 1.5, Move: 1.4, Act: 0.78, Resource: 0.37, SetTrap: 3, OpenPortal: 1.3, Defend: 0.63, Arrive: 1.4,
	Choice: 0.4, Slaying: 1.8, Offering: 6.8,
	Deck: 0.98, Unplayed: 0.25, Kept: 0.29, Spent: 1.3, Drawn: 3.3, Aim: 0.36,
	Shield: 0.19, Saved: 2.9, Refresh: 3.2, Insight: 1.1,

	Damage: 7.5, Urgency: 0.3, BossPull: 12, SwarmPull: 2.9, Healing: 0.69, Training: 0.29,
	Feed: 60, Sprout: 1.3,
	Sacrifice: 27, Shrine: 37, Delivery: 5.3, Unlock: 28, Build: 19, Rescue: 20, RescueStep: 2.2,
	Escape: 36, Ward: 15, Separate: 38, Toll: 2.2, StandBy: 1.1,

	Preparing: 1.8, Racing: 1.1, Enduring: -4.4,

	CardBeam: 8, IconBeam: 1,
}
