package importer

import (
	"cmp"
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
		what := "a range"
		if field.Name == hitDiceField {
			what, was = "a figure", cmp.Or(undateHitDice(month, day), was)
		}
		s.Warn("%s “%s” looks like %s that a spreadsheet turned into a date, and is read as %s",
			field.Label, cell, what, was)
		return was
	}
	return cell
}

const hitDiceField = "hit_dice"

// undateHitDice knows the hit dice that are not ranges: a fraction such as 1/2, and one point less, as in 3-1.
func undateHitDice(month, day int) string {
	switch {
	case month == 1 && (day == 2 || day == 4):
		return fmt.Sprint("1/", day)
	case day == 1:
		return fmt.Sprint(month, "-1")
	default:
		return ""
	}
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
