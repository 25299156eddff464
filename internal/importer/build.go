package importer

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
	"stagger/internal/rules/powers"
)

// Try returns the problems that a system finds with a sheet.
func Try(system *rules.System, sheet rules.Values) rules.Problems {
	_, problems := Build(system, sheet)
	return problems
}

// Build makes a combatant of a sheet, with average rolls for its dice.
func Build(system *rules.System, sheet rules.Values) (rules.Member, rules.Problems) {
	sheet, problems := system.Sheet.Read(system.Sheet.Pick(sheet))
	if problems != nil {
		return nil, problems
	}
	m := system.NewMember()
	problems = m.SetSheet(system.Sheet.WithDefaults(averaged(system, sheet)))
	return m, append(problems, powers.SetKit(m, sheet)...)
}

// averaged replaces the dice that adding a combatant would roll by their average, rounded up.
func averaged(system *rules.System, sheet rules.Values) rules.Values {
	for _, field := range system.Sheet {
		if v := sheet[field.Name]; field.Kind == rules.KindAmount && v.IsText() {
			roll := rules.As[dice.Expr](v)
			sheet = sheet.With(rules.Values{field.Name: rules.Int(max(field.Min, (roll.Min()+roll.Max()+1)/2))})
		}
	}
	return sheet
}

// Combatants lists a reading's sheets for a scenario, and all of its warnings. A scenario without
// a seed rolls nothing, so hit points given as dice become their average.
func Combatants(system *rules.System, reading rules.Reading) (sheets []rules.Values, warnings []string) {
	warnings = slices.Clone(reading.Warnings)
	for _, d := range reading.Drafts {
		warnOfOffers(system, &d)
		for _, given := range Members(d) {
			sheet := averaged(system, given).With(nil)
			if roll := given[system.MaxHP]; roll.IsText() {
				d.Warn("hit points of %s are printed as their average, %s", roll.Text(), sheet[system.MaxHP])
			}
			if !sheet[system.HP].Given() {
				sheet = sheet.With(rules.Values{system.HP: sheet[system.MaxHP]})
			}
			sheets = append(sheets, sheet)
		}
		for _, warning := range d.Warnings {
			warnings = append(warnings, titleOf(d)+": "+warning)
		}
	}
	if len(sheets) > rules.MaxCombatants {
		warnings = append(warnings,
			fmt.Sprintf("these are %d combatants, and one fight holds at most %d", len(sheets), rules.MaxCombatants))
	}
	return sheets, warnings
}
