package locale

import (
	"os"
	"regexp"
	"testing"
)

func TestInAContestAHandIsAQuestion(t *testing.T) {
	handOfCards := regexp.MustCompile(`手牌|[一每这几] ?手|(%v|\}) ?手`)
	for _, file := range []string{"race.go", "room.go"} {
		source, err := os.ReadFile(file)
		if found := handOfCards.FindAll(source, -1); err != nil || found != nil {
			t.Errorf("%s says %s for 题: %v", file, found, err)
		}
	}
}
