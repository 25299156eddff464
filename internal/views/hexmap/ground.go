package hexmap

import (
	"fmt"
	"math"
	"strings"

	"stagger/internal/rules/hex"
)

// Ground is all that lies under the tokens.
type Ground struct {
	Map   *hex.Map
	Fog   *Fog // nil without fog
	Tiles Tiles
}

// Fog is the hexes that the players have, and those of them that nobody is watching.
type Fog struct {
	Uncovered, Dimmed hex.Set
	SeeThrough        bool // for the GM
}

// Tiles says where the tiles of the map's picture are: the GM's under Address, and the players' by Stamp and Keys.
type Tiles struct {
	Address string
	Stamp   string
	Keys    []string
}

// everywhere is a path round any map.
const everywhere = "M-200000-200000h400000v400000h-400000z"

// covered is the path that the fog fills. The players' runs past the map's edge, over the rest of the picture.
func (f Fog) covered(shape hex.Shape) string {
	if f.SeeThrough {
		return outline(shape.Hexes().Without(f.Uncovered).List())
	}
	return everywhere + outline(f.Uncovered.List())
}

// placement is the picture's left, top and width in the drawing, and then its width and height in pixels.
func placement(p hex.Picture) string {
	scale := hexWidth / p.Hex
	return fmt.Sprintf("%.2f %.2f %.2f %d %d", -p.X*scale, -p.Y*scale, float64(p.Width)*scale, p.Width, p.Height)
}

// doorway is the transform that lays a door across its hex, between the walls on either side.
func doorway(m *hex.Map, at hex.Hex) string {
	// Twice each wall's bearing, summed, points along the line that the walls lie nearest to.
	var x, y float64
	for direction := range hex.Directions {
		if terrain := m.Cell(at.Step(direction)).Terrain; terrain == hex.Wall || terrain == hex.Door {
			twice := 2 * float64(direction) * math.Pi / 3
			x, y = x+math.Cos(twice), y+math.Sin(twice)
		}
	}
	degrees := 0
	if math.Hypot(x, y) > 0.5 {
		degrees = int(math.Round(-math.Atan2(y, x) * 90 / math.Pi))
	}
	return fmt.Sprintf("%s rotate(%d)", translate(at), degrees)
}

// Outline is the path round a set of hexes, for a script to draw.
func Outline(hexes hex.Set) string { return outline(hexes.List()) }

// Trail is the path through the centres of some hexes.
func Trail(hexes []hex.Hex) string {
	var path strings.Builder
	for i, h := range hexes {
		if i == 0 {
			path.WriteByte('M')
		}
		fmt.Fprintf(&path, " %d %d", centre(h).x, centre(h).y)
	}
	return path.String()
}
