package importer

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"stagger/internal/rules"
)

// WholeSheetHeader heads the column of an exported roster that holds a Whole.
const WholeSheetHeader = "Whole sheet"

// Whole is what the other columns of an exported roster cannot say of a character.
type Whole struct {
	Sheet  rules.Values  `json:"sheet"`
	Things []rules.Thing `json:"things,omitempty"`
}

// Cell has no semicolon, since some spreadsheets start a new cell at one whatever the quotes say.
func (w Whole) Cell() string { return strings.ReplaceAll(string(rules.Encode(w)), ";", `\u003b`) }

var (
	experienceHeaders = []string{"xp", "exp", "experience", "experiencepoints"}
	rosterHeaders     = []string{"Conditions", "Experience", "Fights", "In fight", WholeSheetHeader}
	goldHeaders       = []string{"gold", "gp", "goldpieces"}
)

// isRoster reports whether the file is a roster that Stagger exported.
func (l *layout) isRoster() bool { return slices.Contains(l.header.cells, WholeSheetHeader) }

// readEarnings takes a character's experience and gold from columns for which the sheet has no field.
func (s *sheetRow) readEarnings(header, cell string) {
	isXP, isGold := slices.Contains(experienceHeaders, key(header)), slices.Contains(goldHeaders, key(header))
	if !isXP && !isGold {
		return
	}
	figure := strings.TrimSpace(strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(cell), "gp"), "xp"))
	if thousands.MatchString(figure) {
		figure = key(figure)
	}
	amount, err := strconv.Atoi(zeroFraction.ReplaceAllString(figure, "$1"))
	switch {
	case err != nil || amount < 0:
		s.Warn("%s “%.20s” is not a whole number from 0 up, so it is only a note", header, cell)
	case isXP:
		s.XP = amount
	case amount > 0:
		s.Things = append(s.Things, rules.Thing{Name: "gp", Coin: "gp", Worth: 1, Count: amount})
	}
}

// readWhole lays the row's own cells, which the GM may have edited, over the exported sheet.
// It reports whether there was one.
func (s *sheetRow) readWhole(l *layout, r row) bool {
	cell := r.cell(slices.Index(l.header.cells, WholeSheetHeader))
	var whole Whole
	if json.Unmarshal([]byte(cell), &whole) != nil {
		if cell != "" {
			s.Warn("its “%s” cell is damaged, so only the other columns are read", WholeSheetHeader)
		}
		return false
	}
	unguarded := func(v rules.Value) string { return strings.ReplaceAll(v.Text(), "'", "") }
	if unguarded(s.Sheet["notes"]) == unguarded(whole.Sheet["notes"]) {
		delete(s.Sheet, "notes")
	}
	// That column also lists effects and states such as bleeding, which are no part of a sheet.
	if listed := s.Sheet["conditions"].List(); len(listed) > len(whole.Sheet["conditions"].List()) {
		s.Warn("of its conditions, only those on its sheet are read, and no running effect")
	}
	delete(s.Sheet, "conditions")
	delete(whole.Sheet, "portrait")
	s.Sheet, s.Things = Fields(s.system).Pick(whole.Sheet).With(s.Sheet), whole.Things
	return true
}
