package hex

import (
	"crypto/sha256"
	"fmt"
	"strconv"
)

// Guise is what the players take a secret cell for. The zero Guise is bare floor.
type Guise struct {
	Terrain Terrain `json:"terrain,omitempty"`
	Depth   int     `json:"depth,omitempty"`
	Barrier int     `json:"barrier,omitempty"`
	Pole    bool    `json:"pole,omitempty"`
	Open    bool    `json:"open,omitempty"`
	Label   string  `json:"label,omitempty"`
}

// Public returns the cell as the players see it.
func (c Cell) Public() Cell {
	if !c.Secret {
		return c
	}
	g := c.Guise
	return Cell{
		At: c.At, Terrain: g.Terrain, Depth: g.Depth, Barrier: g.Barrier, Pole: g.Pole, Open: g.Open, Label: g.Label,
	}
}

// Disguised returns the cell as a secret, which to the players looks just as the old one did.
// A secret door looks like a wall.
func (c Cell) Disguised(old Cell) Cell {
	seen := old.Public()
	c.Secret, c.Guise = true, Guise{seen.Terrain, seen.Depth, seen.Barrier, seen.Pole, seen.Open, seen.Label}
	if c.Terrain == Door {
		c.Guise = Guise{Terrain: Wall, Label: seen.Label}
	}
	return c
}

// Version is the same for two maps that are drawn alike.
func (m *Map) Version() string { return m.version }

func digest(m *Map) string {
	text := fmt.Appendf(nil, "%d %d %d %v", m.shape.Radius, m.shape.Width, m.shape.Height, m.picture)
	for _, cell := range m.Cells() {
		text = cell.appendTo(text)
		if cell.Secret {
			text = cell.Public().appendTo(append(text, '?'))
		}
	}
	return fingerprint(text)
}

// appendTo writes all but a cell's guise. It does without fmt, since a map has thousands.
func (c Cell) appendTo(text []byte) []byte {
	for _, n := range [...]int{c.At[0], c.At[1], c.Depth, c.Barrier} {
		text = strconv.AppendInt(append(text, ' '), int64(n), 10)
	}
	text = strconv.AppendBool(strconv.AppendBool(text, c.Pole), c.Open)
	return strconv.AppendQuote(append(text, c.Terrain...), c.Label)
}

func fingerprint(text []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(text)) }
