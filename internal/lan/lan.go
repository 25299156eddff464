// Package lan finds the addresses at which phones may reach this machine. It sends no traffic.
package lan

import (
	"net"
	"os"
	"slices"
	"strings"
)

// Network is how a listener can be reached.
type Network struct {
	Hosts       []string // the likeliest first
	InContainer bool     // so the hosts are probably the container's own, which no phone can reach
}

// Best is the likeliest host, or "" if there is none.
func (n Network) Best() string {
	if len(n.Hosts) == 0 {
		return ""
	}
	return n.Hosts[0]
}

// An adapter is one address of one of the machine's interfaces.
type adapter struct {
	name string
	ip   net.IP
}

// Of looks at the machine as it is now, for a listener that is bound to this address.
func Of(bound net.IP) Network {
	switch {
	case bound.IsLoopback():
		return Network{}
	case !bound.IsUnspecified():
		return Network{Hosts: []string{bound.String()}}
	}
	return Network{ranked(adapters(), onDefaultRoute()), exists("/.dockerenv") || exists("/run/.containerenv")}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func adapters() (all []adapter) {
	interfaces, _ := net.Interfaces() // with none, the page says that phones cannot reach the server
	for _, in := range interfaces {
		addresses, _ := in.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && in.Flags&net.FlagUp != 0 {
				all = append(all, adapter{in.Name, network.IP})
			}
		}
	}
	return all
}

// Interfaces with these names lead to containers and tunnels, where the phones are not.
var virtualNames = []string{
	"docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vEthernet", "tun", "utun", "wg", "tailscale",
}

// ranked puts the default route's address first, unless that route is a tunnel's, as it is under a VPN.
func ranked(all []adapter, isDefault func(adapter) bool) (hosts []string) {
	score := func(a adapter) int {
		switch {
		case slices.ContainsFunc(virtualNames, func(prefix string) bool { return strings.HasPrefix(a.name, prefix) }):
			return 0
		case isDefault(a):
			return 4
		case !a.ip.IsPrivate():
			return 1
		case a.ip.To4()[0] != 192:
			return 2
		}
		return 3
	}
	all = slices.DeleteFunc(all, func(a adapter) bool { return a.ip.To4() == nil || !a.ip.IsGlobalUnicast() })
	slices.SortStableFunc(all, func(a, b adapter) int { return score(b) - score(a) })
	for _, a := range all {
		hosts = append(hosts, a.ip.String())
	}
	return hosts
}
