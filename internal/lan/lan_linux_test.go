package lan

import (
	"net"
	"strings"
	"testing"
)

func TestTheDefaultRoutesAddressComesFirstUnlessItIsATunnels(t *testing.T) {
	const heading = "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT\n"
	route := func(name, metric, mask string) string {
		return name + "\t00000000\t0100000A\t0003\t0\t0\t" + metric + "\t" + mask + "\t0\t0\t0\n"
	}
	for routes, want := range map[string]string{
		"": "192.168.56.1 10.0.0.8 172.17.0.1 10.8.0.2",
		route("hostonly", "600", "00000000") + route("wlan0", "100", "00000000"): "10.0.0.8 192.168.56.1 172.17.0.1 10.8.0.2",
		route("hostonly", "0", "00000080") + route("wlan0", "100", "00000000"):   "10.0.0.8 192.168.56.1 172.17.0.1 10.8.0.2",
		route("tun0", "0", "00000000"):                                           "192.168.56.1 10.0.0.8 172.17.0.1 10.8.0.2",
	} {
		machine := []adapter{
			{"lo", net.IPv4(127, 0, 0, 1)}, {"docker0", net.IPv4(172, 17, 0, 1)}, {"hostonly", net.IPv4(192, 168, 56, 1)},
			{"wlan0", net.ParseIP("fe80::1")}, {"wlan0", net.IPv4(10, 0, 0, 8)}, {"tun0", net.IPv4(10, 8, 0, 2)},
		}
		name := defaultInterface(heading + routes)
		if got := strings.Join(ranked(machine, func(a adapter) bool { return a.name == name }), " "); got != want {
			t.Errorf("with the routes %q: %s, want %s", routes, got, want)
		}
	}
}
