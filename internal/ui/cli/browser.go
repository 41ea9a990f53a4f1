package cli

import (
	"os/exec"
	"runtime"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/store/profile"
	"github.com/make24/make24/internal/ui/tui"
	"github.com/make24/make24/internal/ui/web"
)

// serveFor returns the function with which the terminal game offers the web app. It adds each server to started.
func serveFor(player *profile.Profile, started *[]*web.Server) func(lang locale.Lang, onLAN bool) (tui.Server, error) {
	return func(lang locale.Lang, onLAN bool) (tui.Server, error) {
		server, err := web.Start(web.Config{LAN: onLAN, AnyPort: true, Lang: lang, Store: player, Shelves: player.Shelves()})
		if err != nil {
			return nil, err
		}
		*started = append(*started, server)
		return server, nil
	}
}

// openBrowser shows an address in the user's usual browser.
func openBrowser(url string) error {
	switch runtime.GOOS {
	case "darwin":
		return exec.Command("open", url).Run()
	case "windows":
		return exec.Command("rundll32", "url.dll,FileProtocolHandler", url).Run()
	}
	return exec.Command("xdg-open", url).Run()
}
