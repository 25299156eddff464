package hex

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
)

// Terrain is what fills a hex.
type Terrain string

// The kinds of terrain. A wall or a shut door closes a hex.
const (
	Floor  Terrain = ""
	Wall   Terrain = "wall"
	Drop   Terrain = "drop"
	Water  Terrain = "water"
	Stairs Terrain = "stairs"
	Door   Terrain = "door"
)

// Cell is a hex that is more than bare floor. Depth and Barrier are in feet.
type Cell struct {
	At      Hex     `json:"at"`
	Terrain Terrain `json:"terrain,omitempty"`
	Depth   int     `json:"depth,omitempty"`
	Barrier int     `json:"barrier,omitempty"`
	Pole    bool    `json:"pole,omitempty"`
	Open    bool    `json:"open,omitempty"` // of a door
	Label   string  `json:"label,omitempty"`
	Secret  bool    `json:"secret,omitempty"`
	Guise   Guise   `json:"guise,omitzero"` // what the players see while the cell is secret
}

// Bare reports whether the GM and the players both see plain floor here.
func (c Cell) Bare() bool { return c.Terrain == Floor && c.Label == "" && c.Guise == Guise{} }

// Closed reports whether the cell stops both movement and sight.
func (c Cell) Closed() bool { return c.Terrain == Wall || (c.Terrain == Door && !c.Open) }

// Map is the ground of a fight. It never changes once made, so copies of a fight share it.
type Map struct {
	shape   Shape
	paths   bool
	picture Picture
	cells   map[Hex]Cell
	version string
}

// sealed returns a map that has been changed, with its new version.
func (m Map) sealed() *Map {
	m.version = digest(&m)
	return &m
}

// NewMap returns a hexagon of bare floor.
func NewMap(radius int) *Map {
	return Map{shape: Shape{Radius: radius}, cells: map[Hex]Cell{}}.sealed()
}

// Bare returns the map with no terrain.
func (m *Map) Bare() *Map {
	next := *m
	next.cells = map[Hex]Cell{}
	return next.sealed()
}

// Shape is the map's outline.
func (m *Map) Shape() Shape { return m.shape }

// Radius is the distance from the centre to the farthest hex.
func (m *Map) Radius() (farthest int) {
	for _, run := range m.shape.Hexes() {
		farthest = max(farthest, Hex{run[1], run[0]}.Distance(Hex{}), Hex{run[2], run[0]}.Distance(Hex{}))
	}
	return farthest
}

// Holds reports whether a hex lies on the map.
func (m *Map) Holds(h Hex) bool { return m.shape.Holds(h) }

// HasPaths reports whether a move here follows a path, where otherwise it goes in a straight line.
func (m *Map) HasPaths() bool { return m.paths }

// WithPaths returns the map with paths turned on or off.
func (m *Map) WithPaths(on bool) *Map {
	next := *m
	next.paths = on
	return &next
}

// Picture returns what lies under the map. It may not be Laid.
func (m *Map) Picture() Picture { return m.picture }

// WithPicture returns the map over another picture.
func (m *Map) WithPicture(picture Picture) *Map {
	next := *m
	next.picture = picture
	return next.sealed()
}

// Cell returns what is at a hex.
func (m *Map) Cell(h Hex) Cell {
	cell := m.cells[h]
	cell.At = h
	return cell
}

// Standable reports whether a token can be at a hex.
func (m *Map) Standable(h Hex) bool { return m.Holds(h) && !m.cells[h].Closed() }

// Cells lists the painted hexes on the map, row by row.
func (m *Map) Cells() []Cell {
	return slices.DeleteFunc(m.AllCells(), func(c Cell) bool { return !m.Holds(c.At) })
}

// AllCells is Cells with those that are kept past the edge.
func (m *Map) AllCells() []Cell {
	return slices.SortedFunc(maps.Values(m.cells), func(a, b Cell) int {
		return cmp.Or(a.At[1]-b.At[1], a.At[0]-b.At[0])
	})
}

// Reshaped returns the map with another outline. Terrain past the edge is kept, and returns if the map grows.
func (m *Map) Reshaped(shape Shape) *Map {
	next := *m
	next.shape = shape
	return next.sealed()
}

// Painted returns the map with these cells replaced.
func (m *Map) Painted(cells ...Cell) *Map {
	next := *m
	next.cells = make(map[Hex]Cell, len(m.cells))
	maps.Copy(next.cells, m.cells)
	for _, cell := range cells {
		if cell.Bare() {
			delete(next.cells, cell.At)
		} else {
			next.cells[cell.At] = cell
		}
	}
	return next.sealed()
}

type storedMap struct {
	Shape
	Paths   bool    `json:"paths,omitempty"`
	Picture Picture `json:"picture,omitzero"`
	Cells   []Cell  `json:"cells,omitempty"`
}

// MarshalJSON writes equal maps as equal bytes.
func (m *Map) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedMap{m.shape, m.paths, m.picture, m.AllCells()})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (m *Map) UnmarshalJSON(data []byte) error {
	var stored storedMap
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	bare := Map{shape: stored.Shape, paths: stored.Paths, picture: stored.Picture}
	*m = *bare.Painted(stored.Cells...)
	return nil
}
