package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/names"
)

// setupFlags are the flags that play and sim share.
type setupFlags struct {
	scenario string
	players  int
	bots     []string
	options  []string
	seed     string
	packs    packFiles
}

func (f *setupFlags) register(cmd *cobra.Command, catalogue games.Catalogue, bot, seed string) {
	flags := cmd.Flags()
	flags.StringVar(&f.scenario, "scenario", "", "the scenario, in a game that has them")
	flags.IntVar(&f.players, "players", 2, "the number of seats")
	flags.StringSliceVar(&f.bots, "bots", []string{bot}, "the bots, by seat; one name fills all their seats")
	flags.StringArrayVar(&f.options, "option", nil, "an option as name=value, such as classic=true; lair games lists them")
	flags.StringVar(&f.seed, "seed", seed, "a number that fixes all chance")
	f.packs.register(cmd)
	cmd.ValidArgs = gameIDs(catalogue)
}

// plan is a checked setup.
type plan struct {
	game  *games.Game
	setup engine.Setup
	bots  []string
	seed  *engine.Seed
}

// resolve checks the flags for a table where that many seats are people's.
func (f *setupFlags) resolve(cmd *cobra.Command, game *games.Game, people int) (p plan, err error) {
	p.game = game
	typed := engine.Setup{Players: f.players, Scenario: f.scenario, Options: map[string]string{}}
	switch counted := cmd.Flags().Changed("players"); {
	case !counted && (len(f.bots) > 1 || people > 1 && cmd.Flags().Changed("bots")):
		typed.Players = len(f.bots) + people
	case !counted:
		typed.Players = max(typed.Players, people)
	}
	for _, option := range splitOptions(f.options) {
		name, value, hasValue := strings.Cut(option, "=")
		if !hasValue {
			return p, fmt.Errorf("the option %q has no value; write it as %s=true", option, option)
		}
		if _, twice := typed.Options[name]; twice {
			return p, fmt.Errorf("the option %s is given twice; keep one", name)
		}
		typed.Options[name] = value
	}
	if p.setup, err = p.game.Resolve(typed); err != nil {
		return p, err
	}
	if people > typed.Players {
		return p, fmt.Errorf("--people is %d, and there are only %s; raise --players", people, names.Count(typed.Players, "seat"))
	}
	if f.seed != "" {
		p.seed = new(engine.Seed)
		if err := p.seed.UnmarshalText([]byte(f.seed)); err != nil {
			return p, err
		}
	}
	p.bots, err = f.resolveBots(p.game, typed.Players-people)
	return p, err
}

// splitOptions parts "a=1,b=2" at its comma, and leaves "a=1,2" whole.
func splitOptions(flags []string) (options []string) {
	for _, flag := range flags {
		for i, part := range strings.Split(flag, ",") {
			if i > 0 && !strings.Contains(part, "=") {
				options[len(options)-1] += "," + part
			} else {
				options = append(options, part)
			}
		}
	}
	return options
}

func (f *setupFlags) resolveBots(game *games.Game, seats int) (bots []string, err error) {
	for _, typed := range f.bots {
		bot, err := game.Bot(typed)
		if err != nil {
			return nil, err
		}
		bots = append(bots, bot)
	}
	if len(bots) == 1 {
		return slices.Repeat(bots, seats), nil
	}
	if len(bots) != seats {
		return nil, fmt.Errorf("--bots names %s for %s; name one for all, or one for each", names.Count(len(bots), "bot"), names.Count(seats, "seat"))
	}
	return bots, nil
}
