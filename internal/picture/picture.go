// Package picture turns an uploaded JPEG, PNG or WebP into tiles of our own encoding, and draws them through fog.
// No byte of an upload is kept, so neither is its metadata.
package picture

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"regexp"
)

// Use is what a picture is for, which decides the form that it is kept in.
type Use string

// The uses.
const (
	ForMap      Use = "map"      // kept at full size, in tiles
	ForPortrait Use = "portrait" // one small square
	ForPage     Use = "page"     // one piece, no larger than a screen
)

// Known reports whether this is one of the uses.
func (u Use) Known() bool { return u == ForMap || u == ForPortrait || u == ForPage }

// NameLength is the number of hexadecimal digits in a picture's name.
const NameLength = 32

var namePattern = regexp.MustCompile(`^[0-9a-f]{32}$`)

// IsName reports whether a text has the form of a picture's name.
func IsName(text string) bool { return namePattern.MatchString(text) }

// Info describes a stored picture. The JSON names are the campaign file's.
type Info struct {
	Name   string `json:"name"` // a hash of all the rest, and of its tiles
	Use    Use    `json:"use"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	// Bleed is how many pixels away compression may have left a trace of a pixel.
	Bleed int `json:"bleed,omitempty"`
}

// Picture is ready to be stored. One that is not a map's has a single tile, which is all of it.
type Picture struct {
	Info
	Tiles [][]byte // by Info.Number
}

// Size is the length of all its tiles, in bytes.
func (p *Picture) Size() (size int) {
	for _, tile := range p.Tiles {
		size += len(tile)
	}
	return size
}

// Bounds are the picture's pixels at full size.
func (p Info) Bounds() image.Rectangle { return image.Rect(0, 0, p.Width, p.Height) }

func (p *Picture) hash() string {
	sum := sha256.New()
	_, _ = fmt.Fprintln(sum, p.Use, p.Width, p.Height, p.Bleed)
	for _, tile := range p.Tiles {
		sum.Write(tile)
	}
	return hex.EncodeToString(sum.Sum(nil))[:NameLength]
}

// Validate checks a description that comes from a campaign file.
func (p Info) Validate() error {
	switch {
	case !p.Use.Known():
		return fmt.Errorf("“%.20s” is no use for a picture", p.Use)
	case min(p.Width, p.Height) < 1 || max(p.Width, p.Height) > MaxSide || p.Width*p.Height > MaxPixels:
		return errors.New("its size is out of bounds")
	case p.Bleed < 0 || p.Bleed > 2*blockSide:
		return errors.New("its bleed is out of bounds")
	}
	return nil
}

// Validate checks a whole picture that comes from a campaign file.
func (p *Picture) Validate() error {
	if len(p.Tiles) != p.Count() || p.hash() != p.Name {
		return errors.New("its tiles are not those that it was exported with")
	}
	for _, tile := range p.Tiles {
		size, _, err := image.DecodeConfig(bytes.NewReader(tile))
		if err != nil || max(size.Width, size.Height) > p.Use.longestTile() {
			return errors.New("one of its tiles is damaged")
		}
	}
	return nil
}

func (u Use) longestTile() int {
	if u == ForPage {
		return pageSide
	}
	return TileSide
}
