// Package darkness is the rules of Massive Darkness 2 with the Four Horsemen. Comments cite the
// rulings, MD2-1 to MD2-45, that docs/massive-darkness-2.md lists. The quests' special rules are in quests/.
package darkness

import (
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/codec"
)

// Revision grows whenever a change to this package or to quests/ can change a game.
const Revision = 2

// Rules is the game with its content, party, scenario and options fixed.
type Rules struct {
	*Box
	// Party is the number of Heroes, so ranging over it visits them.
	Party      HeroID
	IsCampaign bool
	// OneShot is the quest, outside the campaign.
	OneShot Quest

	classes  [MaxPlayers]Class // those that options fix
	mixedIn  engine.Set[Enemy]
	drawnTop Enemy
	hooks    []Hooks // by Rule
	coverage coverage
}

// Game is a state with the rules that play it. Its exported queries only read the state, so a
// page or bot can ask them of a view (see Rules.At), one goroutine at a time.
type Game struct {
	State
	engine.Play[Option, Event]
	*Rules

	listing   listing
	distances distances
	routes    Routes
}

// At makes a game that stands at a view, for its queries. Assigning to its State moves it to another.
func (r *Rules) At(view *State) *Game { return &Game{State: *view, Rules: r} }

// NewGame makes a game for the engine to drive.
func (r *Rules) NewGame() engine.Game[State, Option, Event] { return &Game{Rules: r} }

// Current is the game's state.
func (g *Game) Current() *State { return &g.State }

// Engine is the game's link to its driver.
func (g *Game) Engine() *engine.Play[Option, Event] { return &g.Play }

// Reset makes a table with no Heroes yet.
func (r *Rules) Reset(s *State, chance engine.Rand) {
	*s = State{Chance: chance}
	s.Campaign.Next = r.OneShot
}

// Chance finds the state's generator.
func (*Rules) Chance(s *State) *engine.Rand { return &s.Chance }

// Round counts the rounds of every attempt.
func (*Rules) Round(s *State) int { return int(s.AllRounds) }

// Codec writes states, options and events by the content's ids.
func (r *Rules) Codec() *codec.Codec { return &r.codec }

// View is everything but the generator, since the party hides nothing and no deck has an order.
func (*Rules) View(s *State, _ engine.Seat, into *State) {
	*into = *s
	into.Chance = engine.Rand{}
}

// Guess has nothing to deal.
func (*Rules) Guess(*State, engine.Seat, *engine.Rand) {}

// Secrets is always none.
func (*Rules) Secrets(*State, engine.Seat) int { return 0 }

// Weigh is never needed, since the game opens no windows.
func (*Rules) Weigh(*State, engine.Seat, engine.Prompt, []Option) (engine.Urgency, []Option) {
	return engine.OwnTurn, nil
}

// Step plays the stage that the state names.
func (g *Game) Step() {
	g.listing.untold = false
	switch g.Stage {
	case ChoosingClasses:
		g.chooseClass()
	case Learning:
		g.learnSkill()
	case Arming:
		g.arm()
	case ChoosingQuest:
		g.chooseQuest()
	case Preparing:
		g.prepare()
	case RoundStart:
		g.startRound()
	case ChoosingHero:
		g.chooseHero()
	case HeroTurn:
		g.takeTurn()
	case Trading:
		g.trade()
	case EnemyPhase:
		g.enemyPhase()
	case LevelUpPhase:
		g.LevelUp(DarknessPhase)
	case DarknessPhase:
		g.darknessPhase()
	case Rewarding:
		g.reward()
	case Resting:
		g.rest()
	case InTown, InCamp:
		g.camp()
	}
	if g.gathers {
		g.checkGathered()
	}
	g.tellUntold()
}

func (g *Game) rng() *engine.Rand { return &g.State.Chance }

// ForParty picks the number for this many Heroes.
func (r *Rules) ForParty(numbers ByParty) int8 { return numbers[r.Party-1] }
