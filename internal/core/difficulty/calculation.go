package difficulty

import (
	"math"

	"github.com/make24/make24/internal/core/exact"
	"github.com/make24/make24/internal/core/expr"
)

// calculation is a step as a person does it: on magnitudes, with the signs settled apart.
type calculation struct {
	op           expr.Op
	a, b, result float64
	fractional   bool // the result is not an integer
	trivial      bool // a × 1, a ÷ 1, a − a, a ÷ a, or anything with 0
}

func perceive(s *step) calculation {
	c := calculation{
		op:         s.op,
		a:          magnitude(s.left.value),
		b:          magnitude(s.right.value),
		result:     magnitude(s.result),
		fractional: !s.result.IsInt(),
	}
	// Adding numbers of opposite signs is a subtraction, and subtracting them an addition.
	if s.left.value.Sign()*s.right.value.Sign() < 0 {
		switch s.op {
		case expr.Add:
			c.op = expr.Sub
		case expr.Sub:
			c.op = expr.Add
		}
	}
	c.trivial = c.a == 0 || c.b == 0 || c.result == 0 ||
		c.op == expr.Mul && (c.a == 1 || c.b == 1) ||
		c.op == expr.Div && (c.b == 1 || c.a == c.b)
	return c
}

func magnitude(x exact.Number) float64 {
	if num, den, fits := x.Parts(); fits {
		return math.Abs(float64(num) / float64(den))
	}
	nearest, _ := x.Rat().Float64()
	return math.Abs(nearest)
}

// really reports whether c is op and takes some arithmetic.
func (c *calculation) really(op expr.Op) bool { return c.op == op && !c.trivial }

// nudges reports whether c only counts up or down by one.
func (c *calculation) nudges() bool {
	return (c.really(expr.Add) || c.really(expr.Sub)) && min(c.a, c.b) == 1
}

// carries reports whether the units of a sum go past ten, or those of a difference must borrow.
func (c *calculation) carries() bool {
	if !c.really(expr.Add) && !c.really(expr.Sub) {
		return false
	}
	larger, smaller := math.Mod(max(c.a, c.b), 10), math.Mod(min(c.a, c.b), 10)
	if c.op == expr.Add {
		return larger+smaller > 10
	}
	return larger < smaller
}
