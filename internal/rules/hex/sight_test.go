package hex_test

import (
	"testing"

	"stagger/internal/rules/hex"
)

func walled(walls ...hex.Hex) *hex.Map {
	m := hex.NewMap(6)
	for _, at := range walls {
		m = m.Painted(hex.Cell{At: at, Terrain: hex.Wall})
	}
	return m
}

func TestAWallBetweenBlocksSightAndAnEdgeTakesTwo(t *testing.T) {
	for _, c := range []struct {
		terrain *hex.Map
		to      hex.Hex
		sees    bool
	}{
		{walled(hex.Hex{2, 0}), hex.Hex{4, 0}, false},
		{walled(hex.Hex{2, 0}), hex.Hex{2, 0}, true},
		{walled(hex.Hex{2, 0}), hex.Hex{0, 4}, true},
		{walled(hex.Hex{1, 0}), hex.Hex{1, 1}, true},
		{walled(hex.Hex{0, 1}), hex.Hex{1, 1}, true},
		{walled(hex.Hex{1, 0}, hex.Hex{0, 1}), hex.Hex{1, 1}, false},
	} {
		if c.terrain.Sees(hex.Hex{}, c.to) != c.sees || c.terrain.Sees(c.to, hex.Hex{}) != c.sees {
			t.Errorf("past %v to %s: want %v both ways", c.terrain.Cells(), c.to, c.sees)
		}
	}
}
