package hex_test

import (
	"math/rand/v2"
	"testing"

	"stagger/internal/rules/hex"
)

func walled(walls ...hex.Hex) *hex.Map {
	cells := make([]hex.Cell, len(walls))
	for i, at := range walls {
		cells[i] = hex.Cell{At: at, Terrain: hex.Wall}
	}
	return hex.NewMap(8).Painted(cells...)
}

func TestAWallBetweenTwoHexesBlocksSight(t *testing.T) {
	for _, c := range []struct {
		name  string
		to    hex.Hex
		walls []hex.Hex
		sees  bool
	}{
		{"open floor", hex.Hex{4, 0}, nil, true},
		{"a wall on the line", hex.Hex{4, 0}, []hex.Hex{{2, 0}}, false},
		{"walls beside the line", hex.Hex{4, 0}, []hex.Hex{{2, 1}, {2, -1}}, true},
		{"the wall itself", hex.Hex{4, 0}, []hex.Hex{{4, 0}}, true},
		{"an edge with a wall on its left", hex.Hex{1, 1}, []hex.Hex{{1, 0}}, true},
		{"an edge with a wall on its right", hex.Hex{1, 1}, []hex.Hex{{0, 1}}, true},
		{"an edge between two walls", hex.Hex{1, 1}, []hex.Hex{{1, 0}, {0, 1}}, false},
		{"two edges with walls on one side", hex.Hex{2, 2}, []hex.Hex{{1, 0}, {2, 1}}, true},
		{"two edges with a wall on each side", hex.Hex{2, 2}, []hex.Hex{{1, 0}, {1, 2}}, false},
	} {
		if got := walled(c.walls...).Sees(hex.Hex{}, c.to); got != c.sees {
			t.Errorf("%s: sees is %v", c.name, got)
		}
	}
}

func TestALineGoesFromNeighbourToNeighbourAndSightIsMutual(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	anywhere := func() hex.Hex { return hex.Hex{random.IntN(9) - 4, random.IntN(9) - 4} }
	for range 500 {
		from, to := anywhere(), anywhere()
		for _, lean := range hex.Leans {
			last := from
			for h := range from.Line(to, lean) {
				if last.Distance(h) != 1 {
					t.Fatalf("the line from %s to %s jumps from %s to %s", from, to, last, h)
				}
				last = h
			}
			if last != to {
				t.Fatalf("the line from %s to %s ends at %s", from, to, last)
			}
		}
		m := walled(anywhere(), anywhere(), anywhere(), anywhere(), anywhere(), anywhere())
		if m.Sees(from, to) != m.Sees(to, from) {
			t.Fatalf("only one of %s and %s sees the other, past %v", from, to, m.Cells())
		}
	}
}
