package cli

import (
	"os"

	system "github.com/jeandeaual/go-locale"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/store/settings"
)

// chooseLanguage runs before the flags are parsed, because their help and errors need a language.
func chooseLanguage(args []string) locale.Lang {
	if lang, ok := namedLanguage(args); ok {
		return lang
	}
	if dir, err := settings.Dir(); err == nil {
		saved, _ := settings.Load(dir) // the game reports a damaged file; other commands do without it
		if lang, ok := locale.Parse(saved.Language); ok {
			return lang
		}
	}
	return systemLanguage()
}

// namedLanguage returns the language that --lang or MAKE24_LANG asks for.
func namedLanguage(args []string) (locale.Lang, bool) {
	if lang, ok := locale.Parse(lastValueOf("--lang", args)); ok {
		return lang, true
	}
	return locale.Parse(os.Getenv("MAKE24_LANG"))
}

// systemLanguage returns the language of the user's system, or English if that is neither of ours.
func systemLanguage() locale.Lang {
	// The environment comes first, since asking macOS starts a process.
	for _, variable := range [...]string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if name := os.Getenv(variable); name != "" {
			lang, _ := locale.Parse(name)
			return lang
		}
	}
	name, _ := system.GetLanguage() // failing, it gives no name, and so English
	lang, _ := locale.Parse(name)
	return lang
}
