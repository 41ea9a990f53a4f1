package scores

import (
	"database/sql"
	"time"

	"github.com/make24/make24/internal/play/board"
)

// A row is a score as the file holds it.
type row struct {
	id                       int64
	mode, level, rules, name string
	elapsed, solved, at      int64
}

func (r row) columns() ([]string, []int64) {
	return []string{"scores", r.mode, r.level, r.rules, r.name}, []int64{r.id, r.elapsed, r.solved, r.at}
}

func (r row) score() board.Score {
	return board.Score{
		Board: board.Board{Mode: r.mode, Level: r.level, Rules: r.rules},
		Name:  r.name, Elapsed: time.Duration(r.elapsed), Solved: int(r.solved), At: time.UnixMicro(r.at),
	}
}

// insertScore takes two statements because the seal covers the id, which the first one chooses.
func insertScore(tx *sql.Tx, keys keyring, s board.Score) error {
	r := row{0, s.Mode, s.Level, s.Rules, s.Name, int64(s.Elapsed), int64(s.Solved), s.At.UnixMicro()}
	result, err := tx.Exec(`INSERT INTO scores (mode, level, rules, name, elapsed_ns, solved, at_us, seal)
		VALUES (?, ?, ?, ?, ?, ?, ?, x'')`, r.mode, r.level, r.rules, r.name, r.elapsed, r.solved, r.at)
	if err != nil {
		return err
	}
	if r.id, err = result.LastInsertId(); err != nil {
		return err
	}
	_, err = tx.Exec(`UPDATE scores SET seal = ? WHERE id = ?`, keys.seal(r), r.id)
	return err
}

// contents are the scores whose seals hold, in the order they were saved, and a count of the other rows.
type contents struct {
	saved    []board.Score
	badSeals int
}

func selectScores(tx *sql.Tx, keys keyring) (contents, error) {
	rows, err := tx.Query(`SELECT id, mode, level, rules, name, elapsed_ns, solved, at_us, seal FROM scores ORDER BY id`)
	if err != nil {
		return contents{}, blameSchema(err)
	}
	defer rows.Close()
	var found contents
	for rows.Next() {
		if score, ok := scanSealed(rows, keys); ok {
			found.saved = append(found.saved, score)
		} else {
			found.badSeals++
		}
	}
	return found, rows.Err()
}

func scanSealed(rows *sql.Rows, keys keyring) (board.Score, bool) {
	var r row
	var seal []byte
	err := rows.Scan(exactly(&r.id), exactly(&r.mode), exactly(&r.level), exactly(&r.rules), exactly(&r.name),
		exactly(&r.elapsed), exactly(&r.solved), exactly(&r.at), &seal)
	score := r.score()
	// Whoever has the key can seal anything, so even a sealed row is not trusted with the terminal.
	return score, err == nil && keys.vouchesFor(r, seal) && score.IsValid() && board.IsPlainText(score.Name)
}

// exactly scans a column only if it holds a T, where database/sql would convert it.
func exactly[T any](place *T) sql.Scanner { return strictColumn[T]{place} }

type strictColumn[T any] struct{ place *T }

func (c strictColumn[T]) Scan(value any) error {
	typed, ok := value.(T)
	if !ok {
		return errNotScores
	}
	*c.place = typed
	return nil
}
