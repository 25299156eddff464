package picture

import (
	"bytes"
	"image"
	"image/draw"
)

// sentQuality is lower than what is kept, since phones fetch these tiles.
const sentQuality = 70

// Shade is how much of a pixel the players may see.
type Shade uint8

// The shades.
const (
	Covered Shade = iota
	Dimmed
	Clear
)

// Fog lies over a map's picture. It is asked in full-size pixels, and never about any outside the picture.
type Fog interface {
	At(x, y int) Shade
	// Uniform gives the shade of an area if all of it has the same. It may report false when in doubt.
	Uniform(area image.Rectangle) (Shade, bool)
}

// Reach is the area whose fog decides what a tile shows.
func (p Info) Reach(t Tile) image.Rectangle { return p.Area(t).Inset(-p.Bleed).Intersect(p.Bounds()) }

// Through draws a tile as a JPEG that is black where the fog covers it. Its bytes do not depend on any covered pixel:
// the fog is laid on at full size, before any scaling or compressing, and is widened by the picture's Bleed.
func (p Info) Through(fog Fog, t Tile, stored func(number int) ([]byte, error)) ([]byte, error) {
	f := fogger{p, fog, stored, canvases{}}
	pixels, err := f.tile(t)
	if err != nil {
		return nil, err
	}
	return encodeJPEG(pixels, sentQuality)
}

type fogger struct {
	Info
	fog      Fog
	stored   func(number int) ([]byte, error)
	canvases canvases
}

func (f fogger) tile(t Tile) (*image.RGBA, error) {
	pixels := f.canvases.blank(t.Level, sizeAt(t.Level, f.Area(t)))
	shade, uniform := f.fog.Uniform(f.Reach(t))
	switch {
	case uniform && shade == Covered:
		return pixels, nil
	case !uniform && t.Level > 0:
		return pixels, f.fromQuarters(t, pixels, f.tile)
	}
	encoded, err := f.stored(f.Number(t))
	if err != nil {
		return nil, err
	}
	decoded, _, err := image.Decode(bytes.NewReader(encoded))
	if err != nil {
		return nil, err
	}
	draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
	if uniform {
		darken(pixels, func(int, int) Shade { return shade })
		return pixels, nil
	}
	shades, corner := f.widened(f.Reach(t)), f.Area(t).Min
	darken(pixels, func(x, y int) Shade { return Shade(shades.GrayAt(corner.X+x, corner.Y+y).Y) })
	return pixels, nil
}

// widened gives each pixel's shade, with every pixel within the Bleed of a covered one covered too.
func (f fogger) widened(area image.Rectangle) *image.Gray {
	shades := image.NewGray(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			shades.Pix[shades.PixOffset(x, y)] = uint8(f.fog.At(x, y))
		}
	}
	for y := range area.Dy() {
		widen(shades.Pix[y*shades.Stride:], 1, area.Dx(), f.Bleed)
	}
	for x := range area.Dx() {
		widen(shades.Pix[x:], shades.Stride, area.Dy(), f.Bleed)
	}
	return shades
}

// widen spreads the cover along one row or column, first forwards and then backwards.
func widen(line []uint8, step, length, by int) {
	spread := func(at, step int) {
		left := 0
		for range length {
			if Shade(line[at]) == Covered {
				left = by
			} else if left > 0 {
				line[at] = uint8(Covered)
				left--
			}
			at += step
		}
	}
	spread(0, step)
	spread((length-1)*step, -step)
}

func darken(pixels *image.RGBA, shadeAt func(x, y int) Shade) {
	for y := range pixels.Rect.Dy() {
		for x := range pixels.Rect.Dx() {
			colour := pixels.Pix[pixels.PixOffset(x, y):][:3]
			switch shadeAt(x, y) {
			case Covered:
				clear(colour)
			case Dimmed:
				colour[0], colour[1], colour[2] = colour[0]/2, colour[1]/2, colour[2]/2
			}
		}
	}
}
