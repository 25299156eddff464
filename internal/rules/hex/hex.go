// Package hex is the geometry and terrain of the battle map, in axial coordinates.
package hex

import "fmt"

// Hex is a place or a direction, as [q, r].
type Hex [2]int

// Directions are the six steps to a neighbour, each 60° from the last. Their order breaks ties.
var Directions = [6]Hex{{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}}

func (h Hex) String() string { return fmt.Sprintf("[%d, %d]", h[0], h[1]) }

// Step returns the neighbour in a direction, which is an index into Directions and wraps round.
func (h Hex) Step(direction int) Hex {
	d := Directions[(direction%6+6)%6]
	return Hex{h[0] + d[0], h[1] + d[1]}
}

// Distance counts the steps to another hex.
func (h Hex) Distance(to Hex) int {
	q, r := to[0]-h[0], to[1]-h[1]
	return max(q, -q, r, -r, q+r, -q-r)
}

// Toward returns the direction nearest to the straight line to another hex.
func (h Hex) Toward(to Hex) int {
	best, bestDot := 0, 0
	for i, direction := range Directions {
		if along := dot(to.minus(h), direction); along > bestDot {
			best, bestDot = i, along
		}
	}
	return best
}

func (h Hex) minus(other Hex) Hex { return Hex{h[0] - other[0], h[1] - other[1]} }

// dot is the dot product in cube coordinates, whose third axis is -q-r.
func dot(a, b Hex) int { return a[0]*b[0] + a[1]*b[1] + (a[0]+a[1])*(b[0]+b[1]) }
