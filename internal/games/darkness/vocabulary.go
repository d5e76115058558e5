package darkness

// Ability is one thing that a card does: when, if what holds, at what cost, to whom, and what.
// One with a cost or that a Hero starts is used by choice, and the others apply by themselves.
type Ability struct {
	When     Trigger    `yaml:"when" doc:"When it applies. Left out, it is as its card is drawn or its space reached."`
	If       Needs      `yaml:"if" doc:"Conditions, all of which must hold."`
	Quadrant int8       `yaml:"quadrant" max:"4" doc:"Makes it the spell on that quadrant of the amulet."`
	Stance   Stance     `yaml:"stance" doc:"The Berserker's stance that it needs."`
	Blessing Blessing   `yaml:"blessing" doc:"Gives it to the Heroes in the Zone of that token of the Paladin's, instead of its owner."`
	Token    Token      `yaml:"token" doc:"Applies it once for each such token that the Rogue spent on the action."`
	Limit    Limit      `yaml:"limit" doc:"It works once in a turn, a round or a quest."`
	Cost     Cost       `yaml:"cost" doc:"What a Hero pays, by choice, to use it."`
	Target   Aim        `yaml:"target" doc:"Whom it affects. Left out, it is the Hero and the Enemy concerned."`
	Per      Per        `yaml:"per" doc:"Multiplies the amounts by the Hero's tokens, or by the Enemy figures in its Zone."`
	Most     int8       `yaml:"most" max:"99" doc:"The most that per counts."`
	Do       Effect     `yaml:"do" doc:"Actions and their amounts, done in order."`
	Spawn    []*Arrival `yaml:"spawn" doc:"Enemies that it brings, by name."`
	Place    []*Laying  `yaml:"place" doc:"Tokens that a special rule lays on the map."`
	Give     string     `yaml:"give" ref:"items" doc:"The id of an item that the Hero gains, if a copy is left."`

	// Cause is the card that it is on, and Way its place among the card's optional abilities, from 0.
	Cause Cause `yaml:"-"`
	Way   int8  `yaml:"-"`
	// Optional is set if a Hero chooses to use it.
	Optional bool `yaml:"-"`
	// Gift is the item that Give names.
	Gift     Item `yaml:"-"`
	triggers triggers
	// place counts its card's abilities from 1, and announced is set if the log tells that it applies.
	place          int8
	announced      bool
	charge         Charge
	giftName, path string
	// tokenName is what its quest, if it is a special rule's, calls the tokens that Heroes carry.
	tokenName string
}

// Arrival is an Enemy that an ability spawns.
type Arrival struct {
	EnemyID string `yaml:"enemy" ref:"mobs,monsters" doc:"The id of a Mob or a Roaming Monster."`
	At      Zone   `yaml:"at" doc:"Its Zone. Left out, it is where the trigger happened, or else the Roaming Monster Portal."`
	Carries bool   `yaml:"carries" doc:"It carries one of the quest's tokens, which its killer takes."`

	def *EnemyDef
}

// Laying is tokens that an ability lays on the map.
type Laying struct {
	Token Fixture `yaml:"token" doc:"The kind of token."`
	At    []Zone  `yaml:"at" doc:"The Zones that each get one."`
}

// Fixture is a kind of token that can be laid in play.
type Fixture uint8

// The fixtures.
const (
	NoFixture Fixture = iota
	ChestFixture
	GreaterChestFixture
	FountainFixture
	SpikeTrapFixture
	BearTrapFixture
)

// Names lists the fixtures as content spells them.
func (Fixture) Names() []string {
	return []string{"none", "chest", "greater-chest", "fountain", "spike-trap", "bear-trap"}
}

// Trigger is when an ability applies.
type Trigger uint8

// The triggers. Now is as its card is drawn or its space reached.
const (
	Now Trigger = iota
	Always
	Free
	AsAction
	Consume
	AnyAction
	OnMove
	OnStep
	OnAttack
	OnDefense
	InCombat
	OnAllyDefense
	OnAllyTargeted
	OnArrow
	OnBullseye
	OnFace
	OnPaw
	AfterPaw
	AfterAttack
	AfterDefense
	OnTurnStart
	OnTurnEnd
	OnFalling
	OnChamberFilled
	OnActivation
	OnSpawned
	OnKilled
	OnSetup
	OnRoundStart
	OnRoundEnd
	OnObjective
	OnProgress
	OnChestTaken
	OnDeed
	triggerCount
)

