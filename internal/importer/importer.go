// Package importer reads other people's files into sheets: spreadsheets for any rule system, and the
// formats that a system brings of its own.
package importer

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Limits on one file. rules.MaxDrafts limits its rows.
const (
	maxText     = 4 << 20 // bytes, of a spreadsheet or any format that states no limit of its own
	maxColumns  = 200
	maxWarnings = 200      // shown for a file that gives no sheet
	maxStart    = 64 << 10 // how much is looked at to tell the format
)

// MaxSize is the size of the largest file that a system reads, in bytes.
func MaxSize(system *rules.System) int {
	size := maxText
	for _, format := range system.Imports.Formats {
		size = max(size, format.MaxSize)
	}
	return size
}

// Fields are all that a sheet can hold.
func Fields(system *rules.System) rules.Fields { return slices.Concat(referee.Identity, system.Sheet) }

// Read finds a file's format by its contents and reads it. Each sheet that it returns is one that
// the "add" step accepts, and no two combatants share a name. An error comes with the warnings so far.
func Read(system *rules.System, fileName string, data []byte) (rules.Reading, error) {
	if len(data) > MaxSize(system) {
		return rules.Reading{}, tooLarge(MaxSize(system))
	}
	text, caveat, err := decode(system, data)
	if err != nil {
		return rules.Reading{}, err
	}
	format, err := formatOf(system, text[:min(len(text), maxStart)])
	if err != nil {
		return rules.Reading{}, err
	}
	if limit := cmp.Or(format.MaxSize, maxText); len(data) > limit {
		return rules.Reading{}, tooLarge(limit)
	}
	reading, err := format.Read(path.Base(strings.ReplaceAll(fileName, `\`, "/")), text)
	if err != nil {
		return rules.Reading{}, err
	}
	if caveat != "" {
		reading.Warn("%s", caveat)
	}
	reading = check(system, reading)
	if over := len(reading.Warnings) - maxWarnings; over > 0 && len(reading.Drafts) == 0 {
		reading.Warnings = append(reading.Warnings[:maxWarnings], fmt.Sprintf("and %d more", over))
	}
	switch total := Count(reading.Drafts); {
	case total == 0:
		return reading, errors.New("there is nothing to import: no row could be read as a sheet")
	case total > rules.MaxDrafts:
		return rules.Reading{}, fmt.Errorf("it holds more than %d combatants", rules.MaxDrafts)
	}
	Distinguish(reading.Drafts)
	return reading, nil
}

func tooLarge(limit int) error { return fmt.Errorf("it is larger than %d MB", limit>>20) }

// formatOf trusts a row of headers first, since a spreadsheet's notes may well quote a stat line.
func formatOf(system *rules.System, start string) (rules.Format, error) {
	layout := findLayout(system, start)
	spreadsheet := rules.Format{Read: func(_, text string) (rules.Reading, error) { return layout.read(text) }}
	if layout != nil && layout.named && layout.known > 1 {
		return spreadsheet, nil
	}
	kinds := []string{"spreadsheets"}
	for _, format := range system.Imports.Formats {
		kinds = append(kinds, format.Name)
		if format.Claims(start) {
			return format, nil
		}
	}
	reads := fmt.Sprintf("%s reads %s", system.Name, rules.And(kinds))
	start = strings.TrimSpace(start)
	switch {
	case strings.HasPrefix(start, `{\rtf`):
		return spreadsheet, errors.New("this is a rich text (RTF) document; copy its text and paste that")
	case strings.HasPrefix(start, "{") || strings.HasPrefix(start, "["):
		return spreadsheet, errors.New("this is JSON, perhaps a character file for another rule system; " + reads)
	case strings.HasPrefix(start, "<"):
		return spreadsheet, errors.New("this is XML or a web page; " + reads)
	case layout == nil:
		first, _, _ := strings.Cut(start, "\n")
		return spreadsheet, fmt.Errorf("no row of headers, such as “Name, %s”, was found, and it starts “%.50s”; %s",
			system.Sheet.Find(system.MaxHP).Label, first, reads)
	}
	return spreadsheet, nil
}
