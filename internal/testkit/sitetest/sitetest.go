// Package sitetest builds the site as a user does, and offers it as the plainest of hosts would.
package sitetest

import (
	_ "embed"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

// Probe is a script for a page of the site. With it a test can set the engine's clock, ask it, and end its Worker.
//
//go:embed probe.js
var Probe string

// Files are a site, by name.
type Files map[string][]byte

// Named returns the name that starts so.
func (f Files) Named(prefix string) string {
	for name := range f {
		if strings.HasPrefix(name, prefix) {
			return name
		}
	}
	return ""
}

// Build returns the site. It is built once for all of a package's tests, so do not change it.
func Build(t testing.TB) Files {
	t.Helper()
	files, err := built()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

var built = sync.OnceValues(func() (Files, error) { return BuildWith() })

// BuildWith builds the site afresh, with these flags for make24-site.
func BuildWith(flags ...string) (Files, error) {
	dir, err := os.MkdirTemp("", "sitetest")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command("go", slices.Concat([]string{"run", "./cmd/make24-site"}, flags, []string{dir})...)
	cmd.Dir = filepath.Dir(strings.TrimSpace(string(goMod)))
	dependOn(cmd.Dir)
	if out, err := cmd.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("make24-site: %w\n%s", err, out)
	}
	return Read(dir)
}

// dependOn lists the sources, because go test reuses a result until something that the test itself looked at changes.
func dependOn(root string) {
	for _, folder := range []string{"cmd", "internal"} {
		_ = filepath.WalkDir(filepath.Join(root, folder), func(_ string, entry fs.DirEntry, err error) error { // the build will report it
			if err == nil && entry.IsDir() && entry.Name() == "node_modules" {
				return fs.SkipDir
			}
			return err
		})
	}
}

// Read returns the files of a folder.
func Read(dir string) (Files, error) {
	files := Files{}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if err == nil {
			files[entry.Name()], err = os.ReadFile(filepath.Join(dir, entry.Name()))
		}
	}
	return files, err
}

// folder is where a Host has the site.
const folder = "/class 3/24/"

// Host offers files under a sub-path. It compresses nothing, lets nothing be cached, and knows three types of file.
type Host struct {
	URL string // of the site

	mu       sync.Mutex
	files    Files
	requests []string
	gate     func(name string)
}

// NewHost serves until the test ends.
func NewHost(t testing.TB, files Files) *Host {
	h := &Host{files: files}
	server := httptest.NewServer(h)
	t.Cleanup(func() { server.CloseClientConnections(); server.Close() })
	h.URL = server.URL + strings.ReplaceAll(folder, " ", "%20")
	return h
}

// Publish replaces the files. With none the host cannot be reached.
func (h *Host) Publish(files Files) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.files = files
}

// Halfway has the host call a function when it has sent half of a file.
func (h *Host) Halfway(gate func(name string)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.gate = gate
}

// Requests returns what has been asked for, each as its method and name.
func (h *Host) Requests() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.requests)
}

func (h *Host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, folder)
	if name == "" {
		name = "index.html"
	}
	h.mu.Lock()
	files, gate := h.files, h.gate
	h.requests = append(h.requests, r.Method+" "+name)
	h.mu.Unlock()
	content, found := files[name]
	switch {
	case files == nil:
		panic(http.ErrAbortHandler)
	case !found:
		http.NotFound(w, r)
		return
	}
	kind, isKnown := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript"}[path.Ext(name)]
	if !isKnown {
		kind = "application/octet-stream"
	}
	w.Header().Set("Content-Type", kind)
	_, _ = w.Write(content[:len(content)/2]) // the browser may have gone
	if gate != nil {
		_ = http.NewResponseController(w).Flush()
		gate(name)
	}
	_, _ = w.Write(content[len(content)/2:])
}
