package referee

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

const maxVia = 20

// A walker is one combatant finding its way on a map with paths.
type walker struct {
	ground  *hex.Map
	start   hex.Cell
	enemies map[hex.Hex]bool
}

func walkerOf(f *rules.Fight, m rules.Member) walker {
	w := walker{f.Map, f.Map.Cell(*m.Who().At), map[hex.Hex]bool{}}
	for other := range rules.All[rules.Member](f) {
		if c := other.Who(); c.At != nil && c.Side != m.Who().Side && other.Fate() != rules.Dead {
			w.enemies[*c.At] = true
		}
	}
	return w
}

func (w walker) closed(h hex.Hex) bool { return !w.ground.Standable(h) || w.enemies[h] }

// lie is a cell as the walker takes it to be. A secret drop is passed over, but for the one that it stands in.
func (w walker) lie(h hex.Hex) hex.Cell {
	cell := w.ground.Cell(h)
	if w.start.Terrain == hex.Drop && !w.start.Falls(cell) {
		return cell
	}
	return cell.Public()
}

// canStep reports whether a step is open, over an edge or not.
func (w walker) canStep(from, to hex.Hex) bool {
	return !w.closed(to) && !w.lie(from).Climbs(w.lie(to))
}

func (w walker) jumps(from, to hex.Hex) bool { return w.lie(from).Falls(w.lie(to)) }

// leg finds the way to a hex. It goes over an edge only to land on that hex or, failing that, in the same drop.
func (w walker) leg(from, to hex.Hex) ([]hex.Hex, bool) {
	path, found := hex.Path(from, to, func(a, b hex.Hex) bool { return w.canStep(a, b) && (b == to || !w.jumps(a, b)) })
	if goal := w.lie(to); !found && goal.Terrain == hex.Drop {
		return hex.Path(from, to, func(a, b hex.Hex) bool {
			return w.canStep(a, b) && (w.lie(b).Depth == goal.Depth || !w.jumps(a, b))
		})
	}
	return path, found
}

// A route is the way that a move means to go.
type route struct {
	path     []hex.Hex // without the start
	hexes    int       // its length, which is more than the path's where it goes in straight lines
	straight bool      // it passes through whatever lies between the hexes of its path
	jump     bool      // it ends over a known edge
}

func (r route) end() hex.Hex { return r.path[len(r.path)-1] }

// plan finds a move's route. If there is no open path it reports false, with a route of straight lines.
func plan(f *rules.Fight, m rules.Member, walk Walk) (r route, open bool) {
	from, stops := *m.Who().At, append(slices.Clip(walk.Via), walk.To)
	if !f.Map.HasPaths() {
		return straightRoute(from, stops), true
	}
	w, at := walkerOf(f, m), from
	for _, stop := range stops {
		leg, found := w.leg(at, stop)
		if !found {
			r = straightRoute(from, stops)
			r.jump = w.jumps(from, walk.To)
			return r, false
		}
		for _, next := range leg {
			r.path, r.hexes, r.jump = append(r.path, next), r.hexes+1, w.jumps(at, next)
			if r.jump {
				return r, true
			}
			at = next
		}
	}
	return r, true
}

func straightRoute(from hex.Hex, stops []hex.Hex) route {
	r := route{path: stops, straight: true}
	for _, stop := range stops {
		r.hexes, from = r.hexes+from.Distance(stop), stop
	}
	return r
}

// Reach is the hexes that a combatant can still walk to in this turn. It is empty where moving costs nothing.
func Reach(f *rules.Fight, m rules.Member) hex.Set {
	mover, costs := f.Game.(rules.Mover)
	if !costs || f.Map == nil || f.Camp || movesFreely(f, m) {
		return nil
	}
	from, left := *m.Who().At, mover.MoveLeft(f, m)
	if !f.Map.HasPaths() {
		inRange := slices.Collect(f.Map.Shape().Around(from, left))
		return hex.SetOf(slices.DeleteFunc(inRange, f.Map.Opaque)...)
	}
	w := walkerOf(f, m)
	return hex.Reach(from, left, func(a, b hex.Hex) bool { return w.canStep(a, b) && !w.jumps(a, b) })
}
