package importer

import (
	"fmt"
	"regexp"
	"slices"
	"time"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

var (
	dateLayouts = []string{
		"2-Jan", "Jan-2", "2 Jan", "Jan 2", "2-Jan-06", "2-Jan-2006", "2006-01-02", "2006-01-02 15:04:05",
		"1/2/2006", "2/1/2006", "2.1.2006", "01-02-06", "01/02/06", "1/2/06 15:04",
	}
	rangeWithBonus = regexp.MustCompile(`\b(\d+-\d+) ?(\+\d+)\b`)
	divisorAfter   = regexp.MustCompile(`(\dd6?(?:[+-]\d+)?) ?\((\d+(?:\.\d+)?)\)`)
)

// undate gives back the range that a spreadsheet took for a date. Any other cell is returned as it is.
func (s *sheetRow) undate(field rules.Field, cell string) string {
	for _, layout := range dateLayouts {
		date, err := time.Parse(layout, cell)
		if err != nil {
			continue
		}
		month, day := int(date.Month()), date.Day()
		was := fmt.Sprintf("%d-%d", min(month, day), max(month, day))
		s.Warn("%s “%s” looks like a range that a spreadsheet turned into a date, and is read as %s",
			field.Label, cell, was)
		return was
	}
	return cell
}

// plainDamage rewrites "1-8+2" as dice, and gives the armour divisor in "2d(2)" its label.
func plainDamage(field rules.Field, text string) string {
	if slices.ContainsFunc(field.Fields, func(f rules.Field) bool { return f.Trait == rules.TraitDivisor }) {
		text = divisorAfter.ReplaceAllString(text, "$1 divisor $2")
	}
	return rangeWithBonus.ReplaceAllStringFunc(text, func(sum string) string {
		parts := rangeWithBonus.FindStringSubmatch(sum)
		roll, err := dice.Parse(parts[1])
		if err != nil || parts[1]+parts[2] != sum { // after a space, the bonus may be to hit
			return sum
		}
		return roll.String() + parts[2]
	})
}
