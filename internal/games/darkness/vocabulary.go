package darkness

// Ability is one thing that a card does: when, if what holds, at what cost, to whom, and what.
// One with a cost or that a Hero starts is used by choice, and the others apply by themselves.
type Ability struct {
	When Trigger `yaml:"when"`
	If   Needs   `yaml:"if"`
	// Quadrant makes it a spell, and Stance ties it to that stance.
	Quadrant int8   `yaml:"quadrant"`
	Stance   Stance `yaml:"stance"`
	// Blessing gives it to the Heroes in that token's Zone, instead of its owner.
	Blessing Blessing `yaml:"blessing"`
	// Token applies it once for each such token spent on the action.
	Token  Token `yaml:"token"`
	Limit  Limit `yaml:"limit"`
	Cost   Cost  `yaml:"cost"`
	Target Aim   `yaml:"target"`
	// Per multiplies the amounts by the Hero's tokens, counting at most Most of them.
	Per  Per    `yaml:"per"`
	Most int8   `yaml:"most"`
	Do   Effect `yaml:"do"`

	// Cause is the card that it is on.
	Cause Cause `yaml:"-"`
	// Optional is set if a Hero chooses to use it.
	Optional bool `yaml:"-"`
	triggers triggers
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
	triggerCount
)

// Names lists the triggers as content spells them.
func (Trigger) Names() []string {
	return []string{
		"now", "always", "free", "action", "consume", "any-action", "move", "step", "attack", "defense", "combat",
		"ally-defense", "ally-targeted", "arrow", "bullseye", "face", "paw", "after-paw", "after-attack", "after-defense",
		"turn-start", "turn-end", "falling", "chamber-filled",
	}
}

// triggers is a set of triggers.
type triggers uint32

func (set triggers) has(when Trigger) bool { return set>>when&1 != 0 }

const (
	// combatTriggers come before a combat's result is fixed.
	combatTriggers triggers = 1<<OnAttack | 1<<OnDefense | 1<<InCombat | 1<<OnAllyDefense | 1<<OnAllyTargeted | 1<<OnBullseye
	// startedTriggers are those that a Hero starts.
	startedTriggers triggers = 1<<Free | 1<<AsAction | 1<<Consume | 1<<OnAllyDefense | 1<<OnAllyTargeted | 1<<OnArrow
)

// Needs is conditions, all of which must hold. They are about the Hero concerned.
type Needs struct {
	// Magic holds in defense too, so that one spell can serve both ways.
	Magic        bool `yaml:"magic"`
	Ranged       bool `yaml:"ranged"`
	EnemyAttacks bool `yaml:"enemy-attacks"`
	// Wounded and Face look back at the combat: its defender took a Wound, or the Shadow die showed its Face.
	Wounded         bool `yaml:"wounded"`
	Face            bool `yaml:"face"`
	InShadow        bool `yaml:"in-shadow"`
	ShadowOrCompany bool `yaml:"shadow-or-company"`
	FirstMove       bool `yaml:"first-move"`
	NotRecovered    bool `yaml:"not-recovered"`
	NotBurning      bool `yaml:"not-burning"`
	NotFrozen       bool `yaml:"not-frozen"`
	NoMana          bool `yaml:"no-mana"`
	// Plague and Famine are the fewest tokens.
	Plague       int8 `yaml:"plague"`
	Famine       int8 `yaml:"famine"`
	HealthAtMost int8 `yaml:"health-at-most"`
}

// Cost is what a Hero pays.
type Cost struct {
	Mana       int8           `yaml:"mana"`
	Rage       int8           `yaml:"rage"`
	Elements   Tally[Element] `yaml:"elements"`
	AnyElement int8           `yaml:"any-element"`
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
)

// Names lists the aims as content spells them.
func (Aim) Names() []string {
	return []string{
		"self", "ally", "group-here", "group-near", "group-in-sight", "each-hero", "heroes-here", "healthiest", "each-mob", "new-mobs",
	}
}

// AtGroup reports whether its user picks a group.
func (a Aim) AtGroup() bool { return a >= AtGroupHere && a <= AtGroupInSight }

// Per is a count that multiplies an effect.
type Per uint8

// The counts. Half the Plague is rounded up, and pairs of it down.
const (
	Once Per = iota
	PerPlague
	PerFamine
	PerHalfPlague
	PerTwoPlague
)

// Names lists the counts as content spells them.
func (Per) Names() []string { return []string{"once", "plague", "famine", "half-plague", "two-plague"} }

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
	// It applies if AtLeast (or one) of Heroes meet If, and no Hero is at Unless. Range is what near means.
	Heroes  Whereabouts `yaml:"heroes"`
	AtLeast int         `yaml:"at-least"`
	If      Needs       `yaml:"if"`
	Unless  Whereabouts `yaml:"unless"`
	Range   int         `yaml:"range"`
	// ThinnedMobs makes it apply instead if a Mob within Range lacks Minions.
	ThinnedMobs bool   `yaml:"thinned-mobs"`
	Do          Effect `yaml:"do"`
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
