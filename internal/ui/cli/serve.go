package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/store/profile"
	"github.com/make24/make24/internal/ui/web"
)

func (a *program) serveCommand() *cobra.Command {
	cmd := a.command("serve", locale.ServeHelp, "serve", "serve --lan --no-solver", "serve --addr 127.0.0.1:8080")
	cmd.Args = noArguments
	config := web.Config{Lang: a.lang}
	a.addFlag(cmd, "addr", locale.FlagAddr.With(web.DefaultPort), storeText(&config.Addr))
	a.addBool(cmd, &config.LAN, "lan", locale.FlagLAN)
	a.addBool(cmd, &config.NoSolver, "no-solver", locale.FlagNoSolver)
	a.addFlag(cmd, "public-url", locale.FlagPublicURL, storeText(&config.PublicURL))
	a.addBool(cmd, &config.NewTeacherKey, "new-teacher-key", locale.FlagNewKey)
	cmd.RunE = func(*cobra.Command, []string) error { return a.serve(config) }
	return cmd
}

// serve runs until a signal asks it to stop.
func (a *program) serve(config web.Config) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A terminal that closes may hang up twice, so this signal is caught to the end. Under nohup it stays ignored.
	hangUps := make(chan os.Signal, 1)
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(hangUps, syscall.SIGHUP)
	}
	forServing.apply()
	player := profile.Open()
	defer a.closeProfile(player)
	config.Store, config.Shelves = player, player.Shelves()
	server, err := web.Start(config)
	if err != nil {
		return err
	}
	defer a.reportLastRaces(server)
	defer server.Close()
	a.announce(server, config)
	for notices := time.Tick(time.Second); ; {
		a.printNotices(player)
		_ = a.out.Flush() // Main reports a failure
		select {
		case <-notices:
		case <-hangUps:
			return nil
		case <-ctx.Done():
			stop() // a second signal ends the program at once
			return nil
		case err := <-server.Failed():
			return err
		}
	}
}

func (a *program) announce(server *web.Server, config web.Config) {
	a.println(a.say(locale.ServingAt, server.URL()))
	if config.PublicURL != "" {
		a.println(a.say(locale.ServingByProxy, locale.Plain(config.PublicURL)))
	}
	urls := server.LANURLs()
	for _, url := range urls {
		a.println(a.say(locale.ServingOnLAN, url))
	}
	a.announceToTeacher(server)
	a.warn(a.say(locale.ServingStopHint)) // before the code, which may take the whole window
	switch {
	case !config.LAN:
	case len(urls) == 0:
		a.warn(a.say(locale.ServingNoLAN))
	default:
		a.printQRCode(urls[0])
	}
}

func (a *program) announceToTeacher(server *web.Server) {
	url, err := server.TeacherURL()
	a.warn(a.say(locale.TeacherLink, url))
	if err != nil {
		a.warn(a.lang.Explain(err))
	}
}
