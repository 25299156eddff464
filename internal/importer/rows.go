package importer

import (
	"fmt"
	"iter"
	"slices"
	"strings"
)

// A row is one record of a spreadsheet, with the line that it starts on.
type row struct {
	line  int
	cells []string
}

func (r row) cell(i int) string {
	if i < 0 || i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

func (r row) String() string { return fmt.Sprintf("%.60s", strings.Join(r.filled(), ", ")) }

// rowsOf yields the rows that are not empty. encoding/csv will not do: strict, it refuses a move
// of 12" and a padded cell; lazy, it lets one stray quotation mark swallow the rows after it.
func rowsOf(text string, delimiter byte) iter.Seq2[row, error] {
	return func(yield func(row, error) bool) {
		r, line := row{line: 1}, 1
		for rest, more := text, true; more; {
			cell, length, closed := cutCell(rest, delimiter)
			if !closed {
				yield(r, fmt.Errorf("line %d: a quotation mark opens a cell and is never closed", line))
				return
			}
			cell = unguard(strings.TrimSpace(cell))
			if len(r.cells) < maxColumns {
				r.cells = append(r.cells, cell)
			} else if cell != "" {
				yield(r, fmt.Errorf("line %d has more than %d columns", r.line, maxColumns))
				return
			}
			line += strings.Count(rest[:length], "\n")
			more = length < len(rest)
			if !more || rest[length] == '\n' {
				if slices.ContainsFunc(r.cells, func(cell string) bool { return strings.Trim(cell, "-=:") != "" }) &&
					!yield(r, nil) {
					return
				}
				line++
				r = row{line: line}
			}
			rest = rest[min(length+1, len(rest)):]
		}
	}
}

// cutCell returns the first cell, and how much of the text it takes up to the next delimiter or line end.
func cutCell(text string, delimiter byte) (cell string, length int, closed bool) {
	bare := strings.IndexAny(text, string([]byte{delimiter, '\n'}))
	if bare < 0 {
		bare = len(text)
	}
	inner, quoted := strings.CutPrefix(strings.TrimLeft(text, " "), `"`)
	if !quoted {
		return text[:bare], bare, true
	}
	for i := 0; i < len(inner); i++ {
		if inner[i] != '"' {
			continue
		}
		if strings.HasPrefix(inner[i+1:], `"`) {
			i++
			continue
		}
		if after := strings.TrimLeft(inner[i+1:], " "); after == "" || after[0] == delimiter || after[0] == '\n' {
			return strings.ReplaceAll(inner[:i], `""`, `"`), len(text) - len(after), true
		}
		// The quotation marks are part of the text, as in: "Red" Osric
		return text[:bare], bare, len(text)-len(inner)+i < bare
	}
	return "", 0, false
}

// unguard removes the apostrophe that keeps a spreadsheet from taking a cell for a formula.
func unguard(cell string) string {
	if len(cell) > 1 && cell[0] == '\'' && strings.ContainsRune("=+-@\t", rune(cell[1])) {
		return strings.TrimSpace(cell[1:])
	}
	return cell
}
