package scores

import (
	"database/sql"
	"encoding/json"
	"slices"
	"time"
)

// racesSince is the first schema version that holds races.
const racesSince = 2

// A Race is the outcome of a race. Its JSON is what the file holds, so the fields' names never change.
type Race struct {
	ID        int64     `json:"-"` // from 1, once saved
	At        time.Time `json:"-"` // kept to the microsecond; the zero time means now
	Level     string    `json:"level"`
	MaxCard   int       `json:"max_card"`
	Whole     bool      `json:"whole"`
	Projector bool      `json:"projector"` // the results are teams'
	Seconds   int       `json:"seconds"`   // allowed for each hand
	Hands     [][]int   `json:"hands"`     // those that were played
	Results   []Result  `json:"results"`   // best first
}

// A Result is how one player or team did in a race.
type Result struct {
	Rank   int    `json:"rank"` // equal points share one
	Name   string `json:"name"`
	Points int    `json:"points"`
	Solved int    `json:"solved"`
	ByHand []int  `json:"by_hand"` // the points for each of the race's hands
}

// History is the saved races, the latest first.
type History struct {
	Races    []Race
	BadSeals int // rows left off because they were edited or their key is gone
}

// Race returns the race with this ID.
func (h History) Race(id int64) (Race, bool) {
	if i := slices.IndexFunc(h.Races, func(r Race) bool { return r.ID == id }); i >= 0 {
		return h.Races[i], true
	}
	return Race{}, false
}

// AddRace saves a race and returns its ID. It fails with a *NewerError or a *SaveError.
func (s *Store) AddRace(race Race) (id int64, err error) {
	if !race.isValid() {
		return 0, ErrInvalidScore
	}
	if race.At.IsZero() {
		race.At = time.Now()
	}
	err = s.write(func(tx *sql.Tx, keys keyring) (err error) {
		id, err = insertRace(tx, keys, race)
		return err
	})
	if err != nil {
		return 0, err
	}
	return id, nil
}

// Races returns every saved race. It fails with a *NewerError or a *ReadError.
func (s *Store) Races() (History, error) { return query(s, racesSince, selectRaces) }

func (r Race) isValid() bool {
	return isPlainText(r.Level) && len(r.Results) > 0 && !slices.ContainsFunc(r.Results, func(result Result) bool {
		return !isPlainText(result.Name) || len(result.ByHand) != len(r.Hands)
	})
}

// A raceRow is a race as the file holds it.
type raceRow struct {
	id, at int64
	race   string
}

func (r raceRow) columns() ([]string, []int64) {
	return []string{"races", r.race}, []int64{r.id, r.at}
}

func insertRace(tx *sql.Tx, keys keyring, race Race) (int64, error) {
	encoded, err := json.Marshal(race)
	if err != nil {
		return 0, err
	}
	r := raceRow{at: race.At.UnixMicro(), race: string(encoded)}
	if err := tx.QueryRow(`INSERT INTO races (at_us, race, seal) VALUES (?, ?, x'') RETURNING id`, r.at, r.race).Scan(&r.id); err != nil {
		return 0, blameSchema(err)
	}
	_, err = tx.Exec(`UPDATE races SET seal = ? WHERE id = ?`, keys.seal(r), r.id)
	return r.id, err
}

func selectRaces(tx *sql.Tx, keys keyring) (found History, err error) {
	rows, err := tx.Query(`SELECT id, at_us, race, seal FROM races ORDER BY id DESC`)
	if err != nil {
		return History{}, blameSchema(err)
	}
	defer rows.Close()
	for rows.Next() {
		if race, ok := scanSealedRace(rows, keys); ok {
			found.Races = append(found.Races, race)
		} else {
			found.BadSeals++
		}
	}
	return found, rows.Err()
}

func scanSealedRace(rows *sql.Rows, keys keyring) (Race, bool) {
	var r raceRow
	var seal []byte
	if rows.Scan(exactly(&r.id), exactly(&r.at), exactly(&r.race), &seal) != nil || !keys.vouchesFor(r, seal) {
		return Race{}, false
	}
	race := Race{ID: r.id, At: time.UnixMicro(r.at)}
	err := json.Unmarshal([]byte(r.race), &race)
	return race, err == nil && race.isValid()
}
