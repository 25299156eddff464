package rules

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"stagger/internal/rules/dice"
)

// Limits on text, in characters.
const (
	MaxName = 60
	MaxNote = 4000
)

// Read checks values against the fields and returns them in their plain form. It takes proper JSON
// and text as a person typed it alike. A blank becomes Null, so that an edit can clear a field.
func (fields Fields) Read(values Values) (Values, Problems) {
	values, problems := fields.spreadSuffixes(values)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if fields.Find(name) == nil {
			problems = append(problems, Problem{name, "unknown field", true})
		}
	}
	clean := make(Values, len(values))
	for _, field := range fields {
		v, found := field.Read(values[field.Name])
		problems = append(problems, found...)
		if v != "" {
			clean[field.Name] = v
		}
	}
	return clean, problems
}

// Read checks one value and returns it in its plain form.
func (f Field) Read(v Value) (Value, Problems) {
	if v.IsText() && strings.TrimSpace(v.Text()) == "" {
		v = Null
	}
	var problems Problems
	if v.Given() {
		v, problems = f.readGiven(v)
	}
	if problems == nil && f.Required && (!v.Given() || v == "[]") {
		return "", f.wrong("this is needed")
	}
	return v, problems
}

func (f Field) wrong(format string, args ...any) Problems {
	return Invalid(f.Name, fmt.Sprintf(format, args...))
}

func (f Field) malformed(wanted string, got Value) Problems {
	return Problems{{f.Name, fmt.Sprintf("“%.40s” is not %s", got.Text(), wanted), true}}
}

func (f Field) readGiven(v Value) (Value, Problems) {
	switch f.Kind {
	case KindText, KindLongText:
		return f.readText(v)
	case KindNumber, KindDecimal:
		return f.readNumber(v)
	case KindAmount, KindDice:
		return f.readDice(v)
	case KindFlag:
		return f.readFlag(v)
	case KindChoice:
		return f.readChoice(v)
	case KindChoices:
		return f.readEach(v.List(), len(f.Options), f.readChoice)
	case KindNames:
		return f.readNames(v)
	case KindWho:
		if v.IsList() {
			return f.readEach(v.List(), MaxCombatants, f.readWho)
		}
		return f.readWho(v)
	case KindHex:
		return f.readHex(v)
	case KindHexes:
		return f.readEach(typedList(v).List(), f.Max, f.readHex)
	case KindGroup:
		return f.readRecord(v, f.Name)
	case KindRows:
		return f.readRows(v)
	case KindIDs:
		return f.readEach(v.List(), MaxCombatants, f.readNumber)
	case KindFormula:
		return f.readFormula(v)
	case KindRange:
		return f.readRange(v)
	case KindScores:
		return f.readScores(v)
	case KindPicture:
		return f.readPicture(v)
	case KindTags, KindPower, KindPowers, KindTraits:
		if f.Reader == nil {
			return "", f.wrong("this rule system has no powers")
		}
		return f.Reader(f, v)
	}
	panic(fmt.Sprintf("rules: field %s has no kind", f.Name))
}

func (f Field) readText(v Value) (Value, Problems) {
	if v.IsList() || v.IsRecord() {
		return "", f.malformed("text", v)
	}
	text, limit := strings.TrimSpace(strings.ReplaceAll(v.Text(), "\r\n", "\n")), MaxNote
	if f.Kind == KindText {
		text, limit = strings.Join(strings.Fields(text), " "), MaxName
	}
	limit = cmp.Or(f.Max, limit)
	if utf8.RuneCountInString(text) > limit {
		return "", f.wrong("use at most %d characters", limit)
	}
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }) {
		return "", f.wrong("this holds a control character")
	}
	return Text(text), nil
}

var plainNumber = strings.NewReplacer("−", "-", "–", "-")

