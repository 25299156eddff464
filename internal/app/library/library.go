// Package library keeps a campaign's powers and traits.
// A sheet takes a copy of one, so editing it here changes no ruling.
package library

import (
	"stagger/internal/app/catalog"
	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

// traitMark is the field that tells a stored trait from a power.
const traitMark = "trait"

// Kind is the library as a catalog.
var Kind = &catalog.Kind{
	Name: "library", Item: "power", Most: 2000, Tables: db.Powers,
	Shipped: shipped, ReadSheet: readSheet, Summary: summary,
}

// IsTrait reports whether an entry is a trait, which a combatant has from the start, and not a power to be used.
func IsTrait(sheet rules.Values) bool { return sheet[traitMark].Bool() }

// Record is an entry as a combatant's sheet holds it.
func Record(sheet rules.Values) rules.Value {
	return rules.Encode(sheet.With(rules.Values{traitMark: rules.Null}))
}

func sheetOf(record rules.Value, trait bool) rules.Values {
	sheet := record.Record()
	if trait {
		sheet[traitMark] = rules.Bool(true)
	}
	return sheet
}

func shipped(system *rules.System) (sheets []rules.Values) {
	library := powers.Shipped(system)
	for _, p := range library.Powers {
		sheets = append(sheets, sheetOf(rules.Encode(p), false))
	}
	for _, trait := range library.Traits {
		sheets = append(sheets, sheetOf(rules.Encode(trait), true))
	}
	return sheets
}

func readSheet(system *rules.System, sheet rules.Values) (rules.Values, error) {
	var record rules.Value
	var problems rules.Problems
	if IsTrait(sheet) {
		var trait rules.EffectRecord
		trait, problems = powers.ReadTrait(system, Record(sheet).Record())
		record = rules.Encode(trait)
	} else {
		var p rules.Power
		p, problems = powers.ReadPower(system, sheet)
		record = rules.Encode(p)
	}
	if problems == nil && !sheet["name"].Given() {
		problems = rules.Invalid("name", "this is needed")
	}
	if problems != nil {
		return nil, problems
	}
	return sheetOf(record, IsTrait(sheet)), nil
}

func summary(system *rules.System, sheet rules.Values) string {
	if IsTrait(sheet) {
		return "A trait. " + powers.DescribeTrait(system, rules.As[rules.EffectRecord](Record(sheet)))
	}
	return powers.Describe(system, rules.As[rules.Power](Record(sheet)))
}

// FormOf is the form of a power, or of a trait.
func FormOf(system *rules.System, trait bool) powers.Form {
	if trait {
		return powers.TraitForm(system)
	}
	return powers.PowerForm(system)
}

// ReadForm turns what was typed into that form into an entry's sheet.
func ReadForm(system *rules.System, trait bool, typed rules.Values) (rules.Values, rules.Problems) {
	record, problems := FormOf(system, trait).Record(typed)
	if problems != nil {
		return nil, problems
	}
	return sheetOf(record, trait), nil
}

// ReadBack is the sentence for a form that is still being filled in, or else the first thing that is wrong with it.
func ReadBack(system *rules.System, trait bool, typed rules.Values) string {
	sheet, problems := ReadForm(system, trait, typed.With(rules.Values{"name": rules.Text("This")}))
	if problems == nil {
		return summary(system, sheet)
	}
	label := problems[0].Field
	if field := FormOf(system, trait).Fields.Find(label); field != nil {
		label = field.Label
	}
	return label + ": " + problems[0].Message + "."
}
