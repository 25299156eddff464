package hex

import (
	"iter"
	"slices"
)

// Outward visits the hexes that can be walked to from a start, nearest first, with the start among them.
// It goes through no wall, and neither onto a drop nor off one.
func (m *Map) Outward(start Hex) iter.Seq[Hex] {
	return func(yield func(Hex) bool) {
		sunken := m.Cell(start).Terrain == Drop
		queue, seen := []Hex{start}, map[Hex]bool{start: true}
		for len(queue) > 0 && yield(queue[0]) {
			from := queue[0]
			queue = slices.Delete(queue, 0, 1)
			for direction := range Directions {
				next := from.Step(direction)
				if !seen[next] && m.Standable(next) && (m.Cell(next).Terrain == Drop) == sunken {
					seen[next] = true
					queue = append(queue, next)
				}
			}
		}
	}
}
