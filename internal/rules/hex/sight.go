package hex

import "iter"

// Lean is the way that a straight line is rounded where it runs exactly between two hexes.
type Lean int

// Leans are the two ways. They give the same hexes for most lines.
var Leans = [2]Lean{+1, -1}

// Line yields the hexes on the straight line to another, one for each step. It leaves out h, and ends with to.
// The line back, with the same lean, passes through the same hexes.
func (h Hex) Line(to Hex, lean Lean) iter.Seq[Hex] {
	// Each point is a fraction in whole numbers, fine enough that the lean only ever breaks a tie.
	const fine = 16
	return func(yield func(Hex) bool) {
		steps := h.Distance(to)
		for i := 1; i <= steps; i++ {
			q := fine*(h[0]*(steps-i)+to[0]*i) + int(lean)
			r := fine*(h[1]*(steps-i)+to[1]*i) + 2*int(lean)
			if !yield(nearest(q, r, fine*steps)) {
				return
			}
		}
	}
}

// nearest returns the hex that holds the point [q/over, r/over].
func nearest(q, r, over int) Hex {
	wholeQ, offQ := round(q, over)
	wholeR, offR := round(r, over)
	wholeS, offS := round(-q-r, over)
	// The three axes must add up to 0, so the one that was rounded most gives way.
	switch {
	case offQ > offR && offQ > offS:
		wholeQ = -wholeR - wholeS
	case offR > offS:
		wholeR = -wholeQ - wholeS
	}
	return Hex{wholeQ, wholeR}
}

// round returns the whole number nearest to n/over, and how far off it is, in parts of over.
func round(n, over int) (whole, off int) {
	whole = (2*max(n, -n) + over) / (2 * over)
	if n < 0 {
		whole = -whole
	}
	return whole, max(n-whole*over, whole*over-n)
}

// Opaque reports whether a hex blocks sight.
func (m *Map) Opaque(h Hex) bool { return m.cells[h].Closed() && m.Holds(h) }

// Sees reports whether nothing opaque lies between two hexes. What is in the two themselves does not count.
// A line along an edge is blocked only if it is blocked with either lean.
func (m *Map) Sees(from, to Hex) bool { return sees(from, to, m.Opaque) }

func sees(from, to Hex, opaque func(Hex) bool) bool {
	return unblocked(from, to, Leans[0], opaque) || unblocked(from, to, Leans[1], opaque)
}

func unblocked(from, to Hex, lean Lean, opaque func(Hex) bool) bool {
	for h := range from.Line(to, lean) {
		if h != to && opaque(h) {
			return false
		}
	}
	return true
}
