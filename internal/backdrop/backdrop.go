// Package backdrop lays the fog of a hex map over the pixels and tiles of its picture.
package backdrop

import (
	"crypto/sha256"
	"fmt"
	"image"
	"iter"
	"math"

	"stagger/internal/picture"
	"stagger/internal/rules/hex"
)

// widestBleed is the most that any picture's fog is widened by, in pixels.
const widestBleed = 32

// The keys of tiles that are all of one shade.
const (
	coveredKey = ""
	clearKey   = "1"
)

// Mask is which pixels of a picture the players have. It is a picture.Fog, for one goroutine at a time.
// What is dimmed counts as clear: the page dims it, so that a tile changes only when more of it is uncovered.
type Mask struct {
	fit       hex.Picture
	fogged    bool
	uncovered hex.Set

	// The last pixels found to be of one shade. They are asked for row by row, so this answers for most.
	stretch image.Rectangle
	shade   picture.Shade
}

// MaskOf lays fog, which may be nil, over a picture. Whatever lies past the map's edge is covered with the rest.
func MaskOf(fit hex.Picture, fog *hex.Fog) *Mask {
	if fog == nil {
		return &Mask{fit: fit}
	}
	return &Mask{fit: fit, fogged: true, uncovered: fog.Uncovered()}
}

// At implements picture.Fog.
func (m *Mask) At(x, y int) picture.Shade {
	if image.Pt(x, y).In(m.stretch) {
		return m.shade
	}
	middle := float64(y) + 0.5
	h := m.fit.HexAt(float64(x)+0.5, middle)
	m.stretch, m.shade = image.Rect(x, y, max(x, int(m.rightEdge(h, middle))-1), y+1), picture.Clear
	if m.fogged && !m.uncovered.Has(h) {
		m.shade = picture.Covered
	}
	return m.shade
}

// rightEdge is where a row of pixels leaves a hex, or a little before. A hex is at its widest for a third of a row
// above and below its centre, and narrows to a point over the next third.
func (m *Mask) rightEdge(h hex.Hex, y float64) float64 {
	centreX, centreY := m.fit.Centre(h)
	thirds := 3 * math.Abs(y-centreY) / (m.fit.Hex * hex.RowRatio)
	return centreX + m.fit.Hex/2*min(1, 1.99-thirds)
}

// Uniform implements picture.Fog.
func (m *Mask) Uniform(area image.Rectangle) (picture.Shade, bool) {
	runs, whole := m.over(area)
	if whole {
		return picture.Clear, true
	}
	return picture.Covered, len(runs) == 0
}

// over lists the uncovered hexes that may touch an area, and reports whether no covered one can.
func (m *Mask) over(area image.Rectangle) (runs []hex.Run, whole bool) {
	if !m.fogged {
		return nil, true
	}
	// A hex reaches half a hex to each side, and a little over two thirds of a row up and down.
	const sideways, upright = 0.5, 0.67
	rowHeight := m.fit.Hex * hex.RowRatio
	top := int(math.Ceil((float64(area.Min.Y)-m.fit.Y)/rowHeight - upright))
	bottom := int(math.Floor((float64(area.Max.Y)-m.fit.Y)/rowHeight + upright))
	left, right := (float64(area.Min.X)-m.fit.X)/m.fit.Hex, (float64(area.Max.X)-m.fit.X)/m.fit.Hex

	fullRows := 0
	for _, run := range m.uncovered {
		r := run[0]
		first := int(math.Ceil(left - float64(r)/2 - sideways))
		last := int(math.Floor(right - float64(r)/2 + sideways))
		if r < top || r > bottom || run[2] < first || run[1] > last {
			continue
		}
		runs = append(runs, hex.Run{r, max(run[1], first), min(run[2], last)})
		if run[1] <= first && run[2] >= last {
			fullRows++
		}
	}
	return runs, fullRows == bottom-top+1
}

// pyramid describes the picture's tiles from its size alone, which the players know.
func (m *Mask) pyramid() picture.Info {
	return picture.Info{Use: picture.ForMap, Width: m.fit.Width, Height: m.fit.Height, Bleed: widestBleed}
}

// Key changes when the fog over a tile does. It is empty for a tile that is all covered, or that the picture lacks.
func (m *Mask) Key(t picture.Tile) string {
	if !m.pyramid().Has(t) {
		return coveredKey
	}
	switch runs, whole := m.over(m.pyramid().Reach(t)); {
	case whole:
		return clearKey
	case len(runs) == 0:
		return coveredKey
	default:
		return fmt.Sprintf("%.4x", sha256.Sum256(fmt.Append(nil, runs)))
	}
}

// Keys gives the Key of each of the picture's Tiles.
func (m *Mask) Keys() (keys []string) {
	for tile := range Tiles(m.pyramid()) {
		keys = append(keys, m.Key(tile))
	}
	return keys
}

// Tiles yields a picture's tiles in the order of their numbers.
func Tiles(p picture.Info) iter.Seq[picture.Tile] {
	return func(yield func(picture.Tile) bool) {
		for level := range p.TopLevel() + 1 {
			grid := p.Grid(level)
			for i := range grid.X * grid.Y {
				if !yield(picture.Tile{Level: level, X: i % grid.X, Y: i / grid.X}) {
					return
				}
			}
		}
	}
}
