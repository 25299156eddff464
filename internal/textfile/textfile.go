// Package textfile turns the bytes of a file that somebody saved into text.
package textfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode follows a byte order mark. Without one, it reads UTF-8.
// A line that is not UTF-8 is read as Windows-1252, which Excel still writes, and guessed reports that.
// It goes line by line, since rows in one encoding get appended to a file in the other.
func Decode(data []byte) (text string, guessed bool) {
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // what is malformed is replaced, and is no error
	var b strings.Builder
	for line := range bytes.Lines(data) {
		if !utf8.Valid(line) {
			line, _ = charmap.Windows1252.NewDecoder().Bytes(line) // every byte has a meaning
			guessed = true
		}
		b.Write(line)
	}
	return b.String(), guessed
}
