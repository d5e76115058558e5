package bossmonster

// eventTopics gives the reference's topic for each event that has a log line.
var eventTopics = map[EventKind]string{
	BossChosen: "setup", BossShown: "setup", Mulliganed: "mulligan", SetAside: "option-classic", DiscardSeeded: "option-seeded_discard",
	RoundBegan: "round", HeroArrived: "heroes",
	Drew: "cards", NothingToDraw: "cards", Reshuffled: "cards", Discarded: "cards", Recovered: "cards", Fetched: "cards",
	LookedAtHand: "cards", Stole: "cards", NothingToTake: "cards",
	Placed: "building", BuiltNothing: "building", Unplaced: "building", BuildingStopped: "building", ExtraPlacementGained: "building",
	Built: "reveal", LeveledUp: "level-up",
	Swapped: "destroying", Froze: "destroying", Thawed: "destroying", Destroyed: "destroying",
	RoomBoosted: "damage", DungeonBoosted: "damage", Armed: "damage", Hit: "damage", Hurt: "damage", Strengthened: "damage",
	SpellCast: "spells", Fizzled: "spells", RoomUsed: "abilities", Cancelled: "windows",
	Returned: "destroying", Weakened: "damage",
	TreasureDoubled: "bait", TreasureAdded: "bait", Lured: "bait", Stayed: "bait",
	Summoned: "adventure", EntranceBarred: "adventure", KeptOut: "adventure", SteppedIn: "adventure", TurnedBack: "adventure",
	Fled: "adventure", Restarted: "adventure",
	Died: "souls", Healed: "souls", Revived: "souls", Banished: "souls", Wounded: "wounds", Eliminated: "wounds",
	WonBySouls: "goal", WonBySurviving: "goal", WonOnScore: "ending", WonOnXP: "ending",
}

// link is the anchor that explains an event: the card that it is about, or that caused it, or else its rule.
// It reads only the event, in which a card that the reader may not see is Unknown.
func (r *Rules) link(e Event) string {
	card := e.Cause
	switch e.Kind {
	case HeroArrived:
		return "hero-" + r.heroes[e.Hero].ID
	case BossShown, Built, LeveledUp, SpellCast, RoomUsed:
		card = e.Card
	case Hit, Died:
		card = NoCard
	}
	if card == NoCard || card == Unknown {
		return eventTopics[e.Kind]
	}
	return r.cardLink(card)
}

func (r *Rules) cardLink(card Card) string { return "card-" + r.cards[card].ID }
