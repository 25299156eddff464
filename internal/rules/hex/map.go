package hex

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
)

// MaxRadius bounds a map at 4,921 hexes.
const MaxRadius = 40

// Terrain is what fills a hex.
type Terrain string

// The kinds of terrain. Only a wall closes a hex.
const (
	Floor  Terrain = ""
	Wall   Terrain = "wall"
	Drop   Terrain = "drop"
	Water  Terrain = "water"
	Stairs Terrain = "stairs"
)

// Cell is a hex that is more than bare floor. Depth and Barrier are in feet.
type Cell struct {
	At      Hex     `json:"at"`
	Terrain Terrain `json:"terrain,omitempty"`
	Depth   int     `json:"depth,omitempty"`
	Barrier int     `json:"barrier,omitempty"`
	Pole    bool    `json:"pole,omitempty"`
	Label   string  `json:"label,omitempty"`
	Secret  bool    `json:"secret,omitempty"`
	Guise   Guise   `json:"guise,omitzero"` // what the players see while the cell is secret
}

// Bare reports whether the GM and the players both see plain floor here.
func (c Cell) Bare() bool { return c.Terrain == Floor && c.Label == "" && c.Guise == Guise{} }

// Map is a hexagon of hexes round [0, 0]. It never changes once made, so copies of a fight share it.
type Map struct {
	radius int
	cells  map[Hex]Cell

	version, publicVersion string
}

func build(radius int, cells map[Hex]Cell) *Map {
	m := &Map{radius: radius, cells: cells}
	all := m.Cells()
	m.version, m.publicVersion = digest(radius, all), digest(radius, public(all))
	return m
}

// NewMap returns a map of bare floor.
func NewMap(radius int) *Map { return build(radius, map[Hex]Cell{}) }

// Radius is the distance from the centre to the edge.
func (m *Map) Radius() int { return m.radius }

// Holds reports whether a hex lies on the map.
func (m *Map) Holds(h Hex) bool { return h.Distance(Hex{}) <= m.radius }

// Cell returns what is at a hex.
func (m *Map) Cell(h Hex) Cell {
	cell := m.cells[h]
	cell.At = h
	return cell
}

// Standable reports whether a token can be at a hex.
func (m *Map) Standable(h Hex) bool { return m.Holds(h) && m.cells[h].Terrain != Wall }

// Cells lists the painted hexes on the map, row by row.
func (m *Map) Cells() []Cell {
	return slices.DeleteFunc(m.painted(), func(c Cell) bool { return !m.Holds(c.At) })
}

func (m *Map) painted() []Cell {
	return slices.SortedFunc(maps.Values(m.cells), func(a, b Cell) int {
		return cmp.Or(a.At[1]-b.At[1], a.At[0]-b.At[0])
	})
}

// Resized returns the map at another radius. Terrain past the edge is kept, and returns if the map grows.
func (m *Map) Resized(radius int) *Map { return build(radius, m.cells) }

// Painted returns the map with these cells replaced.
func (m *Map) Painted(cells ...Cell) *Map {
	next := maps.Clone(m.cells)
	for _, cell := range cells {
		if cell.Bare() {
			delete(next, cell.At)
		} else {
			next[cell.At] = cell
		}
	}
	return build(m.radius, next)
}

type storedMap struct {
	Radius int    `json:"radius"`
	Cells  []Cell `json:"cells,omitempty"`
}

// MarshalJSON writes equal maps as equal bytes.
func (m *Map) MarshalJSON() ([]byte, error) { return json.Marshal(storedMap{m.radius, m.painted()}) }

// UnmarshalJSON reads what MarshalJSON wrote.
func (m *Map) UnmarshalJSON(data []byte) error {
	var stored storedMap
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	*m = *NewMap(stored.Radius).Painted(stored.Cells...)
	return nil
}
