package importer

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"

	"stagger/internal/rules"
)

const saveAsCSV = "save it as CSV, or copy its cells and paste them"

// binaryKinds tells files by how they start and, where that is shared, by something that they hold.
var binaryKinds = []struct{ start, holds, verdict string }{
	{"PK\x03\x04", "opendocument.spreadsheet", "an OpenDocument spreadsheet (.ods); " + saveAsCSV},
	{"PK\x03\x04", ".iwa", "a Numbers or Pages document; " + saveAsCSV},
	{"PK\x03\x04", "word/", "a Word document (.docx); copy its text and paste that"},
	{"PK\x03\x04", "", "a zip archive; unpack it, and pick the files inside"},
	{"\xd0\xcf\x11\xe0", "", "an old Excel or Word file (.xls or .doc); " + saveAsCSV},
	{"%PDF-", "", "a PDF; copy its text and paste that"},
	{
		"\x1f\x8b", "",
		"a gzip archive; unpack it first or, if it is a whole campaign, import it from the list of campaigns",
	},
	{"\x89PNG", "", "a PNG picture"},
	{"\xff\xd8\xff", "", "a JPEG picture"},
	{"GIF8", "", "a GIF picture"},
	{"SQLite format 3", "", "an SQLite database"},
}

var plainText = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\u200b", "", "\x1a", "")

// colourCode comes with text that was copied from a terminal.
var colourCode = regexp.MustCompile("\x1b\\[[0-9;]*m")

// decode gives a file's text in UTF-8, with plain line ends. The caveat is set if something is a guess.
func decode(system *rules.System, data []byte) (text, caveat string, err error) {
	if isWorkbook(data) {
		return workbookText(system, data)
	}
	for _, kind := range binaryKinds {
		if bytes.HasPrefix(data, []byte(kind.start)) && bytes.Contains(data, []byte(kind.holds)) {
			return "", "", errors.New("this is " + kind.verdict)
		}
	}
	if wide := wideEncoding(data); wide != nil {
		data, err = wide.NewDecoder().Bytes(data)
		if err != nil {
			return "", "", fmt.Errorf("its UTF-16 cannot be read: %w", err)
		}
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", "", errors.New("this is a binary file, and not text")
	}
	text = string(data)
	if !utf8.ValidString(text) {
		text = fromWindows(text)
		caveat = "the file is not UTF-8, so it is read as Windows-1252: check any accented letters"
	}
	text = norm.NFC.String(colourCode.ReplaceAllString(plainText.Replace(text), ""))
	if strings.TrimSpace(text) == "" {
		return "", "", errors.New("it is empty")
	}
	return text, caveat, nil
}

// wideEncoding knows UTF-16 by its byte order mark or, without one, by the zero bytes in plain letters.
// unicode.BOMOverride will not do: it needs the mark, and takes UTF-32's mark for that of UTF-16.
func wideEncoding(data []byte) encoding.Encoding {
	var zeros [2]int
	sample := data[:min(len(data), 400)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch many := len(sample) / 4; {
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case bytes.HasPrefix(data, []byte("\xff\xfe")), bytes.HasPrefix(data, []byte("\xfe\xff")), zeros[1] > many &&
		zeros[0] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case zeros[0] > many && zeros[1] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// fromWindows goes line by line, since rows in one encoding get appended to a file in the other.
func fromWindows(text string) string {
	var b strings.Builder
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		if utf8.ValidString(line) {
			b.WriteString(line)
			continue
		}
		decoded, _ := charmap.Windows1252.NewDecoder().String(line) // every byte has a meaning
		b.WriteString(decoded)
	}
	return b.String()
}
