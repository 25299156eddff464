package lan

import (
	"math"
	"os"
	"strconv"
	"strings"
)

func onDefaultRoute() func(adapter) bool {
	table, _ := os.ReadFile("/proc/net/route") // without it, no adapter is the default
	name := defaultInterface(string(table))
	return func(a adapter) bool { return a.name == name }
}

// defaultInterface reads the kernel's table of routes. Of several default routes, the lowest metric wins.
func defaultInterface(table string) (name string) {
	const destination, metric, mask = 1, 6, 7
	lowest := math.MaxInt
	for line := range strings.Lines(table) {
		columns := strings.Fields(line)
		if len(columns) <= mask || columns[destination] != "00000000" || columns[mask] != "00000000" {
			continue
		}
		if cost, err := strconv.Atoi(columns[metric]); err == nil && cost < lowest {
			name, lowest = columns[0], cost
		}
	}
	return name
}