// Names lists the triggers as content spells them.
func (Trigger) Names() []string {
	return []string{
		"now", "always", "free", "action", "consume", "any-action", "move", "step", "attack", "defense", "combat",
		"ally-defense", "ally-targeted", "arrow", "bullseye", "face", "paw", "after-paw", "after-attack", "after-defense",
		"turn-start", "turn-end", "falling", "chamber-filled", "activation", "spawned", "killed",
		"setup", "round-start", "round-end", "objective", "progress", "chest-taken", "deed",
	}
}

// triggers is a set of triggers.
type triggers uint64

func (set triggers) has(when Trigger) bool { return set>>when&1 != 0 }

const (
	// combatTriggers come before a combat's result is fixed.
	combatTriggers triggers = 1<<OnAttack | 1<<OnDefense | 1<<InCombat | 1<<OnAllyDefense | 1<<OnAllyTargeted | 1<<OnBullseye
	pawTriggers    triggers = 1<<OnPaw | 1<<AfterPaw
	// startedTriggers are those that a Hero starts.
	startedTriggers triggers = 1<<Free | 1<<AsAction | 1<<Consume | 1<<OnAllyDefense | 1<<OnAllyTargeted | 1<<OnArrow
	// questTriggers are moments of a quest, at which its special rules apply once, rather than for each Hero.
	questTriggers triggers = 1<<OnSetup | 1<<OnRoundStart | 1<<OnRoundEnd | 1<<OnObjective | 1<<OnProgress | 1<<OnChestTaken | 1<<OnDeed |
		1<<OnChamberFilled | 1<<OnSpawned | 1<<OnKilled
)

// Needs is conditions, all of which must hold.
type Needs struct {
	Melee           bool   `yaml:"melee" doc:"The Hero attacks with a Melee weapon."`
	Magic           bool   `yaml:"magic" doc:"The Hero attacks with a Magic weapon. It also holds in any defense, so that one spell can serve both ways."`
	Ranged          bool   `yaml:"ranged" doc:"The Hero attacks with a Ranged weapon."`
	EnemyAttacks    bool   `yaml:"enemy-attacks" doc:"The Enemy is the attacker."`
	HeroAttacks     bool   `yaml:"hero-attacks" doc:"The Hero is the attacker."`
	Wounded         bool   `yaml:"wounded" doc:"After a combat: its defender took a Wound."`
	Face            bool   `yaml:"face" doc:"After a combat: the Shadow die showed its Face."`
	InShadow        bool   `yaml:"in-shadow" doc:"The Hero is in Shadow."`
	InLight         bool   `yaml:"in-light" doc:"The Hero is in Light."`
	ShadowOrCompany bool   `yaml:"shadow-or-company" doc:"The Hero is in Shadow, or shares its Zone with another."`
	FirstMove       bool   `yaml:"first-move" doc:"This is the turn's first Move action."`
	NotRecovered    bool   `yaml:"not-recovered" doc:"The Hero has not Recovered in this turn."`
	NotBurning      bool   `yaml:"not-burning" doc:"The Hero has no Fire."`
	NotFrozen       bool   `yaml:"not-frozen" doc:"The Hero has no Frost."`
	NoMana          bool   `yaml:"no-mana" doc:"The Hero has no Mana."`
	Carrying        bool   `yaml:"carrying" doc:"The Hero carries one of the quest's tokens."`
	Plague          int8   `yaml:"plague" max:"99" doc:"The Hero has at least so many Plague tokens."`
	Famine          int8   `yaml:"famine" max:"99" doc:"The Hero has at least so many Famine tokens."`
	HealthAtMost    int8   `yaml:"health-at-most" max:"99" doc:"The Hero has this much Health or less."`
	SetPieces       int8   `yaml:"set-pieces" max:"6" doc:"The Hero has equipped at least so many items of this item's set."`
	At              []Zone `yaml:"at" doc:"The Hero is in one of these Zones. At chamber-filled, one of them is in the Chamber."`

	Mob     bool   `yaml:"mob" doc:"The Enemy is a Mob."`
	Monster bool   `yaml:"monster" doc:"The Enemy is a Roaming Monster or a Horseman."`
	EnemyID string `yaml:"enemy" ref:"mobs,monsters,horsemen" doc:"The Enemy has this id."`

	Tiers     []int8 `yaml:"tiers" min:"1" max:"6" doc:"The tier is one of these: the card's on an Enemy, and otherwise the Dungeon Level's."`
	Heroes    int8   `yaml:"heroes" max:"6" doc:"The party has at least so many Heroes."`
	Objective int8   `yaml:"objective" max:"20" doc:"The open objective is this one, from 1."`
	FromRound int16  `yaml:"from-round" max:"500" doc:"It is this round or later."`
	Every     int16  `yaml:"every" max:"500" doc:"The round's number is a multiple of this."`

	// Zones is At as a set.
	Zones Zones `yaml:"-"`
	enemy *EnemyDef
	// some is set if there is any condition, and ofHero and ofEnemy if one is about them.
	some, ofHero, ofEnemy bool
}

