//go:build !windows

package web

import "net"

func claim(host, port string) (net.Listener, error) {
	return net.Listen("tcp", net.JoinHostPort(host, port))
}
