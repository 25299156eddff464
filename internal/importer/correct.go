package importer

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"stagger/internal/rules"
)

// Correctable lists the fields that can be corrected as the text of a cell.
func Correctable(system *rules.System) rules.Fields {
	return slices.DeleteFunc(Fields(system), func(f rules.Field) bool {
		return f.Unlisted || f.Kind == rules.KindPicture || f.Kind == rules.KindPowers || f.Kind == rules.KindTraits
	})
}

// Correct returns a draft with the cells that the GM changed, by field name. It guesses nothing and drops nothing:
// a cell that cannot be read whole is an error.
func Correct(system *rules.System, d rules.Draft, cells map[string]string) (rules.Draft, error) {
	s := &sheetRow{system: system, Draft: d}
	s.Sheet, s.Each, s.Warnings = d.Sheet.With(nil), slices.Clone(d.Each), nil
	for _, field := range Correctable(system) {
		cell, sent := cells[field.Name]
		cell = strings.TrimSpace(plainText.Replace(cell))
		if !sent || cell == Cell(field, d.Sheet[field.Name]) {
			continue
		}
		delete(s.Sheet, field.Name)
		if cell != "" {
			s.set(field, cell)
		}
		for i, own := range s.Each {
			s.Each[i] = maps.Clone(own)
			delete(s.Each[i], field.Name)
		}
	}
	if err := checkDraft(system, Fields(system).Optional(), &s.Draft); err != nil {
		return d, err
	}
	if s.Warnings != nil {
		return d, errors.New(strings.NewReplacer(" is left out and kept in the notes", "", "is kept in the notes",
			"cannot be used").Replace(s.Warnings[0]))
	}
	s.Warnings = d.Warnings
	return s.Draft, nil
}
