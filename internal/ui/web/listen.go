package web

import (
	"cmp"
	"errors"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/make24/make24/internal/locale"
)

// DefaultPort is where the server listens unless it is told otherwise.
const DefaultPort = 2424

const loopback = "127.0.0.1"

func listen(config Config) (net.Listener, error) {
	host, port, err := hostAndPort(config)
	if err != nil {
		return nil, err
	}
	address := net.JoinHostPort(host, port)
	listener, err := net.Listen("tcp", address)
	if isTaken(err) && config.AnyPort {
		listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	switch {
	case err == nil:
		return listener, nil
	case isTaken(err):
		return nil, locale.Errorf(locale.PortTaken, port, locale.Plain(net.JoinHostPort(host, "0")))
	case errors.Is(err, syscall.EACCES):
		return nil, locale.Errorf(locale.CannotListen, locale.Plain(address), locale.CausePortDenied)
	case errors.Is(err, syscall.EADDRNOTAVAIL):
		return nil, locale.Errorf(locale.CannotListen, locale.Plain(address), locale.CauseNotThisComputer)
	}
	return nil, locale.Errorf(locale.CannotListen, locale.Plain(address), locale.SystemCause(err))
}

func hostAndPort(config Config) (host, port string, err error) {
	if port = cmp.Or(config.Addr, strconv.Itoa(DefaultPort)); strings.Contains(port, ":") {
		host, port, err = net.SplitHostPort(port)
	} else if !config.LAN {
		host = loopback
	}
	if _, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil {
		return "", "", locale.Errorf(locale.BadAddress, locale.Plain(config.Addr))
	}
	return host, port, nil
}

func isTaken(err error) bool {
	const takenOnWindows = syscall.Errno(10048) // WSAEADDRINUSE
	return errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, takenOnWindows)
}

func parsePublicURL(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil
	}
	public, err := url.Parse(text)
	if err != nil || public.Hostname() == "" || public.Scheme != "http" && public.Scheme != "https" {
		return nil, locale.Errorf(locale.BadPublicURL, locale.Plain(text))
	}
	// Browsers write an origin in lower case, and without the scheme's own port.
	public.Host = strings.TrimSuffix(strings.ToLower(public.Host), map[string]string{"http": ":80", "https": ":443"}[public.Scheme])
	return public, nil
}

// URL returns the address for a browser on this computer.
func (s *Server) URL() string {
	if s.address.IP.IsUnspecified() {
		return s.urlAt(loopback)
	}
	return s.urlAt(s.address.IP.String())
}

// LANURLs returns the addresses for other devices, the likeliest first.
// There are none if the server listens on loopback, or the computer is on no network.
func (s *Server) LANURLs() (urls []string) {
	switch ip := s.address.IP; {
	case ip.IsLoopback():
	case ip.IsUnspecified():
		for _, ip := range networkAddresses() {
			urls = append(urls, s.urlAt(ip.String()))
		}
	default:
		urls = []string{s.URL()}
	}
	return urls
}

func (s *Server) urlAt(host string) string {
	return "http://" + net.JoinHostPort(host, strconv.Itoa(s.address.Port)) + "/"
}

// networkAddresses lists this computer's IPv4 addresses on the interfaces that are up.
func networkAddresses() (ips []net.IP) {
	interfaces, _ := net.Interfaces() // failing, it lists none
	for _, face := range interfaces {
		addresses, _ := face.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && face.Flags&net.FlagRunning != 0 && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				ips = append(ips, network.IP.To4())
			}
		}
	}
	slices.SortStableFunc(ips, func(a, b net.IP) int { return remoteness(a) - remoteness(b) })
	return ips
}

// remoteness is least for the range that home and school routers use. Containers tend to use 172.16/12.
func remoteness(ip net.IP) int {
	if !ip.IsPrivate() {
		return 3
	}
	return slices.Index([]byte{192, 10, 172}, ip[0])
}
