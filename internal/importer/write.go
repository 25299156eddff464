package importer

import (
	"slices"
	"strconv"
	"strings"

	"stagger/internal/rules"
)

// Cell writes a value for a person to read, in the form that a spreadsheet's cell is read in.
func Cell(field rules.Field, v rules.Value) string {
	switch {
	case holdsPower(field, v):
		return string(v)
	case v.Given() && (field.Kind == rules.KindPowers || field.Kind == rules.KindTraits):
		return field.Written(v)
	}
	return Phrase(field, v)
}

// Phrase is Cell for a page. It gives a power only by its name.
func Phrase(field rules.Field, v rules.Value) string {
	var items []string
	switch {
	case !v.Given():
		return ""
	case field.Kind == rules.KindFlag && !v.IsText():
		return rules.YesNo(v.Bool())
	case field.Kind == rules.KindChoices || field.Kind == rules.KindTags:
		for _, item := range v.List() {
			items = append(items, item.Text())
		}
		return strings.Join(items, ", ")
	case arePlainRows(field, v):
		return strconv.Itoa(len(v.List()))
	case field.Kind == rules.KindPowers || field.Kind == rules.KindTraits:
		for _, record := range v.List() {
			items = append(items, record.Record()["name"].Text())
		}
		return strings.Join(items, "; ")
	case field.Fields != nil:
		for _, record := range v.List() {
			items = append(items, writeRecord(field.Fields, record.Record()))
		}
		return strings.Join(items, "; ")
	}
	return field.Written(v)
}

// holdsPower reports whether any row has a power, which is too much for a phrase. Such rows are written as JSON.
func holdsPower(field rules.Field, v rules.Value) bool {
	for _, part := range field.Fields {
		hasIt := func(row rules.Value) bool { return row.Record()[part.Name].Given() }
		if part.Kind == rules.KindPower && slices.ContainsFunc(v.List(), hasIt) {
			return true
		}
	}
	return false
}

// arePlainRows reports whether every row holds only default values, so that a count says it all.
func arePlainRows(field rules.Field, v rules.Value) bool {
	rows := v.List()
	return field.Kind == rules.KindRows && len(rows) > 0 &&
		!slices.ContainsFunc(rows, func(row rules.Value) bool { return writeRecord(field.Fields, row.Record()) != "" })
}

// writeRecord leaves out the flags that are as usual, and the labels of dice and choices, which their shape tells.
func writeRecord(fields rules.Fields, record rules.Values) string {
	var parts []string
	for _, field := range fields {
		label, _, _ := strings.Cut(strings.ToLower(field.Label), ",")
		switch v := record[field.Name]; {
		case !v.Given() || field.Unlisted || field.Name == "name":
		case field.Kind == rules.KindFlag && v.Bool() == field.Default.Bool():
		case field.Kind == rules.KindFlag && v.Bool():
			parts = append(parts, field.Name)
		case field.Kind == rules.KindFlag:
			parts = append(parts, "not "+field.Name)
		case field.Kind == rules.KindChoice || field.Kind == rules.KindDice && !field.More:
			parts = append(parts, v.Text())
		case field.Kind == rules.KindPower:
			parts = append(parts, "with "+field.Say(v))
		default:
			parts = append(parts, label+" "+field.Written(v))
		}
	}
	if name := record["name"].Text(); name != "" {
		return strings.TrimSuffix(name+": "+strings.Join(parts, ", "), ": ")
	}
	return strings.Join(parts, ", ")
}

// Summary gives a sheet's main values in one line.
func Summary(system *rules.System, sheet rules.Values) string {
	most := system.Sheet.Find(system.MaxHP)
	var parts []string
	if hp := sheet[most.Name]; hp.Given() && sheet[system.HP].Given() && sheet[system.HP] != hp {
		parts = append(parts, most.Label+" "+sheet[system.HP].Text()+" of "+hp.Text())
	} else if hp.Given() {
		parts = append(parts, most.Label+" "+hp.Text())
	}
	for _, field := range system.Sheet {
		label, _, _ := strings.Cut(field.Label, ",")
		switch v := sheet[field.Name]; {
		case len(v.List()) == 0:
		case field.Kind == rules.KindPowers || field.Kind == rules.KindTraits:
			parts = append(parts, label+": "+Phrase(field, v))
		case field.More:
		case field.Name == most.Name || (field.Name == system.HP && sheet[most.Name].Given()):
		case field.Kind == rules.KindRows && !arePlainRows(field, v):
			parts = append(parts, Phrase(rules.Field{Fields: mainParts(field.Fields)}, v))
		default:
			parts = append(parts, label+" "+Cell(field, v))
		}
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func mainParts(fields rules.Fields) rules.Fields {
	return slices.DeleteFunc(slices.Clone(fields), func(f rules.Field) bool { return f.More && f.Kind != rules.KindPower })
}
