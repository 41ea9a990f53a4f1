package plain

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/app"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/deck"
	"github.com/make24/make24/internal/play/game"
	"github.com/make24/make24/internal/store/profile"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

// play types the lines, in which ANSWER and MERGES solve the first hand of a classic game.
func play(t *testing.T, dir string, lang locale.Lang, lines ...string) string {
	player := profile.OpenIn(dir)
	defer player.Close()
	options := game.Options{Mode: game.Classic, Deck: player.Settings().Deck}
	dealer, _ := deck.NewDealer(options.Deck, new(make24.Solver), seeded())
	solution := dealer.Deal().Solutions[0]
	merges := regexp.MustCompile(`(?m)^(.*) = .*$`).ReplaceAllString(strings.Join(solution.Steps(), "\n"), "merge $1")
	input := strings.NewReplacer("ANSWER", solution.ASCII(), "MERGES", merges).Replace(strings.Join(lines, "\n") + "\n")
	var output strings.Builder
	Run(t.Context(), Config{In: strings.NewReader(input), Out: &output, Lang: lang, Profile: player, Options: options, App: app.New(app.Config{Store: player, Random: seeded()})})
	return output.String()
}

func TestGames(t *testing.T) {
	for want, lines := range map[string][]string{
		`Cards: .*99 is not one.*Solved in.*Your name:.*control codes.*Number 1 on.*1\. Ann, `: {"", "99", "ANSWER", "A\x1bnn", "Ann"},
		`Left: .*Left: .*Correct: .*not saved`:                                 {"", "merge 99 + 1", "undo", "MERGES"},
		`Can .*Next, try.*The answer.*You took a hint.*Press Enter`:                         {"", "hint", "hint", "hint", "ANSWER"},
		`4 × 6 = 24.*You had help`:                                                             {"", "solve 4 6", "ANSWER"},
		`Only a sprint.*Here is how it goes`:                                                   {"", "pass", "answer"},
		`Passes left: 3.*Solved: 1 .*Passes left: 0.*no passes left`:                           {"sprint", "", "ANSWER", "pass", "pass", "pass", "pass"},
		`“wat” is not a command.*No scores yet\.\n.*help\.\n$`:                                 {"wat", "scores", "quit", ""},
	} {
		if got := play(t, t.TempDir(), locale.English, lines...); !regexp.MustCompile("(?s)" + want).MatchString(got) {
			t.Errorf("%q gives\n%s\nwant %s", lines, got, want)
		}
	}
}

func TestChoicesAndNameAreRemembered(t *testing.T) {
	dir := t.TempDir()
	play(t, dir, locale.Chinese, "", "ANSWER", "小红", "简单", "牌组")
	got := play(t, dir, locale.Chinese, "", "ANSWER", "")
	if want := `(?s)经典，简单，40 张牌.*直接回车则用 小红.*1\. 小红`; !regexp.MustCompile(want).MatchString(got) {
		t.Errorf("got\n%s", got)
	}
}