// Cost is what a Hero pays.
type Cost struct {
	Mana       int8           `yaml:"mana" max:"20" doc:"Mana."`
	Rage       int8           `yaml:"rage" max:"20" doc:"The Berserker's Rage."`
	Elements   Tally[Element] `yaml:"elements" doc:"The Shaman's Elements, by name."`
	AnyElement int8           `yaml:"any-element" max:"20" doc:"So much of one Element of the Shaman's choice."`
}

// Limit is how often an ability works.
type Limit uint8

// The limits. The usual one is once in a combat, an action or, for a free ability, a turn.
const (
	Usual Limit = iota
	OnceATurn
	OnceARound
	OnceAQuest
)

// Names lists the limits as content spells them.
func (Limit) Names() []string { return []string{"usual", "turn", "round", "quest"} }

// Aim is whom an ability affects.
type Aim uint8

// The aims. By default it is the Hero concerned, and the Enemy in that Hero's combat.
const (
	AtSelf Aim = iota
	AtAlly
	AtGroupHere
	AtGroupNear
	AtGroupInSight
	AtEachHero
	AtHeroesHere
	AtHealthiest
	AtEachMob
	AtNewMobs
	AtEachEnemy
)

// Names lists the aims as content spells them.
func (Aim) Names() []string {
	return []string{
		"self", "ally", "group-here", "group-near", "group-in-sight", "each-hero", "heroes-here", "healthiest", "each-mob", "new-mobs",
		"each-enemy",
	}
}

// AtGroup reports whether its user picks a group.
func (a Aim) AtGroup() bool { return a >= AtGroupHere && a <= AtGroupInSight }

func (a Aim) atHeroes() bool { return a == AtAlly || a >= AtEachHero && a <= AtHealthiest }

// Per is a count that multiplies an effect.
type Per uint8

// The counts. Half the Plague is rounded up, and pairs of it down.
const (
	Once Per = iota
	PerPlague
	PerFamine
	PerHalfPlague
	PerTwoPlague
	PerCarried
	PerFigure
)

// Names lists the counts as content spells them.
func (Per) Names() []string {
	return []string{"once", "plague", "famine", "half-plague", "two-plague", "carried", "figure"}
}

// Effect is actions, done in order.
type Effect []Action

// Action is an operation and its amount: N plus P times the Enemy's power, or dice.
type Action struct {
	Op   Op
	N, P int
	Dice Pool
}

// Amount is the action's number at a power.
func (a *Action) Amount(power int) int { return a.N + a.P*power }

// Amount sums the effect's numbers for one operation.
func (e Effect) Amount(op Op, power int) (sum int) {
	for i := range e {
		if e[i].Op == op {
			sum += e[i].Amount(power)
		}
	}
	return sum
}

// Tactic is one of a Roaming Monster's conditions, and what it then does.
type Tactic struct {
	Heroes      Whereabouts `yaml:"heroes" doc:"It applies to the Heroes who are here."`
	AtLeast     int         `yaml:"at-least" max:"8" doc:"How many such Heroes it needs, if more than one."`
	If          Needs       `yaml:"if" doc:"What those Heroes must also meet."`
	Unless      Whereabouts `yaml:"unless" doc:"It does not apply while a Hero is here."`
	Range       int         `yaml:"range" max:"99" doc:"The steps that near means."`
	ThinnedMobs bool        `yaml:"thinned-mobs" doc:"It applies instead if a Mob within range lacks Minions."`
	Do          Effect      `yaml:"do" doc:"What the monster does, in order."`
}

// Whereabouts is where Heroes are, as an Enemy sees it.
type Whereabouts uint8

// The whereabouts.
const (
	Nowhere Whereabouts = iota
	Here
	Near
	InReach
	InSight
	Anywhere
)

// Names lists the whereabouts as content spells them.
func (Whereabouts) Names() []string {
	return []string{"nowhere", "here", "near", "in-reach", "in-sight", "anywhere"}
}
