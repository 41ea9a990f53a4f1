package cli

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/app"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/deck"
	"github.com/make24/make24/internal/play/game"
	"github.com/make24/make24/internal/store/profile"
	"github.com/make24/make24/internal/ui/plain"
	"github.com/make24/make24/internal/ui/tui"
)

// playFlags are the flags of play. What they leave out stays as the player last chose it.
type playFlags struct {
	plain bool
	mode  string
	deck  func(remembered deck.Options) deck.Options // nil changes nothing
}

func (a *program) playCommand() *cobra.Command {
	cmd := a.command("play", locale.PlayHelp, "play", "play --plain --mode practice --level easy --max-card 10")
	cmd.Args = noArguments
	var flags playFlags
	a.addBool(cmd, &flags.plain, "plain", locale.FlagPlain)
	a.addChoice(cmd, &flags.mode, "mode", locale.FlagMode, game.ModeNames()...)
	flags.deck = a.addDeckFlags(cmd, deck.ForPlay)
	cmd.RunE = func(*cobra.Command, []string) error { return a.play(flags) }
	return cmd
}

func (a *program) play(flags playFlags) error {
	player := profile.Open()
	defer a.closeProfile(player)
	options := game.Options{Mode: cmp.Or(game.Mode(flags.mode), game.Classic), Deck: player.Settings().Deck}
	if flags.deck != nil {
		options.Deck = flags.deck(options.Deck)
	}
	if options.Deck != player.Settings().Deck {
		player.RememberDeck(options.Deck)
	}
	// There is no --seed: a hand that can be known beforehand would make the boards meaningless.
	product := app.New(app.Config{Store: player, Shelves: player.Shelves(), Solver: &make24.Solver{Timeout: defaultTimeout}})
	if flags.plain || !isTerminal(os.Stdin) || !isTerminal(os.Stdout) || os.Getenv("TERM") == "dumb" {
		ctx, stop := interruptible()
		defer stop()
		plain.Run(ctx, plain.Config{In: os.Stdin, Out: os.Stdout, Lang: a.lang, Profile: player, Options: options, App: product})
		return nil
	}
	forServing.apply() // "Open in browser" can host a class too
	_, isNamed := namedLanguage(os.Args[1:])
	var err error
	a.lang, err = tui.Run(tui.Config{
		Lang: a.lang, AskLanguage: !isNamed && player.Settings().AskLanguage,
		Profile: player, Options: options, App: product, Serve: serveFor(player), OpenBrowser: openBrowser,
	})
	return err
}
