package importer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"stagger/internal/rules"
)

var (
	outOf        = regexp.MustCompile(`^(\S+?) ?(?:/|of) ?(\d+)$`)
	thousands    = regexp.MustCompile(`^[1-9]\d{0,2}([,.' \x{a0}\x{202f}]\d{3})+$`)
	zeroFraction = regexp.MustCompile(`^([+−-]?\d+)[.,]0+$`)
	exponent     = regexp.MustCompile(`\d[eE][+-]\d\d?$`)
	withAside    = regexp.MustCompile(`^([+−-]?\d+) ?[(\[/].*`)
	decimalComma = regexp.MustCompile(`(\d),(\d)`)
	bareNumber   = regexp.MustCompile(`^[+−-]?\d+([.,]\d+)?%?$`)
)

// A sheetRow is a spreadsheet's row on its way to being a sheet.
type sheetRow struct {
	rules.Draft
	system *rules.System
	unread []string // for the notes
}

// keep saves a cell that was not read whole for the notes.
func (s *sheetRow) keep(field rules.Field, cell string) {
	s.unread = append(s.unread, field.Label+": "+cell)
}

func (s *sheetRow) set(field rules.Field, cell string) {
	switch field.Kind {
	case rules.KindRows:
		if rows, ok := s.readRows(field, cell); ok {
			s.Sheet[field.Name] = rules.Encode(append(rules.As[[]rules.Values](s.Sheet[field.Name]), rows...))
		}
	case rules.KindGroup:
		// An empty group would clear the one that an update finds.
		if record := s.readRecord(field, cell); len(record) > 0 {
			s.Sheet[field.Name] = rules.Encode(record)
		}
	default:
		s.Sheet[field.Name] = s.readValue(field, cell)
	}
}

// setPool reads a cell under a bare header such as "HP", which may hold "14/20".
func (s *sheetRow) setPool(l *layout, name, cell string) {
	now, most := *s.system.Sheet.Find(name), *maximumOf(s.system, name)
	hasNow, hasMost := l.column(meaning{field: now.Name}) >= 0, s.Sheet[most.Name].Given()
	switch parts, value := outOf.FindStringSubmatch(cell), s.readValue(now, cell); {
	case hasNow && hasMost:
		s.Warn("%s are given in three columns, so “%.20s” is kept in the notes", most.Label, cell)
		s.keep(most, cell)
	case parts != nil:
		for i, field := range []rules.Field{now, most} {
			if own, half := s.Sheet[field.Name], s.readValue(field, parts[1+i]); !own.Given() {
				s.Sheet[field.Name] = half
			} else if own != half {
				s.Warn("%s are %.20s in their own column, which is read in place of “%.20s”",
					field.Label, own.Text(), cell)
			}
		}
	case hasNow:
		s.Sheet[most.Name] = value
	case hasMost || strings.HasPrefix(value.Text(), "-") || value.Text() == "0":
		s.Sheet[now.Name] = value
	default:
		s.Sheet[most.Name] = value
		if l.column(meaning{field: most.Name}) >= 0 {
			s.Warn("it gives no maximum for %s, so that is taken to be %.20s", most.Label, cell)
		}
	}
}

// setPart reads a column that holds one field of a group, or of the rows: "1-4/1-4/1-10" under "Damage".
func (s *sheetRow) setPart(field rules.Field, m meaning, cell string) {
	part := *field.Fields.Find(m.part)
	if field.Kind == rules.KindGroup {
		s.Sheet[field.Name] = rules.Encode(s.Sheet[field.Name].Record().
			With(rules.Values{part.Name: s.readValue(part, cell)}))
		return
	}
	if part.Kind == rules.KindDice {
		cell = s.undate(part, cell)
	}
	rows, pieces, first := rules.As[[]rules.Values](s.Sheet[field.Name]), splitItems(cell), max(m.index, 1)-1
	if len(pieces) == 1 && m.index == 0 {
		pieces = slices.Repeat(pieces, max(1, len(rows)))
	}
	for i, piece := range pieces[:min(len(pieces), field.Max+1)] {
		for len(rows) <= first+i {
			rows = append(rows, rules.Values{})
		}
		if part.Kind == rules.KindDice {
			rows[first+i] = s.readRecord(field, piece).With(rows[first+i]) // the dice may come with their type
		} else {
			rows[first+i][part.Name] = s.readValue(part, piece)
		}
	}
	s.Sheet[field.Name] = rules.Encode(rows)
}

// multiply makes a group of a row that has a count.
func (s *sheetRow) multiply() {
	count, problems := countField.Read(s.Sheet[countField.Name])
	if problems != nil {
		s.Warn("%s: %s, so one is read", countField.Label, problems[0].Message)
	}
	delete(s.Sheet, countField.Name)
	if count.Int() > 1 {
		s.Each = slices.Repeat([]rules.Values{{}}, count.Int())
	}
}

// readValue puts a cell into the form that Field.Read takes, which then judges it.
func (s *sheetRow) readValue(field rules.Field, cell string) rules.Value {
	switch field.Kind {
	case rules.KindNumber, rules.KindAmount, rules.KindDecimal:
		if field.Kind == rules.KindAmount {
			cell = s.undate(field, cell)
		}
		if _, unit, has := strings.Cut(field.Label, ", "); has {
			cell = strings.TrimSuffix(strings.TrimSuffix(cell, unit+"s"), unit)
		}
		cell = strings.TrimSpace(strings.TrimSuffix(width.Fold.String(cell), "%"))
		if n, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); err == nil &&
			exponent.MatchString(cell) {
			return rules.Text(strconv.FormatFloat(n, 'f', -1, 64))
		}
		switch parts := withAside.FindStringSubmatch(cell); {
		case field.Kind == rules.KindDecimal:
		case thousands.MatchString(cell):
			s.Warn("%s “%s” is read as %s", field.Label, cell, key(cell))
			cell = key(cell)
		case parts != nil && !outOf.MatchString(cell):
			s.Warn("%s “%.40s” is read as %s", field.Label, cell, parts[1])
			s.keep(field, cell)
			cell = parts[1]
		default:
			cell = zeroFraction.ReplaceAllString(cell, "$1")
		}
	case rules.KindChoices:
		return rules.Encode(listItems(cell))
	case rules.KindText:
		if field.Name == hitDiceField {
			cell = s.undate(field, cell)
		}
		if field.Name != "name" && bareNumber.MatchString(cell) {
			cell = decimalComma.ReplaceAllString(zeroFraction.ReplaceAllString(cell, "$1"), "$1.$2")
		}
	default:
	}
	return rules.Text(cell)
}
