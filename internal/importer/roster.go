package importer

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// WholeSheetHeader heads the column of an exported roster that holds a Whole.
const WholeSheetHeader = "Whole sheet"

// Whole is what the other columns of an exported roster cannot say of a character.
type Whole struct {
	State  rules.Value   `json:"state"` // as it is carried to a fight: its sheet, wounds and effects
	Things []rules.Thing `json:"things,omitempty"`
	// Listed is the Conditions cell as it was written, from which the GM's edits to it are told.
	Listed  []string `json:"listed,omitempty"`
	Passing []string `json:"passing,omitempty"` // those of them that no character takes out of a fight
}

// Cell has no semicolon, since some spreadsheets start a new cell at one whatever the quotes say.
func (w Whole) Cell() string { return strings.ReplaceAll(string(rules.Encode(w)), ";", `\u003b`) }

var rosterHeaders = []string{"Conditions", "Experience", "Fights", "In fight", WholeSheetHeader}

// isRoster reports whether the file is a roster that Stagger exported.
func (l *layout) isRoster() bool { return slices.Contains(l.header.cells, WholeSheetHeader) }

// readWhole lays the row's own cells, which the GM may have edited, over the exported character.
// It reports whether there was one.
func (s *sheetRow) readWhole(l *layout, r row) bool {
	under := func(header string) string { return r.cell(slices.Index(l.header.cells, header)) }
	if under(WholeSheetHeader) == "" {
		return false
	}
	var whole Whole
	var m rules.Member
	err := json.Unmarshal([]byte(under(WholeSheetHeader)), &whole)
	if err == nil {
		m, err = referee.ReadCarried(s.system, string(whole.State))
	}
	if err != nil {
		s.Warn("its “%s” cell is damaged or is for another rule system, so only the other columns are read",
			WholeSheetHeader)
		return false
	}
	if fights, err := strconv.ParseUint(zeroFraction.ReplaceAllString(under("Fights"), "$1"), 10, 16); err == nil {
		m.Who().Fights = int(fights)
	}
	sheet := Fields(s.system).Pick(referee.SheetOf(m))
	unguarded := func(v rules.Value) string { return strings.ReplaceAll(v.Text(), "'", "") }
	if unguarded(s.Sheet["notes"]) == unguarded(sheet["notes"]) {
		delete(s.Sheet, "notes")
	}
	delete(s.Sheet, conditionsField)
	s.Sheet, s.Things, s.Carried = sheet.With(s.Sheet), whole.Things, string(rules.Encode(m))
	if slices.Contains(l.header.cells, "Conditions") {
		s.editConditions(conditionItems(strings.Join(whole.Listed, ",")), conditionItems(under("Conditions")))
	}
	if whole.Passing != nil {
		s.Warn("what ends with a fight does not come along: %.200s", rules.And(whole.Passing))
	}
	return true
}

const conditionsField = "conditions"

// editConditions carries out what the GM put into the Conditions cell, or took out of it.
// That cell also lists effects and states such as bleeding, which no sheet can set.
func (s *sheetRow) editConditions(written, now []string) {
	conditionNamed := func(item string) string {
		if field := s.system.Sheet.Find(conditionsField); field != nil {
			if read, problems := field.Read(rules.Encode([]string{item})); problems == nil {
				return read.List()[0].Text()
			}
		}
		return ""
	}
	missingFrom := func(list, items []string, warning string) (conditions []string) {
		for _, item := range items {
			switch condition := conditionNamed(item); {
			case slices.ContainsFunc(list, func(other string) bool { return key(other) == key(item) }):
			case condition == "":
				s.Warn(warning, item)
			default:
				conditions = append(conditions, condition)
			}
		}
		return conditions
	}
	s.Conditions.Add = missingFrom(written, now,
		"“%.40s” under Conditions is not one that a sheet can hold, and is left out: give it on the party's screen")
	s.Conditions.Remove = missingFrom(now, written,
		"“%.40s” is gone from Conditions, but is not one that a sheet holds: if it is running, end it on the party's screen")
	s.Sheet = s.Sheet.With(EditedConditions(s.Sheet, s.Conditions))
}

// EditedConditions returns a sheet's conditions with some added and removed, or nil if none is.
func EditedConditions(sheet rules.Values, edits rules.ConditionArgs) rules.Values {
	if len(edits.Add)+len(edits.Remove) == 0 {
		return nil
	}
	conditions := append(rules.As[[]string](sheet[conditionsField]), edits.Add...)
	conditions = slices.DeleteFunc(conditions, func(name string) bool { return slices.Contains(edits.Remove, name) })
	slices.Sort(conditions)
	return rules.Values{conditionsField: rules.Encode(slices.Compact(conditions))}
}

// conditionItems cuts a roster's Conditions cell into its items. Of "helpless: asleep", it keeps the cause.
func conditionItems(cell string) []string {
	return listItems(strings.ReplaceAll(cell, "helpless: ", ""))
}

// listItems cuts "asleep, bound" into its items.
func listItems(cell string) (items []string) {
	for item := range strings.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune(",;/\n", r) }) {
		item = strings.TrimSpace(item)
		if !slices.Contains(blanks, strings.ToLower(item)) {
			items = append(items, item)
		}
	}
	return items
}
