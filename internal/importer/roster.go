package importer

import (
	"encoding/json"
	"slices"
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

var rosterHeaders = []string{"Conditions", "Experience", "Fights", "In fight", WholeSheetHeader}

// isRoster reports whether the file is a roster that Stagger exported.
func (l *layout) isRoster() bool { return slices.Contains(l.header.cells, WholeSheetHeader) }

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
