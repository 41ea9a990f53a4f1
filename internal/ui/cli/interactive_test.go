package cli_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/make24/make24/internal/testkit/termtest"
)

// endless is a hand whose search would outlast any test.
const endless = "999999937 982451653 961748941 941083987 920419823 899809363 879190841 858599509 838041647 817504253 = 7"

func TestPromptAnswersHandAfterHand(t *testing.T) {
	for _, leave := range []string{"q\r", "0\r", "000\r", "\x04"} {
		term := termtest.Start(t, termtest.Command(t, nil, "solve"))
		term.Await("hand>")
		term.Type("1 2 Z\r3388\r")
		term.Await(`(?s)“Z” at character 5 is not a card.*8 ÷ \(3 − 8 ÷ 3\) = 24\s+hand>`)
		term.Type(leave)
		if code := term.ExitCode(); code != 0 {
			t.Errorf("%q leaves with %d", leave, code)
		}
	}
}

func TestCtrlCStopsOnlyTheSearchAtThePrompt(t *testing.T) {
	term := termtest.Start(t, termtest.Command(t, nil, "solve", "--timeout", "0", "--lang", "zh"))
	term.Type(endless + "\r")
	term.Await(`正在搜索 \[[#-]+\] +\d+%`)
	term.Type("\x03")
	term.Await("搜索已中止")
	term.Type("4 6\r")
	term.Await("4 × 6 = 24")
}

func TestCtrlCEndsASearchAndClearsItsBar(t *testing.T) {
	term := termtest.Start(t, termtest.Command(t, nil, "--timeout", "0", endless))
	term.Await("Searching")
	term.Type("\x03")
	if code, screen := term.ExitCode(), term.Text(); code != 130 || strings.Contains(screen, "Searching") || !strings.Contains(screen, "Undecided") {
		t.Errorf("it exits with %d, leaving:\n%s", code, screen)
	}
}

func TestPipeAnswersEachLineAsItArrives(t *testing.T) {
	cmd := termtest.Command(t, nil, "solve")
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	answers := bufio.NewReader(out)
	for hand, want := range map[string]string{"4 6": "4 × 6 = 24\n", "1 1": "No solution: 1 1 cannot make 24.\n"} {
		fmt.Fprintln(in, hand)
		if got, err := answers.ReadString('\n'); got != want {
			t.Errorf("%s: got %q, %v", hand, got, err)
		}
	}
	if err := errors.Join(in.Close(), cmd.Wait()); err != nil {
		t.Error(err)
	}
}

func TestOverlongLineSpoilsNoOther(t *testing.T) {
	cmd := termtest.Command(t, nil, "solve", "--json")
	cmd.Stdin = io.MultiReader(strings.NewReader(strings.Repeat("1", 8<<20+1)), strings.NewReader("\n4 6\n"))
	output, _ := cmd.Output()
	if lines := strings.Split(string(output), "\n"); len(lines) != 3 || !strings.Contains(lines[0], "8 MiB") || !strings.Contains(lines[1], "4*6") {
		t.Errorf("got %.300s", output)
	}
}

func TestWinningPathIsInColourUnlessColourIsOff(t *testing.T) {
	for variable, coloured := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false} {
		term := termtest.Start(t, termtest.Command(t, []string{variable}, "trace", "1234"))
		term.Await(`(?s)\* 1 \+ 2 = 3.*positions tried`)
		winning, _ := term.Colors(2, 1)
		failed, _ := term.Colors(10, 3)
		if (winning != nil) != coloured || failed != nil {
			t.Errorf("with %s the winning line is %v and a failed one %v", variable, winning, failed)
		}
	}
}
