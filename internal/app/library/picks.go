package library

import (
	"context"
	"maps"
	"strings"

	"stagger/internal/app"
	"stagger/internal/app/catalog"
	"stagger/internal/rules"
)

// PickPrefix starts what a form sends for one of the library's entries. Its name follows.
const PickPrefix = "library:"

// CopyPicked replaces each entry that was picked by name in a form with a copy of its record.
func CopyPicked(
	ctx context.Context, a *app.App, campaignID int64, fields rules.Fields, values rules.Values,
) (rules.Values, error) {
	if !strings.Contains(string(rules.Encode(values)), PickPrefix) {
		return values, nil
	}
	library, err := Kind.Read(ctx, a, campaignID)
	if err != nil {
		return nil, err
	}
	return copyInto(library, fields, values), nil
}

func copyInto(library *catalog.Catalog, fields rules.Fields, values rules.Values) rules.Values {
	values = maps.Clone(values)
	for _, field := range fields {
		v := values[field.Name]
		switch {
		case !v.Given():
		case field.Kind == rules.KindPower:
			values[field.Name] = copyOf(library, v)
		case field.Kind == rules.KindPowers || field.Kind == rules.KindTraits:
			values[field.Name] = mapList(v, func(item rules.Value) rules.Value { return copyOf(library, item) })
		case field.Kind == rules.KindRows:
			values[field.Name] = mapList(v, func(row rules.Value) rules.Value {
				return rules.Encode(copyInto(library, field.Fields, row.Record()))
			})
		}
	}
	return values
}

func mapList(list rules.Value, change func(rules.Value) rules.Value) rules.Value {
	items := list.List()
	for i, item := range items {
		items[i] = change(item)
	}
	return rules.Encode(items)
}

// copyOf leaves a name that the library no longer has as it is, for its field to refuse.
func copyOf(library *catalog.Catalog, v rules.Value) rules.Value {
	name, picked := strings.CutPrefix(v.Text(), PickPrefix)
	if entry, found := library.Named(name); picked && found {
		return Record(entry.Sheet)
	}
	return v
}
