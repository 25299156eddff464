// Package demomap paints the demo's map picture from its terrain, so that the binary holds no picture file.
package demomap

import (
	"image"
	"image/color"
	"math"

	"stagger/internal/rules/hex"
)

const hexPixels = 72

type rgb [3]float64

func (c rgb) mix(other rgb, share float64) rgb {
	share = min(max(share, 0), 1)
	for i := range c {
		c[i] += (other[i] - c[i]) * share
	}
	return c
}

func (c rgb) lit(light float64) rgb { return rgb{}.mix(c, light).mix(rgb{255, 250, 235}, light-1) }

// Paint draws a map as moorland, centred on [0, 0] and exactly as wide as the map. Hexes that are indoors get boards.
func Paint(m *hex.Map, indoors hex.Set) *image.RGBA {
	across, down := m.Shape().Extent()
	width, height := across*hexPixels, int(float64(down+1)*hexPixels*hex.RowRatio)
	p := painter{m, indoors, hex.Picture{Hex: hexPixels, X: float64(width) / 2, Y: float64(height) / 2}}
	canvas := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			c := p.colourAt(float64(x), float64(y))
			canvas.SetRGBA(x, y, color.RGBA{uint8(c[0]), uint8(c[1]), uint8(c[2]), 255})
		}
	}
	return canvas
}

type painter struct {
	ground  *hex.Map
	indoors hex.Set
	fit     hex.Picture
}

// terrainAt is what the players take to be at a point. Past the map's edge, the nearest terrain goes on.
func (p painter) terrainAt(x, y float64) hex.Terrain {
	h := p.fit.HexAt(x, y)
	for !p.ground.Holds(h) {
		h = h.Step(h.Toward(hex.Hex{}))
	}
	return p.ground.Cell(h).Public().Terrain
}

func (p painter) colourAt(x, y float64) rgb {
	const shadow = 9 // how far it falls to the south-east, in pixels
	light := 0.9 + 0.14*noise(x/2.5, y/2.5)
	built := p.terrainAt(x, y)
	if built == hex.Wall {
		return blocks(x, y, 26, 15, rgb{139, 132, 120}).lit(light)
	}
	if p.terrainAt(x-shadow, y-shadow) == hex.Wall {
		light *= 0.62
	}
	switch {
	case built == hex.Stairs:
		return blocks(x, y, 200, 12, rgb{160, 148, 124}).lit(light)
	case built == hex.Door || p.indoors.Has(p.fit.HexAt(x, y)):
		return blocks(x, y, 90, 11, rgb{146, 104, 62}).lit(light)
	}
	return p.outdoors(x, y).lit(light)
}

// outdoors bends the hexes' edges, so that banks and cliffs do not look ruled.
func (p painter) outdoors(x, y float64) rgb {
	const bend, bank = 30, 9
	x, y = x+bend*(noise(x/31, y/31)-0.5), y+bend*(noise(y/29+40, x/29)-0.5)
	here, edges := p.terrainAt(x, y), 0.0
	for _, off := range [][2]float64{{bank, 0}, {-bank, 0}, {0, bank}, {0, -bank}} {
		if near := p.terrainAt(x+off[0], y+off[1]); near != here && near != hex.Wall && here != hex.Wall {
			edges++
		}
	}
	switch here {
	case hex.Water:
		return rgb{44, 92, 116}.mix(rgb{112, 164, 178}, noise(x/26, y/5)*0.55+edges/4)
	case hex.Drop:
		return rgb{20, 19, 24}.mix(rgb{104, 88, 74}, noise(x/7, y/24)*0.25+edges/2.5)
	}
	turf := rgb{78, 104, 54}.mix(rgb{132, 134, 70}, noise(x/90, y/90))
	turf = turf.mix(rgb{112, 84, 108}, 4*(noise(x/17+9, y/17)*noise(x/120, y/120+7)-0.5)) // heather
	road := math.Abs(x - p.fit.X - 0.2*(y-p.fit.Y) - 45*math.Sin(y/110))
	return turf.mix(rgb{158, 134, 94}, max((46-road)/14, edges/2.5))
}

// blocks is stonework or boards, each a little unlike the next.
func blocks(x, y, width, height float64, base rgb) rgb {
	const joint = 1.6
	row := math.Floor(y / height)
	x += width * random(0, row)
	if math.Mod(x, width) < joint || math.Mod(y, height) < joint {
		return base.lit(0.5)
	}
	return base.lit(0.82 + 0.24*random(math.Floor(x/width), row))
}

// noise is from 0 to 1, and changes smoothly over about one unit.
func noise(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	between := func(from, to, share float64) float64 { return from + (to-from)*share*share*(3-2*share) }
	upper := between(random(left, top), random(left+1, top), x-left)
	lower := between(random(left, top+1), random(left+1, top+1), x-left)
	return between(upper, lower, y-top)
}

// random is from 0 to 1, and always the same for two whole numbers.
func random(x, y float64) float64 {
	n := uint32(int32(x))*374761393 + uint32(int32(y))*668265263
	n = (n ^ n>>13) * 1274126177
	return float64(n^n>>16) / math.MaxUint32
}
