package site

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// licences returns the terms of all that the site holds, which must go with every copy. It fails if any are missing.
func (s sources) licences() (file, error) {
	folders := map[string]string{
		"Go": s.goRoot, "Preact": s.web("static/preact"), "fflate": s.web("site/fflate"),
		"Noto Sans SC": filepath.Join(s.root, "internal/media/worksheet/font"),
	}
	modules, err := goCommand(s.root, forBrowser, "list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", "./cmd/make24-wasm/...")
	if err != nil {
		return file{}, err
	}
	for line := range strings.Lines(modules) {
		if name, folder, ok := strings.Cut(strings.TrimSpace(line), " "); ok {
			folders[name] = folder
		}
	}
	var all []byte
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		terms := termsIn(folders[name])
		if terms == nil && name == "Go" {
			terms = termsIn(filepath.Join(s.goRoot, "src/cmd/vendor/golang.org/x/sys")) // the same, where a packager has moved Go's own
		}
		if terms == nil {
			return file{}, fmt.Errorf("there is no licence in %s", folders[name])
		}
		all = fmt.Appendf(all, "== %s\n\n%s\n", name, terms)
	}
	return file{"licences.txt", all}, nil
}

func termsIn(folder string) (terms []byte) {
	entries, _ := os.ReadDir(folder) // the caller reports that there are none
	for _, entry := range entries {
		if name := strings.ToUpper(entry.Name()); strings.HasPrefix(name, "LICEN") || name == "OFL.TXT" {
			text, _ := os.ReadFile(filepath.Join(folder, entry.Name()))
			terms = append(terms, text...)
		}
	}
	return terms
}
