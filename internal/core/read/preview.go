package read

import (
	"github.com/make24/make24/internal/core/exact"
	"github.com/make24/make24/internal/core/expr"
)

// Preview reads an answer that is still being typed. It returns the numbers used so far, results
// aside, and the latest expression as far as it goes. That is nil if it cannot be read.
func Preview(typed string, faces int) (numbers []exact.Number, soFar *expr.Node) {
	answer, _ := ParseAnswer(typed, faces, expr.AllOps) // past a limit, there is nothing to show
	var latest *Part
	for _, statement := range answer.Statements {
		for _, part := range statement {
			if len(statement) > 1 && part.IsNumber() {
				continue
			}
			latest = part
			for _, t := range part.tokens {
				if t.kind == number {
					numbers = append(numbers, t.value)
				}
			}
		}
	}
	if latest == nil {
		return nil, nil
	}
	return numbers, latest.completed()
}

// completed parses the part without any operator that it ends in, and with its brackets closed.
func (p *Part) completed() *expr.Node {
	var tokens, closers []token
	length := len(p.tokens)
	for length > 0 && !p.tokens[length-1].endsOperand() {
		length--
	}
	for _, t := range p.tokens[:length] {
		tokens = append(tokens, t)
		if t.kind == opening {
			closers = append([]token{{kind: closing, char: closerOf(t.char)}}, closers...)
		} else if t.kind == closing && len(closers) > 0 {
			closers = closers[1:]
		}
	}
	if length == 0 {
		return nil
	}
	return newPart(p.text, append(tokens, closers...), expr.AllOps).Tree
}
