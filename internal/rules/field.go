package rules

import (
	"cmp"
	"slices"
	"strings"
)

// Kind is one of the closed set of inputs.
type Kind int

// The kinds of field.
const (
	KindText     Kind = iota // one line; Max is its length, 60 if unset
	KindLongText             // several lines
	KindNumber               // a whole number from Min to Max
	KindDecimal              // a number from Min to Max
	KindAmount               // a whole number from Min to Max, or dice that are rolled before the rule runs
	KindDice                 // dice that the rule keeps, to roll later
	KindFlag                 // yes or no
	KindChoice               // one of Options
	KindChoices              // any of Options
	KindNames                // up to Max names: a list, or one line with commas. Forms do not draw it
	KindWho                  // combatants by name or id: one, or a list
	KindHex                  // [q, r]
	KindHexes                // a list of [q, r]
	KindGroup                // a record of Fields
	KindRows                 // up to Max records of Fields
	KindIDs                  // a list of different whole numbers from Min to Max. Forms do not draw it
	KindFormula              // dice or a number from Min to Max that the rule keeps; if Levelled, it may hold L
	KindTags                 // up to Max words: a list, or one line with commas
	KindPower                // one power's record, as JSON or as the text of that JSON
	KindPowers               // up to Max of those, with different names
	KindTraits               // the same for effect records
	KindRange                // [near, far], each from Min to Max, or "near/far"
	KindScores               // a record of names with numbers from Min to Max, or one line such as "Stealth 12; Climbing 11"
	KindPicture              // the name of one of the campaign's pictures
)

// Trait marks a field that the referee treats specially, whatever the field is called.
type Trait int

// The traits.
const (
	TraitNone            Trait = iota
	TraitHalvable              // an amount of which the targets listed in "half" take half
	TraitCount                 // how many combatants the step adds: a number, or one for each row
	TraitCountedName           // a name that may start with that count, as in "3 goblins"
	TraitFirstID               // the first newcomer's id; the others follow on from it
	TraitEachID                // every newcomer's id, where they do not follow on
	TraitNewPlay               // an unlisted flag that the page sets on new steps, for a rule that old ones lack
	TraitDamageType            // a choice that a word after the dice must name, as in "2d+2 cut"
	TraitDivisor               // a number that may come in brackets after the dice, as in "2d+2(2)"
	TraitMain                  // a number that may be left out, but that a bare number in a command means
	TraitByName                // a rare field that a typed line sets only as name=value
	TraitOpenChoice            // a choice that also takes any other name
	TraitPowerOrName           // a power that may also be the name of one on the actor's sheet
	TraitNameOnSheet           // a text that forms offer as a choice, and that a typed line may shorten
	TraitInOrder               // a list of hexes in which one may come twice
	TraitInsteadOfTarget       // a place that can stand in for the step's targets
)

// Option is one thing that can be chosen.
type Option struct {
	Value Value  `json:"value"`
	Label string `json:"label"`
}

// Opt makes an option whose value is a word.
func Opt[S ~string](value S, label string) Option { return Option{Text(string(value)), label} }

// Opts makes options that are labelled by their own words.
func Opts[S ~string](words ...S) []Option {
	options := make([]Option, len(words))
	for i, word := range words {
		options[i] = Opt(word, strings.ReplaceAll(string(word), "_", " "))
	}
	return options
}

// Field describes one input. The same description draws its form and checks its value, whether
// that came from the form, a scenario file or an import.
type Field struct {
	Name, Label string
	Kind        Kind
	Trait       Trait
	Required    bool
	Min, Max    int
	Default     Value
	Options     []Option
	Fields      Fields
	Placeholder string // what an empty field comes to, when that is worked out and so has no Default
	Help        string
	More        bool // seldom needed: forms tuck it away
	Current     bool // on a sheet, tells of present wounds: copies and re-imports leave it out
	Unlisted    bool // accepted in steps, never drawn
	Levelled    bool // a formula that may hold L
	Recent      bool // an option newer than the stored format: a state leaves it out while it is at its Default

	// Reader checks a value of a kind that takes a system's words to read, such as a power.
	Reader func(f Field, v Value) (Value, Problems) `json:"-"`
}

// Say writes one of the field's values for people to read.
func (f Field) Say(v Value) string {
	if f.Kind == KindFlag {
		return YesNo(v.Bool())
	}
	for _, option := range f.Options {
		if option.Value == v {
			return option.Label
		}
	}
	if f.Kind == KindPower && v.IsRecord() {
		return cmp.Or(v.Record()["name"].Text(), "a power")
	}
	return v.Say()
}

// Fields is a form.
type Fields []Field

// Find returns the field of that name, or nil.
func (fields Fields) Find(name string) *Field {
	if i := slices.IndexFunc(fields, func(f Field) bool { return f.Name == name }); i >= 0 {
		return &fields[i]
	}
	return nil
}

// WithTrait returns the field that has that trait, or nil.
func (fields Fields) WithTrait(trait Trait) *Field {
	if i := slices.IndexFunc(fields, func(f Field) bool { return f.Trait == trait }); i >= 0 {
		return &fields[i]
	}
	return nil
}

// Pick returns the values that belong to these fields.
func (fields Fields) Pick(values Values) Values {
	picked := Values{}
	for _, field := range fields {
		if v, ok := values[field.Name]; ok {
			picked[field.Name] = v
		}
	}
	return picked
}

// Optional returns the fields with nothing required and no defaults, as an edit takes them.
func (fields Fields) Optional() Fields {
	loose := slices.Clone(fields)
	for i := range loose {
		loose[i].Required, loose[i].Default = false, ""
	}
	return loose
}

// WithDefaults returns the values with every missing default filled in, inside groups and rows too.
func (fields Fields) WithDefaults(values Values) Values {
	full := values.With(nil)
	for _, field := range fields {
		v := full[field.Name]
		switch {
		case v == "" && field.Default != "":
			full[field.Name] = field.Default
		case v != "" && field.Kind == KindGroup:
			full[field.Name] = Encode(field.Fields.WithDefaults(v.Record()))
		case v != "" && field.Kind == KindRows:
			rows := As[[]Values](v)
			for i, row := range rows {
				rows[i] = field.Fields.WithDefaults(row)
			}
			full[field.Name] = Encode(rows)
		}
	}
	return full
}

// Problem is what is wrong with one field.
type Problem struct {
	Field     string // its path, such as "attacks.0.damage"
	Message   string
	Malformed bool // an unknown field or the wrong sort of value, as opposed to a value out of bounds
}

// Problems is the error for bad input.
type Problems []Problem

func (problems Problems) Error() string {
	parts := make([]string, len(problems))
	for i, p := range problems {
		parts[i] = p.Field + ": " + p.Message
	}
	return strings.Join(parts, "; ")
}

// Invalid makes the error for one wrong field.
func Invalid(field, message string) Problems { return Problems{{Field: field, Message: message}} }
