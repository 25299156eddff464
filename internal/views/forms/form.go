package forms

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"stagger/internal/rules"
)

// InputPrefix starts the name of every input that stands for a rules.Field.
const InputPrefix = "f."

// Form is what a set of fields holds, and what is wrong with it.
type Form struct {
	Values   rules.Values
	Problems rules.Problems

	id, path string
	library  *Library // nil if it has no powers to pick
}

// As names the form, which makes its inputs' ids unique on the page.
func (f Form) As(id string) Form {
	f.id = id
	return f
}

// within is the part of the form for one group or row.
func (f Form) within(step string, values rules.Values) Form {
	f.path, f.Values = f.path+step+".", values
	return f
}

// ID is the name that As gave the form.
func (f Form) ID() string { return f.id }

// An input is one field of one form.
type input struct {
	rules.Field
	id, name, problem string
	value             rules.Value
}

func (f Form) input(field rules.Field) input {
	path := f.path + field.Name
	in := input{
		Field: field, id: f.id + "-" + strings.ReplaceAll(path, ".", "-"), name: InputPrefix + path,
		value: f.Values[field.Name],
	}
	in.problem = f.problem(path)
	return in
}

func (f Form) problem(path string) string {
	if i := slices.IndexFunc(f.Problems, func(p rules.Problem) bool { return p.Field == path }); i >= 0 {
		return Sentence(f.Problems[i].Message)
	}
	return ""
}

// Sentence gives a message its capital and its full stop.
func Sentence(text string) string { return rules.Capital(strings.TrimSuffix(text, ".")) + "." }

// Strays are the problems that none of these fields will show.
func (f Form) Strays(fields rules.Fields) (messages []string) {
	for _, p := range f.Problems {
		if name, _, _ := strings.Cut(p.Field, "."); fields.Find(name) == nil {
			messages = append(messages, Sentence(strings.ReplaceAll(p.Field, "_", " ")+": "+p.Message))
		}
	}
	return messages
}

// troubled reports whether any of these fields has a problem, so that it must not be tucked away.
func (f Form) troubled(fields rules.Fields) bool {
	return slices.ContainsFunc(f.Problems, func(p rules.Problem) bool {
		rest, within := strings.CutPrefix(p.Field, f.path)
		name, _, _ := strings.Cut(rest, ".")
		return within && fields.Find(name) != nil
	})
}

// mostNamed is how many of the filled fields the label of "More" names.
const mostNamed = 4

// moreLabel names the tucked-away fields that hold something, so that a monster's power is not overlooked.
func (f Form) moreLabel(fields rules.Fields) string {
	var powers, others []string
	for _, field := range fields {
		v := f.Values[field.Name]
		isEmpty := (v.IsList() && len(v.List()) == 0) || (v.IsRecord() && len(v.Record()) == 0)
		isUnticked := field.Kind == rules.KindFlag && !v.Bool()
		if !v.Given() || v.Text() == field.Default.Text() || isEmpty || isUnticked || field.Current {
			continue
		}
		label, _, _ := strings.Cut(field.Label, ",")
		switch {
		case field.Kind == rules.KindPower && v.IsRecord():
			powers = append(powers, field.Say(v))
		case field.Kind == rules.KindPowers || field.Kind == rules.KindTraits:
			powers = append(powers, label)
		default:
			others = append(others, label)
		}
	}
	filled := slices.Concat(powers, others)
	if filled == nil {
		return "More fields"
	}
	if len(filled) > mostNamed {
		filled = append(filled[:mostNamed], "…")
	}
	return "More fields: " + strings.Join(filled, ", ")
}

// split parts the fields that are always shown from those under "More".
func split(fields rules.Fields) (main, more rules.Fields) {
	for _, field := range fields {
		switch {
		case field.Unlisted:
		case field.More:
			more = append(more, field)
		default:
			main = append(main, field)
		}
	}
	return main, more
}

// rows lists a KindRows field's rows, with a blank one to fill in.
func (f Form) rows(field rules.Field) []Form {
	rows := f.Values[field.Name].List()
	if len(rows) == 0 || (rows[len(rows)-1].Given() && len(rows) < field.Max) {
		rows = append(rows, rules.Null)
	}
	forms := make([]Form, len(rows))
	for i, row := range rows {
		forms[i] = f.within(field.Name+"."+strconv.Itoa(i), row.Record())
	}
	return forms
}

func (in input) shown() rules.Value {
	if in.value.Given() && in.value != `""` {
		return in.value
	}
	return in.Default
}

// text is what a line of text holds. A list is written with commas.
func (in input) text() string {
	if !in.value.IsList() || (in.Kind != rules.KindTags && in.Kind != rules.KindNames) {
		return in.Written(in.value)
	}
	var items []string
	for _, item := range in.value.List() {
		items = append(items, item.Text())
	}
	return strings.Join(items, ", ")
}

func (in input) placeholder() string { return cmp.Or(in.Placeholder, in.Default.Text()) }

func (in input) chosen(option rules.Option) bool {
	if in.Kind == rules.KindChoice {
		return in.shown().Text() == option.Value.Text()
	}
	return slices.ContainsFunc(in.shown().List(), func(v rules.Value) bool { return v.Text() == option.Value.Text() })
}

// choices are a select's options, with the present value among them even if it is no longer on offer.
func (in input) choices() []rules.Option {
	if v := in.shown(); v.Given() && !slices.ContainsFunc(in.Options, in.chosen) {
		present := rules.Option{Value: v, Label: v.Text()}
		if record := recordOf(v); record != "" {
			present.Label = nameIn(record)
		}
		return append(slices.Clone(in.Options), present)
	}
	return in.Options
}

func (in input) mode() string {
	if in.Min >= 0 && (in.Kind == rules.KindNumber || (in.Kind == rules.KindAmount && in.Required)) {
		return "numeric"
	}
	return "text"
}

func (in input) class() string {
	switch in.Kind {
	case rules.KindText, rules.KindTags, rules.KindNames:
		return "field words"
	case rules.KindChoice, rules.KindPower:
		return "field choice"
	case rules.KindLongText, rules.KindChoices, rules.KindGroup, rules.KindRows, rules.KindPowers, rules.KindTraits,
		rules.KindPicture:
		return "field wide"
	case rules.KindFlag:
		return "field flag"
	default:
		if len(in.Placeholder) > len("7 or 2d8") {
			return "field short roomy"
		}
		return "field short"
	}
}

// describedBy lists the ids of the texts that belong to the input.
func (in input) describedBy() string {
	var ids []string
	if in.problem != "" {
		ids = append(ids, in.id+"-problem")
	}
	if in.Help != "" {
		ids = append(ids, in.id+"-help")
	}
	return strings.Join(ids, " ")
}
