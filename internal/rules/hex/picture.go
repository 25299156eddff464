package hex

import (
	"errors"
	"math"
)

// MaxPixel bounds every measure of a Picture.
const MaxPixel = 100_000

// Picture is one of the campaign's pictures, laid under a map. Its measures are in its own pixels.
type Picture struct {
	Name   string `json:"name"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	// Hex is the distance between the centres of two hexes in a row. X and Y are the centre of [0, 0].
	Hex float64 `json:"hex"`
	X   float64 `json:"x"`
	Y   float64 `json:"y"`
	// Edition counts the pictures that the map has had. Players are told this, and never the name,
	// which is a hash of what lies under the fog too.
	Edition int `json:"edition"`
}

// RowRatio is the distance between two rows, as a share of that between two hexes in a row.
const RowRatio = 45.0 / 52

// Laid reports whether there is a picture at all.
func (p Picture) Laid() bool { return p.Width > 0 }

// Centre is the pixel in the middle of a hex.
func (p Picture) Centre(h Hex) (x, y float64) {
	q, r := float64(h[0]), float64(h[1])
	return p.X + p.Hex*(q+r/2), p.Y + p.Hex*RowRatio*r
}

// HexAt is the hex over a point of the picture.
func (p Picture) HexAt(x, y float64) Hex {
	across, down := (x-p.X)/p.Hex, (y-p.Y)/p.Hex
	nearestIn := func(r float64) (Hex, float64) {
		q := math.Floor(across - r/2 + 0.5)
		offX, offY := q+r/2-across, r*RowRatio-down
		return Hex{int(q), int(r)}, offX*offX + offY*offY
	}
	row := math.Floor(down / RowRatio)
	above, offAbove := nearestIn(row)
	below, offBelow := nearestIn(row + 1)
	if offAbove <= offBelow {
		return above
	}
	return below
}

// Validate checks the measures of a picture that is Laid.
func (p Picture) Validate() error {
	const smallestHex = 0.01
	sized := min(p.Width, p.Height) >= 1 && max(p.Width, p.Height) <= MaxPixel
	if !sized || p.Hex < smallestHex || max(p.Hex, math.Abs(p.X), math.Abs(p.Y)) > MaxPixel {
		return errors.New("the picture's size, or the size or place of its hexes, is out of bounds")
	}
	return nil
}
