package importer

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"

	"stagger/internal/rules"
	"stagger/internal/textfile"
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
	if wide := unusualEncoding(data); wide != nil {
		data, _ = wide.NewDecoder().Bytes(data) // what is malformed is replaced, and is no error
	}
	text, guessed := textfile.Decode(data)
	if strings.Contains(text, "\x00") {
		return "", "", errors.New("this is a binary file, and not text")
	}
	if guessed {
		caveat = "the file is not UTF-8, so it is read as Windows-1252: check any accented letters"
	}
	text = norm.NFC.String(colourCode.ReplaceAllString(plainText.Replace(text), ""))
	if strings.TrimSpace(text) == "" {
		return "", "", errors.New("it is empty")
	}
	return text, caveat, nil
}

// unusualEncoding knows the two kinds of file that no library tells by itself: UTF-32,
// and UTF-16 without a byte order mark, which shows in the zero bytes of its plain letters.
func unusualEncoding(data []byte) encoding.Encoding {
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
	case zeros[1] > many && zeros[0] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case zeros[0] > many && zeros[1] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}
