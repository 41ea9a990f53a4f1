package main

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/make24/make24/internal/core/difficulty"
	"github.com/make24/make24/internal/core/expr"
)

const (
	handColumn = "Puzzles"
	timeColumn = "AMT (s)"
)

// sample is a hand and how long players took to make 24 from it.
type sample struct {
	problem difficulty.Problem
	paths   []difficulty.Vector
	seconds float64
}

func readSamples(path string) ([]sample, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(rows) <= folds {
		return nil, fmt.Errorf("%s: needs a header and at least %d hands", path, folds)
	}
	hand, seconds := slices.Index(rows[0], handColumn), slices.Index(rows[0], timeColumn)
	if hand < 0 || seconds < 0 {
		return nil, fmt.Errorf("%s: needs the columns %q and %q", path, handColumn, timeColumn)
	}
	samples := make([]sample, len(rows)-1)
	for i, row := range rows[1:] {
		if samples[i], err = parseSample(row[hand], row[seconds]); err != nil {
			return nil, fmt.Errorf("%s, row %d: %w", path, i+2, err)
		}
	}
	return samples, nil
}

func parseSample(hand, seconds string) (s sample, err error) {
	s.problem = difficulty.Problem{Target: 24, Ops: expr.AllOps}
	cards := strings.Fields(hand)
	if len(cards) != len(s.problem.Cards) {
		return s, fmt.Errorf("%q is not four cards", hand)
	}
	for i, card := range cards {
		if s.problem.Cards[i], err = strconv.Atoi(card); err != nil {
			return s, fmt.Errorf("%q is not a card", card)
		}
	}
	if s.paths = difficulty.Paths(s.problem); len(s.paths) == 0 {
		return s, fmt.Errorf("%q cannot make 24", hand)
	}
	s.seconds, err = strconv.ParseFloat(seconds, 64)
	if err != nil || s.seconds <= 0 || math.IsNaN(s.seconds) || math.IsInf(s.seconds, 0) {
		return s, fmt.Errorf("%q is not a time in seconds", seconds)
	}
	return s, nil
}

func times(samples []sample) []float64 {
	seconds := make([]float64, len(samples))
	for i, s := range samples {
		seconds[i] = s.seconds
	}
	return seconds
}
