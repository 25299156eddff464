package hex

import "math"

// Sees reports whether no wall lies between two hexes. A line that runs exactly along an edge is blocked only if
// both ways of rounding it are.
func (m *Map) Sees(from, to Hex) bool {
	const nudge = 1e-6
	return m.clear(from, to, nudge) || m.clear(from, to, -nudge)
}

func (m *Map) clear(from, to Hex, nudge float64) bool {
	steps := from.Distance(to)
	for i := 1; i < steps; i++ {
		along := float64(i) / float64(steps)
		q := float64(from[0]) + along*float64(to[0]-from[0]) + nudge
		r := float64(from[1]) + along*float64(to[1]-from[1]) + 2*nudge
		if m.cells[nearest(q, r)].Terrain == Wall {
			return false
		}
	}
	return true
}

// nearest rounds all three cube coordinates, and then works out the one that moved most from the other two.
func nearest(q, r float64) Hex {
	s := -q - r
	wholeQ, wholeR, wholeS := math.Round(q), math.Round(r), math.Round(s)
	offQ, offR, offS := math.Abs(wholeQ-q), math.Abs(wholeR-r), math.Abs(wholeS-s)
	switch {
	case offQ > offR && offQ > offS:
		wholeQ = -wholeR - wholeS
	case offR > offS:
		wholeR = -wholeQ - wholeS
	}
	return Hex{int(wholeQ), int(wholeR)}
}
