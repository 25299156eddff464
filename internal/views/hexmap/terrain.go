package hexmap

import (
	"cmp"
	"fmt"
	"strings"

	"stagger/internal/rules/hex"
)

// A region is all the hexes that have something in common.
type region struct {
	like  hex.Cell // what they have in common
	hexes []hex.Hex
}

// regions sorts cells by the part of them that keep returns. Those for which it returns nothing are left out.
func regions(cells []hex.Cell, keep func(hex.Cell) hex.Cell) []region {
	var all []region
	index := map[hex.Cell]int{}
	for _, cell := range cells {
		like := keep(cell)
		if like == (hex.Cell{}) {
			continue
		}
		i, known := index[like]
		if !known {
			i, index[like] = len(all), len(all)
			all = append(all, region{like: like})
		}
		all[i].hexes = append(all[i].hexes, cell.At)
	}
	return all
}

func byGround(c hex.Cell) hex.Cell {
	return hex.Cell{Terrain: c.Terrain, Depth: c.Depth, Barrier: c.Barrier, Pole: c.Pole, Open: c.Open}
}

// byDepth leaves out doors, which are drawn one by one.
func byDepth(c hex.Cell) hex.Cell {
	if c.Terrain == hex.Door {
		return hex.Cell{}
	}
	return hex.Cell{Terrain: c.Terrain, Depth: c.Depth}
}

func byLabel(c hex.Cell) hex.Cell { return hex.Cell{Label: c.Label} }

func bySecret(c hex.Cell) hex.Cell { return hex.Cell{Secret: c.Secret, Guise: c.Guise} }

func describeGround(c hex.Cell) string {
	text := cmp.Or(string(c.Terrain), "floor")
	if c.Terrain == hex.Drop {
		text += fmt.Sprintf(" of %d ft", c.Depth)
	}
	if c.Terrain == hex.Door && c.Open {
		text = "open door"
	} else if c.Terrain == hex.Door {
		text = "closed door"
	}
	if c.Barrier > 0 {
		text += fmt.Sprintf(", behind a barrier of %d ft", c.Barrier)
	}
	if c.Pole {
		text += ", with a pole to hold"
	}
	if c.Label != "" {
		text += ", “" + c.Label + "”"
	}
	return text
}

// barriers is the path along each side by which someone could fall over a barrier.
func barriers(shape hex.Shape, cells []hex.Cell) string {
	depths := map[hex.Hex]int{}
	for _, cell := range cells {
		depths[cell.At] = cell.Depth
	}
	var path strings.Builder
	for _, cell := range cells {
		for side := range hex.Directions {
			if next := cell.At.Step(side); cell.Barrier > 0 && depths[next] < cell.Depth && shape.Holds(next) {
				from, to := corner(cell.At, side), corner(cell.At, side+1)
				fmt.Fprintf(&path, "M%d %dL%d %d", from.x, from.y, to.x, to.y)
			}
		}
	}
	return path.String()
}

// poles is a path of dots, which its stroke makes round.
func poles(cells []hex.Cell) string {
	var path strings.Builder
	for _, cell := range cells {
		if c := centre(cell.At); cell.Pole {
			fmt.Fprintf(&path, "M%d %dh0", c.x-14, c.y-12)
		}
	}
	return path.String()
}
