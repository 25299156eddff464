package hex

import "slices"

// TooHigh is the least height, in feet, that nobody steps or is pushed up.
const TooHigh = 4

// Sunk is how far a hex lies below the floor, in feet.
func (c Cell) Sunk() int {
	if c.Terrain == Drop {
		return c.Depth
	}
	return 0
}

// Falls reports whether going from one cell to the other is going over an edge.
func (c Cell) Falls(to Cell) bool {
	return to.Terrain == Drop && (c.Terrain != Drop || to.Depth > c.Depth)
}

// Climbs reports whether the other cell is too high to reach from this one.
func (c Cell) Climbs(to Cell) bool { return c.Sunk()-to.Sunk() >= TooHigh }

// Path returns the fewest steps from one hex to another, without the first. Of equal paths it takes, at each hex,
// the first of the Directions that keeps it shortest. open says whether one step can be made, and must allow
// only finitely many.
func Path(from, to Hex, open func(from, to Hex) bool) (path []Hex, found bool) {
	// The search goes outward in the order of the Directions, so the first way to reach a hex is the one wanted.
	before := map[Hex]Hex{from: from}
	for queue := []Hex{from}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		if here == to {
			return traceBack(before, from, to), true
		}
		for direction := range Directions {
			next := here.Step(direction)
			if _, reached := before[next]; !reached && open(here, next) {
				before[next] = here
				queue = append(queue, next)
			}
		}
	}
	return nil, false
}

func traceBack(before map[Hex]Hex, from, to Hex) (path []Hex) {
	for h := to; h != from; h = before[h] {
		path = append(path, h)
	}
	slices.Reverse(path)
	return path
}

// Reach returns the hexes that are at most so many steps from one, with that one among them.
func Reach(from Hex, steps int, open func(from, to Hex) bool) Set {
	distance, queue := map[Hex]int{from: 0}, []Hex{from}
	for i := 0; i < len(queue) && distance[queue[i]] < steps; i++ {
		here := queue[i]
		for direction := range Directions {
			next := here.Step(direction)
			if _, reached := distance[next]; !reached && open(here, next) {
				distance[next] = distance[here] + 1
				queue = append(queue, next)
			}
		}
	}
	return SetOf(queue...)
}