func (f Field) readNumber(v Value) (Value, Problems) {
	text := plainNumber.Replace(strings.TrimSpace(v.Text()))
	wanted := "a whole number"
	if f.Kind == KindDecimal {
		text, wanted = strings.Replace(text, ",", ".", 1), "a number"
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || strings.Trim(text, "+-.0123456789") != "" || (f.Kind != KindDecimal && n != math.Trunc(n)) {
		return "", f.malformed(wanted, v)
	}
	if n < float64(f.Min) || n > float64(f.Max) {
		return "", f.wrong("use %s from %d to %d", wanted, Number(f.Min), Number(f.Max))
	}
	if n == math.Trunc(n) {
		return Int(int(n)), nil
	}
	return Encode(n), nil
}

func (f Field) readDice(v Value) (Value, Problems) {
	if f.Kind == KindAmount {
		if n, problems := f.readNumber(v); problems == nil || !problems[0].Malformed {
			return n, problems
		}
	}
	e, err := dice.Parse(v.Text())
	switch {
	case err != nil:
		return "", Problems{{f.Name, fmt.Sprintf("“%.40s”: %v", v.Text(), err), true}}
	case f.Kind == KindAmount && e.Fixed():
		return f.readNumber(Int(e.Min()))
	case f.Kind == KindAmount && e.Max() > f.Max:
		return "", f.wrong("%s can come to more than %d", e, f.Max)
	}
	return Text(e.String()), nil
}

func (f Field) readFormula(v Value) (Value, Problems) {
	formula, err := dice.ParseFormula(v.Text())
	switch first := formula.At(1); {
	case err != nil:
		return "", Problems{{f.Name, fmt.Sprintf("“%.40s”: %v", v.Text(), err), true}}
	case formula.Levelled() && !f.Levelled:
		return "", f.wrong("there are no levels in this rule system, so write the number")
	case first.Fixed() && !formula.Levelled():
		return f.readNumber(Int(first.Min()))
	case first.Max() > f.Max:
		return "", f.wrong("%s can come to more than %d", formula, f.Max)
	}
	return Text(formula.String()), nil
}

func (f Field) readPicture(v Value) (Value, Problems) {
	const digits = 32
	name := v.Text()
	if len(name) != digits || strings.Trim(name, "0123456789abcdef") != "" {
		return "", f.malformed("a picture of this campaign", v)
	}
	return Text(name), nil
}

func (f Field) readFlag(v Value) (Value, Problems) {
	switch Fold(v.Text()) {
	case "true", "yes", "y", "on", "1", "x":
		return Bool(true), nil
	case "false", "no", "n", "off", "0":
		return Bool(false), nil
	}
	return "", f.malformed("yes or no", v)
}

func (f Field) readChoice(v Value) (Value, Problems) {
	typed := Fold(v.Text())
	labels := make([]string, len(f.Options))
	for i, option := range f.Options {
		labels[i] = option.Value.Say()
		if Fold(option.Value.Text()) == typed {
			return option.Value, nil
		}
	}
	for _, option := range f.Options {
		if Fold(option.Label) == typed {
			return option.Value, nil
		}
	}
	if f.Trait == TraitOpenChoice {
		return f.readOpenChoice(v)
	}
	return "", f.wrong("“%.40s” is not one of: %s", v.Text(), strings.Join(labels, ", "))
}

func (f Field) readOpenChoice(v Value) (Value, Problems) {
	const longest = 120
	return Field{Name: f.Name, Max: longest}.readText(v)
}

func (f Field) readNames(v Value) (Value, Problems) {
	names := v.List()
	if v.IsText() {
		names = nil
		for name := range strings.SplitSeq(v.Text(), ",") {
			names = append(names, Text(name))
		}
	}
	names = slices.DeleteFunc(names, func(name Value) bool { return strings.TrimSpace(name.Text()) == "" })
	return f.readEach(names, f.Max, Field{Name: f.Name}.readText)
}

func (f Field) readWho(v Value) (Value, Problems) {
	if !v.IsText() && v.Int() < 1 {
		return "", f.malformed("a combatant's name or id", v)
	}
	return v, nil
}

// typedList unwraps JSON that a form sent as text.
func typedList(v Value) Value {
	if inner := As[Value](Value(v.Text())); v.IsText() && inner.IsList() {
		return inner
	}
	return v
}

func (f Field) readHex(v Value) (Value, Problems) {
	const farthest = 10_000
	axis := Field{Kind: KindNumber, Min: -farthest, Max: farthest}
	first, second, _ := strings.Cut(strings.Trim(v.Text(), "[] "), ",")
	q, badQ := axis.readNumber(Value(strings.TrimSpace(first)))
	r, badR := axis.readNumber(Value(strings.TrimSpace(second)))
	if badQ != nil || badR != nil {
		return "", f.malformed("a hex such as [2, -1]", v)
	}
	return "[" + q + "," + r + "]", nil
}

// readEach reads a list and drops its repeats.
func (f Field) readEach(items []Value, limit int, read func(Value) (Value, Problems)) (Value, Problems) {
	clean, seen := []Value{}, map[Value]bool{}
	for _, item := range items {
		v, problems := read(item)
		if problems != nil {
			return "", problems
		}
		if !seen[v] || f.Trait == TraitInOrder {
			clean, seen[v] = append(clean, v), true
		}
		if len(clean) > limit {
			return "", f.wrong("give at most %d", limit)
		}
	}
	return Encode(clean), nil
}

func (f Field) readRecord(v Value, path string) (Value, Problems) {
	if !v.IsRecord() {
		return "", f.malformed("a record in { }", v)
	}
	record, problems := f.Fields.Read(v.Record())
	for i := range problems {
		problems[i].Field = path + "." + problems[i].Field
	}
	return Encode(record.With(nil)), problems
}

// readRows skips null rows but counts them, so that a problem's path matches the form's row.
func (f Field) readRows(v Value) (Value, Problems) {
	if !v.IsList() {
		return "", f.malformed("a list in [ ]", v)
	}
	rows := []Value{}
	var problems Problems
	for i, row := range v.List() {
		if !row.Given() {
			continue
		}
		if len(rows) == f.Max {
			return "", f.wrong("give at most %d", f.Max)
		}
		record, found := f.readRecord(row, f.Name+"."+strconv.Itoa(i))
		rows, problems = append(rows, record), append(problems, found...)
	}
	if problems != nil {
		return "", problems
	}
	return Encode(rows), nil
}
