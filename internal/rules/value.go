package rules

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"strconv"
	"strings"
)

// Value is one JSON value, kept as its text. The empty Value means "not given".
// Its accessors return zero for the wrong shape; Field.Read is what reports that.
type Value string

// Null clears a field in an edit.
const Null Value = "null"

// Int makes a number.
func Int(n int) Value { return Value(strconv.Itoa(n)) }

// Bool makes true or false.
func Bool(b bool) Value { return Value(strconv.FormatBool(b)) }

// Text makes a string.
func Text(s string) Value { return Encode(s) }

// Encode makes a Value of plain data. Data that JSON cannot hold is a programming error.
func Encode[T any](data T) Value {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(data); err != nil {
		panic(fmt.Sprintf("rules: cannot encode %T: %v", data, err))
	}
	return Value(strings.TrimSuffix(b.String(), "\n"))
}

// As reads a Value as the given type, or returns that type's zero.
func As[T any](v Value) T {
	var data, zero T
	if v == "" || json.Unmarshal([]byte(v), &data) != nil {
		return zero
	}
	return data
}

// Given reports whether there is a value other than null.
func (v Value) Given() bool { return v != "" && v != Null }

// IsText reports whether the value is a string.
func (v Value) IsText() bool { return strings.HasPrefix(string(v), `"`) }

// IsList reports whether the value is an array.
func (v Value) IsList() bool { return strings.HasPrefix(string(v), "[") }

// IsRecord reports whether the value is an object.
func (v Value) IsRecord() bool { return strings.HasPrefix(string(v), "{") }

// Int reads a whole number.
func (v Value) Int() int {
	if v == "" {
		return 0
	}
	n, _ := strconv.Atoi(string(v))
	return n
}

// Bool reads true or false.
func (v Value) Bool() bool { return v == "true" }

// Text reads a string. Any other value reads as it is written.
func (v Value) Text() string {
	switch {
	case !v.Given():
		return ""
	case !v.IsText():
		return string(v)
	case len(v) >= 2 && !strings.Contains(string(v), `\`):
		return string(v[1 : len(v)-1])
	}
	return As[string](v)
}

// Say is Text for people to read: a negative number has a true minus sign.
func (v Value) Say() string {
	if digits, negative := strings.CutPrefix(string(v), "-"); negative {
		return "−" + digits
	}
	return v.Text()
}

// List reads an array. A lone value reads as a list of one.
func (v Value) List() []Value {
	switch {
	case !v.Given():
		return nil
	case v.IsList():
		return As[[]Value](v)
	}
	return []Value{v}
}

// Record reads an object.
func (v Value) Record() Values { return As[Values](v) }

// MarshalJSON writes the value as it is.
func (v Value) MarshalJSON() ([]byte, error) {
	if v == "" {
		v = Null
	}
	return []byte(v), nil
}

// UnmarshalJSON keeps the value's text, without its white space.
func (v *Value) UnmarshalJSON(data []byte) error {
	var compact bytes.Buffer
	err := json.Compact(&compact, data)
	*v = Value(compact.String())
	return err
}

// Values are named values: a step's fields, a sheet, a set of options.
type Values map[string]Value

// ValuesOf lists the JSON fields of a struct.
func ValuesOf[T any](data T) Values { return Encode(data).Record() }

// Decode fills a struct from values that its Fields have already read.
func Decode[T any](v Values, into *T) error { return json.Unmarshal([]byte(Encode(v)), into) }

// With returns a copy with the changes laid over it. Null removes a value.
func (v Values) With(changes Values) Values {
	merged := make(Values, len(v)+len(changes))
	maps.Copy(merged, v)
	maps.Copy(merged, changes)
	maps.DeleteFunc(merged, func(_ string, value Value) bool { return !value.Given() })
	return merged
}
