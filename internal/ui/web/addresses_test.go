package web

import (
	"fmt"
	"net/netip"
	"strings"
	"syscall"
	"testing"

	"github.com/make24/make24/internal/locale"
)

func TestTheDefaultRouteComesFirstUnlessItIsATunnel(t *testing.T) {
	for found, want := range map[string]string{
		"192.168.80.1 10.4.0.7:routed":               "[10.4.0.7 192.168.80.1]",
		"192.168.80.1 172.20.0.7:routed":             "[172.20.0.7 192.168.80.1]",
		"192.168.80.1 203.0.113.7:routed":            "[203.0.113.7 192.168.80.1]",
		"10.8.0.2:routed,tunnel 192.168.1.5":         "[192.168.1.5 10.8.0.2]",
		"198.18.0.1:routed 10.4.0.7":                 "[10.4.0.7 198.18.0.1]",
		"192.168.56.1 172.17.0.1 10.4.0.7 100.1.1.1": "[10.4.0.7 192.168.56.1 172.17.0.1 100.1.1.1]",
	} {
		var addresses []localAddress
		for address := range strings.FieldsSeq(found) {
			ip, notes, _ := strings.Cut(address, ":")
			addresses = append(addresses, localAddress{netip.MustParseAddr(ip), strings.Contains(notes, "routed"), strings.Contains(notes, "tunnel")})
		}
		if got := fmt.Sprint(likeliestFirst(addresses)); got != want {
			t.Errorf("%s gives %s, want %s", found, got, want)
		}
	}
}

func TestWindowsErrorsGetAdvice(t *testing.T) {
	for code, want := range map[syscall.Errno]string{10013: "Windows has reserved port 2424", 10048: "already in use", 10049: "no such address"} {
		if got := locale.English.Explain(explainListen(fmt.Errorf("bind: %w", code), loopback, "2424")); !strings.Contains(got, want) {
			t.Errorf("%d: %s", code, got)
		}
	}
}
