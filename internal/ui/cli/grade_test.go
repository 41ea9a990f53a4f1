package cli_test

import (
	"bufio"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/make24/make24/internal/testkit/termtest"
)

func TestGradeKeepsTheOrderOfManyRows(t *testing.T) {
	const count = 5000
	var file strings.Builder
	file.WriteString("cards,target,response\n")
	for i := range count {
		fmt.Fprintf(&file, "%d 1,%d,%[1]d+1\n", i, i+1)
	}
	cmd := termtest.Command(t, nil, "grade", "--csv", "-")
	cmd.Stdin = strings.NewReader(file.String())
	output, err := cmd.Output()
	lines := strings.Split(strings.TrimSpace(string(output)), "\r\n")
	if err != nil || len(lines) != count+1 {
		t.Fatalf("got %d lines, %v", len(lines), err)
	}
	for i, line := range lines[1:] {
		if want := fmt.Sprintf("%d,'%d 1,%d,1,correct,", i+2, i, i+1); !strings.HasPrefix(line, want) {
			t.Fatalf("got %s, want %s", line, want)
		}
	}
}

func TestGradeAnswersJSONLinesAsTheyArrive(t *testing.T) {
	cmd := termtest.Command(t, nil, "grade", "-")
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	verdicts := bufio.NewReader(out)
	for response, want := range map[string]string{"4*6": "\tcorrect\t", "4+6": "\twrong_value\t"} {
		fmt.Fprintf(in, `{"hand":"4 6","response":%q}`+"\n", response)
		if got, err := verdicts.ReadString('\n'); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, %v", response, got, err)
		}
	}
	if err := errors.Join(in.Close(), cmd.Wait()); err != nil {
		t.Error(err)
	}
}

func TestGradeShowsProgressAndStopsAtCtrlC(t *testing.T) {
	cmd := termtest.Command(t, nil, "grade", "--timeout", "0", "-")
	term := termtest.Start(t, cmd)
	term.Type(`{"hand":"4 6","response":"4*6"}` + "\r")
	term.Await("Correct")
	term.Type(`{"hand":"` + endless + `","response":"none"}` + "\r")
	term.Await(`Grading .*Rows: 1 `)
	term.Type("\x03")
	if code, screen := term.ExitCode(), term.Text(); code != 130 || !strings.Contains(screen, "Stopped early") || !strings.Contains(screen, "1 of 1 responses") {
		t.Errorf("it exits with %d, leaving:\n%s", code, screen)
	}
}
