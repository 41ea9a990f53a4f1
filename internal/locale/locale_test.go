package locale

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/make24/make24/internal/core/fault"
)

// inspect visits the syntax of all the Go source under root, tests aside.
func inspect(t *testing.T, root string, visit func(ast.Node)) {
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "node_modules") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err == nil {
			for node := range ast.Preorder(file) {
				visit(node)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func asText(node ast.Node) (text Text, ok bool) {
	literal, ok := node.(*ast.CompositeLit)
	if !ok || len(literal.Elts) != 2 || literal.Type != nil && lastName(literal.Type) != "Text" {
		return Text{}, false
	}
	en, isEn := literal.Elts[0].(*ast.BasicLit)
	zh, isZh := literal.Elts[1].(*ast.BasicLit)
	if !isEn || !isZh {
		return Text{}, false
	}
	text.en, _ = strconv.Unquote(en.Value)
	text.zh, _ = strconv.Unquote(zh.Value)
	return text, true
}

func lastName(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	}
	return ""
}

// arguments returns how many arguments a format uses, or -1 if no number of them suits it.
func arguments(format string) int {
	var args []any
	for range 8 {
		said := fmt.Sprintf(format, args...)
		if !strings.Contains(said, "%!") && strings.Count(said, "\x00") >= len(args) {
			return len(args)
		}
		args = append(args, "\x00")
	}
	return -1
}

func TestBothLanguagesSayTheSameThings(t *testing.T) {
	fields := func(format string) []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{\w+\}`).FindAllString(format, -1))))
	}
	texts := 0
	inspect(t, ".", func(node ast.Node) {
		text, ok := asText(node)
		if !ok {
			return
		}
		texts++
		if n := arguments(text.en); n < 0 || n != arguments(text.zh) || !slices.Equal(fields(text.en), fields(text.zh)) {
			t.Errorf("%q and %q take different arguments", text.en, text.zh)
		}
		isSentence := len(strings.Fields(text.en)) > 3
		if isSentence && !strings.ContainsFunc(text.zh, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
			t.Errorf("%q is not translated", text.en)
		}
	})
	if texts < 50 {
		t.Errorf("found only %d texts", texts)
	}
}

func TestEveryTextIsUsedWithTheArgumentsItTakes(t *testing.T) {
	takes, mentions := map[string]int{}, map[string]int{}
	inspect(t, ".", func(node ast.Node) {
		if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
			if text, ok := asText(spec.Values[0]); ok {
				takes[spec.Names[0].Name] = arguments(text.en)
			}
		}
	})
	inspect(t, "..", func(node ast.Node) {
		if name, ok := node.(*ast.Ident); ok {
			mentions[name.Name]++
		}
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 || call.Ellipsis.IsValid() || !slices.Contains([]string{"Say", "say", "Errorf"}, lastName(call.Fun)) {
			return
		}
		if want, known := takes[lastName(call.Args[0])]; known && want != len(call.Args)-1 {
			t.Errorf("%s takes %d arguments, but is given %d", lastName(call.Args[0]), want, len(call.Args)-1)
		}
	})
	for name := range takes {
		if mentions[name] < 2 {
			t.Errorf("%s is never used", name)
		}
	}
}

func TestEveryFaultHasASentence(t *testing.T) {
	codes := 0
	inspect(t, "../core/fault", func(node ast.Node) {
		if spec, ok := node.(*ast.ValueSpec); ok && lastName(spec.Type) == "Code" {
			codes++
			if code, _ := strconv.Unquote(spec.Values[0].(*ast.BasicLit).Value); faults[fault.Code(code)].en == "" {
				t.Errorf("%s has no sentence", code)
			}
		}
	})
	if codes != len(faults) {
		t.Errorf("%d codes have %d sentences", codes, len(faults))
	}
}

func TestUsersTextStaysText(t *testing.T) {
	got := English.Explain(&fault.Error{Code: fault.BadTarget, Text: "\x1b[2J\u202e%s{at}中"})
	if want := `The target must be one whole number, not “\x1b[2J\u202e%s{at}中”.`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestGrouped(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", 1000: "1,000", -123456: "-123,456", 10871986: "10,871,986"} {
		if got := Grouped(n); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestNoTwoPartsOfThePagesShareAKey(t *testing.T) {
	seen := map[string]bool{}
	for _, words := range pageWords() {
		for key := range words {
			if seen[key] {
				t.Errorf("%s is defined twice", key)
			}
			seen[key] = true
		}
	}
}
