package importer

import (
	"slices"
	"strconv"
	"strings"

	"stagger/internal/rules"
)

func isXPHeader(header string) bool {
	return slices.Contains([]string{"xp", "exp", "experience", "experiencepoints"}, key(header))
}

func isGoldHeader(header string) bool {
	return slices.Contains([]string{"gold", "gp", "goldpieces"}, key(header))
}

func isEarningsHeader(header string) bool { return isXPHeader(header) || isGoldHeader(header) }

// readEarnings takes a character's experience and gold from columns for which the sheet has no field.
func (s *sheetRow) readEarnings(header, cell string) {
	if !isEarningsHeader(header) {
		return
	}
	switch amount, ok := readAmount(cell); {
	case !ok:
		s.Warn("%s “%.20s” is not a whole number from 0 up, so it is only a note", header, cell)
	case isXPHeader(header):
		s.XP = &amount
	default:
		s.Gold = &amount
	}
}

// readAmount reads a whole number from 0 up, such as "3,100" or "45 gp".
func readAmount(cell string) (amount int, ok bool) {
	figure := strings.TrimSuffix(strings.ToLower(cell), "gp")
	figure = strings.TrimSpace(strings.TrimSuffix(figure, "xp"))
	if thousands.MatchString(figure) {
		figure = key(figure)
	}
	amount, err := strconv.Atoi(zeroFraction.ReplaceAllString(figure, "$1"))
	return amount, err == nil && amount >= 0
}

// WithoutEarnings removes from notes the lines, such as "Gold: 45", that repeat what a character has been given.
func WithoutEarnings(notes string, given rules.Draft) string {
	repeats := func(line string) bool {
		label, figure, _ := strings.Cut(line, ": ")
		amount, ok := readAmount(figure)
		is := func(total *int) bool { return ok && total != nil && *total == amount }
		return (isXPHeader(label) && is(given.XP)) || (isGoldHeader(label) && is(given.Gold))
	}
	return strings.Join(slices.DeleteFunc(strings.Split(notes, "\n"), repeats), "\n")
}
