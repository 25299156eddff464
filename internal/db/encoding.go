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

// A compressor is large, and there is only ever one writer, so one is kept for good.
var compressor struct {
	sync.Mutex
	writer *flate.Writer
}

func deflate(data []byte) ([]byte, error) {
	compressor.Lock()
	defer compressor.Unlock()
	var packed bytes.Buffer
	if compressor.writer == nil {
		writer, err := flate.NewWriter(&packed, flate.BestSpeed)
		if err != nil {
			return nil, err
		}
		compressor.writer = writer
	}
	compressor.writer.Reset(&packed)
	if _, err := compressor.writer.Write(data); err != nil {
		return nil, err
	}
	err := compressor.writer.Close()
	return packed.Bytes(), err
}

func inflate(packed []byte) ([]byte, error) {
	return io.ReadAll(flate.NewReader(bytes.NewReader(packed)))
}
