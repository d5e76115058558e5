package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/lair/lair/internal/games"
)

func gamesCommand(catalogue games.Catalogue) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "games",
		Short: "List the games with their options and bots",
		Args:  noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if asJSON {
				return printJSON(cmd.OutOrStdout(), catalogue.Listings())
			}
			out := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, game := range catalogue {
				fmt.Fprintf(out, "%s: %s or %s, %d to %d players; bots: %s\n",
					game.Name, game.ID, game.Alias, game.MinPlayers, game.MaxPlayers, strings.Join(game.Bots, ", "))
				for _, scenario := range game.Scenarios {
					fmt.Fprintf(out, "  --scenario %s\t%s\n", scenario.ID, scenario.Name)
				}
				for _, option := range game.Options {
					fmt.Fprintf(out, "  %s=%s\t%s\n", option.ID, strings.Join(option.Values, "|"), option.Summary)
				}
			}
			return failed(out.Flush())
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}
