package importer

import (
	"bytes"
	"encoding/csv"
	"slices"

	"stagger/internal/rules"
)

// Shipped lists the sheets that a system's bestiary starts with.
func Shipped(system *rules.System) []rules.Values {
	return rules.As[[]rules.Values](rules.Value(system.Bestiary))
}

// Template is a spreadsheet with a column for each field of the sheet, and two rows to show how cells are written.
func Template(system *rules.System) []byte {
	all := Fields(system)
	fields := slices.Concat(rules.Fields{*all.Find("name")},
		system.Sheet, rules.Fields{{Name: "notes", Label: "Notes"}})
	examples := Shipped(system)
	rows := make([][]string, 1+min(2, len(examples)))
	for _, field := range fields {
		rows[0] = append(rows[0], field.Label)
		for i := 1; i < len(rows); i++ {
			rows[i] = append(rows[i], Cell(field, examples[i-1][field.Name]))
		}
	}
	return CSV(rows)
}

// CSV writes rows as a file. Without its byte order mark, Excel would not take it for UTF-8.
func CSV(rows [][]string) []byte {
	file := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	_ = writer.WriteAll(rows) // a buffer takes everything
	return file.Bytes()
}
