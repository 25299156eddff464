package imports

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"stagger/internal/importer"
	"stagger/internal/rules"
)

// Verdict is what importing one sheet would do.
type Verdict int

// The verdicts.
const (
	Adds Verdict = iota
	Updates
	Repeats // the sheet is there already, just as the file has it
	Refused
)

// Row is one sheet of an import.
type Row struct {
	Sheet    rules.Values
	Draft    int // its place among the import's drafts
	Place    string
	Warnings []string
	Verdict  Verdict
	Changes  []SheetChange
	Remarks  []string // what else follows, or why it is refused
	Offers   []Offer

	command rules.Command
	things  []rules.Thing // that a character gains or loses
	points  int           // of experience, likewise
}

// Importable reports whether importing the sheet would change anything.
func (r Row) Importable() bool { return r.Verdict == Adds || r.Verdict == Updates }

// SheetChange is one field that an import would change.
type SheetChange struct{ Label, From, To string }

func (r Row) refused(err error) Row {
	r.Verdict, r.Changes, r.Remarks = Refused, nil, []string{err.Error()}
	if problems, ok := errors.AsType[rules.Problems](err); ok {
		r.Remarks[0] = fmt.Sprintf(
			"Its %s cannot be used: %s.", strings.ReplaceAll(problems[0].Field, "_", " "), problems[0].Message,
		)
	}
	return r
}

// compare lists the changes to a sheet that is there already.
func (r *Row) compare(fields rules.Fields, before, after rules.Values) {
	before, after = fields.WithDefaults(before), fields.WithDefaults(after)
	for _, field := range fields {
		if field.Kind == rules.KindFlag {
			before[field.Name] = rules.Bool(before[field.Name].Bool())
			after[field.Name] = rules.Bool(after[field.Name].Bool())
		}
		from, to := importer.Phrase(field, before[field.Name]), importer.Phrase(field, after[field.Name])
		switch {
		case importer.Cell(field, before[field.Name]) == importer.Cell(field, after[field.Name]):
		case field.Kind == rules.KindPicture || from == to:
			r.Changes = append(r.Changes, SheetChange{field.Label, "as it is", "the file's"})
		default:
			r.Changes = append(r.Changes, SheetChange{field.Label, cmp.Or(from, "none"), cmp.Or(to, "none")})
		}
	}
	r.Verdict = Updates
	if r.Changes == nil {
		r.Verdict = Repeats
	}
}

// keepNotes returns a copy of a file's sheet that spares what the GM may have added to the old notes.
// A line such as "Gold: 12" replaces only the line with that label. New prose replaces them all.
func keepNotes(old, given rules.Values) rules.Values {
	given = maps.Clone(given)
	lines := strings.Split(old["notes"].Text(), "\n")
	for line := range strings.SplitSeq(given["notes"].Text(), "\n") {
		label, _, labelled := strings.Cut(line, ": ")
		switch i := slices.IndexFunc(lines, func(l string) bool { return strings.HasPrefix(l, label+": ") }); {
		case line == "" || slices.Contains(lines, line):
		case !labelled:
			return given
		case i >= 0 && !slices.Contains(strings.Split(given["notes"].Text(), "\n"), lines[i]):
			lines[i] = line
		default:
			lines = append(lines, line)
		}
	}
	if notes := strings.TrimSpace(strings.Join(lines, "\n")); notes == old["notes"].Text() {
		delete(given, "notes")
	} else if utf8.RuneCountInString(notes) <= rules.MaxNote {
		given["notes"] = rules.Text(notes)
	}
	return given
}
