package importer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"stagger/internal/rules"
)

const maxTitleRows = 50

var (
	blanks = []string{"", "-", "--", "–", "—", "none"}
	totals = []string{"total", "totals", "sum", "grandtotal", "average"}
)

// A layout is how a spreadsheet is laid out.
type layout struct {
	system    *rules.System
	delimiter byte
	header    row
	columns   []meaning // the zero meaning for a column that goes to the notes
	known     int
	named     bool // a header says which column holds the names
}

// findLayout picks the delimiter and the early row that give the most known headers. It returns nil if none will do.
func findLayout(system *rules.System, start string) (best *layout) {
	g := newGlossary(system)
	for _, delimiter := range []byte(",;\t|") {
		tried := 0
		for r, err := range rowsOf(start, delimiter) {
			tried++
			if tried > maxTitleRows {
				break
			}
			l := &layout{system: system, delimiter: delimiter, header: r}
			for _, header := range r.cells {
				m := g.lookUp(system, header)
				if m.field == "" || m.field != "notes" && slices.Contains(l.columns, m) {
					m = meaning{}
				} else {
					l.known, l.named = l.known+1, l.named || m.field == "name"
				}
				l.columns = append(l.columns, m)
			}
			if (l.named || l.known > 1) && (best == nil || l.score() > best.score()) {
				best = l
			}
			if err != nil {
				break
			}
		}
	}
	return best
}

// score puts a row with "Name" in it above any without, since "skill 12, reach 1" in a cell looks like headers too.
func (l *layout) score() int {
	if l.named {
		return maxColumns + l.known
	}
	return l.known
}

func (l *layout) column(m meaning) int { return slices.Index(l.columns, m) }

func (l *layout) read(text string) (reading rules.Reading, err error) {
	var body []row
	for r, err := range rowsOf(text, l.delimiter) {
		switch {
		case err != nil:
			return reading, err
		case len(body) == rules.MaxDrafts && r.line > l.header.line:
			return reading, fmt.Errorf("it has more than %d rows", rules.MaxDrafts)
		case r.line > l.header.line:
			body = append(body, r)
		case r.line < l.header.line && !strings.HasPrefix(r.cell(0), "sep="):
			reading.Warn("line %d: skipped, since it is above the headers: “%s”", r.line, r)
		}
	}
	if body == nil {
		return reading, errors.New("there is nothing to import: it has headers, and no rows under them")
	}
	if err := l.settleColumns(body, &reading); err != nil {
		return reading, err
	}
	for _, r := range body {
		if fault := l.fault(r); fault != "" {
			reading.Warn("line %d: skipped, since %s: “%s”", r.line, fault, r)
		} else {
			reading.Drafts = append(reading.Drafts, l.draft(r))
		}
	}
	return reading, nil
}

// settleColumns decides what the headers alone could not, and names the columns that go to the notes.
func (l *layout) settleColumns(body []row, reading *rules.Reading) error {
	fields := Fields(l.system)
	var unknown, earnings []string
	for i, m := range l.columns {
		holds := func(test func(cell string) bool) bool {
			return slices.ContainsFunc(body, func(r row) bool { return r.cell(i) != "" && test(r.cell(i)) })
		}
		// A column headed "Player" usually holds people's names.
		if field := fields.Find(m.field); field != nil && field.Kind == rules.KindFlag &&
			!holds(func(cell string) bool { _, problems := field.Read(rules.Text(cell)); return problems == nil }) {
			l.columns[i] = meaning{}
		}
		switch {
		case l.columns[i].field != "" || !holds(func(string) bool { return true }):
		case !l.named && holds(func(cell string) bool { return strings.Trim(cell, "0123456789") != "" }):
			l.columns[i], l.named = meaning{field: "name"}, true
			reading.Warn("no column is headed “Name”, so the names are taken from “%.40s”", l.title(i))
		case isEarningsHeader(l.title(i)):
			earnings = append(earnings, fmt.Sprintf("“%.40s”", l.title(i)))
		default:
			unknown = append(unknown, fmt.Sprintf("“%.40s”", l.title(i)))
		}
	}
	if !l.named {
		return fmt.Errorf("line %d: no column is headed “Name”", l.header.line)
	}
	if unknown != nil && !l.isRoster() {
		reading.Warn("kept in the notes, for want of a field on the sheet: %s", rules.And(unknown))
	}
	if earnings != nil && !l.isRoster() {
		reading.Warn("counted for a character in the party, and kept in the notes of any other sheet: %s",
			rules.And(earnings))
	}
	return nil
}

func (l *layout) title(column int) string {
	return cmp.Or(strings.Join(strings.Fields(l.header.cell(column)), " "), fmt.Sprintf("Column %d", column+1))
}

// fault says why a row is not a sheet, or returns "".
func (l *layout) fault(r row) string {
	name := r.cell(l.column(meaning{field: "name"}))
	switch extra := (row{cells: r.cells[min(len(r.cells), len(l.columns)):]}).filled(); {
	case name == "":
		return "it has no name"
	case slices.Equal(r.filled(), l.header.filled()):
		return "it repeats the headers"
	case slices.Contains(totals, key(name)):
		return "it is a row of totals"
	case len(r.filled()) == 1 && l.known > 1:
		return "it has nothing but a name"
	case len(extra) > 0 && l.columns[len(l.columns)-1].field != "notes":
		return fmt.Sprintf("it has more cells than there are headers (a cell that holds %q needs quotation marks)",
			l.delimiter)
	}
	return ""
}

func (l *layout) draft(r row) rules.Draft {
	s := &sheetRow{system: l.system, Draft: rules.Draft{Place: fmt.Sprintf("line %d", r.line), Sheet: rules.Values{}}}
	if last := len(l.columns) - 1; len(r.cells) > last+1 && len((row{cells: r.cells[last+1:]}).filled()) > 0 {
		r.cells[last] = strings.Join((row{cells: r.cells[last:]}).filled(), string(l.delimiter)+" ")
		s.Warn("it has more cells than there are headers, and the last are read as notes: " +
			"check that the others are in their columns")
	}
	fields := append(Fields(l.system), countField)
	var strays []string
	var pools, parts []int
	for i, m := range l.columns {
		switch cell, field := r.cell(i), fields.Find(m.field); {
		case cell == "" || m.field != "name" && m.field != "notes" && slices.Contains(blanks, strings.ToLower(cell)):
		case field == nil:
			s.readEarnings(l.title(i), cell)
			if !l.isRoster() || !slices.Contains(rosterHeaders, l.title(i)) {
				strays = append(strays, l.title(i)+": "+cell)
			}
		case m.field == "notes":
			s.Note(cell)
		case m.pool:
			pools = append(pools, i)
		case m.part != "":
			parts = append(parts, i)
		default:
			s.set(*field, cell)
		}
	}
	for _, i := range pools {
		s.setPool(l, l.columns[i].field, r.cell(i))
	}
	for _, i := range parts {
		s.setPart(*fields.Find(l.columns[i].field), l.columns[i], r.cell(i))
	}
	exported := l.isRoster() && s.readWhole(l, r)
	for _, line := range slices.Concat(strays, s.unread) {
		s.Note(line)
	}
	if s.Sheet[l.system.HP].Given() && !s.Sheet[l.system.MaxHP].Given() {
		s.Warn("it gives hit points now and no maximum, so a new sheet's maximum is worked out")
	}
	if complete := l.system.Imports.CompleteRow; complete != nil && !exported {
		complete(&s.Draft)
	}
	s.multiply()
	return s.Draft
}
