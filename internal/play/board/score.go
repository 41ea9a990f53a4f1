// Package scores keeps the leaderboards in a SQLite file whose rows are sealed against editing.
package scores

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// BoardSize is how many scores a board shows.
const BoardSize = 5

// The modes that have a board.
const (
	Classic = "classic" // the shortest time wins
	Sprint  = "sprint"  // the most hands solved wins
)

// A Board names the scores that compete with each other. Level and Rules are the game's own keys.
type Board struct {
	Mode, Level, Rules string
}

// A Score is one result. Of two equal results the earlier ranks first.
type Score struct {
	Board
	Name    string
	Elapsed time.Duration
	Solved  int
	At      time.Time // kept to the microsecond; the zero time means now
}

// Standings are the boards that have scores, sorted by mode, level and rules.
type Standings struct {
	Tables   []Table
	BadSeals int // rows left off because they were edited or their key is gone
}

// A Table is the top of one board, best first.
type Table struct {
	Board
	Scores []Score
}

// Top returns the best scores of one board, which may be none.
func (s Standings) Top(board Board) []Score {
	for _, table := range s.Tables {
		if table.Board == board {
			return table.Scores
		}
	}
	return nil
}

// isValid checks everything but the name, which is asked for only after the rank is known.
func (s Score) isValid() bool {
	return (s.Mode == Classic || s.Mode == Sprint) && s.Elapsed >= 0 && s.Solved >= 0 &&
		isPlainText(s.Level) && isPlainText(s.Rules)
}

// dated returns s with the time that the file will hold.
func (s Score) dated() Score {
	if s.At.IsZero() {
		s.At = time.Now()
	}
	s.At = time.UnixMicro(s.At.UnixMicro())
	return s
}

// compareScores orders two scores of one board, the better first.
func compareScores(a, b Score) int {
	if a.Mode == Sprint {
		return cmp.Or(cmp.Compare(b.Solved, a.Solved), a.At.Compare(b.At))
	}
	return cmp.Or(cmp.Compare(a.Elapsed, b.Elapsed), a.At.Compare(b.At))
}

func compareBoards(a, b Board) int {
	return cmp.Or(cmp.Compare(a.Mode, b.Mode), cmp.Compare(a.Level, b.Level), cmp.Compare(a.Rules, b.Rules))
}

// rankAmong returns the place, from 1, that score takes if it is added after saved.
func rankAmong(saved []Score, score Score) int {
	rank := 1
	for _, other := range saved {
		if other.Board == score.Board && compareScores(other, score) <= 0 {
			rank++
		}
	}
	return rank
}

// tabulate takes the scores in the order they were saved, which settles the ties that At does not.
func tabulate(saved []Score) []Table {
	byBoard := map[Board][]Score{}
	for _, score := range saved {
		byBoard[score.Board] = append(byBoard[score.Board], score)
	}
	var tables []Table
	for _, board := range slices.SortedFunc(maps.Keys(byBoard), compareBoards) {
		all := byBoard[board]
		slices.SortStableFunc(all, compareScores)
		tables = append(tables, Table{board, slices.Clone(all[:min(len(all), BoardSize)])})
	}
	return tables
}
