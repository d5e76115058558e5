package tactics

// Scores are in hundredths of a soul, and shares in percent.
const (
	soul    = 100
	victory = 3000
	fallen  = 1000
	never   = -1 << 30
)

// The score. A rise is how much more the last soul or wound makes each one count.
const (
	firstSoul  = 80
	soulRise   = 40
	firstWound = 70
	woundRise  = 100
	rivalry    = 100 // share of the opponents' standing that counts against the bot
)

// The heroes to come.
const (
	patience      = 75  // share that a turn counts of the one before
	growth        = 100 // damage that a dungeon gains in a turn, in hundredths
	doubt         = 100 // spare damage that makes a kill sure, in hundredths
	doubtPerTurn  = 60
	comingWound   = 90
	townShare     = 80
	waitingShare  = 80
	lureTwoBehind = 5
	lureBehind    = 15
	lureLevel     = 35
	lureAhead     = 65
	lureTwoAhead  = 85
)

// The dungeon.
const (
	damagePoint      = 15
	enoughDamage     = 16
	roomInPlay       = 20
	levelUpShare     = 70
	newSlotBuild     = 90
	coveringBuild    = 40
	deathShare       = 50
	useShare         = 50
	triggerShare     = 70
	lostRoom         = 40
	secondActionRisk = 10
)

// The hand. A card is held at a share of its worth, or it would never be played.
const (
	spellShare    = 70
	roomShare     = 30
	misfitShare   = 50 // for an advanced room with nothing to cover
	spellFade     = 85
	roomFade      = 65
	printedDamage = 30
	printedIcon   = 15
	drawnSpell    = 50
	drawnRoom     = 20
	slotFiller    = 25 // an ordinary room for an empty slot
)
