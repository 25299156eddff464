package web

import (
	"maps"
	"slices"
	"strings"

	"stagger/internal/rules"
)

// Changed keeps the values that say something other than they did before, and any that cannot be read.
// The values are read by one set of fields, and take their defaults from another.
func Changed(read, defaults rules.Fields, before, now rules.Values) rules.Values {
	changes := maps.Clone(now)
	for _, field := range read {
		v, problems := field.Read(now[field.Name])
		full := defaults.Find(field.Name)
		if problems == nil && full != nil && meaning(*full, v) == meaning(*full, before[field.Name]) {
			delete(changes, field.Name)
		}
	}
	return changes
}

// meaning writes a value so that two with the same sense are equal: defaults filled in, and nothing for "no" or "none".
func meaning(field rules.Field, v rules.Value) string {
	if !v.Given() {
		v = field.Default
	}
	var parts []string
	switch field.Kind {
	case rules.KindFlag:
		return strings.TrimSuffix(v.Text(), "false")
	case rules.KindChoices, rules.KindTags, rules.KindPowers, rules.KindTraits:
		for _, item := range v.List() {
			parts = append(parts, item.Text())
		}
		slices.Sort(parts)
	case rules.KindGroup, rules.KindRows:
		for _, row := range v.List() {
			record := row.Record()
			for _, inner := range field.Fields {
				if !inner.Unlisted {
					parts = append(parts, meaning(inner, record[inner.Name]))
				}
			}
		}
	default:
		return field.Written(v)
	}
	return strings.Join(parts, "\x00")
}
