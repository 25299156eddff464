package importer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

const longestHeader = 4 // words

// IsLine reports whether text is a name followed by its figures, which ReadLine takes.
func IsLine(system *rules.System, text string) bool {
	mark := strings.IndexAny(text, ":(")
	if mark < 0 || strings.Contains(text, ";") {
		return strings.Contains(text, ";")
	}
	g, words := newGlossary(system), strings.Fields(text[mark+1:])
	for i := range words {
		m, _, value := g.cutHeader(system, strings.Join(words[i:], " "))
		if m.field != "" && startsWithFigure(value) && (i == 0 || text[mark] == ':') {
			return true
		}
	}
	return false
}

func startsWithFigure(text string) bool {
	return strings.IndexAny(strings.TrimLeft(text, "+-−"), "0123456789") == 0
}

// punctuate puts semicolons into "ac 7 hd 2 hp 9", which has none.
func punctuate(system *rules.System, text string) string {
	if strings.Contains(text, ";") {
		return text
	}
	g, words := newGlossary(system), strings.Fields(text)
	for i := 1; i+1 < len(words); i++ {
		afterFigure := strings.ContainsAny(words[i-1][len(words[i-1])-1:], "0123456789")
		if afterFigure && g[key(words[i])].field != "" && startsWithFigure(words[i+1]) {
			words[i-1] += ";"
		}
	}
	return strings.Join(words, " ")
}

// ReadLine reads one typed creature, or a group of them: a system's own stat line, or "Name: header value; …" with
// the headers of a spreadsheet. What it cannot use is in the draft's warnings or its notes.
func ReadLine(system *rules.System, text string) (rules.Draft, error) {
	d, err := draftOfLine(system, text)
	if err != nil {
		return d, err
	}
	if err := checkDraft(system, Fields(system).Optional(), &d); err != nil {
		return d, fmt.Errorf("it cannot be added, since %w", err)
	}
	if system.Imports.Review != nil {
		system.Imports.Review(&d)
	}
	warnOfOffers(system, &d)
	return d, nil
}

func draftOfLine(system *rules.System, text string) (rules.Draft, error) {
	for _, format := range system.Imports.Formats {
		if format.Claims(text) {
			return draftOfStatLine(system, format, text)
		}
	}
	mark := strings.IndexAny(text, ":(;")
	if mark < 0 {
		return rules.Draft{}, errors.New("put a colon after the name")
	}
	figures := text[mark+1:]
	if text[mark] == '(' {
		figures = strings.TrimSuffix(strings.TrimSpace(figures), ")")
	}
	separator := ";"
	if !strings.Contains(figures, ";") {
		separator = ", "
	}
	d := readClauses(system, strings.Split(figures, separator), nil)
	count, name := referee.ReadCount(text[:mark])
	d.Sheet["name"] = rules.Text(rules.Capital(name))
	if _, problems := countField.Read(rules.Int(count)); problems != nil {
		return d, fmt.Errorf("how many: %s", problems[0].Message)
	}
	if count > 1 {
		d.Each = slices.Repeat([]rules.Values{{}}, count)
	}
	return d, nil
}

// draftOfStatLine has a format read the line, and then reads by the sheet's headers what the format left in the notes.
func draftOfStatLine(system *rules.System, format rules.Format, text string) (rules.Draft, error) {
	reading, err := format.Read("", punctuate(system, text))
	switch {
	case err != nil:
		return rules.Draft{}, err
	case len(reading.Warnings) > 0:
		return rules.Draft{}, errors.New(strings.TrimPrefix(reading.Warnings[0], "line 1: "))
	case len(reading.Drafts) != 1:
		return rules.Draft{}, errors.New("give one kind of creature to a line")
	}
	d := reading.Drafts[0]
	if name, stray, found := strings.Cut(d.Name(), ":"); found {
		d.Sheet["name"] = rules.Text(name)
		d.Note(strings.TrimSpace(stray))
	}
	settled := []string{system.HP}
	for name := range d.Sheet {
		settled = append(settled, name)
	}
	more := readClauses(system, strings.Split(d.Sheet["notes"].Text(), "\n"), settled)
	d.Sheet = d.Sheet.With(rules.Values{"notes": rules.Null}).With(more.Sheet)
	d.Warnings = append(d.Warnings, more.Warnings...)
	return d, nil
}

// readClauses reads each "header value" as a cell under that header. Any other clause goes to the notes,
// and so does one for a field that is settled.
func readClauses(system *rules.System, clauses, settled []string) rules.Draft {
	g, l, cells := newGlossary(system), &layout{system: system}, row{line: 1}
	for len(clauses) > 0 {
		clause := strings.TrimSpace(clauses[0])
		m, field, value := g.cutHeader(system, clause)
		clauses = clauses[1:]
		repeated := slices.Contains(l.columns, m) && (field.Kind != rules.KindRows || m.part != "")
		figure, runOn, _ := strings.Cut(value, " ")
		next, _, _ := g.cutHeader(system, runOn)
		switch {
		case m.field == "notes":
		case m.field == "" || m.field == "name" || repeated || slices.Contains(settled, m.field):
			m, value = meaning{field: "notes"}, clause
		case next.field != "" && (field.Kind == rules.KindNumber || field.Kind == rules.KindAmount): // "ST 12 DX 11"
			value, clauses = figure, append([]string{runOn}, clauses...)
		}
		l.columns, cells.cells = append(l.columns, m), append(cells.cells, value)
	}
	return l.draft(cells)
}

// cutHeader finds the longest header that a clause starts with. A tick box needs no value.
func (g glossary) cutHeader(system *rules.System, clause string) (m meaning, field rules.Field, value string) {
	words := strings.Fields(strings.NewReplacer(":", ": ", "=", "= ").Replace(clause))
	fields := append(Fields(system), countField)
	for n := min(len(words), longestHeader); n > 0; n-- {
		header := key(strings.Join(words[:n], " "))
		found := g[header]
		if rows := fields.Find(header + "s"); rows != nil && rows.Kind == rules.KindRows {
			found = meaning{field: rows.Name} // "counter arrows 20"
		}
		if found.field == "" || key(words[n-1]) == "" {
			continue
		}
		field, value = *fields.Find(found.field), strings.TrimLeft(strings.Join(words[n:], " "), ":= ")
		if value == "" && field.Kind == rules.KindFlag {
			value = "yes"
		}
		if value != "" {
			return found, field, value
		}
	}
	return meaning{}, rules.Field{}, ""
}
