package playerview

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"stagger/internal/backdrop"
	"stagger/internal/picture"
	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

// Hex is a place on the map.
type Hex = hex.Hex

// Map is the part of the map that changes in play. The tokens are the cards that have a place.
type Map struct {
	Shape   hex.Shape
	Version string // of the Terrain, which is fetched by itself
	Arrows  []Arrow
}

// Arrow is the latest move of a token in sight.
type Arrow struct {
	From, To Hex
	Via      []Hex
	Forced   bool
}

// Terrain is the ground as the players know it.
type Terrain struct {
	Map               *hex.Map
	Fogged            bool
	Uncovered, Dimmed hex.Set

	// A tile's address is the picture's Stamp and then its own key. Neither depends on anything under the fog.
	Stamp string
	Keys  []string
}

// TileSource is how to draw one of the players' tiles. It is for the server alone.
type TileSource struct {
	Picture string
	Mask    *backdrop.Mask
}

func fingerprint(parts ...any) string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendln(nil, parts...)))
}

func (t *Table) spread(f *rules.Fight) {
	if f.Map == nil {
		return
	}
	t.terrain = f.Map.AsKnown(f.Fog)
	t.shared.Map = &Map{Shape: f.Map.Shape(), Version: fingerprint(t.terrain.Version(), f.Fog.Version(), t.stamp())}
	for _, arrow := range f.Arrows {
		m := f.Member(arrow.Member)
		covered := slices.ContainsFunc(append([]Hex{arrow.From, arrow.To}, arrow.Via...), f.Fog.Covers)
		if m != nil && !m.Who().Hidden && !covered {
			t.shared.Map.Arrows = append(t.shared.Map.Arrows, Arrow{arrow.From, arrow.To, arrow.Via, arrow.Forced})
		}
	}
}

// stamp tells one picture from another. Under fog it does without the picture's name, and goes by the fight's title.
func (t *Table) stamp() string {
	switch f := t.source.Fight; {
	case !f.Map.Picture().Laid():
		return ""
	case f.Fog == nil:
		return fingerprint(f.Map.Picture())
	}
	return fingerprint(t.terrain.Picture(), t.shared.Title)
}

func (t *Table) mask() *backdrop.Mask {
	return backdrop.MaskOf(t.terrain.Picture(), t.source.Fight.Fog)
}

// Terrain returns the public terrain. It reports false unless that is of the given Map.Version.
func (t *Table) Terrain(version string) (Terrain, bool) {
	if t.terrain == nil || t.shared.Map.Version != version {
		return Terrain{}, false
	}
	fog := t.source.Fight.Fog
	terrain := Terrain{Map: t.terrain, Fogged: fog != nil, Stamp: t.stamp()}
	if fog != nil {
		terrain.Uncovered, terrain.Dimmed = fog.Uncovered(), fog.Dimmed()
	}
	if t.terrain.Picture().Laid() {
		terrain.Keys = t.mask().Keys()
	}
	return terrain, true
}

// Tile says how to draw a tile. It reports false unless that is the tile's present address.
func (t *Table) Tile(tile picture.Tile, address string) (TileSource, bool) {
	if t.terrain == nil || !t.terrain.Picture().Laid() {
		return TileSource{}, false
	}
	source := TileSource{t.source.Fight.Map.Picture().Name, t.mask()}
	key := source.Mask.Key(tile)
	return source, key != "" && address == t.stamp()+key
}
