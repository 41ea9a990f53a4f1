package main

import (
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/make24/make24/internal/core/difficulty"
	"github.com/make24/make24/internal/testkit/reference"
)

func TestScoresMatchPlayersTimes(t *testing.T) {
	samples, err := readSamples(reference.Path(t, "human-times.csv"))
	if err != nil {
		t.Fatal(err)
	}
	scores := make([]float64, len(samples))
	for i, s := range samples {
		scores[i], _ = difficulty.Score(s.problem)
	}
	for name, got := range map[string]float64{
		"shipped weights":  spearman(scores, times(samples)),
		"cross-validation": crossValidate(samples),
	} {
		t.Logf("%s: Spearman %.4f", name, got)
		if got < 0.9 || math.IsNaN(got) {
			t.Errorf("%s: want at least 0.9", name)
		}
	}
}

func TestRefittingGivesTheShippedWeights(t *testing.T) {
	output := filepath.Join(t.TempDir(), "weights.go")
	if err := run([]string{reference.Path(t, "human-times.csv")}, output, io.Discard); err != nil {
		t.Fatal(err)
	}
	if got := readText(t, output); got != readText(t, "../weights.go") {
		t.Errorf("weights.go is out of date; the fit gives\n%s", got)
	}
}

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestSpearman(t *testing.T) {
	for _, test := range []struct {
		a, b []float64
		want float64
	}{
		{[]float64{1, 2, 3}, []float64{1, 10, 1000}, 1},
		{[]float64{1, 2, 3}, []float64{9, 5, 4}, -1},
		{[]float64{1, 2, 3, 4}, []float64{1, 3, 2, 4}, 0.8},
		{[]float64{1, 2, 3}, []float64{5, 5, 7}, math.Sqrt(3) / 2},
	} {
		if got := spearman(test.a, test.b); math.IsNaN(got) || math.Abs(got-test.want) > 1e-12 {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}

func TestBadTablesAreRefusedAndNothingIsWritten(t *testing.T) {
	rows := strings.Repeat("1 2 3 4,5\n1 1 4 6,4\n", folds/2)
	good := "Puzzles,AMT (s)\n" + rows
	for table, want := range map[string]string{
		"":                     "at least 10 hands",
		"Hand,Time\n" + rows:   "needs the columns",
		good + "1 2 3 4\n":     "wrong number of fields",
		good + "1 2 3,5\n":     `row 12: "1 2 3" is not four cards`,
		good + "1 2 3 x,5\n":   `"x" is not a card`,
		good + "1 1 1 1,5\n":   "cannot make 24",
		good + "1 2 3 4,NaN\n": "not a time",
		good + "1 2 3 4,-1\n":  "not a time",
	} {
		input, output := filepath.Join(t.TempDir(), "times.csv"), filepath.Join(t.TempDir(), "weights.go")
		if err := os.WriteFile(input, []byte(table), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := run([]string{input}, output, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q", err, want)
		}
		if _, err := os.Stat(output); err == nil {
			t.Errorf("weights were written despite %q", want)
		}
	}
}
