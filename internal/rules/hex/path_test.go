package hex_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"stagger/internal/rules/hex"
)

// cave is a random hexagon or rectangle, about a third of which is walls and doors.
func cave(random *rand.Rand) (*hex.Map, []hex.Hex) {
	shape := hex.Shape{Radius: 2 + random.IntN(5)}
	if random.IntN(2) == 0 {
		shape = hex.Shape{Width: 1 + random.IntN(12), Height: 1 + random.IntN(12)}
	}
	hexes := shape.Hexes().List()
	var cells []hex.Cell
	for _, h := range hexes {
		switch random.IntN(8) {
		case 0, 1:
			cells = append(cells, hex.Cell{At: h, Terrain: hex.Wall})
		case 2:
			cells = append(cells, hex.Cell{At: h, Terrain: hex.Door, Open: random.IntN(2) == 0})
		}
	}
	return hex.NewMap(1).Reshaped(shape).Painted(cells...), hexes
}

func TestSightAndFogAreSymmetricAmongWallsAndDoors(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		m, hexes := cave(random)
		for _, a := range hexes {
			lit := (&hex.Fog{Sight: 30}).Looking(m, hex.Party{Seeing: []hex.Hex{a}}).Lit
			for _, b := range hexes {
				if m.Sees(a, b) != m.Sees(b, a) || lit.Has(b) != m.Sees(a, b) {
					t.Fatalf("%v sees %v: %v; back: %v; lit: %v", a, b, m.Sees(a, b), m.Sees(b, a), lit.Has(b))
				}
			}
		}
	}
}

func TestAPathIsOpenAndTakesTheFirstDirectionThatKeepsItShortest(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 400 {
		m, hexes := cave(random)
		open := func(_, to hex.Hex) bool { return m.Standable(to) }
		at, goal := hexes[random.IntN(len(hexes))], hexes[random.IntN(len(hexes))]
		path, found := hex.Path(at, goal, open)
		if found != hex.Reach(at, len(hexes), open).Has(goal) {
			t.Fatalf("from %v to %v: a path was found: %v", at, goal, found)
		}
		for i, next := range path {
			left := len(path) - i - 1
			first := slices.IndexFunc([]int{0, 1, 2, 3, 4, 5}, func(direction int) bool {
				return m.Standable(at.Step(direction)) && hex.Reach(at.Step(direction), left, open).Has(goal)
			})
			if first < 0 || next != at.Step(first) || hex.Reach(at, left, open).Has(goal) {
				t.Fatalf("step %d of %v is closed, out of turn or roundabout", i, path)
			}
			at = next
		}
	}
}

func TestARectangleHasStraightSidesAndHoldsTheCentre(t *testing.T) {
	for _, shape := range []hex.Shape{{Width: 1, Height: 1}, {Width: 4, Height: 5}, {Width: 703, Height: 7}} {
		hexes := shape.Hexes().List()
		if len(hexes) != shape.Width*shape.Height || !shape.Holds(hex.Hex{}) || shape.Validate() != nil {
			t.Errorf("%s has %d hexes (%v)", shape, len(hexes), shape.Validate())
		}
		for _, h := range hexes {
			if halves := 2*h[0] + h[1]; max(halves, -halves) > shape.Width+1 || !shape.Holds(h) {
				t.Fatalf("%v sticks out of %s", h, shape)
			}
		}
	}
	if (hex.Shape{Width: 703, Height: 8}).Validate() == nil {
		t.Error("a rectangle may be larger than the largest hexagon")
	}
}

func TestAreasHaveTheirShapes(t *testing.T) {
	m := hex.NewMap(6).Painted(hex.Cell{At: hex.Hex{-3, 0}, Terrain: hex.Door})
	for name, c := range map[string]struct{ got, want hex.Set }{
		"a line goes on past its aim": {m.Beam(hex.Hex{}, hex.Hex{1, 0}, 3), hex.Set{{0, 1, 3}}},
		"a line stops at a door":      {m.Beam(hex.Hex{}, hex.Hex{-1, 0}, 6), hex.Set{{0, -2, -1}}},
		"a line along edges": {
			m.Beam(hex.Hex{}, hex.Hex{1, 1}, 3), hex.SetOf(hex.Hex{1, 0}, hex.Hex{1, 1}, hex.Hex{2, 1}),
		},
		"the same line back": {
			m.Beam(hex.Hex{}, hex.Hex{-1, -1}, 2), hex.SetOf(hex.Hex{0, -1}, hex.Hex{-1, -1}),
		},
		"a cone takes in exactly 30°": {
			m.Cone(hex.Hex{}, hex.Hex{5, 0}, 2), hex.SetOf(hex.Hex{1, 0}, hex.Hex{2, 0}, hex.Hex{2, -1}, hex.Hex{1, 1}),
		},
		"a circle leaves out what is behind a door": {
			m.Circle(hex.Hex{-2, 0}, 2),
			hex.SetOf(slices.Collect(m.Shape().Around(hex.Hex{-2, 0}, 2))...).Without(hex.Set{{0, -4, -3}}),
		},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("%s: %v, not %v", name, c.got.List(), c.want.List())
		}
	}
}
