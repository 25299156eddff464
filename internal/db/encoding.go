package db

import (
	"bytes"
	"compress/flate"
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"io"
	"sync"
)

// asJSON reads and writes a Go value as a column of JSON text. An empty column leaves the value alone.
type asJSON[T any] struct{ value *T }

func jsonOf[T any](value *T) asJSON[T] { return asJSON[T]{value} }

func (c asJSON[T]) Value() (driver.Value, error) {
	data, err := json.Marshal(c.value)
	return string(data), err
}

func (c asJSON[T]) Scan(column any) error {
	text, ok := column.(string)
	if !ok {
		return fmt.Errorf("expected JSON text, found %T", column)
	}
	if text == "" {
		return nil
	}
	return json.Unmarshal([]byte(text), c.value)
}

// window is how far back deflate can look for a repeat.
const window = 32 << 10

// A compressor is large, and there is only ever one writer, so one is kept for good.
var compressor struct {
	sync.Mutex
	writer *flate.Writer
}

func deflate(data []byte) []byte { return deflateLike(nil, data) }

// deflateLike packs data with a dictionary. A writer cannot be given a new dictionary, so this one
// is sent it as ordinary data, and what that came to is dropped.
func deflateLike(dictionary, data []byte) []byte {
	compressor.Lock()
	defer compressor.Unlock()
	var packed bytes.Buffer
	if compressor.writer == nil {
		compressor.writer, _ = flate.NewWriter(nil, 6) // fails only for a level that does not exist
	}
	// Writing to a buffer cannot fail.
	w := compressor.writer
	w.Reset(&packed)
	if len(dictionary) > 0 {
		_, _ = w.Write(dictionary)
		_ = w.Flush()
		packed.Reset()
	}
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}

func inflate(packed []byte) ([]byte, error) { return inflateLike(nil, packed) }

func inflateLike(dictionary, packed []byte) ([]byte, error) {
	return io.ReadAll(flate.NewReaderDict(bytes.NewReader(packed), dictionary))
}
