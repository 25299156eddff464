package db

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
)

// asJSON reads and writes a Go value as a column of JSON text. An empty column leaves the value alone.
type asJSON[T any] struct{ value *T }

func jsonOf[T any](value *T) asJSON[T] { return asJSON[T]{value} }

func (c asJSON[T]) Value() (driver.Value, error) { return c.text() }

func (c asJSON[T]) text() (string, error) {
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
