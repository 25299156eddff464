//go:build !linux

package lan

import "net"

// onDefaultRoute asks the system which address it would send from. Connecting a UDP socket sends nothing.
func onDefaultRoute() func(adapter) bool {
	reservedForExamples := &net.UDPAddr{IP: net.IPv4(192, 0, 2, 1), Port: 9}
	var from net.IP
	if socket, err := net.DialUDP("udp4", nil, reservedForExamples); err == nil {
		from = socket.LocalAddr().(*net.UDPAddr).IP
		_ = socket.Close()
	}
	return func(a adapter) bool { return a.ip.Equal(from) }
}
