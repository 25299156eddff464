// Package hexmap draws the battle map as SVG, for the GM and the players alike. It knows plain values only.
package hexmap

import (
	"fmt"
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

func viewBox(radius int) string {
	x, y := hexWidth*radius+hexWidth*2/3, rowHeight*radius+rowHeight
	return fmt.Sprintf("%d %d %d %d", -x, -y, 2*x, 2*y)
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

// disc lists every hex of a map.
func disc(radius int) []hex.Hex {
	var hexes []hex.Hex
	for r := -radius; r <= radius; r++ {
		for q := max(-radius, -radius-r); q <= min(radius, radius-r); q++ {
			hexes = append(hexes, hex.Hex{q, r})
		}
	}
	return hexes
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
