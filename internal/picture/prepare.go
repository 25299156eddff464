package picture

import (
	"bytes"
	"context"
	"image"
	"image/png"

	"golang.org/x/image/draw"
)

const (
	portraitSide = 192
	pageSide     = 1600
	keptQuality  = 85

	// A map up to this size is kept without loss, unless it came as a JPEG. Fog can then follow its hexes exactly.
	mostLossless = 4_000_000 // pixels
)

// Prepare decodes an upload, turns it the right way up and encodes it afresh. A fault of the file is a *rules.Refusal.
func Prepare(ctx context.Context, data []byte, use Use) (*Picture, error) {
	source, err := decode(data)
	if err != nil {
		return nil, err
	}
	size := source.pixels.Bounds().Size()
	if source.turn.swap {
		size = image.Pt(size.Y, size.X)
	}
	c := cutter{ctx: ctx, upload: source, Info: Info{Use: use, Width: size.X, Height: size.Y}, canvases: canvases{}}
	var p *Picture
	switch use {
	case ForMap:
		p, err = c.pyramid()
	case ForPortrait:
		side := min(size.X, size.Y, portraitSide)
		p, err = c.scaled(portraitOf(size), image.Pt(side, side))
	default:
		longest := max(size.X, size.Y, pageSide)
		p, err = c.scaled(c.Bounds(), image.Pt(max(1, size.X*pageSide/longest), max(1, size.Y*pageSide/longest)))
	}
	if err != nil {
		return nil, err
	}
	p.Name = p.hash()
	return p, nil
}

// portraitOf is the largest square in a picture. In a tall one it lies near the top, where the face usually is.
func portraitOf(size image.Point) image.Rectangle {
	side := min(size.X, size.Y)
	return image.Rect(0, 0, side, side).Add(image.Pt((size.X-side)/2, (size.Y-side)/6))
}

// A cutter draws an upload's tiles one by one, so that no second copy of it is ever held.
type cutter struct {
	Info
	ctx      context.Context
	upload   upload
	canvases canvases
	keep     func(Tile, *image.RGBA) error // is given each tile that is drawn; may be nil
}

func (c *cutter) pyramid() (*Picture, error) {
	lossless := !c.upload.isJPEG && c.Width*c.Height <= mostLossless
	if !lossless {
		c.Bleed = c.upload.bleed()
	}
	p := &Picture{Info: c.Info, Tiles: make([][]byte, c.Count())}
	c.keep = func(t Tile, pixels *image.RGBA) (err error) {
		if lossless && t.Level == 0 {
			p.Tiles[c.Number(t)], err = encodePNG(pixels)
		} else {
			p.Tiles[c.Number(t)], err = encodeJPEG(pixels, keptQuality)
		}
		return err
	}
	_, err := c.tile(Tile{Level: c.TopLevel()})
	return p, err
}

func encodePNG(pixels image.Image) ([]byte, error) {
	var encoded bytes.Buffer
	err := png.Encode(&encoded, pixels)
	return encoded.Bytes(), err
}

// bleed is one JPEG block, or two where mirroring has moved the upload's own blocks out of line with ours.
func (u upload) bleed() int {
	size := u.pixels.Bounds().Size()
	shifted := (u.turn.mirrorX && size.X%blockSide != 0) || (u.turn.mirrorY && size.Y%blockSide != 0)
	if shifted {
		return 2 * (blockSide - 1)
	}
	return blockSide - 1
}

// scaled makes one piece of a part of the picture. Halving does most of the shrinking, since it needs little memory.
func (c *cutter) scaled(part image.Rectangle, size image.Point) (*Picture, error) {
	level := 0
	for part.Dx()>>(level+1) >= size.X && part.Dy()>>(level+1) >= size.Y {
		level++
	}
	near := image.NewRGBA(sizeAt(level, part).Add(part.Min.Div(1 << level)))
	for y := near.Rect.Min.Y / TileSide; y*TileSide < near.Rect.Max.Y; y++ {
		for x := near.Rect.Min.X / TileSide; x*TileSide < near.Rect.Max.X; x++ {
			pixels, err := c.tile(Tile{level, x, y})
			if err != nil {
				return nil, err
			}
			draw.Draw(near, pixels.Rect.Add(image.Pt(x, y).Mul(TileSide)), pixels, image.Point{}, draw.Src)
		}
	}
	result := image.NewRGBA(image.Rectangle{Max: size})
	draw.ApproxBiLinear.Scale(result, result.Rect, near, near.Rect, draw.Src, nil)
	encoded, err := encodeJPEG(result, keptQuality)
	return &Picture{Info{Use: c.Use, Width: size.X, Height: size.Y}, [][]byte{encoded}}, err
}

func (c *cutter) tile(t Tile) (*image.RGBA, error) {
	pixels, err := c.canvases.blank(t.Level, sizeAt(t.Level, c.Area(t))), c.ctx.Err()
	switch {
	case err != nil:
	case t.Level == 0:
		c.copyUpright(pixels, c.Area(t))
	default:
		err = c.fromQuarters(t, pixels, c.tile)
	}
	if err == nil && c.keep != nil {
		err = c.keep(t, pixels)
	}
	return pixels, err
}

// copyUpright copies an area of the upright picture. What is transparent becomes white.
func (c *cutter) copyUpright(onto *image.RGBA, area image.Rectangle) {
	const spareCanvas = -1
	first, last := c.upload.inFile(area.Min), c.upload.inFile(area.Max.Sub(image.Pt(1, 1)))
	inFile := image.Rectangle{first, last}.Canon()
	inFile.Max = inFile.Max.Add(image.Pt(1, 1))
	piece := c.canvases.blank(spareCanvas, inFile)
	if c.upload.isJPEG {
		draw.Draw(piece, inFile, c.upload.pixels, inFile.Min, draw.Src)
	} else {
		draw.Draw(piece, inFile, image.White, image.Point{}, draw.Src)
		draw.Draw(piece, inFile, c.upload.pixels, inFile.Min, draw.Over)
	}
	// Each step across or down the tile is a fixed step through the piece's bytes.
	offset := func(p image.Point) int {
		p = c.upload.inFile(area.Min.Add(p))
		return piece.PixOffset(p.X, p.Y)
	}
	start := offset(image.Pt(0, 0))
	across, down := offset(image.Pt(1, 0))-start, offset(image.Pt(0, 1))-start
	for y := range area.Dy() {
		row := onto.Pix[y*onto.Stride:]
		for x := range area.Dx() {
			*(*[4]byte)(row[4*x:]) = [4]byte(piece.Pix[start+y*down+x*across:])
		}
	}
}

// inFile finds a pixel of the upright picture.
func (u upload) inFile(p image.Point) image.Point {
	bounds := u.pixels.Bounds()
	if u.turn.swap {
		p = image.Pt(p.Y, p.X)
	}
	if u.turn.mirrorX {
		p.X = bounds.Dx() - 1 - p.X
	}
	if u.turn.mirrorY {
		p.Y = bounds.Dy() - 1 - p.Y
	}
	return p.Add(bounds.Min)
}
