package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lair/lair/internal/names"
)

// SearchBot names the Searcher among a game's bots. "search:N" fixes its playouts.
const SearchBot = "search"

// MostPlayouts is the largest N in "search:N".
const MostPlayouts = 100_000

// Bot spells a bot's name as the game does.
func (d *Definition) Bot(typed string) (string, error) { return spellBot("bot", typed, d.Bots) }

// Player spells who may hold a seat: Human, OpenSeat or a bot.
func (d *Definition) Player(typed string) (string, error) {
	return spellBot("player or bot", typed, slices.Concat([]string{Human, OpenSeat}, d.Bots))
}

func spellBot(kind, typed string, known []string) (string, error) {
	name, count, counted := strings.Cut(typed, ":")
	index, err := names.Find(kind, name, known)
	switch {
	case err != nil:
		return "", err
	case !counted:
		return known[index], nil
	case known[index] != SearchBot:
		return "", fmt.Errorf("%q: only %s takes a number of playouts; did you mean %q?", typed, SearchBot, known[index])
	}
	playouts, err := parsePlayouts(count)
	if err != nil {
		return "", err
	}
	return fmt.Sprint(SearchBot, ":", playouts), nil
}

func parsePlayouts(count string) (int, error) {
	playouts, err := strconv.Atoi(strings.TrimSpace(count))
	if err != nil || playouts < 1 || playouts > MostPlayouts {
		return 0, fmt.Errorf("%s:N takes a whole number of playouts from 1 to %d, not %q; try %s:1000", SearchBot, MostPlayouts, count, SearchBot)
	}
	return playouts, nil
}

// named makes the bot that Definition.Bot has spelled.
func (b Bots[S, O]) named(spelled string) (Bot[S, O], error) {
	name, count, counted := strings.Cut(spelled, ":")
	newBot, ok := b[name]
	if !ok {
		return nil, fmt.Errorf("unknown bot %q", spelled)
	}
	bot := newBot()
	if !counted {
		return bot, nil
	}
	searcher, ok := bot.(Searcher[S, O])
	if !ok {
		return nil, fmt.Errorf("unknown bot %q", spelled)
	}
	playouts, err := parsePlayouts(count)
	if err != nil {
		return nil, err
	}
	searcher.Fix(playouts)
	return searcher, nil
}
