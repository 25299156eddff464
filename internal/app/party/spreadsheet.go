package party

import (
	"strings"

	"stagger/internal/importer"
)

// A spreadsheet is CSV being written.
type spreadsheet struct{ rows [][]string }

func (s *spreadsheet) add(cells ...string) { s.rows = append(s.rows, cells) }

func (s *spreadsheet) bytes() []byte { return importer.CSV(s.rows) }

// textCell keeps a spreadsheet from running someone's text as a formula. Some split cells at a
// semicolon or a tab whatever the quotes say, so a formula after one of those is defused too.
func textCell(text string) string {
	var b strings.Builder
	start := true
	for _, r := range text {
		if start && strings.ContainsRune("=+-@＝＋－＠", r) {
			b.WriteByte('\'')
		}
		b.WriteRune(r)
		start = strings.ContainsRune(";\t\r\n", r) || (start && (r == ' ' || r == '"'))
	}
	return b.String()
}
