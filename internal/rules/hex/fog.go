package hex

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// MaxSight is the farthest that characters can be set to see, in hexes.
const MaxSight = 100

// Fog is how much of a map the players have. It is replaced, never changed in place.
type Fog struct {
	Sight int `json:"sight,omitempty"` // how far the characters see; 0 leaves it all to the brush
	Known Set `json:"known,omitempty"` // revealed with the brush, or seen at some time
	Lit   Set `json:"lit,omitempty"`   // in sight now; without Sight, the hexes that the characters stand on
	// Recalled holds known hexes as they were last seen, where a door has since moved out of sight.
	Recalled []Cell `json:"recalled,omitempty"`
	// Basis sums up what Lit was worked out from, so that it is worked out again only when that changes.
	Basis string `json:"basis,omitempty"`
}

// Covers reports whether the players have nothing of a hex. A nil Fog covers nothing.
func (f *Fog) Covers(h Hex) bool { return f != nil && !f.Known.Has(h) && !f.Lit.Has(h) }

// Watches reports whether the players see what happens in a hex now. With a nil Fog, they do.
func (f *Fog) Watches(h Hex) bool {
	return f == nil || f.Lit.Has(h) || (f.Sight == 0 && f.Known.Has(h))
}

// Uncovered is the hexes that the players have.
func (f *Fog) Uncovered() Set { return f.Known.With(f.Lit) }

// Dimmed is those of them that nobody is watching.
func (f *Fog) Dimmed() Set {
	if f.Sight == 0 {
		return nil
	}
	return f.Known.Without(f.Lit)
}

// Validate checks fog from outside.
func (f *Fog) Validate() error {
	if f.Sight < 0 || f.Sight > MaxSight || len(f.Recalled) > MaxHexes {
		return errors.New("its sight, or what it recalls, is out of bounds")
	}
	return cmp.Or(f.Known.Validate(), f.Lit.Validate())
}

// Party is where the players' characters are.
type Party struct {
	Seeing, Blind []Hex // the blind show only the hexes that they lie on
	Walked        []Hex // passed through just now
}

// Looking returns the fog after the party has looked round.
func (f *Fog) Looking(m *Map, party Party) *Fog {
	basis := fingerprint(fmt.Append(nil, m.version, f.Sight, party.Seeing, party.Blind))
	if basis == f.Basis && len(party.Walked) == 0 {
		return f
	}
	next := *f
	next.Basis, next.Lit = basis, m.view(party.Seeing, f.Sight).With(SetOf(party.Blind...))
	glimpsed := next.Lit
	if f.Sight > 0 {
		glimpsed = glimpsed.With(m.view(party.Walked, f.Sight))
		next.Known = f.Known.With(glimpsed)
	}
	next.Recalled = slices.DeleteFunc(slices.Clone(f.Recalled), func(c Cell) bool {
		return glimpsed.Has(c.At) || f.Sight == 0
	})
	return &next
}

// Brushed returns the fog with some hexes revealed as they are now, or covered.
func (f *Fog) Brushed(hexes Set, reveal bool) *Fog {
	next := *f
	next.Known, next.Basis = f.Known.Without(hexes), ""
	if reveal {
		next.Known = f.Known.With(hexes)
	}
	next.Recalled = slices.DeleteFunc(slices.Clone(f.Recalled), func(c Cell) bool { return hexes.Has(c.At) })
	return &next
}

// Recalling returns the fog with a cell that is about to change kept as it is, if the players would not see the change.
func (f *Fog) Recalling(cell Cell) *Fog {
	if f.Watches(cell.At) || f.Covers(cell.At) ||
		slices.ContainsFunc(f.Recalled, func(c Cell) bool { return c.At == cell.At }) {
		return f
	}
	next := *f
	next.Recalled = append(slices.Clip(f.Recalled), cell.Public())
	return &next
}

// view is the hexes that can be seen from any of some others. The players cannot see through what they take for
// a wall, or the fog would give a secret passage away.
func (m *Map) view(eyes []Hex, distance int) Set {
	if len(eyes) == 0 {
		return nil
	}
	var blocking []Hex
	for at, cell := range m.cells {
		if cell.Closed() || cell.Public().Closed() {
			blocking = append(blocking, at)
		}
	}
	opaque := newGrid(m.shape, blocking)
	seen := newGrid(m.shape, nil)
	var hexes []Hex
	for _, eye := range eyes {
		for h := range m.shape.Around(eye, distance) {
			if !seen.has(h) && sees(eye, h, opaque.has) {
				seen.add(h)
				hexes = append(hexes, h)
			}
		}
	}
	return SetOf(hexes...)
}

// A grid is a flag for each hex of a shape, which is many times quicker to look up than a Go map.
type grid struct {
	shape      Shape
	top, width int
	flags      []bool
}

func newGrid(shape Shape, hexes []Hex) *grid {
	top, _ := shape.rows()
	across, down := shape.Extent()
	g := &grid{shape: shape, top: top, width: across, flags: make([]bool, across*down)}
	for _, h := range hexes {
		if shape.Holds(h) {
			g.add(h)
		}
	}
	return g
}

func (g *grid) index(h Hex) int {
	first, _ := g.shape.row(h[1])
	return (h[1]-g.top)*g.width + h[0] - first
}

func (g *grid) add(h Hex) { g.flags[g.index(h)] = true }

func (g *grid) has(h Hex) bool { return g.shape.Holds(h) && g.flags[g.index(h)] }

// AsKnown returns the map as the players have it: secrets in their guises, and bare floor under the fog, which may
// be nil. Its picture has no name, and its Version depends on nothing that they may not know.
func (m *Map) AsKnown(fog *Fog) *Map {
	known := *m
	known.cells = make(map[Hex]Cell, len(m.cells))
	for at, cell := range m.cells {
		if m.Holds(at) && !fog.Covers(at) && !cell.Public().Bare() {
			known.cells[at] = cell.Public()
		}
	}
	known.picture.Name = ""
	if fog != nil && fog.Recalled != nil {
		return known.Painted(fog.Recalled...)
	}
	return known.sealed()
}

// Version is the same for two fogs that cover and dim the same hexes. It is empty for a nil Fog.
func (f *Fog) Version() string {
	if f == nil {
		return ""
	}
	return fingerprint(fmt.Append(nil, f.Uncovered(), f.Dimmed()))
}
