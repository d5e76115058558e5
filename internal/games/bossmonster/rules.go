// Package bossmonster is the rules of Boss Monster. Comments cite the rulings,
// BM-1 to BM-28, that docs/boss-monster.md lists.
package bossmonster

import (
	"fmt"
	"sync"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/codec"
)

// Revision grows whenever a change to this package can change a game.
const Revision = 1

// Rules is the game with its content, player count and variants fixed.
type Rules struct {
	*Box
	Variants
	Seats int

	heroesInUse Heroes
	coverage    coverage
	spareScales sync.Pool
}

// Load binds content and a resolved setup.
func Load(content []byte, setup engine.Setup) (*Rules, error) {
	if setup.Players < MinPlayers || setup.Players > MaxPlayers {
		return nil, fmt.Errorf("the game takes %d to %d players, not %d", MinPlayers, MaxPlayers, setup.Players)
	}
	box, err := loadBox(content)
	if err != nil {
		return nil, err
	}
	rules := box.bind(setup)
	if rules.IChooseYou && len(box.BossDefs) < 2*rules.Seats {
		return nil, fmt.Errorf("i_choose_you deals %d bosses, and this content has %d; leave it off, or add bosses", 2*rules.Seats, len(box.BossDefs))
	}
	return rules, nil
}

func (b *Box) bind(setup engine.Setup) *Rules {
	r := &Rules{Box: b, Seats: setup.Players}
	for _, v := range r.list() {
		*v.on = setup.Options[v.id] == "true"
	}
	for i, def := range b.HeroDefs {
		easy := !def.Epic && def.Health == easyHeroHealth
		if def.Players <= r.Seats && (!easy || !r.HardMode) {
			r.heroesInUse.Add(Hero(i + 1))
		}
	}
	r.planCoverage()
	return r
}

// Game is a state with the rules that play it.
type Game struct {
	State
	engine.Play[Option, Event]
	*Rules

	stock stock
}

// NewGame makes a game for the engine to drive.
func (r *Rules) NewGame() engine.Game[State, Option, Event] { return &Game{Rules: r} }

// Current is the game's state.
func (g *Game) Current() *State { return &g.State }

// Engine is the game's link to its driver.
func (g *Game) Engine() *engine.Play[Option, Event] { return &g.Play }

// Reset fills and shuffles the decks. A deck is a set, drawn from at random.
func (r *Rules) Reset(s *State, chance engine.Rand) {
	*s = State{Chance: chance}
	s.RoomDeck.Cards, s.SpellDeck.Cards = r.filters[Rooms], r.filters[Spells]
	for hero := range r.heroesInUse.All {
		s.heroDeck(r.heroes[hero]).Add(hero)
	}
	for seat := range Seat(r.Seats) {
		s.Order[seat] = seat
	}
	s.Standing = int8(r.Seats)
}

// Chance finds the state's generator.
func (*Rules) Chance(s *State) *engine.Rand { return &s.Chance }

// Round is the number of the turn, or 0 during setup.
func (*Rules) Round(s *State) int { return int(s.Turn) }

// Codec writes states, options and events by the content's ids.
func (r *Rules) Codec() *codec.Codec { return &r.codec }

// Step plays the stage that the state names.
func (g *Game) Step() {
	switch g.Stage {
	case DealingBosses:
		g.dealBosses()
	case DealingHands:
		g.dealHands()
	case Discarding:
		g.discardForClassic()
	case FirstRooms:
		g.placeFirstRooms()
	case Beginning:
		g.beginTurn()
	case Building:
		g.buildWindow()
	case Revealing:
		g.reveal()
	case Baiting:
		g.bait()
	case AtTheEntrance:
		g.entryWindow()
	case InTheDungeon:
		g.moveHero()
	case Ending:
		g.endTurn()
	}
}

// enter moves on to a stage. Everyone is told, since it shows in their views.
func (g *Game) enter(stage Stage, active Seat) {
	g.Stage, g.Active = stage, active
	g.tell(&Event{Kind: StageBegan, Seat: active, Stage: stage})
}

func (g *Game) tell(event *Event) {
	if g.stock.spoilt |= spoils[event.Kind]; !g.Unheard() {
		g.Emit(engine.Everyone, *event)
	}
}

// confide tells some seats of an event, and the rest of it without its card.
func (g *Game) confide(seats engine.Seats, event *Event) {
	if g.stock.spoilt |= spoils[event.Kind]; g.Unheard() {
		return
	}
	g.Emit(seats, *event)
	event.Spell, event.Card = g.cards[event.Card].Kind == Spell, Unknown
	g.Emit(seats.Others(), *event)
}
