package read

// The ranks of the court cards.
const (
	Jack = 11
	King = 13
)

// RankValue returns what a card of this rank counts. Faces, if not 0, is what J, Q and K all count.
func RankValue(rank, faces int) int {
	if faces != 0 && Jack <= rank && rank <= King {
		return faces
	}
	return rank
}
