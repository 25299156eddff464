package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"net/http"
	"strings"

	_ "golang.org/x/image/webp" // lets image.Decode read WebP

	"stagger/internal/rules"
)

// The limits on an upload. They are checked before it is decoded.
const (
	MaxBytes  = 50 << 20
	MaxPixels = 52_000_000
	MaxSide   = 16_384

	maxMemory = 380 << 20 // bytes, for the decoder
)

func refuse(format string, args ...any) error {
	return &rules.Refusal{Reason: fmt.Sprintf(format, args...)}
}

// The refusals that the reader of an upload also needs.
var (
	ErrTooLarge = refuse("That file is larger than %d MB, which is the limit for a picture.", MaxBytes>>20)
	ErrCutShort = refuse("That picture is cut short or damaged. Save or copy it again.")
)

// An upload is a decoded picture, which may still lie on its side.
type upload struct {
	pixels image.Image
	isJPEG bool
	turn   orientation
}

func decode(data []byte) (upload, error) {
	if len(data) > MaxBytes {
		return upload{}, ErrTooLarge
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case format != "jpeg" && format != "png" && format != "webp":
		return upload{}, refuse("%s Use a JPEG, PNG or WebP.", otherKind(data))
	case err != nil || min(size.Width, size.Height) < 1:
		return upload{}, ErrCutShort
	case max(size.Width, size.Height) > MaxSide || size.Width*size.Height > MaxPixels:
		return upload{}, refuse(
			"That picture is %d × %d pixels. The limit is %d million pixels, and %d on a side.",
			size.Width, size.Height, MaxPixels/1_000_000, MaxSide,
		)
	}
	header := readJPEGHeader(data)
	if float64(size.Width*size.Height)*bytesPerPixel(format, size, header, data) > maxMemory {
		return upload{}, refuse(
			"That picture is saved in a form that takes too much memory to open at %d × %d pixels. "+
				"Save it as an ordinary JPEG, or make it smaller.", size.Width, size.Height,
		)
	}
	pixels, _, err := image.Decode(bytes.NewReader(data))
	switch {
	case err != nil && format == "webp" && bytes.Contains(data[:min(len(data), 1<<10)], []byte("ANIM")):
		return upload{}, refuse("That WebP is an animation. Use a still picture.")
	case err != nil:
		return upload{}, ErrCutShort
	}
	return upload{pixels, format == "jpeg", header.turn}, nil
}

// bytesPerPixel is the most memory that Go's decoder takes for each pixel of this file.
func bytesPerPixel(format string, size image.Config, header jpegHeader, data []byte) float64 {
	const pngInterlacedAt = 28
	need := 4.0
	switch {
	case format == "webp":
		return 7
	case format == "jpeg" && header.progressive:
		return 5 * header.samples // each sample is also held as a 32-bit coefficient
	case format == "jpeg" && size.ColorModel == color.YCbCrModel:
		return header.samples
	case format == "jpeg":
		return header.samples + 4 // it is copied into another colour model
	case size.ColorModel == color.RGBA64Model || size.ColorModel == color.NRGBA64Model ||
		size.ColorModel == color.Gray16Model:
		need = 8
	}
	if data[pngInterlacedAt] != 0 {
		return 2 * need
	}
	return need
}

func otherKind(data []byte) string {
	start := data[:min(len(data), 1<<10)]
	kind := http.DetectContentType(start)
	switch {
	case len(data) == 0:
		return "That file is empty."
	case bytes.Contains(bytes.ToLower(start), []byte("<svg")):
		return "That is an SVG drawing, which can hold scripts and is not taken."
	case bytes.Contains(start, []byte("ftyphei")) || bytes.Contains(start, []byte("ftypavif")):
		return "That is a HEIC or AVIF picture, which Stagger cannot open."
	case strings.HasPrefix(kind, "image/") || kind == "application/pdf":
		_, name, _ := strings.Cut(kind, "/")
		return "That is a " + strings.ToUpper(name) + " file, which Stagger cannot open."
	}
	return "That file is not a picture."
}
