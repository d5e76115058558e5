package tactics

// Scores are in hundredths of a soul, and shares in percent. The weights come from
// self-play, rounded towards caution: a pure racer would shrug off its first wounds.
const (
	soul    = 100
	victory = 3000
	fallen  = 1000
	never   = -1 << 30
)

// The score. A rise is how much more the last soul or wound makes each one count.
const (
	firstSoul  = 70
	soulRise   = 50
	firstWound = 35
	woundRise  = 60
	rivalry    = 85 // share of the opponents' standing that counts against the bot
)

// The heroes to come.
const (
	patience      = 50  // share that a turn counts of the one before
	growth        = 170 // damage that a dungeon gains in a turn, in hundredths
	doubt         = 150 // spare damage that makes a kill sure, in hundredths
	doubtPerTurn  = 90
	comingWound   = 80
	townShare     = 80
	waitingShare  = 100
	lureTwoBehind = 5
	lureBehind    = 15
	lureLevel     = 35
	lureAhead     = 75
	lureTwoAhead  = 90
)

// The dungeon.
const (
	damagePoint      = 20
	enoughDamage     = 13
	roomInPlay       = 20
	levelUpShare     = 65
	newSlotBuild     = 100
	coveringBuild    = 45
	deathShare       = 45
	useShare         = 90
	triggerShare     = 70
	lostRoom         = 40
	secondActionRisk = 10
	usualMeasure     = 2 // the wounds, monsters or the like that multiply an amount
)

// The hand. A card is played only when it gains more than it is held at, and
// each further card of a kind is held at a fading share of the one before.
const (
	spellShare    = 105
	roomShare     = 30
	misfitShare   = 35 // for an advanced room with nothing to cover
	spellFade     = 85
	roomFade      = 60
	printedDamage = 25
	printedIcon   = 15
	drawnSpell    = 60
	drawnRoom     = 20
	slotFiller    = 50 // an ordinary room for an empty slot
)
