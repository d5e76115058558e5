// Lair referees dungeon board games, in a browser or a terminal.
package main

import (
	"context"
	"os"

	"github.com/lair/lair/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
