package site

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"strings"
	"text/template"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/make24/make24/internal/locale"
)

const (
	indexName  = "index.html"
	singleName = "make24.html"
)

// page fills in site/page.html. All of it is our own text, which esbuild has made safe inside an element.
type page struct {
	IsFile        bool
	Scripts       []string       // their files' names or, in the single file, their text
	Styles        string         // likewise
	Picture       string         // the icon for a home screen
	Engine, Tools embeddedModule // of the single file
	Licences      string         // of the single file

	Check, Policy, Icon string
	English, Chinese    map[string]string
}

type embeddedModule struct{ Name, Base64 string }

func embed(module file) embeddedModule {
	return embeddedModule{module.name, base64.StdEncoding.EncodeToString(module.content)}
}

func (p parts) page(fill page) ([]byte, error) {
	check, err := esbuild(api.BuildOptions{EntryPoints: []string{p.web("static/js/can-run.js")}, Target: api.ES5})
	if err != nil {
		return nil, err
	}
	source, err := p.read("site/page.html")
	if err != nil {
		return nil, err
	}
	layout, err := template.New("page").Option("missingkey=error").Parse(string(source))
	if err != nil {
		return nil, err
	}
	fill.Check, fill.Icon, fill.English, fill.Chinese = string(check), p.icon, locale.English.SiteWords(), locale.Chinese.SiteWords()
	fill.Policy = fill.policy()
	var html bytes.Buffer
	err = layout.Execute(&html, fill)
	return html.Bytes(), err
}

// policy holds the page to its word that it sends nothing anywhere.
func (fill page) policy() string {
	scripts, styles, own := "'self'", "'self'", "'self'"
	if fill.IsFile {
		scripts, styles, own = allowed(fill.Scripts...), allowed(fill.Styles), ""
	}
	return strings.Join([]string{
		"default-src " + cmp.Or(own, "'none'"), "base-uri 'none'", "form-action 'none'", "img-src data: " + own, "style-src " + styles,
		"script-src " + scripts + " " + allowed(fill.Check) + " 'unsafe-eval'", // Safari 15 and Chromium 86 have no narrower word for WebAssembly
		"child-src blob: " + own, // nor has Safari 15 worker-src
	}, "; ")
}

func allowed(inline ...string) string {
	var hashes []string
	for _, text := range inline {
		hashes = append(hashes, "'"+integrity([]byte(text))+"'")
	}
	return strings.Join(hashes, " ")
}

func (p parts) singleFile(home string) (file, error) {
	code, err := p.startScript(true, home)
	if err != nil {
		return file{}, err
	}
	fill := page{IsFile: true, Scripts: []string{string(code), string(p.app.content)}, Styles: string(p.styles.content), Licences: string(p.terms.content)}
	fill.Engine, fill.Tools = embed(p.engine), embed(p.tools)
	html, err := p.page(fill)
	return file{singleName, html}, err
}
