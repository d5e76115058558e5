package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/pack"
)

func packCommand(catalogue games.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pack",
		Short: "Export a game's content, or check a pack that changes it",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return unknownCommand(cmd, args[0])
			}
			return fmt.Errorf("pack takes a command: check, export or schema; see %s --help", cmd.CommandPath())
		},
	}
	cmd.AddCommand(exportCommand(catalogue), schemaCommand(catalogue), checkCommand(catalogue))
	return cmd
}

func exportCommand(catalogue games.Catalogue) *cobra.Command {
	var packs packFiles
	var paths bool
	cmd := &cobra.Command{
		Use:       "export GAME",
		Short:     "Print a game's content as one pack",
		Example:   "  lair pack export bm > my-box.yaml",
		Args:      oneArgument("one game, such as bm"),
		ValidArgs: gameIDs(catalogue),
		RunE: func(cmd *cobra.Command, args []string) error {
			game, err := packs.game(catalogue, args[0])
			if err != nil {
				return err
			}
			if paths {
				return failed(printVaryNames(cmd.OutOrStdout(), game))
			}
			_, err = cmd.OutOrStdout().Write(game.Export())
			return failed(err)
		},
	}
	packs.register(cmd)
	cmd.Flags().BoolVar(&paths, "paths", false, "list the names that sim's --vary takes instead")
	return cmd
}

func schemaCommand(catalogue games.Catalogue) *cobra.Command {
	return &cobra.Command{
		Use:       "schema GAME",
		Short:     "Print the JSON Schema of a game's packs, for an editor",
		Args:      oneArgument("one game, such as bm"),
		ValidArgs: gameIDs(catalogue),
		RunE: func(cmd *cobra.Command, args []string) error {
			game, err := catalogue.Find(args[0])
			if err != nil {
				return err
			}
			_, err = cmd.OutOrStdout().Write(game.Schema())
			return failed(err)
		},
	}
}

func gameIDs(catalogue games.Catalogue) []string {
	return names.Of(catalogue, func(game *games.Game) string { return game.ID })
}

// packNames lists the packs that made a content.
func packNames(text []byte) []string {
	return names.Of(pack.Applied(text), func(applied pack.Summary) string { return content.Printable(applied.Name) })
}

// packFiles is a repeatable --pack flag.
type packFiles []string

func (p *packFiles) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar((*[]string)(p), "pack", nil, "lay the pack in this `FILE` over the content; repeat it for more, in order")
}

// game finds a game and lays the packs over it.
func (p packFiles) game(catalogue games.Catalogue, name string) (*games.Game, error) {
	game, err := catalogue.Find(name)
	if err != nil {
		return nil, err
	}
	packs, err := p.read()
	if err != nil {
		return nil, faulty(err)
	}
	for _, each := range packs {
		if meant, err := catalogue.GameOf(each); err == nil && meant.ID != game.ID {
			return nil, fmt.Errorf("%s is a pack for %s, not for %s; leave it out, or name the game %s", each.File, meant.Name, game.Name, meant.Alias)
		}
	}
	game, err = game.WithPacks(packs...)
	return game, faulty(err)
}

// catalogue lays each pack over the game that it is for.
func (p packFiles) catalogue(catalogue games.Catalogue) (games.Catalogue, error) {
	packs, err := p.read()
	if err != nil {
		return nil, faulty(err)
	}
	byGame, faults := sortByGame(catalogue, packs)
	laid := make(games.Catalogue, len(catalogue))
	for i, game := range catalogue {
		laid[i], err = game.WithPacks(byGame[game]...)
		faults.Take("", err)
	}
	return laid, faulty(faults.Err())
}

func sortByGame(catalogue games.Catalogue, packs []*pack.Pack) (byGame map[*games.Game][]*pack.Pack, faults content.Faults) {
	byGame = map[*games.Game][]*pack.Pack{}
	for _, each := range packs {
		game, err := catalogue.GameOf(each)
		if faults.Take("", err); err == nil {
			byGame[game] = append(byGame[game], each)
		}
	}
	return byGame, faults
}

// read gives the packs that can be parsed, and the faults of the rest.
func (p packFiles) read() (packs []*pack.Pack, err error) {
	var faults content.Faults
	for _, file := range p {
		if file == "" {
			return nil, errors.New("a pack's file name is empty; give one or leave it out")
		}
		data, err := readAtMost(file, pack.MaxBytes+1)
		if err != nil {
			faults.AddAt(content.Place{File: file}, "", "it cannot be read: %v", errors.Unwrap(err))
			continue
		}
		read, err := pack.Read(file, data)
		if faults.Take("", err); err == nil {
			packs = append(packs, read)
		}
	}
	return packs, faults.Err()
}

func readAtMost(path string, most int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, most))
}

// faulty makes a failure of a pack's faults, each on a line of its own.
func faulty(err error) error {
	if faults, ok := errors.AsType[content.Faults](err); ok {
		return failed(fmt.Errorf("the packs cannot be used:\n%w", faults))
	}
	return err
}
