package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/names"
)

func gamesCommand(catalogue games.Catalogue) *cobra.Command {
	var asJSON bool
	var packs packFiles
	cmd := &cobra.Command{
		Use:   "games",
		Short: "List the games with their scenarios, options and bots",
		Args:  noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			catalogue, err := packs.catalogue(catalogue)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), catalogue.Listings())
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), strings.Join(names.Of(catalogue, describeGame), "\n"))
			return failed(err)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	packs.register(cmd)
	return cmd
}

func describeGame(game *games.Game) string {
	var text strings.Builder
	row := func(flag, meaning string) {
		const column = 34
		if len(flag) > column {
			flag += "\n  " + strings.Repeat(" ", column)
		}
		fmt.Fprintf(&text, "  %-*s  %s\n", column, flag, meaning)
	}
	fmt.Fprintf(&text, "%s: %s or %s, %d to %d players; bots: %s\n",
		game.Name, game.ID, game.Alias, game.MinPlayers, game.MaxPlayers, strings.Join(game.Bots, ", "))
	for _, name := range packNames(game.Content) {
		row("with the pack", name)
	}
	for _, scenario := range game.Scenarios {
		if scenario.Campaign {
			scenario.Name += " (a campaign)"
		}
		row("--scenario "+scenario.ID, scenario.Name)
	}
	for _, option := range game.Options {
		if len(option.Scenarios) > 0 {
			option.Summary += " Only in " + names.Join(option.Scenarios) + "."
		}
		row(option.ID+"="+cmp.Or(strings.Join(option.Values, "|"), "TEXT"), option.Summary)
	}
	return text.String()
}
