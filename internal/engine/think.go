package engine

import (
	"context"
	"errors"
	"time"
)

// Thinker is the part of a Match that bots answer. It may be used from any goroutine.
type Thinker interface {
	// BotChoice is Think with no limit and no memory.
	BotChoice(bot string, seat Seat, rng *Rand) (id string, err error)
	// Think gives a bot's choice, or ctx's error as soon as ctx is done.
	Think(ctx context.Context, bot string, seat Seat, how Thinking) (id string, err error)
	// Advise gives search's choice and estimate, from what seat knows.
	Advise(ctx context.Context, seat Seat, how Thinking) (Advice, error)
	// Estimate judges each seat's chances at a glance. It reads the true state, secrets
	// and all, so it is for games that are over. mind may be nil.
	Estimate(mind *Mind) ([]float64, error)
}

// Thinking is what a bot thinks with.
type Thinking struct {
	Rand *Rand
	// Deadline bounds plain search, which once it has passed answers with its tactics' first
	// choice. Without one it plays its game's usual number of playouts.
	Deadline time.Time
	// Mind may be nil.
	Mind *Mind
}

// Mind keeps a bot from one question to the next, with its plan and its memory. The zero
// Mind is ready. One serves one seat of one game, and one goroutine at a time.
type Mind struct {
	ruleset any
	name    string
	bot     any
}

// Advice is the option that search prefers, and the seat's chance of winning after it.
// In a campaign that is the chance of winning the current scenario.
type Advice struct {
	Option string  `json:"option"`
	Chance float64 `json:"chance"`
}

// ErrNoSearch is the answer of a game that has no search among its bots.
var ErrNoSearch = errors.New("this game has no bot that can give advice")

func (r *ruleset[S, O, E]) recall(mind *Mind, name string) (Bot[S, O], error) {
	if mind != nil && mind.ruleset == any(r) && mind.name == name {
		return mind.bot.(Bot[S, O]), nil
	}
	bot, err := r.bots.named(name)
	if mind != nil && err == nil {
		*mind = Mind{r, name, bot}
	}
	return bot, err
}

func (r *ruleset[S, O, E]) searcher(mind *Mind) (Searcher[S, O], error) {
	bot, _ := r.recall(mind, SearchBot)
	if searcher, ok := bot.(Searcher[S, O]); ok {
		return searcher, nil
	}
	return nil, ErrNoSearch
}

func (m *match[S, O, E]) BotChoice(bot string, seat Seat, rng *Rand) (string, error) {
	return m.Think(context.Background(), bot, seat, Thinking{Rand: rng})
}

func (m *match[S, O, E]) Think(ctx context.Context, name string, seat Seat, how Thinking) (string, error) {
	if options := m.position.Options(seat); len(options) == 1 {
		return m.rules.OptionID(options[0]), nil
	}
	bot, err := m.recall(how.Mind, name)
	if err != nil {
		return "", err
	}
	return m.ask(ctx, seat, how, bot.Choose)
}

func (m *match[S, O, E]) Advise(ctx context.Context, seat Seat, how Thinking) (advice Advice, err error) {
	searcher, err := m.searcher(how.Mind)
	if err != nil {
		return advice, err
	}
	id, err := m.ask(ctx, seat, how, func(turn *Turn[S, O]) (index int) {
		index, advice.Chance = searcher.Advise(turn)
		return index
	})
	advice.Option = id
	return advice, err
}

func (m *match[S, O, E]) ask(ctx context.Context, seat Seat, how Thinking, choose func(*Turn[S, O]) int) (id string, err error) {
	turn := m.position.Turn(ctx, seat, how.Rand)
	if turn.Deadline = how.Deadline; len(turn.Options) == 0 {
		return "", errors.New("the seat has nothing to decide")
	}
	if _, err = unwind(func() { id = m.rules.OptionID(turn.Options[choose(turn)]) }); err == nil {
		err = ctx.Err()
	}
	if err == nil {
		return id, nil
	}
	if how.Mind != nil {
		*how.Mind = Mind{} // it stopped in mid-thought
	}
	return "", err
}

func (m *match[S, O, E]) Estimate(mind *Mind) ([]float64, error) {
	searcher, err := m.searcher(mind)
	if err != nil {
		return nil, err
	}
	var chances Chances
	if result := m.position.Result; result != nil {
		chances = result.Chances()
	} else {
		state := m.position.State
		_, err = unwind(func() { chances = searcher.Estimate(&state) })
	}
	return chances[:m.players], err
}
