package web

import (
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/media/sound"
)

const anyHand = `{"hand":"1 2 3 4"}`

func TestLoopbackRefusesAForeignHost(t *testing.T) {
	s := newSite(t, Config{})
	if !strings.HasPrefix(s.URL(), "http://127.0.0.1:") || s.LANURLs() != nil {
		t.Errorf("listens at %s and %v", s.URL(), s.LANURLs())
	}
	for host, status := range map[string]int{"localhost:1": 200, "LOCALHOST": 200, "[::1]:1": 200, "other.example": 403, "localhost.example": 403, "192.168.1.9": 403} {
		s.visitor().send("", "", "Host: "+host).expect(t, status, "")
	}
}

func TestOnTheNetworkAnyHostIsAnswered(t *testing.T) {
	s := newSite(t, Config{LAN: true})
	s.visitor().send("", "", "Host: teacher.local:2424").expect(t, 200, "<!doctype html>")
	if !s.address.IP.IsUnspecified() || len(s.LANURLs()) != len(networkAddresses()) {
		t.Errorf("listens on %v, and offers %v", s.address, s.LANURLs())
	}
}

func TestCrossOriginWritesAreRefused(t *testing.T) {
	for _, lan := range []bool{false, true} {
		s := newSite(t, Config{LAN: lan})
		for header, status := range map[string]int{
			"Origin: http://other.example": 403, "Origin: null": 403, "Origin: http://127.0.0.1:1": 403, "Sec-Fetch-Site: cross-site": 403,
			"Sec-Fetch-Site: same-origin": 200, "Origin: " + strings.TrimSuffix(s.URL(), "/"): 200,
		} {
			s.visitor().send("api/v1/solve", anyHand, header).expect(t, status, "")
			s.visitor().send("app/round/start", startBody("classic"), header).expect(t, status, "")
		}
	}
}

func TestAProxyMayKeepOrRewriteTheHost(t *testing.T) {
	v := newSite(t, Config{PublicURL: "https://School.example:443/24/"}).visitor()
	v.send("api/v1/solve", anyHand, "Host: school.example", "Origin: https://school.example").expect(t, 200, "solved")
	v.send("api/v1/solve", anyHand, "Origin: https://school.example").expect(t, 200, "solved")
	v.send("api/v1/solve", anyHand, "Host: school.example", "Origin: https://other.example").expect(t, 403, "another site")
}

// proxied offers a site under /24/, and returns that address.
func proxied(t *testing.T, s *site) string {
	target, _ := url.Parse(s.URL())
	proxy := httptest.NewServer(http.StripPrefix("/24", httputil.NewSingleHostReverseProxy(target)))
	t.Cleanup(proxy.Close)
	return proxy.URL + "/24/"
}

func TestStartSaysWhatIsWrong(t *testing.T) {
	port := strconv.Itoa(newSite(t, Config{}).address.Port)
	for config, want := range map[*Config]string{
		{Addr: "127.0.0.1:" + port}:            "Port " + port + " is already in use",
		{Addr: "localhost"}:                    "not an address",
		{Addr: "127.0.0.1:70000"}:              "not an address",
		{Addr: "0", PublicURL: "example.org/"}: "not a web address",
	} {
		if _, err := Start(*config); err == nil || !strings.Contains(locale.English.Explain(err), want) {
			t.Errorf("%+v: got %v", config, err)
		}
	}
	newSite(t, Config{Addr: port, AnyPort: true}).visitor().send("", "").expect(t, 200, "<!doctype html>")
}

func TestCloseFreesThePort(t *testing.T) {
	s := newSite(t, Config{})
	s.visitor().send("", "")
	s.Close()
	again, err := net.Listen("tcp", s.address.String())
	if err != nil {
		t.Fatal(err)
	}
	again.Close()
}

func TestFilesAreGuardedAndCached(t *testing.T) {
	v := newSite(t, Config{}).visitor()
	page := v.send("", "")
	if policy := page.header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
	v.send("", "", "If-None-Match: "+page.header.Get("ETag")).expect(t, http.StatusNotModified, "")
	v.send("preact/LICENSE", "").expect(t, 200, "MIT")
	v.send("js/", "").expect(t, 404, "")
	if got := v.send("sound/right.wav", ""); got.body != strings.TrimSuffix(string(sound.WAV(sound.Right)), "\n") {
		t.Error("the sound is not the terminal's")
	}
}

func TestEveryWordOfThePagesExistsAndIsUsed(t *testing.T) {
	var source strings.Builder
	_ = fs.WalkDir(static, "static/js", func(name string, _ fs.DirEntry, _ error) error {
		content, _ := static.ReadFile(name)
		source.Write(content)
		return nil
	})
	words := locale.English.PageWords()
	for _, use := range regexp.MustCompile(`\bt\("(\w+)"`).FindAllStringSubmatch(source.String(), -1) {
		if words[use[1]] == "" {
			t.Errorf("there is no word %q", use[1])
		}
	}
	for key := range words {
		if !strings.Contains(source.String(), `"`+key+`"`) {
			t.Errorf("%q is never used", key)
		}
	}
}
