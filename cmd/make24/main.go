// Command make24 solves, checks and plays the 24 game.
package main

import (
	"os"

	"github.com/make24/make24/internal/ui/cli"
)

func main() { os.Exit(cli.Main()) }
