// Package heroesout is the rules of Keep the Heroes Out! with Boss Battles. Comments
// cite the rulings, KHO-1 to KHO-38, that docs/keep-the-heroes-out.md lists.
package heroesout

import "github.com/lair/lair/internal/engine"

// Revision grows whenever a change to this package or to scenarios can change a game.
const Revision = 2

// Rules is the game with its content and setup fixed.
type Rules struct {
	*Box
	Settings

	chapters []plan
	coverage coverage
}

// Game is a state with the rules that play it.
type Game struct {
	State
	engine.Play[Option, Event]
	*Rules

	asked Seat // to whom Add offers
	// struck holds the targets of the attack icons under way.
	struck []Figure
	// depth counts the scripts and Boss cards under way.
	depth int
}

// NewGame makes a game for the engine to drive.
func (r *Rules) NewGame() engine.Game[State, Option, Event] { return &Game{Rules: r} }

// On makes a game of a copy of a state or a view, to ask the rules about it.
func (r *Rules) On(s *State) *Game { return &Game{State: *s, Rules: r} }

// Current is the game's state.
func (g *Game) Current() *State { return &g.State }

// Engine is the game's link to its driver.
func (g *Game) Engine() *engine.Play[Option, Event] { return &g.Play }

// Reset leaves all setup to the first step.
func (*Rules) Reset(s *State, chance engine.Rand) { *s = State{Chance: chance} }

// Chance finds the state's generator.
func (*Rules) Chance(s *State) *engine.Rand { return &s.Chance }

// Round counts turns, through a whole Chronicle.
func (*Rules) Round(s *State) int { return int(s.Round) }

// Step plays the stage that the state names.
func (g *Game) Step() {
	g.closeGaps()
	g.struck, g.depth = g.struck[:0], 0
	if g.Stage >= BeginningTurn {
		g.checkWave()
	}
	switch g.Stage {
	case Preparing:
		g.prepare()
	case ChoosingClans:
		g.chooseClan()
	case Dealing:
		g.deal()
	case Gifting:
		g.giveGift()
	case Placing:
		g.placeMonsters()
	case BeginningTurn:
		g.beginTurn()
	case PlayStep:
		g.playOnce()
	case HeroesPhase:
		g.nextGuildCard()
	case BossStep:
		g.finishTurn()
	}
}

func (g *Game) enter(stage Stage) {
	g.Stage = stage
	g.Tell(Event{})
}
