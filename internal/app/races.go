package app

import (
	"context"
	"io"
	"strings"
	"time"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/board"
	"github.com/make24/make24/internal/play/race"
)

// RunRaces keeps the rooms' clocks until the context is done. Then it ends the rooms, and waits until they are saved.
func (a *App) RunRaces(ctx context.Context) { a.rooms.Run(ctx) }

func (a *App) openRoom(_ context.Context, caller *Caller, settings race.Settings) (race.Ticket, error) {
	return a.rooms.Open(caller.Address, settings)
}

type joinRequest struct{ Code, Name string }

func (a *App) joinRoom(ctx context.Context, caller *Caller, request joinRequest) (race.Ticket, error) {
	return a.rooms.Join(ctx, caller.Address, request.Code, request.Name)
}

// csvFile is a file for the page to save. A link to it would put the host's secret in an address.
type csvFile struct {
	Name string `json:"name"`
	CSV  string `json:"csv"`
}

func (a *App) raceResults(_ context.Context, caller *Caller, ticket race.Ticket) (csvFile, error) {
	results, err := a.rooms.Results(ticket.Token)
	if err != nil {
		return csvFile{}, err
	}
	var csv strings.Builder
	err = a.WriteRaces(&csv, caller.Lang, results)
	return csvFile{results.At.Local().Format("race-2006-01-02-1504.csv"), csv.String()}, err
}

// Races returns the saved race with this ID, or with an ID of 0 all of them.
func (a *App) Races(id int64) (board.History, error) {
	history, err := a.config.Store.Races()
	if err != nil || id == 0 {
		return history, WithCode(NotSaved, err)
	}
	saved, found := history.Race(id)
	if !found {
		return board.History{}, locale.Errorf(locale.NoSuchRace, id)
	}
	return board.History{Races: []board.Race{saved}}, nil
}

// WriteRaces writes CSV with a row for each player of each race, ending in their points for each hand.
func (a *App) WriteRaces(w io.Writer, lang locale.Lang, races ...board.Race) error {
	var header []any
	for _, title := range []locale.Text{locale.RaceColumnRace, locale.RaceColumnTime, locale.RaceColumnRank, locale.RaceColumnName, locale.RaceColumnPoints, locale.RaceColumnSolved} {
		header = append(header, lang.Say(title))
	}
	hands := 0
	for _, saved := range races {
		hands = max(hands, len(saved.Hands))
	}
	for n := range hands {
		header = append(header, lang.Say(locale.RaceColumnHand, n+1))
	}
	rows := [][]any{header}
	for _, saved := range races {
		for _, result := range saved.Results {
			rows = append(rows, resultRow(saved, result, hands))
		}
	}
	return a.config.WriteCSV(w, rows)
}

func resultRow(saved board.Race, result board.Result, hands int) []any {
	var id any
	if saved.ID != 0 {
		id = saved.ID
	}
	byHand := make([]any, hands)
	for i, points := range result.ByHand {
		byHand[i] = points
	}
	return append([]any{id, saved.At.Local().Format(time.DateTime), result.Rank, result.Name, result.Points, result.Solved}, byHand...)
}
