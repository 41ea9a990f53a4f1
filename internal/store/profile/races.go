package profile

import (
	"io"
	"time"

	"github.com/make24/make24/internal/bulk/sheet"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/store/scores"
)

// RecordRace saves a race and returns its ID. Its errors are for locale's Explain.
func (p *Profile) RecordRace(race scores.Race) (id int64, err error) {
	if p.noDir != nil {
		return 0, p.noDir
	}
	id, err = p.scores.AddRace(race)
	p.noteKeptAside()
	return id, worded(err)
}

// Races returns the saved races. Its errors are for locale's Explain.
func (p *Profile) Races() (scores.History, error) {
	if p.noDir != nil {
		return scores.History{}, p.noDir
	}
	history, err := p.scores.Races()
	p.noteKeptAside()
	return history, worded(err)
}

// Race returns one saved race. Its errors are for locale's Explain.
func (p *Profile) Race(id int64) (scores.Race, error) {
	history, err := p.Races()
	race, found := history.Race(id)
	if err == nil && !found {
		err = locale.Errorf(locale.NoSuchRace, id)
	}
	return race, err
}

// WriteRacesCSV writes a row for each player of each race, ending in their points for each hand.
func WriteRacesCSV(w io.Writer, lang locale.Lang, races ...scores.Race) error {
	var header []string
	for _, title := range []locale.Text{locale.RaceColumnRace, locale.RaceColumnTime, locale.RaceColumnRank, locale.RaceColumnName, locale.RaceColumnPoints, locale.RaceColumnSolved} {
		header = append(header, lang.Say(title))
	}
	hands := 0
	for _, race := range races {
		hands = max(hands, len(race.Hands))
	}
	for n := range hands {
		header = append(header, lang.Say(locale.RaceColumnHand, n+1))
	}
	out := sheet.NewWriter(w)
	out.Row(sheet.Texts(header...)...)
	for _, race := range races {
		for _, result := range race.Results {
			out.Row(resultRow(race, result, hands)...)
		}
	}
	return out.Flush()
}

func resultRow(race scores.Race, result scores.Result, hands int) []sheet.Cell {
	var id sheet.Cell
	if race.ID != 0 {
		id = sheet.Int(race.ID)
	}
	byHand := make([]sheet.Cell, hands)
	for i, points := range result.ByHand {
		byHand[i] = sheet.Int(points)
	}
	when := sheet.Text(race.At.Local().Format(time.DateTime))
	return append([]sheet.Cell{id, when, sheet.Int(result.Rank), sheet.Text(result.Name), sheet.Int(result.Points), sheet.Int(result.Solved)}, byHand...)
}
