package db

import (
	"bytes"
	"compress/flate"
	"io"
)

// window is how far back deflate can look for a repeat.
const window = 32 << 10

// A packer deflates one thing at a time. It keeps its compressor, which is costly to make.
type packer struct{ writer *flate.Writer }

func (p *packer) deflate(data []byte) []byte { return p.deflateLike(nil, data) }

// deflateLike packs data with a dictionary. A writer cannot be given a new dictionary, so this one
// is sent it as ordinary data, and what that came to is dropped.
func (p *packer) deflateLike(dictionary, data []byte) []byte {
	if p.writer == nil {
		p.writer, _ = flate.NewWriter(nil, 6) // fails only for a level that does not exist
	}
	var packed bytes.Buffer // writing to it cannot fail
	p.writer.Reset(&packed)
	if len(dictionary) > 0 {
		_, _ = p.writer.Write(dictionary)
		_ = p.writer.Flush()
		packed.Reset()
	}
	_, _ = p.writer.Write(data)
	_ = p.writer.Close()
	return packed.Bytes()
}

func inflate(packed []byte) ([]byte, error) { return inflateLike(nil, packed) }

func inflateLike(dictionary, packed []byte) ([]byte, error) {
	return io.ReadAll(flate.NewReaderDict(bytes.NewReader(packed), dictionary))
}
