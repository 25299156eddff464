package hex

import (
	"crypto/sha256"
	"fmt"
)

// Guise is what the players take a secret cell for. The zero Guise is bare floor.
type Guise struct {
	Terrain Terrain `json:"terrain,omitempty"`
	Depth   int     `json:"depth,omitempty"`
	Barrier int     `json:"barrier,omitempty"`
	Pole    bool    `json:"pole,omitempty"`
	Label   string  `json:"label,omitempty"`
}

// Public returns the cell as the players see it.
func (c Cell) Public() Cell {
	if !c.Secret {
		return c
	}
	g := c.Guise
	return Cell{At: c.At, Terrain: g.Terrain, Depth: g.Depth, Barrier: g.Barrier, Pole: g.Pole, Label: g.Label}
}

// Disguised returns the cell as a secret, which to the players looks just as the old one did.
func (c Cell) Disguised(old Cell) Cell {
	seen := old.Public()
	c.Secret, c.Guise = true, Guise{seen.Terrain, seen.Depth, seen.Barrier, seen.Pole, seen.Label}
	return c
}

// PublicCells is Cells as the players see them.
func (m *Map) PublicCells() []Cell { return public(m.Cells()) }

func public(cells []Cell) []Cell {
	var seen []Cell
	for _, cell := range cells {
		cell = cell.Public()
		if !cell.Bare() {
			seen = append(seen, cell)
		}
	}
	return seen
}

// Version is the same for two maps with the same radius and Cells.
func (m *Map) Version() string { return m.version }

// PublicVersion depends on the radius and PublicCells alone, so no secret changes it.
func (m *Map) PublicVersion() string { return m.publicVersion }

func digest(radius int, cells []Cell) string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%d %#v", radius, append([]Cell{}, cells...))))
}
