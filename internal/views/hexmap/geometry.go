// Package hexmap draws the battle map as SVG, for the GM and the players alike. It knows plain values only.
package hexmap

import (
	"fmt"
	"image"
	"math"
	"strings"

	"stagger/internal/rules/hex"
)

// A hex stands on its point. These sizes keep every corner on whole numbers; static/js/map/hex.js has the same.
const (
	hexWidth  = 52
	rowHeight = 45
)

type point struct{ x, y int }

// The side that faces hex.Directions[i] runs from corners[i] to corners[i+1].
var corners = [7]point{{26, 15}, {26, -15}, {0, -30}, {-26, -15}, {-26, 15}, {0, 30}, {26, 15}}

func centre(h hex.Hex) point { return point{hexWidth*h[0] + hexWidth/2*h[1], rowHeight * h[1]} }

func corner(h hex.Hex, i int) point {
	c := centre(h)
	return point{c.x + corners[i].x, c.y + corners[i].y}
}

func translate(h hex.Hex) string {
	c := centre(h)
	return fmt.Sprintf("translate(%d %d)", c.x, c.y)
}

// name is how scripts and forms write a hex.
func name(h hex.Hex) string { return fmt.Sprintf("%d,%d", h[0], h[1]) }

// bounds are the left, top, right and bottom of the centres of a shape's hexes.
func bounds(shape hex.Shape) (box image.Rectangle) {
	for _, run := range shape.Hexes() {
		first, last := centre(hex.Hex{run[1], run[0]}), centre(hex.Hex{run[2], run[0]})
		box.Min.X, box.Min.Y = min(box.Min.X, first.x), min(box.Min.Y, first.y)
		box.Max.X, box.Max.Y = max(box.Max.X, last.x), max(box.Max.Y, last.y)
	}
	return box
}

func viewBox(box image.Rectangle) string {
	box = box.Inset(-rowHeight)
	return fmt.Sprintf("%d %d %d %d", box.Min.X, box.Min.Y, box.Dx(), box.Dy())
}

func setOf(hexes []hex.Hex) map[hex.Hex]bool {
	set := make(map[hex.Hex]bool, len(hexes))
	for _, h := range hexes {
		set[h] = true
	}
	return set
}

// outline is the path round some hexes, holes included. Its length follows their border and not their number.
func outline(hexes []hex.Hex) string {
	inside := setOf(hexes)
	// Only three hexes meet at a corner, so the border leaves each corner by one way at most.
	next := map[point]point{}
	var starts []point
	for _, h := range hexes {
		for side := range hex.Directions {
			if !inside[h.Step(side)] {
				next[corner(h, side)] = corner(h, side+1)
				starts = append(starts, corner(h, side))
			}
		}
	}
	var path strings.Builder
	for _, start := range starts {
		if _, untraced := next[start]; !untraced {
			continue
		}
		fmt.Fprintf(&path, "M%d %dl", start.x, start.y)
		for at := start; ; {
			to := next[at]
			delete(next, at)
			if to == start {
				break
			}
			fmt.Fprintf(&path, " %d %d", to.x-at.x, to.y-at.y)
			at = to
		}
		path.WriteByte('z')
	}
	return strings.ReplaceAll(path.String(), " -", "-")
}

// middles gives the most central hex of each patch of touching hexes.
func middles(hexes []hex.Hex) []hex.Hex {
	var found []hex.Hex
	left := setOf(hexes)
	for _, first := range hexes {
		if !left[first] {
			continue
		}
		delete(left, first)
		patch := []hex.Hex{first}
		for i := 0; i < len(patch); i++ {
			for side := range hex.Directions {
				if h := patch[i].Step(side); left[h] {
					delete(left, h)
					patch = append(patch, h)
				}
			}
		}
		found = append(found, middle(patch))
	}
	return found
}

func middle(patch []hex.Hex) (best hex.Hex) {
	var x, y float64
	for _, h := range patch {
		c := centre(h)
		x, y = x+float64(c.x)/float64(len(patch)), y+float64(c.y)/float64(len(patch))
	}
	least := math.Inf(1)
	for _, h := range patch {
		c := centre(h)
		if off := math.Hypot(float64(c.x)-x, float64(c.y)-y); off < least {
			best, least = h, off
		}
	}
	return best
}
