package board

import (
	"errors"
	"strings"
	"testing"
)

func TestGoodNames(t *testing.T) {
	for _, name := range []string{
		"Ada L.", "小明", "Jose\u0301", "Nguye\u0302\u0303n", "น้ำ", "श्रीमती", "علی\u200Cرضا", "1️⃣", "🇨🇳", "❤️",
		"👩🏽‍❤️‍💋‍👨🏻", "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F",
		strings.Repeat("a", 20), strings.Repeat("明", 10), strings.Repeat("👩‍👩‍👧‍👦", 10),
	} {
		if got, err := CleanName("\u3000 " + name + "\r\n"); got != name || err != nil {
			t.Errorf("%q: got %q, %v", name, got, err)
		}
	}
}

func TestBadNames(t *testing.T) {
	for want, names := range map[NameProblem][]string{
		NameEmpty:     {"", " \t\u3000"},
		NameNotUTF8:   {"a\xff", "\xed\xa0\x80"},
		NameControl:   {"a\x1b[2J", "a\nb", "a\tb", "a\x00", "a\x7f", "a\u009b2J", "a\u2028b"},
		NameDirection: {"a\u202Eb", "a\u2066b", "a\u200F"},
		NameInvisible: {"\u200B", "\u200D", "a\uFEFF", "\u3164", "\u2800", "a\u00ADb", "a\U000E0067"},
		NameMarks:     {"\u0301a", "\uFE0F", "a" + strings.Repeat("\u0301", 5), "a" + strings.Repeat("\u200D", 50), strings.Repeat("👩\u200D", 9)},
		NameTooWide:   {strings.Repeat("a", 21), strings.Repeat("明", 10) + "a", strings.Repeat("🙂", 11)},
	} {
		for _, name := range names {
			_, err := CleanName(name)
			if bad, ok := errors.AsType[*NameError](err); !ok || bad.Problem != want {
				t.Errorf("%q: got %v, want %s", name, err, want)
			}
		}
	}
}
