package playerview

import (
	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

// Hex is a place on the map.
type Hex = hex.Hex

// Map is the part of the map that changes in play. The tokens are the cards that have a place.
type Map struct {
	Radius  int
	Version string // of the public terrain, which is fetched by itself
	Arrows  []Arrow
}

// Arrow is the latest move of a token in sight.
type Arrow struct {
	From, To Hex
	Forced   bool
}

// Terrain is the ground as the players see it.
type Terrain struct {
	Radius int
	Cells  []hex.Cell
}

func (t *Table) spread(f *rules.Fight) {
	if f.Map == nil {
		return
	}
	t.terrain = f.Map.AsKnown(f.Fog)
	t.shared.Map = &Map{Radius: f.Map.Radius(), Version: t.terrain.Version()}
	for _, arrow := range f.Arrows {
		if m := f.Member(arrow.Member); m != nil && !m.Who().Hidden {
			t.shared.Map.Arrows = append(t.shared.Map.Arrows, Arrow{arrow.From, arrow.To, arrow.Forced})
		}
	}
}

// Terrain returns the public terrain. It reports false unless that is of the given Map.Version.
func (t *Table) Terrain(version string) (Terrain, bool) {
	if t.terrain == nil || t.terrain.Version() != version {
		return Terrain{}, false
	}
	return Terrain{t.terrain.Radius(), t.terrain.Cells()}, true
}
