package cli

import (
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/app"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/board"
	"github.com/make24/make24/internal/play/deck"
)

// raceFlags are the flags of the scores command that turn it to races. Any one of them does.
type raceFlags struct {
	all, csv bool
	id       int
}

// raceRow is a race in JSON.
type raceRow struct {
	ID int64  `json:"race"`
	At string `json:"at"`
	board.Race
}

func (a *program) addRaceFlags(cmd *cobra.Command) *raceFlags {
	f := new(raceFlags)
	a.addBool(cmd, &f.all, "races", locale.FlagRaces)
	a.addInt(cmd, &f.id, "race", locale.FlagRace, 1, make24.MaxValue)
	a.addBool(cmd, &f.csv, "csv", locale.FlagRacesCSV)
	a.addOutput(cmd)
	return f
}

func (a *program) printRaces(records *app.App, flags raceFlags) error {
	history, err := records.Races(int64(flags.id))
	switch {
	case err != nil:
		return err
	case flags.csv:
		_ = records.WriteRaces(a.out, a.lang, history.Races...) // an error sticks to a.out, and Main reports it
	case a.json:
		for _, race := range history.Races {
			a.printJSON(raceRow{race.ID, race.At.Format(time.RFC3339), race})
		}
	case len(history.Races) == 0:
		a.println(a.say(locale.NoRaces))
	default:
		for i, race := range history.Races {
			if i > 0 {
				a.println("")
			}
			a.printRace(race)
		}
	}
	if history.BadSeals > 0 {
		a.warn(app.BadSealsNotice(a.lang, history.BadSeals))
	}
	return nil
}

func (a *program) printRace(race board.Race) {
	options := deck.Usual()
	options.Level, options.MaxCard, options.Whole = race.Level, race.MaxCard, race.Whole
	terms := append([]string{a.lang.Count(len(race.Hands), locale.OneHand, locale.ManyHands)}, options.Describe(a.lang, deck.ForRaces)...)
	a.println(a.say(locale.RaceHeading, race.ID, race.At.Local().Format("2006-01-02 15:04"), strings.Join(terms, a.say(locale.Comma))))
	var rows [][]string
	for _, result := range race.Results {
		points := a.lang.Count(result.Points, locale.RaceOnePoint, locale.RaceManyPoints)
		rows = append(rows, []string{"  " + strconv.Itoa(result.Rank), result.Name, points, a.lang.Count(result.Solved, locale.OneHand, locale.ManyHands)})
	}
	a.printTable(rows)
}
