package picture

import (
	"bytes"
	"image"
	"image/jpeg"
)

// TileSide is the most pixels across one tile of a map.
const TileSide = 256

// blockSide is the size of the squares in which JPEG mixes pixels.
const blockSide = 16

// Tile is a place in a map's pyramid. Level 0 is full size, and each level is half the one before.
type Tile struct{ Level, X, Y int }

// TopLevel is the level at which the whole picture is one tile.
func (p Info) TopLevel() (level int) {
	for TileSide<<level < max(p.Width, p.Height) {
		level++
	}
	return level
}

// Grid is how many tiles a level has, across and down.
func (p Info) Grid(level int) image.Point {
	side := TileSide << level
	return image.Pt((p.Width+side-1)/side, (p.Height+side-1)/side)
}

// Has reports whether a tile is one of a map's.
func (p Info) Has(t Tile) bool {
	inPyramid := p.Use == ForMap && t.Level >= 0 && t.Level <= p.TopLevel()
	return inPyramid && image.Pt(t.X, t.Y).In(image.Rectangle{Max: p.Grid(t.Level)})
}

// Number counts the tiles before this one: level by level, and in each row by row.
func (p Info) Number(t Tile) (number int) {
	for level := range t.Level {
		number += p.Grid(level).X * p.Grid(level).Y
	}
	return number + t.Y*p.Grid(t.Level).X + t.X
}

// Count is how many tiles the picture has.
func (p Info) Count() int {
	if p.Use != ForMap {
		return 1
	}
	return p.Number(Tile{Level: p.TopLevel()}) + 1
}

// Area is the part of the picture that a tile shows, in full-size pixels.
func (p Info) Area(t Tile) image.Rectangle {
	side := TileSide << t.Level
	return image.Rect(t.X*side, t.Y*side, (t.X+1)*side, (t.Y+1)*side).Intersect(p.Bounds())
}

// sizeAt is how large an area is at a level.
func sizeAt(level int, area image.Rectangle) image.Rectangle {
	scale := 1 << level
	return image.Rect(0, 0, (area.Dx()+scale-1)/scale, (area.Dy()+scale-1)/scale)
}

// canvases are one to draw on for each level. Using them again keeps a large picture from making garbage.
type canvases map[int][]byte

func (c canvases) blank(level int, bounds image.Rectangle) *image.RGBA {
	if c[level] == nil {
		c[level] = make([]byte, 4*TileSide*TileSide)
	}
	clear(c[level])
	return &image.RGBA{Pix: c[level], Stride: 4 * TileSide, Rect: bounds}
}

// fromQuarters draws a tile from the four under it, each at half its size.
func (p Info) fromQuarters(t Tile, onto *image.RGBA, draw func(Tile) (*image.RGBA, error)) error {
	for _, corner := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		quarter := Tile{t.Level - 1, 2*t.X + corner.X, 2*t.Y + corner.Y}
		if p.Area(quarter).Empty() {
			continue
		}
		pixels, err := draw(quarter)
		if err != nil {
			return err
		}
		halve(onto, corner.Mul(TileSide/2), pixels)
	}
	return nil
}

// halve averages each square of four pixels. Unlike a smoother filter, it mixes nothing across a tile's edge.
func halve(onto *image.RGBA, at image.Point, from *image.RGBA) {
	width, height := from.Rect.Dx(), from.Rect.Dy()
	for y := 0; y < height; y += 2 {
		upper, lower := from.Pix[y*from.Stride:], from.Pix[min(y+1, height-1)*from.Stride:]
		row := onto.Pix[onto.PixOffset(at.X, at.Y+y/2):]
		for x := 0; x < width; x += 2 {
			left, right := 4*x, 4*min(x+1, width-1)
			for channel := range 4 {
				sum := int(upper[left+channel]) + int(upper[right+channel]) + int(lower[left+channel]) + int(lower[right+channel])
				row[2*x+channel] = uint8((sum + 2) / 4)
			}
		}
	}
}

func encodeJPEG(pixels image.Image, quality int) ([]byte, error) {
	var encoded bytes.Buffer
	err := jpeg.Encode(&encoded, pixels, &jpeg.Options{Quality: quality})
	return bytes.Clone(encoded.Bytes()), err
}
