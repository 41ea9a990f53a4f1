package cli

import (
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
	"github.com/make24/make24/internal/store/profile"
	"github.com/make24/make24/internal/store/scores"
)

// scoreRow is one place on a board, in JSON.
type scoreRow struct {
	Mode    string   `json:"mode"`
	Level   string   `json:"level"`
	Rules   string   `json:"rules"`
	Rank    int      `json:"rank"`
	Name    string   `json:"name"`
	Seconds *float64 `json:"seconds,omitempty"`
	Solved  *int     `json:"solved,omitempty"`
}

func (a *app) scoresCommand() *cobra.Command {
	cmd := a.command("scores", locale.ScoresHelp, "scores", "scores --json", "scores --races", "scores --race 3 --csv > race.csv")
	cmd.Args = noArguments
	a.addJSON(cmd)
	races := a.addRaceFlags(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		if err := exclusive(cmd, "csv", "json"); err != nil {
			return err
		}
		player := profile.Open()
		defer a.closeProfile(player)
		if *races != (raceFlags{}) {
			return a.printRaces(player, *races)
		}
		standings, err := player.Standings()
		if err != nil {
			return err
		}
		for i, table := range standings.Tables {
			if a.json {
				a.printBoardJSON(table)
				continue
			}
			if i > 0 {
				a.println("")
			}
			a.printBoard(table)
		}
		if len(standings.Tables) == 0 && !a.json {
			a.println(a.say(locale.NoScores))
		}
		if standings.BadSeals > 0 {
			a.warn(a.lang.Count(standings.BadSeals, locale.OneBadSeal, locale.ManyBadSeals))
		}
		return nil
	}
	return cmd
}

// closeProfile saves what is unsaved, and reports whatever the player has not been told yet.
func (a *app) closeProfile(player *profile.Profile) {
	player.Close()
	a.printNotices(player)
}

func (a *app) printNotices(player *profile.Profile) {
	for _, notice := range player.Notices() {
		a.warn(a.lang.Explain(notice))
	}
}

func (a *app) printBoard(table scores.Table) {
	a.println(game.BoardName(a.lang, table.Board))
	var rows [][]string
	for i, score := range table.Scores {
		rows = append(rows, []string{"  " + strconv.Itoa(i+1), score.Name, game.ScoreText(a.lang, score), score.At.Local().Format(time.DateOnly)})
	}
	a.printTable(rows)
}

func (a *app) printBoardJSON(table scores.Table) {
	for i, score := range table.Scores {
		row := scoreRow{Mode: score.Mode, Level: score.Level, Rules: score.Rules, Rank: i + 1, Name: score.Name, Solved: &score.Solved}
		if score.Mode == scores.Classic {
			row.Solved, row.Seconds = nil, new(float64(score.Elapsed.Microseconds())/1e6)
		}
		a.printJSON(row)
	}
}
