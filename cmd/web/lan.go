package main

import (
	"net"
	"slices"
	"strings"
)

// Interfaces with these names lead to containers and tunnels, where the phones are not.
var virtualInterfaces = []string{"docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vEthernet", "tun", "utun", "wg", "tailscale"}

// lanHost is the address at which phones are most likely to reach a listener, or "" if they cannot.
func lanHost(bound *net.TCPAddr) string {
	if bound.IP.IsLoopback() {
		return ""
	}
	if !bound.IP.IsUnspecified() {
		return bound.IP.String()
	}
	best, bestScore := "", 0
	interfaces, _ := net.Interfaces()
	for _, in := range interfaces {
		addresses, _ := in.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && in.Flags&net.FlagUp != 0 {
				if score := homeliness(in.Name, network.IP); score > bestScore {
					best, bestScore = network.IP.String(), score
				}
			}
		}
	}
	return best
}

// homeliness scores how much an address looks like one on a home network. 0 rules it out.
func homeliness(interfaceName string, ip net.IP) int {
	ip = ip.To4()
	switch {
	case ip == nil || !ip.IsGlobalUnicast():
		return 0
	case slices.ContainsFunc(virtualInterfaces, func(prefix string) bool { return strings.HasPrefix(interfaceName, prefix) }):
		return 1
	case !ip.IsPrivate():
		return 2
	case ip[0] != 192:
		return 3
	}
	return 4
}
