package darkness

import "cmp"

// eventTopics gives the reference's topic for the events that no card or cause explains.
var eventTopics = map[EventKind]string{
	RoundBegan: "round", TurnBegan: "turn", EnemyPhaseBegan: "enemy-phase", DarknessAdvanced: "darkness", BagGrew: "treasure",
	Stepped: "moving", Placed: "moving", DoorOpened: "doors", TrapSprung: "traps", ActionLost: "turn", AbilityUsed: "abilities",
	Attacked: "attacking", Targeted: "targets", Rolled: "combat", Rerolled: "rerolls", CombatResolved: "combat", HeroWounded: "combat",
	Healed: "recover", ManaChanged: "combat", Afflicted: "conditions", KnockedOut: "knockout", Survived: "knockout", Revived: "knockout",
	AmuletTurned: "amulet", StanceTaken: "rage", Consecrated: "blessings", BlessingRaised: "blessings", ArrowDrawn: "arrows",
	TokensDrawn: "rogue-tokens", TokenSpent: "rogue-tokens", ElementRaised: "elements", Summoned: "elements", Vanished: "elements",
	AlreadyInPlay: "mobs", MinionsReturned: "mobs", EnemyStepped: "enemy-phase", EnemyFrozen: "conditions", EnemyWounded: "combat",
	Killed: "levels", XPGained: "levels", LeveledUp: "levels", MobMarked: "afflictions", WardBroken: "horsemen",
	ChestOpened: "treasure", Gave: "trade", HallEntered: "hall", CarouselTurned: "hall", RingFell: "hall",
	QuestWon: "goal", QuestLost: "goal", AchievementGained: "campaign", CampaignWon: "campaign", CampaignLost: "campaign",
	Readied: "campaign", TownReached: "town", PlaceVisited: "town",
}

var basicTopics = [basicCount]string{
	ByReaction: "reaction", ByFire: "conditions", ByFrost: "conditions", ByPoison: "conditions", ByPlague: "afflictions", ByFamine: "afflictions",
	BySpikeTrap: "traps", ByBearTrap: "traps", ByFountain: "recover", ByRecover: "recover", ByForge: "treasure", ByChest: "treasure",
	ByLoot: "treasure", ByArrow: "arrows", ByDarkness: "darkness", ByBossTrack: "track-boss", ByBossAction: "hall", ByCarousel: "hall",
	ByCollapse: "hall", ByReward: "campaign", ByJob: "town", ByTown: "town",
}

// link is the anchor that explains an event: the card that it is about, or that caused it, or else its rule.
func (s scribe) link() string {
	switch s.Kind {
	case ClassChosen:
		return "class-" + s.ClassDef(s.reader.View.Heroes[s.Hero].Class).ID
	case QuestBegan, Progressed, ObjectiveOpened, QuestTokenGained:
		return "quest-" + s.QuestDef(s.Quest).ID
	case Spawned, SpecialAction, EnemyHealed:
		return s.causeLink(Cause{Enemy: s.Enemy})
	case Armed, Found, Equipped, Unequipped, Discarded:
		return s.causeLink(Cause{Item: s.Item})
	case JobTaken, JobPaid:
		return "job-" + s.JobDef(Job(s.Index)).ID
	}
	return cmp.Or(basicTopics[s.What], s.causeLink(s.Cause), eventTopics[s.Kind])
}

func (b *Box) causeLink(c Cause) string {
	switch {
	case c.Skill != 0:
		return "skill-" + b.SkillDef(c.Skill).ID
	case c.Item != 0:
		return "item-" + b.ItemDef(c.Item).ID
	case c.Enemy != 0:
		return "enemy-" + b.EnemyDef(c.Enemy).ID
	case c.Punishment != 0:
		return "punishment-" + b.PunishmentDef(c.Punishment).ID
	case c.DoorCard != 0:
		return "door-" + b.DoorCardDef(c.DoorCard).ID
	case c.Rule != 0:
		return "rule-" + b.RuleDef(c.Rule).ID
	}
	return basicTopics[c.Basic]
}
