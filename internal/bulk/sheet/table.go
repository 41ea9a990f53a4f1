package sheet

import (
	"fmt"
	"io"
)

// WriteTable writes a whole sheet whose cells are strings, integers or nil.
func WriteTable(w io.Writer, rows [][]any) error {
	writer := NewWriter(w)
	for _, row := range rows {
		cells := make([]Cell, len(row))
		for i, value := range row {
			switch value := value.(type) {
			case nil:
			case int:
				cells[i] = Int(value)
			case int64:
				cells[i] = Int(value)
			default:
				cells[i] = Text(fmt.Sprint(value))
			}
		}
		writer.Row(cells...)
	}
	return writer.Flush()
}
