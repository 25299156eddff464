package hex

import (
	"errors"
	"fmt"
	"iter"
)

// The limits on a map's size.
const (
	MaxRadius = 40
	MaxHexes  = 3*MaxRadius*(MaxRadius+1) + 1 // 4,921
)

// Shape is a map's outline round [0, 0]: a hexagon with a Radius, or else a rectangle of Height rows of Width hexes.
type Shape struct {
	Radius int `json:"radius"`
	Width  int `json:"width,omitempty"`
	Height int `json:"height,omitempty"`
}

func (s Shape) String() string {
	if s.Rectangular() {
		return fmt.Sprintf("%d by %d hexes", s.Width, s.Height)
	}
	return fmt.Sprintf("radius %d", s.Radius)
}

// Rectangular reports whether the shape is not a hexagon.
func (s Shape) Rectangular() bool { return s.Width != 0 || s.Height != 0 }

// Validate checks the shape against the limits.
func (s Shape) Validate() error {
	switch {
	case !s.Rectangular() && (s.Radius < 1 || s.Radius > MaxRadius):
		return fmt.Errorf("its radius is not from 1 to %d", MaxRadius)
	case !s.Rectangular():
		return nil
	case s.Radius != 0:
		return errors.New("it has both a radius and a width or height")
	case min(s.Width, s.Height) < 1 || max(s.Width, s.Height) > MaxHexes || s.Width*s.Height > MaxHexes:
		return fmt.Errorf("it is %s, and a map holds from 1 to %d", s, MaxHexes)
	}
	return nil
}

// rows gives the first row and the last.
func (s Shape) rows() (top, bottom int) {
	if s.Rectangular() {
		return -s.Height / 2, -s.Height/2 + s.Height - 1
	}
	return -s.Radius, s.Radius
}

// row gives the first and the last q of a row. A rectangle's odd rows lie half a hex to the right.
func (s Shape) row(r int) (first, last int) {
	if s.Rectangular() {
		first = -s.Width/2 - r>>1
		return first, first + s.Width - 1
	}
	return max(-s.Radius, -s.Radius-r), min(s.Radius, s.Radius-r)
}

// Extent is how many hexes the shape has in its longest row, and how many rows.
func (s Shape) Extent() (across, down int) {
	top, bottom := s.rows()
	first, last := s.row(0)
	return last - first + 1, bottom - top + 1
}

// Holds reports whether a hex lies within the shape.
func (s Shape) Holds(h Hex) bool {
	top, bottom := s.rows()
	first, last := s.row(h[1])
	return h[1] >= top && h[1] <= bottom && h[0] >= first && h[0] <= last
}

// Hexes is every hex within the shape.
func (s Shape) Hexes() Set {
	var all Set
	top, bottom := s.rows()
	for r := top; r <= bottom; r++ {
		first, last := s.row(r)
		all = append(all, Run{r, first, last})
	}
	return all
}

// Around yields the shape's hexes that are within a distance of one, row by row.
func (s Shape) Around(centre Hex, distance int) iter.Seq[Hex] {
	return func(yield func(Hex) bool) {
		top, bottom := s.rows()
		for r := max(top, centre[1]-distance); r <= min(bottom, centre[1]+distance); r++ {
			first, last := s.row(r)
			nearest, farthest := Shape{Radius: distance}.row(r - centre[1])
			for q := max(first, centre[0]+nearest); q <= min(last, centre[0]+farthest); q++ {
				if !yield(Hex{q, r}) {
					return
				}
			}
		}
	}
}
