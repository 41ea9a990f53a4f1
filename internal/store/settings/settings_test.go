package settings

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"unicode/utf16"

	"github.com/make24/make24/internal/play/deck"
)

var sample = Settings{
	Language: "zh", Theme: "contrast", Muted: true, Name: "小明🙂",
	Deck: deck.Options{Level: "hard", Cards: 4, MaxCard: 10, Target: 24, Fractions: true, Faces: 10, Unsolvable: true},
}

func folderWith(t *testing.T, content string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, fileName), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func inUTF16(order binary.AppendByteOrder, text string) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
		out = order.AppendUint16(out, unit)
	}
	return string(out)
}

func mute(s *Settings) { s.Muted = true }

func TestDir(t *testing.T) {
	t.Setenv("MAKE24_HOME", "elsewhere")
	if dir, err := Dir(); dir != "elsewhere" || err != nil {
		t.Errorf("with MAKE24_HOME: %q, %v", dir, err)
	}
	t.Setenv("MAKE24_HOME", "")
	t.Setenv("HOME", t.TempDir())
	config, _ := os.UserConfigDir()
	if dir, err := Dir(); dir != filepath.Join(config, "make24") || err != nil {
		t.Errorf("without: %q, %v", dir, err)
	}
}

func TestLoadCreatesNothing(t *testing.T) {
	parent := t.TempDir()
	got, err := Load(filepath.Join(parent, "make24"))
	if want := (Settings{AskLanguage: true, Deck: deck.Usual()}); got != want || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
	if left, _ := os.ReadDir(parent); len(left) > 0 {
		t.Errorf("created %v", left)
	}
}

func TestVersion1InEveryEncoding(t *testing.T) {
	text := read(t, "testdata", "v1", fileName)
	windows := strings.ReplaceAll(text, "\n", "\r\n")
	for name, content := range map[string]string{
		"plain":    text,
		"BOM":      "\uFEFF" + windows,
		"UTF-16LE": inUTF16(binary.LittleEndian, windows),
		"UTF-16BE": inUTF16(binary.BigEndian, windows),
	} {
		if got, err := Load(folderWith(t, content)); got != sample || err != nil {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

func TestUpdateCreatesTheFolderAndSavesEveryField(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "a", "b")
	if err := Update(dir, func(s *Settings) { *s = sample }); err != nil {
		t.Fatal(err)
	}
	if got, err := Load(dir); got != sample || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestUnknownFieldsSurvive(t *testing.T) {
	dir := folderWith(t, `{"version":1,"volume":12345678901234567890}`)
	if err := Update(dir, mute); err != nil {
		t.Fatal(err)
	}
	if got := read(t, dir, fileName); !strings.Contains(got, `"volume": 12345678901234567890`) {
		t.Errorf("saved %s", got)
	}
}

func TestSimultaneousUpdatesAllCount(t *testing.T) {
	dir := t.TempDir()
	var writers sync.WaitGroup
	for range 20 {
		writers.Go(func() {
			if err := Update(dir, func(s *Settings) { s.Name += "x" }); err != nil {
				t.Error(err)
			}
			if _, err := Load(dir); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if got, _ := Load(dir); len(got.Name) != 20 {
		t.Errorf("%d of 20 changes survived", len(got.Name))
	}
}

func TestDamagedFileIsReportedThenKeptAside(t *testing.T) {
	for _, c := range []struct{ content, field, language string }{
		{"", "", ""},
		{"null", "", ""},
		{"[1]", "", ""},
		{"\xff\xfe{", "", ""},
		{`{"language":"zh"`, "", ""},
		{`{"language":"zh"}` + strings.Repeat(" ", maxFileSize), "", ""},
		{`{"version":"one"}`, "version", ""},
		{`{"version":0}`, "version", ""},
		{`{"language":"fr"}`, "language", ""},
		{`{"language":"zh","max_card":77}`, "max_card", "zh"},
		{`{"language":"zh","muted":"yes"}`, "muted", "zh"},
		{`{"language":"zh","level":"brutal"}`, "level", "zh"},
		{`{"language":"zh","name":"\u001b[2J"}`, "name", "zh"},
		{"{\"language\":\"zh\",\"name\":\"\xc3\xf7\"}", "name", "zh"}, // GBK
	} {
		dir := folderWith(t, c.content)
		want := Default()
		want.Language = c.language
		got, err := Load(dir)
		if damaged, ok := errors.AsType[*DamagedError](err); !ok || damaged.Field != c.field || got != want {
			t.Errorf("%.40q: loaded %+v, %v", c.content, got, err)
		}
		kept, ok := errors.AsType[*KeptAsideError](Update(dir, mute))
		if !ok || read(t, kept.KeptAs) != c.content {
			t.Errorf("%.40q: not kept aside", c.content)
		}
		want.Muted = true
		if got, err := Load(dir); got != want || err != nil {
			t.Errorf("%.40q: after the update %+v, %v", c.content, got, err)
		}
	}
}

func TestNewerFileIsLeftAlone(t *testing.T) {
	const content = `{"version":2,"max_card":"all"}`
	dir := folderWith(t, content)
	got, loadErr := Load(dir)
	for _, err := range []error{loadErr, Update(dir, mute)} {
		if newer, ok := errors.AsType[*NewerError](err); !ok || newer.Version != 2 {
			t.Errorf("got %v, want a NewerError", err)
		}
	}
	if got != Default() || read(t, dir, fileName) != content {
		t.Errorf("loaded %+v and left %s", got, read(t, dir, fileName))
	}
}

func TestBadChangeIsRefused(t *testing.T) {
	dir := folderWith(t, "{}")
	err := Update(dir, func(s *Settings) { s.Deck.MaxCard = 0 })
	if bad, ok := errors.AsType[*ValueError](err); !ok || bad.Field != "max_card" || read(t, dir, fileName) != "{}" {
		t.Errorf("got %v and left %s", err, read(t, dir, fileName))
	}
}

func TestFailedSaveLeavesTheFile(t *testing.T) {
	for _, content := range []string{"{}", "damaged"} {
		dir := folderWith(t, content)
		// A folder where the draft goes stops even root from writing it.
		if err := os.Mkdir(filepath.Join(dir, fileName+".new"), 0o700); err != nil {
			t.Fatal(err)
		}
		err := Update(dir, mute)
		if _, ok := errors.AsType[*SaveError](err); !ok || read(t, dir, fileName) != content {
			t.Errorf("%s: got %v and left %s", content, err, read(t, dir, fileName))
		}
	}
}
