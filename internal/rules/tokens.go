package rules

import (
	"slices"
	"strconv"

	"stagger/internal/rules/hex"
)

// Hexes prints as "1 hex" or "3 hexes".
type Hexes int

func (n Hexes) String() string {
	if n == 1 {
		return "1 hex"
	}
	return strconv.Itoa(int(n)) + " hexes"
}

// Distance counts the hexes between two combatants. It reports false unless both are on a map.
func (f *Fight) Distance(a, b Member) (hexes int, ok bool) {
	from, to := a.Who().At, b.Who().At
	if f.Map == nil || from == nil || to == nil {
		return 0, false
	}
	return from.Distance(*to), true
}

// Shift moves a token that is on the map straight to a hex.
func (t *Table) Shift(m Member, to hex.Hex, forced bool) { t.ShiftAlong(m, []hex.Hex{to}, forced) }

// ShiftAlong moves a token through some hexes, to the last of them. Its arrow replaces those of earlier actions.
// A hidden token leaves no arrow and clears none, since the players would see the old ones go.
func (t *Table) ShiftAlong(m Member, path []hex.Hex, forced bool) {
	f, c := t.Fight, m.Who()
	from, wasHidden := *c.At, c.Hidden
	via, to := path[:len(path)-1], path[len(path)-1]
	c.At = &to
	if looks(m) {
		t.Look(via...)
	} else {
		t.Look()
	}
	if wasHidden || c.Hidden {
		f.DropArrows(m)
		return
	}
	if !t.shifted {
		f.Arrows, t.shifted = nil, true
	}
	arrow := Arrow{Member: c.ID, From: from, To: to, Forced: forced}
	if len(via) > 0 {
		arrow.Via = via
	}
	f.Arrows = append(f.Arrows, arrow)
}

// DropArrows removes one token's arrows.
func (f *Fight) DropArrows(m Member) {
	f.Arrows = slices.DeleteFunc(f.Arrows, func(a Arrow) bool { return a.Member == m.Who().ID })
}
