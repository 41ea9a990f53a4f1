package make24_test

import (
	"go/ast"
	"go/parser"
	"go/types"
	"math/big"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/make24/make24"
)

func typed(t fataler, p make24.Puzzle, text string) make24.Solution {
	verdict, err := make24.Check(background, p, text)
	if err != nil || verdict.Reason != make24.Correct {
		t.Fatalf("%#v: %q is judged %+v, %v", p, text, verdict, err)
	}
	return verdict.Answer
}

// plainValue returns what a solution comes to with unrelated numbers in the place of its cards.
func plainValue(s make24.Solution) string {
	tree, _ := parser.ParseExpr(s.ASCII())
	return onStandIns(tree).String()
}

func onStandIns(e ast.Expr) *big.Rat {
	switch e := ast.Unparen(e).(type) {
	case *ast.BinaryExpr:
		return ratOperations[rune(e.Op.String()[0])](new(big.Rat), onStandIns(e.X), onStandIns(e.Y))
	default:
		card, _ := strconv.Atoi(types.ExprString(e))
		return standIn(card)
	}
}

// bruteFamilies joins the values on stand-ins of each solution of the usual game, and returns the root of a value.
func bruteFamilies(p make24.Puzzle) func(string) string {
	parents := map[string]string{}
	root := func(key string) string {
		for parents[key] != "" {
			key = parents[key]
		}
		return key
	}
	p.Rules = make24.Rules{Subset: p.Rules.Subset}
	eachSolution(p, func(s term) bool {
		for _, trimmed := range s.trimmed {
			if a, b := root(s.plain.String()), root(trimmed.String()); a != b {
				parents[a] = b
			}
		}
		return true
	})
	return root
}

// requireDistinct holds a list and SameAs to the brute force.
func requireDistinct(t fataler, p make24.Puzzle, all []make24.Solution) {
	family := bruteFamilies(p)
	plainOf := map[string]string{} // by ASCII
	var found []make24.Solution
	eachSolution(p, func(s term) bool {
		solution := typed(t, p, s.text)
		if plainOf[solution.ASCII()] == "" {
			plainOf[solution.ASCII()], found = s.plain.String(), append(found, solution)
		}
		return true
	})
	listedAs := map[string]int{} // by the value on stand-ins
	for _, solution := range found {
		plain := plainOf[solution.ASCII()]
		i := slices.IndexFunc(all, solution.SameAs)
		if i < 0 {
			t.Fatalf("%#v: %v is the same as none of %v", p, solution, all)
		}
		if family(plain) != family(plainValue(all[i])) {
			t.Fatalf("%#v: nothing connects %v with %v", p, solution, all[i])
		}
		if earlier, seen := listedAs[plain]; !p.Rules.Subset && (seen && earlier != i || slices.ContainsFunc(all[i+1:], solution.SameAs)) {
			t.Fatalf("%#v: %v is the same as two of %v", p, solution, all)
		}
		listedAs[plain] = i
	}
	for i, a := range all {
		for _, b := range all[:i] {
			if plainValue(a) == plainValue(b) || a.SameAs(b) {
				t.Fatalf("%#v lists both %v and %v", p, a, b)
			}
		}
	}
}

func TestListsAreDistinctAndComplete(t *testing.T) {
	for _, text := range []string{
		"3 4 10 12 = 10", "1 5 5 9 = 10", "1 1 5 5", "-3 11 -3 -6 = 30", "1 1 -1 = 2", "1 2 3 4 = 1", "1 5 5 7 = 0",
		"1 2 3 5 7", "0 2 3 4 7 = 0", "2 3 4 6 12 = 12", "-2 0 3 5 5 = -2",
	} {
		p := parse(t, text, make24.Rules{})
		requireDistinct(t, p, collect(t, new(make24.Solver), p))
	}
}

// Small cards make many factors worth 1, which is where the two ways of being the same meet.
func TestListsOfSmallCardsAreDistinctAndComplete(t *testing.T) {
	var solver make24.Solver
	rapid.Check(t, func(t *rapid.T) {
		p := make24.Puzzle{Cards: rapid.SliceOfN(rapid.IntRange(1, 6), 4, 4).Draw(t, "cards"), Target: rapid.IntRange(0, 10).Draw(t, "target")}
		p.Rules.Whole = rapid.Bool().Draw(t, "whole")
		requireDistinct(t, p, collect(t, &solver, p))
	})
}

func TestStreamedListsAreDistinct(t *testing.T) {
	p := parse(t, "1 2 3 4 5 5 12 = 1440", make24.Rules{})
	all := collect(t, new(make24.Solver), p)
	seen := map[string]make24.Solution{}
	for _, solution := range all {
		if other, repeated := seen[plainValue(solution)]; repeated {
			t.Fatalf("it lists both %v and %v", solution, other)
		}
		seen[plainValue(solution)] = solution
	}
	for _, text := range []string{"12*5*4*(5+3-2)/1", "12*5*(5-2)*(3+1+4)", "5*12*(4*5+3+2-1)"} {
		if !slices.ContainsFunc(all, typed(t, p, text).SameAs) {
			t.Errorf("%s is the same as none of %d", text, len(all))
		}
	}
}

func TestSameAs(t *testing.T) {
	for _, c := range []struct {
		hand, a, b string
		same       bool
	}{
		{"3 4 10 12 = 10", "3*4/12*10", "3*4*10/12", true},
		{"3 4 10 12 = 10", "10*12/3/4", "3*4*10/12", true},
		{"1 5 5 9 = 10", "5-5+1+9", "1*5/5+9", true},
		{"1 1 5 5", "(5*5-1)/1", "(5+1)*(5-1)", true},
		{"1 2 4 6", "4*6*(2-1)", "6/(2-1)*4", true},
		{"1 2 4 6", "4*6*(2-1)", "(1-2)*-4*6", true},
		{"1 2 3 4", "1*2*3*4", "(1+2+3)*4", false},
		{"1 2 2 5", "(1+5)*(2+2)", "(1+5)*2*2", false},
		{"1 2 12 13", "12+13+1-2", "2/(13/12-1)", false},
		{"1 2 3 4 5 6 7 = 27", "1*2+3+4+5+6+7", "(7+6+5+4+3+2)/1", true},
		{"1 2 3 4 5 6 7 = 27", "1*2+3+4+5+6+7", "3*4+(7+6-5)*2-1", false},
	} {
		p := parse(t, c.hand, make24.Rules{})
		if a, b := typed(t, p, c.a), typed(t, p, c.b); a.SameAs(b) != c.same || b.SameAs(a) != c.same {
			t.Errorf("%s and %s: want %v", c.a, c.b, c.same)
		}
	}
}
