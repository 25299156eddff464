package hex

import "slices"

// Circle is the hexes within a distance of a centre, and in sight of it.
func (m *Map) Circle(centre Hex, size int) Set {
	return m.inSight(centre, size, func(Hex) bool { return true })
}

// Cone is the hexes within a distance of its tip and in sight of it, up to 30° either side of the line to another.
func (m *Map) Cone(tip, toward Hex, size int) Set {
	aim := toward.minus(tip)
	return m.inSight(tip, size, func(h Hex) bool {
		// The square of the cosine of 30° is 3/4.
		way := h.minus(tip)
		along := dot(aim, way)
		return along > 0 && 4*along*along >= 3*dot(aim, aim)*dot(way, way)
	})
}

func (m *Map) inSight(from Hex, distance int, wanted func(Hex) bool) Set {
	var hexes []Hex
	for h := range m.shape.Around(from, distance) {
		if wanted(h) && !m.Opaque(h) && m.Sees(from, h) {
			hexes = append(hexes, h)
		}
	}
	return SetOf(hexes...)
}

// Beam is the first so many hexes on the line from one hex through another, up to a wall, a closed door or the edge.
// Where the line runs between two hexes, it takes the one that lies in the earlier of the Directions.
func (m *Map) Beam(from, toward Hex, size int) Set {
	distance := from.Distance(toward)
	if distance == 0 {
		return nil
	}
	aim, times := toward.minus(from), size/distance+1
	far := Hex{from[0] + aim[0]*times, from[1] + aim[1]*times}
	one, other := slices.Collect(from.Line(far, Leans[0])), slices.Collect(from.Line(far, Leans[1]))

	var hexes []Hex
	last := from
	for i := range size {
		next := one[i]
		if last.Toward(other[i]) < last.Toward(next) {
			next = other[i]
		}
		if m.Opaque(next) {
			break
		}
		// A line along a rectangle's ragged side leaves the map and comes back.
		if m.Holds(next) {
			hexes = append(hexes, next)
		}
		last = next
	}
	return SetOf(hexes...)
}
