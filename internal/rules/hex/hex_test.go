package hex_test

import (
	"encoding/json"
	"slices"
	"testing"

	"stagger/internal/rules/hex"
)

func TestTheNearestDirectionIsTheFirstInTheListOnATie(t *testing.T) {
	from := hex.Hex{3, -2}
	for offset, want := range map[hex.Hex]int{
		{5, 0}: 0, {3, -1}: 0, {3, -2}: 1, {-1, -4}: 2, {-4, 1}: 3, {-4, 3}: 4, {1, 3}: 5,
		{2, -1}: 0, {1, -2}: 1, {-1, -1}: 2, {-2, 1}: 3, {-1, 2}: 4, {1, 1}: 0,
	} {
		if got := from.Toward(hex.Hex{from[0] + offset[0], from[1] + offset[1]}); got != want {
			t.Errorf("toward %s: direction %d, want %d", offset, got, want)
		}
	}
}

func TestDistanceCountsSteps(t *testing.T) {
	for direction := -6; direction < 12; direction++ {
		from := hex.Hex{1, -3}
		if got := from.Distance(from.Step(direction).Step(direction).Step(direction + 1)); got != 3 {
			t.Errorf("three steps from direction %d come to %d", direction, got)
		}
	}
}

func TestTerrainPastTheEdgeIsStoredAndReturnsWhenTheMapGrows(t *testing.T) {
	drop, bare := hex.Cell{At: hex.Hex{4, 0}, Terrain: hex.Drop, Depth: 20, Pole: true}, hex.NewMap(4)
	stored, err := json.Marshal(bare.Painted(drop).Reshaped(hex.Shape{Radius: 2}))
	var loaded hex.Map
	if err != nil || json.Unmarshal(stored, &loaded) != nil {
		t.Fatalf("%s: %v", stored, err)
	}
	if len(loaded.Cells()) != 0 ||
		!slices.Equal(loaded.Reshaped(hex.Shape{Radius: 4}).Cells(), []hex.Cell{drop}) || len(bare.Cells()) != 0 {
		t.Errorf("shrunk %v, grown %v, and the unpainted map %v",
			loaded.Cells(), loaded.Reshaped(hex.Shape{Radius: 4}).Cells(), bare.Cells())
	}
}
