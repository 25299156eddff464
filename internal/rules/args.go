package rules

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// ArgsType is the struct that an action's arguments are decoded into. The zero ArgsType takes none.
//
// Each member's JSON tag names a Field, and embedded structs count as part of the whole. A pointer is nil when
// its field was left out. A Value gets the field just as it was given. A member of type Values, tagged
// `json:"-"`, gets every field that no other member names.
type ArgsType struct {
	typ     reflect.Type
	members []argsMember
	rest    []int // the index of the member that takes the other fields, or nil
}

type argsMember struct {
	name  string
	index []int
	typ   reflect.Type
}

var valueType = reflect.TypeFor[Value]()

// Takes declares an action's arguments. Its rules read them with ArgsOf.
func Takes[T any]() ArgsType {
	a := ArgsType{typ: reflect.TypeFor[T]()}
	for _, member := range reflect.VisibleFields(a.typ) {
		name, _, _ := strings.Cut(member.Tag.Get("json"), ",")
		switch {
		case member.Anonymous:
		case name == "-" && member.Type == reflect.TypeFor[Values]():
			a.rest = member.Index
		default:
			a.members = append(a.members, argsMember{name, member.Index, member.Type})
		}
	}
	return a
}

// Args are one step's decoded arguments. They are shared, and never changed.
type Args struct{ decoded any }

// ArgsOf returns a call's arguments. T must be the type that its action Takes.
// While a form is first being drawn there are none, and it returns the zero T.
func ArgsOf[T any](c Call) T {
	if c.Args.decoded == nil {
		var none T
		return none
	}
	return *c.Args.decoded.(*T)
}

// Unpack decodes values that Fields have read, as an action's are decoded.
func Unpack[T any](values Values) T { return ArgsOf[T](Call{Args: Takes[T]().Decode(values)}) }

// Decode fills the struct from values that the action's Fields have read.
// An amount that is still dice, as it is in Check and Tailor, comes out as 0.
func (a ArgsType) Decode(values Values) Args {
	if a.typ == nil {
		return Args{}
	}
	decoded := reflect.New(a.typ)
	for _, member := range a.members {
		decodeInto(decoded.Elem().FieldByIndex(member.index), values[member.name])
	}
	if a.rest != nil {
		rest := Values{}
		for name, v := range values {
			if !a.names(name) {
				rest[name] = v
			}
		}
		decoded.Elem().FieldByIndex(a.rest).Set(reflect.ValueOf(rest))
	}
	return Args{decoded.Interface()}
}

func (a ArgsType) names(field string) bool {
	return slices.ContainsFunc(a.members, func(m argsMember) bool { return m.name == field })
}

// decodeInto sets the plain types directly, which is many times quicker than going through JSON.
func decodeInto(target reflect.Value, v Value) {
	switch kind := target.Kind(); {
	case target.Type() == valueType:
		target.SetString(string(v))
	case !v.Given():
	case kind == reflect.Int:
		target.SetInt(int64(v.Int()))
	case kind == reflect.Bool:
		target.SetBool(v.Bool())
	case kind == reflect.String:
		target.SetString(v.Text())
	case kind == reflect.Pointer:
		target.Set(reflect.New(target.Type().Elem()))
		decodeInto(target.Elem(), v)
	default:
		if kind == reflect.Slice && !v.IsList() {
			v = "[" + v + "]"
		}
		// The fields have checked the value, and Validate has checked that the type suits them.
		_ = json.Unmarshal([]byte(v), target.Addr().Interface())
	}
}

// Validate reports a field that the struct would drop, or a member that no field can fill.
func (a ArgsType) Validate(fields Fields) error {
	for _, member := range a.members {
		field := fields.Find(member.name)
		if field == nil {
			return fmt.Errorf("%s reads “%s”, which is not one of the fields", a.typ, member.name)
		}
		if !field.fits(member.typ) {
			return fmt.Errorf("%s reads “%s” as %s, which cannot hold it", a.typ, member.name, member.typ)
		}
	}
	for _, field := range fields {
		if a.rest == nil && !a.names(field.Name) {
			return fmt.Errorf("nothing reads the field “%s”", field.Name)
		}
	}
	return nil
}

// fits reports whether a type can hold every value of the field.
func (f Field) fits(typ reflect.Type) bool {
	if typ.Kind() == reflect.Pointer {
		typ = typ.Elem()
	}
	if typ == valueType {
		return true
	}
	wanted := reflect.Slice
	switch f.Kind {
	case KindText, KindLongText, KindPicture:
		wanted = reflect.String
	case KindNumber, KindAmount:
		wanted = reflect.Int
	case KindDecimal:
		wanted = reflect.Float64
	case KindFlag:
		wanted = reflect.Bool
	case KindDice, KindGroup, KindFormula, KindPower:
		wanted = reflect.Struct
	case KindHex, KindRange:
		wanted = reflect.Array
	case KindScores:
		wanted = reflect.Map
	case KindChoice:
		wanted = reflect.String
		if len(f.Options) > 0 && !f.Options[0].Value.IsText() {
			wanted = reflect.Int
		}
	}
	return typ.Kind() == wanted
}
