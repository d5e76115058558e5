package heroesout

// eventTopics gives the reference's topic for the events that are not about one card.
var eventTopics = map[EventKind]string{
	SatOut: "chronicle", Unlocked: "chronicle", ScenarioEnded: "goal", Eliminated: "elimination",
	TurnBegan: "turn", HeroesBegan: "guild", WaveBegan: "waves", BossDamaged: "boss",
	CardDrawn: "turn", CardDiscarded: "cards", CardDestroyed: "icons", CardFound: "icons", NothingFound: "icons", CardBuried: "refresh",
	Refused: "option-piggyback", Placed: "reinforcements", Moved: "moving",
	TokenPlaced: "resources", TokenTaken: "resources", PortalOpened: "portals", PortalClosed: "portals", RoomBuilt: "building",
	FlagRevealed: "token-flag", Attacked: "attacking", Wounded: "attacking", Defeated: "attacking", Defended: "defending",
	GuildJailed: "cells", Jailed: "cells", GuildBurned: "waves", GuildSeen: "guild", GuildBuried: "guild", NoneLeft: "guild",
	GuildShown: "guild-master", Upgraded: "guild-master",
	Summoned: "arrival", Caught: "arrival", Inspired: "inspiring", Activated: "inspiring",
	Waited: "enemies", Idled: "enemies", Charged: "enemies", Plundered: "treasure", Opened: "treasure",
	Counted: "goal", Exhausted: "inspiring", BossHealed: "boss",
}

// link is the anchor that explains an event. It names only cards that the event's line names too.
func (n narrator) link() string {
	switch n.Kind {
	case ScenarioBegan:
		return "scenario-" + n.Scenarios[n.Scenario].ID
	case ClanChosen, AbilityUsed, AbilityBorrowed, AllyFreed:
		return "clan-" + n.Clans[n.Clan].ID
	case RuleEnacted, RuleApplied:
		return "rule-" + n.RuleDefs[n.Rule].ID
	case BossEntered, BossCardDrawn:
		return "boss-" + n.Bosses[n.Boss].ID
	case Triggered, RoomOpened, RoomClosed:
		if n.Class != 0 {
			return "figure-" + n.Kinds[n.Class].ID
		}
		return "room-" + n.RoomDefs[n.Room].ID
	case GiftGiven:
		return "reward-" + n.Unlocks[n.rewards[SecretSanta]].ID
	case GuildRevealed:
		return "guild-" + n.GuildCards[n.Guild].FamilyDef.ID
	case RoomChanged:
		return "room-" + n.RoomDefs[n.Room].ID
	case Promoted:
		return "figure-" + n.Kinds[n.Kinds[n.Class].Epic].ID
	case CardPlayed, CardGained, CardDrawn, CardFound:
		if n.Cards[n.Card].Kind != NoKind {
			return "card-" + n.Cards[n.Card].ID
		}
	case ShowedOff, Unhurt, Healed, LayDown, StoodUp, Removed, Thrown, Forced:
		if n.Figure.Kind == 0 {
			return "token-" + n.Token.String()
		}
		return "figure-" + n.Def(&n.Figure).ID
	}
	switch {
	case n.Harm == TrapHarm, n.Token == Trap && n.Kind != Moved:
		return "traps"
	case n.Token > Trap && n.Kind != Moved:
		return "token-" + n.Token.String()
	case n.Kind == Attacked && n.Raids(&n.Figure):
		return "enemies"
	case n.Kind == Defeated && !n.IsEnemy(&n.Figure):
		return "clans"
	case n.Kind == Placed && n.Def(&n.Figure).Side != Monster:
		return "figure-" + n.Def(&n.Figure).ID
	}
	return eventTopics[n.Kind]
}
