package picture

import (
	"bytes"
	"encoding/binary"
)

// A jpegHeader is what image/jpeg does not tell of a file.
type jpegHeader struct {
	turn        orientation
	progressive bool
	samples     float64 // for each pixel, over all its channels
}

// The markers that begin a JPEG's segments.
const (
	baselineFrame    = 0xc0
	progressiveFrame = 0xc2
	startOfScan      = 0xda
	exifSegment      = 0xe1
)

// readJPEGHeader assumes the most costly form for a file whose frame it cannot find.
func readJPEGHeader(data []byte) jpegHeader {
	header := jpegHeader{progressive: true, samples: 4}
	rest, isJPEG := bytes.CutPrefix(data, []byte{0xff, 0xd8})
	for isJPEG && len(rest) >= 4 && rest[0] == 0xff && rest[1] != startOfScan {
		marker, length := rest[1], int(binary.BigEndian.Uint16(rest[2:]))
		if marker == 0xff { // padding
			rest = rest[1:]
			continue
		}
		if length < 2 || 2+length > len(rest) {
			break
		}
		body := rest[4 : 2+length]
		rest = rest[2+length:]
		exif, isExif := bytes.CutPrefix(body, []byte("Exif\x00\x00"))
		switch {
		case marker == exifSegment && isExif:
			header.turn = exifOrientation(exif)
		case marker >= baselineFrame && marker <= progressiveFrame:
			header.progressive, header.samples = marker == progressiveFrame, samplesOf(body)
		}
	}
	return header
}

// samplesOf reads a frame, in which each channel says how densely it is sampled across and down.
func samplesOf(frame []byte) float64 {
	const firstChannel, channelSize = 7, 3
	sum, densest := 0, 1
	for i := firstChannel; i < len(frame); i += channelSize {
		density := int(frame[i]>>4) * int(frame[i]&0xf)
		sum, densest = sum+density, max(densest, density)
	}
	return float64(sum) / float64(densest)
}

// exifOrientation finds the one tag that we need in the first directory of a TIFF structure.
func exifOrientation(tiff []byte) orientation {
	const orientationTag, entrySize = 0x112, 12
	if len(tiff) < 8 {
		return orientation{}
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := int64(order.Uint32(tiff[4:]))
	if directory+2 > int64(len(tiff)) {
		return orientation{}
	}
	entries := tiff[directory+2:]
	for range order.Uint16(tiff[directory:]) {
		if len(entries) < entrySize {
			break
		}
		if order.Uint16(entries) == orientationTag {
			return exifOrientations[order.Uint16(entries[8:])]
		}
		entries = entries[entrySize:]
	}
	return orientation{}
}

// An orientation leads from a pixel of the upright picture to that of the file: swap first, and then mirror.
type orientation struct{ swap, mirrorX, mirrorY bool }

var exifOrientations = map[uint16]orientation{
	2: {mirrorX: true},
	3: {mirrorX: true, mirrorY: true},
	4: {mirrorY: true},
	5: {swap: true},
	6: {swap: true, mirrorY: true},
	7: {swap: true, mirrorX: true, mirrorY: true},
	8: {swap: true, mirrorX: true},
}
