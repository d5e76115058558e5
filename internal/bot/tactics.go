package bot

import "github.com/lair/lair/internal/engine"

// Tactics is what search knows of one game. One value serves one search bot, so it may keep notes.
//
// For each question search calls Candidates. If there are several, each playout calls Begin, takes
// that candidate's option in a fork, has Play answer until Horizon says stop, and asks for Chances.
// Last it calls Chose. The states that it passes are guesses, which may be read whole.
type Tactics[S any, O, E comparable] interface {
	// Tuning is asked after Candidates, so it may depend on the question.
	Tuning() Tuning
	// Sandbox is the game that forks are played in. It is asked for once. Its steps must be the
	// rules' own, since each fork begins with a replay. Horizon and Play may deal its luck again.
	Sandbox() engine.Game[S, O, E]

	// Candidates appends the moves worth a search, at least one, the best first.
	// A lone candidate is taken without a search.
	Candidates(turn *engine.Turn[S, O], into []Candidate) []Candidate
	// Begin announces a playout of the candidate with this index.
	Begin(candidate int)
	// Play answers a playout's question for any seat. turn can be handed to a bot.
	Play(state *S, turn *engine.Turn[S, O]) int
	// Horizon is asked at each checkpoint of a playout whether it has gone far enough.
	// It must say so once a campaign's scenario is decided.
	Horizon(state *S) bool
	// Chances judges a game that is not over: in a campaign, its current or just decided scenario.
	// Charts call it too, at any question and without Candidates.
	Chances(state *S) engine.Chances
	// Chose announces the candidate taken, so that the tactics can follow its plan.
	Chose(candidate int)
}

// Candidate is a move to try. Several may begin with the same option, if they stand for different plans.
type Candidate struct {
	// Option is an index into the turn's options.
	Option int
	// Handicap is taken off the chance that its playouts show: the tactics' own doubt of it.
	Handicap float64
}

// Tuning fits search to a game.
type Tuning struct {
	// Playouts is how many plain search plays when it has no deadline.
	Playouts int
	// Doubt is the number of standard errors by which a candidate must beat the first.
	Doubt float64
	// Branch is the number of playouts that pass a later question before the tree grows there, and
	// tries other answers than Play's. With 0 it never does, which suits tactics that follow plans.
	Branch int
}

// Odds is close to math.Exp from -30 to 30, and unlike it gives the same bits on every machine.
func Odds(score float64) float64 {
	odds := 1 + float64(min(max(score, -30), 30)/(1<<16))
	for range 16 {
		odds = float64(odds * odds)
	}
	return odds
}

// Logistic turns a score into a chance, the same on every machine.
func Logistic(score float64) float64 {
	odds := Odds(score)
	return odds / (1 + odds)
}
