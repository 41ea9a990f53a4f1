package cli

import (
	"math/rand/v2"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
	"github.com/make24/make24/internal/store/profile"
	"github.com/make24/make24/internal/ui/plain"
	"github.com/make24/make24/internal/ui/tui"
)

// playFlags are the flags of play. What they leave out stays as the player last chose it.
type playFlags struct {
	plain                       bool
	mode, level, maxCard, faces string
	fractions, unsolvable       *bool
}

func (a *app) playCommand() *cobra.Command {
	cmd := a.command("play", locale.PlayHelp, "play", "play --plain --mode practice --level easy --max-card 10")
	cmd.Args = noArguments
	var flags playFlags
	var fractions, unsolvable bool
	a.addBool(cmd, &flags.plain, "plain", locale.FlagPlain)
	a.addChoice(cmd, &flags.mode, "mode", locale.FlagMode, string(game.Classic), string(game.Sprint), string(game.Practice))
	a.addChoice(cmd, &flags.level, "level", locale.FlagLevel, game.Levels()...)
	a.addChoice(cmd, &flags.maxCard, "max-card", locale.FlagDeck, strconv.Itoa(game.BeginnerDeck), strconv.Itoa(game.FullDeck))
	a.addChoice(cmd, &flags.faces, "faces", locale.FlagFacesTen, "10", "usual")
	a.addBool(cmd, &fractions, "fractions", locale.FlagFractions)
	a.addBool(cmd, &unsolvable, "unsolvable", locale.FlagUnsolvable)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if cmd.Flags().Changed("fractions") {
			flags.fractions = &fractions
		}
		if cmd.Flags().Changed("unsolvable") {
			flags.unsolvable = &unsolvable
		}
		return a.play(flags)
	}
	return cmd
}

func (f playFlags) options(player *profile.Profile) game.Options {
	o := player.Options(game.Classic)
	if f.mode != "" {
		o.Mode = game.Mode(f.mode)
	}
	if f.level != "" {
		o.Level = f.level
	}
	if maxCard, err := strconv.Atoi(f.maxCard); err == nil {
		o.MaxCard = maxCard
	}
	if f.faces != "" {
		o.FacesTen = f.faces == "10"
	}
	if f.fractions != nil {
		o.Fractions = *f.fractions
	}
	if f.unsolvable != nil {
		o.Unsolvable = *f.unsolvable
	}
	return o
}

func (a *app) play(flags playFlags) error {
	player := profile.Open()
	defer a.closeProfile(player)
	options := flags.options(player)
	if usual := player.Options(options.Mode); options != usual {
		player.Remember(options)
	}
	// There is no --seed: a hand that can be known beforehand would make the boards meaningless.
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	if flags.plain || !isTerminal(os.Stdin) || !isTerminal(os.Stdout) || os.Getenv("TERM") == "dumb" {
		ctx, stop := interruptible()
		defer stop()
		plain.Run(ctx, plain.Config{In: os.Stdin, Out: os.Stdout, Lang: a.lang, Profile: player, Options: options, Random: random})
		return nil
	}
	forServing.apply() // "Open in browser" can host a class too
	_, isNamed := namedLanguage(os.Args[1:])
	var err error
	a.lang, err = tui.Run(tui.Config{
		Lang: a.lang, AskLanguage: !isNamed && player.Settings().AskLanguage,
		Profile: player, Options: options, Random: random,
	})
	return err
}
