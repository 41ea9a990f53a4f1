package report

import (
	"strconv"
	"unicode/utf8"
)

// Grade is the object for the verdict on one row of a file.
type Grade struct {
	Line   int   `json:"line"`
	Cards  []int `json:"cards"`
	Target int   `json:"target"`
	Check
	Extracted string `json:"extracted,omitempty"`
}

// Append adds the object as one line. It means what encoding/json would write, and is several times as fast.
func (g *Grade) Append(out []byte) []byte {
	out = strconv.AppendInt(append(out, `{"line":`...), int64(g.Line), 10)
	out = appendList(out, `,"cards":`, g.Cards, appendInt)
	out = appendInt(append(out, `,"target":`...), g.Target)
	out = strconv.AppendBool(append(out, `,"correct":`...), g.Correct)
	out = appendText(out, `,"reason":`, string(g.Reason))
	out = appendText(out, `,"expression":`, g.Expression)
	out = appendText(out, `,"value":`, g.Value)
	out = appendText(out, `,"stated":`, g.Stated)
	out = appendList(out, `,"missing":`, g.Missing, appendString)
	out = appendList(out, `,"unused":`, g.Unused, appendString)
	out = appendList(out, `,"spare":`, g.Spare, appendString)
	out = appendText(out, `,"step":`, g.Step)
	if g.Position != 0 {
		out = appendInt(append(out, `,"position":`...), g.Position)
	}
	out = appendText(out, `,"solution":`, g.Solution)
	out = appendText(out, `,"message":`, g.Message)
	return append(appendText(out, `,"extracted":`, g.Extracted), "}\n"...)
}

// Append adds the object as one line.
func (i Invalid) Append(out []byte) []byte {
	out = appendText(out, `{"status":`, i.Status)
	out = appendInt(append(out, `,"line":`...), i.Line)
	return append(appendText(out, `,"error":`, i.Error), "}\n"...)
}

// appendText adds a member, unless it is empty.
func appendText(out []byte, name, text string) []byte {
	if text == "" {
		return out
	}
	return appendString(append(out, name...), text)
}

// appendList adds a member, unless it is empty.
func appendList[Item any](out []byte, name string, items []Item, appendItem func([]byte, Item) []byte) []byte {
	if len(items) == 0 {
		return out
	}
	out = append(append(out, name...), '[')
	for _, item := range items {
		out = append(appendItem(out, item), ',')
	}
	out[len(out)-1] = ']'
	return out
}

func appendInt(out []byte, n int) []byte { return strconv.AppendInt(out, int64(n), 10) }

func appendString(out []byte, text string) []byte {
	const hex = "0123456789abcdef"
	out = append(out, '"')
	for _, r := range text {
		switch {
		case r == '"', r == '\\':
			out = append(out, '\\', byte(r))
		case r == '\n':
			out = append(out, `\n`...)
		case r < ' ', 0x7f <= r && r <= 0x9f, r == '\u2028', r == '\u2029': // some readers take these for line breaks
			out = append(out, '\\', 'u', hex[r>>12], hex[r>>8&15], hex[r>>4&15], hex[r&15])
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return append(out, '"')
}
