package heroesout

import "slices"

// Script is an effect written in content: some actions, if some conditions hold, or else others.
type Script struct {
	If   []Condition `yaml:"if" doc:"Conditions that must all hold."`
	Do   []Action    `yaml:"do" doc:"What happens, in order."`
	Else []Action    `yaml:"else" doc:"What happens instead when a condition fails."`
}

// Written reports whether there is anything to do.
func (s *Script) Written() bool { return len(s.Do)+len(s.Else) > 0 }

// Actions yields every action, however deep.
func (s *Script) Actions(yield func(*Action) bool) { _ = walk(s.Do, yield) && walk(s.Else, yield) }

func walk(actions []Action, yield func(*Action) bool) bool {
	for i := range actions {
		if a := &actions[i]; !yield(a) || !walk(a.Then, yield) || !walk(a.Else, yield) {
			return false
		}
	}
	return true
}

// Doing is the name of a built-in effect or an icon, or else a list of actions.
type Doing struct {
	Name    string
	Actions []Action
}

// Trigger is a script and its moment. Its figure and room narrow a moment that has them.
type Trigger struct {
	When   Moment `yaml:"when" doc:"The moment at which it happens."`
	Whom   `yaml:",inline"`
	Room   Room `yaml:"room" doc:"Only in this room. For a moment that has no room, this one is here."`
	Script `yaml:",inline"`

	// A trigger belongs to a rule or to a kind of figure. path is where content has it.
	rule   Rule
	bearer Kind
	path   string
}

// Where selects rooms. With nothing set it is here, or the whole dungeon if the moment has no room.
type Where struct {
	Room    Room     `yaml:"room" doc:"This room."`
	In      Area     `yaml:"in" doc:"A part of the dungeon."`
	Type    RoomType `yaml:"type" doc:"Only the rooms of this type."`
	Holding Token    `yaml:"holding" doc:"Only the rooms where this token lies."`
	With    Kind     `yaml:"with" doc:"Only the rooms where this figure stands."`
	Pick    Pick     `yaml:"pick" doc:"Narrows the rooms to one."`
}

// Given reports whether the rooms are anything but the default.
func (w *Where) Given() bool { return *w != Where{Pick: w.Pick} }

// Whom selects figures.
type Whom struct {
	Figure Kind `yaml:"figure" doc:"Figures of this kind. A class includes its Epic heroes."`
	Who    Who  `yaml:"who" doc:"Figures by their part in the game."`
}

// Given reports whether any figures are named.
func (w Whom) Given() bool { return w != Whom{} }

// Count is a number read off the table: of a token, of figures, on a counter, or a measure.
type Count struct {
	Token   Token `yaml:"token" doc:"Counts this token in the rooms."`
	Whom    `yaml:",inline"`
	Counter Counter `yaml:"counter" doc:"Reads this counter."`
	Of      Measure `yaml:"of" doc:"Reads this measure."`
	Where   `yaml:",inline"`
}

// Condition is true while a count is within its bounds. With no bound the count must be 1 or more.
type Condition struct {
	Count   `yaml:",inline"`
	AtLeast *int8 `yaml:"at-least" doc:"The count is this or more."`
	AtMost  *int8 `yaml:"at-most" doc:"The count is this or less."`
}

// Action is one step of a script.
type Action struct {
	If        []Condition `yaml:"if" doc:"Conditions that must all hold."`
	Action    Deed        `yaml:"action" doc:"What is done. Leave it out for a plain if, then and else."`
	N         int8        `yaml:"n" doc:"How many, or how much. It is 1 unless given."`
	Per       *Count      `yaml:"per" doc:"Multiplies n by a count."`
	All       bool        `yaml:"all" doc:"Takes or moves every such token, or heals every wound."`
	Token     Token       `yaml:"token" doc:"The token that is put, taken or moved."`
	Whom      `yaml:",inline"`
	One       bool `yaml:"one" doc:"Only one of the figures, which the players choose."`
	Where     `yaml:",inline"`
	To        *Where   `yaml:"to" doc:"Where a move ends, at once."`
	Toward    *Where   `yaml:"toward" doc:"What a move takes n steps toward. With neither this nor to, it is the Vault."`
	Exhausted bool     `yaml:"exhausted" doc:"A summoned enemy is placed exhausted, and meets no trap."`
	Players   Players  `yaml:"players" doc:"Who draws, discards, destroys or gains: the player who acts if there is one, and otherwise everyone."`
	Kind      CardKind `yaml:"kind" doc:"The kind of card that is gained."`
	Into      RoomType `yaml:"into" doc:"The type that a room is given."`
	Counter   Counter  `yaml:"counter" doc:"The counter that is changed."`
	Then      []Action `yaml:"then" doc:"What follows if the action did anything."`
	Else      []Action `yaml:"else" doc:"What follows if a condition failed, or the action did nothing."`

	// number is its place in the box's list, by which a state names the action that it asks about.
	number int16
	// ending replaces the usual one of a win or a loss.
	ending Ending
}

// Immunity keeps some enemies from all damage while its conditions hold. Here is the enemy's room.
type Immunity struct {
	Whom `yaml:",inline"`
	If   []Condition `yaml:"if" doc:"Conditions that must all hold."`
}

