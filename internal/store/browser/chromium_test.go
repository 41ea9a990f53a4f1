//go:build !js

package browser

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/make24/make24/internal/testkit/browsertest"
	"github.com/make24/make24/internal/testkit/sitetest"
)

const runner = `<link rel="icon" href="data:,"><script src="wasm_exec.js"></script><script type="module">
	import * as shelves from "./shelves.js";
	window.shelves = shelves;
	console.log = (line) => document.body.append(line + "\n");
	const go = Object.assign(new Go(), {argv: ["test", "-test.v", "-test.run=IndexedDB"], exit: (code) => window.result = "exit " + code});
	go.run((await WebAssembly.instantiate(await (await fetch("test.wasm")).arrayBuffer(), go.importObject)).instance);
</script>`

// TestInChromium runs this package's tests of IndexedDB, compiled to WebAssembly.
func TestInChromium(t *testing.T) {
	browser, module := browsertest.Start(t), filepath.Join(t.TempDir(), "test.wasm")
	build := exec.Command("go", "test", "-c", "-vet=off", "-o", module)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	files := sitetest.Files{"index.html": []byte(runner)}
	for _, path := range []string{module, "../../ui/web/site/shelves.js", filepath.Join(strings.TrimSpace(string(goRoot)), "lib/wasm/wasm_exec.js")} {
		files[filepath.Base(path)], err = os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
	}
	page := browser.Open(t, browsertest.Device{Width: 800, Height: 600}, sitetest.NewHost(t, files).URL)
	page.Until("window.result")
	if report := browsertest.Eval[string](page, "document.body.textContent + result"); !strings.Contains(report, "--- PASS: TestIndexedDB") || !strings.HasSuffix(report, "exit 0") {
		t.Error(report)
	}
}