// Aim is a goal written in content.
type Aim struct {
	Aim     GoalKind `yaml:"aim" doc:"What the players should bring about."`
	Token   Token    `yaml:"token" doc:"The token that it is about."`
	Figure  Kind     `yaml:"figure" doc:"The figures that it is about."`
	Room    Room     `yaml:"room" doc:"Its room: the boss's unless given."`
	Kind    CardKind `yaml:"kind" doc:"The kind of card to sacrifice."`
	N       int8     `yaml:"n" doc:"How many. It is 1 unless given."`
	Decides bool     `yaml:"decides" doc:"Meeting a deliver or slay goal wins, and running out of time first loses. Failing a keep-out or protect goal loses."`
	Vital   bool     `yaml:"vital" doc:"Tells bots that the game hangs on it, through other rules."`
}

// CounterDef describes a number that scripts keep. It starts at 0 in each scenario.
type CounterDef struct {
	Entry `yaml:",inline"`
}

// Moment is when a trigger happens.
type Moment uint8

// The moments. Those from Arrives to Attacks have a figure, and those from Arrives on a room.
const (
	NoMoment Moment = iota
	Begins
	TurnBegins
	TurnEnds
	HeroesDone
	BeforeBossCard
	AfterBossCard
	WaveEnds
	TimeUp
	Ever
	OnCard
	Arrives
	IsHurt
	Falls
	Attacks
	IsPlundered
	RoomUsed
	OnAct
	OnFree
	momentCount
)

// Names lists the moments.
func (Moment) Names() []string {
	return []string{
		"none", "begins", "turn-begins", "turn-ends", "heroes-done", "before-boss-card", "after-boss-card", "wave-ends", "time-up", "ever",
		"card", "arrives", "hurt", "defeated", "attacks", "plundered", "room-used", "act", "free",
	}
}
func (m Moment) String() string  { return m.Names()[m] }
func (m Moment) hasFigure() bool { return m >= Arrives && m <= Attacks }
func (m Moment) hasRoom() bool   { return m >= Arrives }

// Area is a part of the dungeon.
type Area uint8

// The areas.
const (
	NoArea Area = iota
	Here
	NextDoor
	WithBoss
	BesideBoss
	Everywhere
	OpenPortals
	Treasured
	Guarded
	Unguarded
	Raided
)

// Names lists the areas.
func (Area) Names() []string {
	return []string{"none", "here", "next-door", "boss-room", "beside-boss", "everywhere", "portals", "treasures", "guarded", "unguarded", "raided"}
}

// Pick is how one room is taken from several.
type Pick uint8

// The picks. Nearest and Farthest go by passages from the Vault.
const (
	EachRoom Pick = iota
	Chosen
	AtRandom
	NearestRoom
	FarthestRoom
)

// Names lists the picks.
func (Pick) Names() []string { return []string{"each", "chosen", "random", "nearest", "farthest"} }

// Who is some figures, by their part in the game.
type Who uint8

// The parts. It is the figure that the moment is about.
const (
	Whoever Who = iota
	It
	TheBoss
	TheHeroes
	TheEnemies
	TheMonsters
)

// Names lists the parts.
func (Who) Names() []string { return []string{"none", "it", "boss", "heroes", "enemies", "monsters"} }

// Players is whose cards an action is about.
type Players uint8

// The choices of players.
const (
	UsualPlayers Players = iota
	EveryPlayer
	ActivePlayer
	PlayersThere
)

// Names lists the choices of players.
func (Players) Names() []string { return []string{"none", "everyone", "active", "there"} }

// Measure is a number that the game keeps.
type Measure uint8

// The measures.
const (
	NoMeasure Measure = iota
	OfRooms
	OfTreasure
	OfWave
	OfTurn
	OfPlayers
	OfGuildCards
	OfBossHealth
)

// Names lists the measures.
func (Measure) Names() []string {
	return []string{"none", "rooms", "treasure", "wave", "turn", "players", "guild-cards", "boss-health"}
}

// Deed is what an action does.
type Deed uint8

// The deeds, by what they are done to: rooms, figures, players, and the game.
const (
	NoDeed Deed = iota
	DoPut
	DoTake
	DoSummon
	DoOpenPortal
	DoClosePortal
	DoOpenRoom
	DoCloseRoom
	DoRetype
	DoOpenTreasure

	DoMove
	DoRemove
	DoDamage
	DoHeal
	DoWake
	DoExhaust
	DoCharge
	DoAttack
	DoShoot

	DoDraw
	DoDiscard
	DoDestroy
	DoGain

	DoResolveGuild
	DoJail
	DoBurn
	DoBossCard
	DoPromote
	DoCount
	DoReset
	DoWin
	DoLose
)

// Names lists the deeds.
func (Deed) Names() []string {
	return []string{
		"none", "put", "take", "summon", "open-portal", "close-portal", "open-room", "close-room", "retype", "open-treasure",
		"move", "remove", "damage", "heal", "wake", "exhaust", "charge", "attack", "shoot",
		"draw", "discard", "destroy", "gain",
		"resolve-guild", "jail", "burn", "boss-card", "promote", "count", "reset", "win", "lose",
	}
}
func (d Deed) String() string { return d.Names()[d] }

// Noun is what messages call a deed.
func (Deed) Noun() string { return "action" }

func (a *Action) onRooms() bool {
	return a.Action >= DoPut && a.Action <= DoOpenTreasure || a.Action == DoMove && a.Token != NoToken
}
func (a *Action) onFigures() bool { return a.Action >= DoMove && a.Action <= DoShoot && !a.onRooms() }
func (a *Action) onPlayers() bool { return a.Action >= DoDraw && a.Action <= DoGain }

// Decisive reports whether a script can hurt the boss or win the game.
func (s *Script) Decisive() bool {
	return slices.ContainsFunc(slices.Collect(s.Actions), func(a *Action) bool {
		return a.Action == DoWin || a.Action == DoDamage && a.Who == TheBoss
	})
}
