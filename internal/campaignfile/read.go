package campaignfile

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"stagger/internal/db"
)

const startSize = 4 << 10 // bytes that are enough to tell what a file is

var errUnpacked = refuse("This file unpacks to more than %d GB, or to more than %d times its size, which are the limits.", maxUnpacked>>30, maxRatio)

// A meter fails once too much has been read, and remembers why reading stopped.
type meter struct {
	io.Reader
	file *bytes.Reader // what is being unpacked
	read int64
	err  error
}

func (m *meter) Read(p []byte) (n int, err error) {
	n, m.err = m.Reader.Read(p)
	packed := m.file.Size() - int64(m.file.Len())
	if m.read += int64(n); m.read > min(maxUnpacked, max(2*maxLine, maxRatio*packed)) {
		m.err = errUnpacked
	}
	return n, m.err
}

// A reader yields a file's records, with no thought for what they say.
type reader struct {
	source *meter
	lines  *bufio.Scanner
	line   int
}

// read takes a file that is unpacked already too, since some browsers unpack what they download.
func read(data []byte, visit func(line int, record db.Record) error) error {
	file := bytes.NewReader(data)
	r := &reader{source: &meter{Reader: file, file: file}}
	if bytes.HasPrefix(data, []byte{0x1f, 0x8b}) {
		unpacked, err := gzip.NewReader(file)
		if err != nil {
			return r.broken(err)
		}
		r.source.Reader = unpacked
	}
	text := bufio.NewReaderSize(transform.NewReader(r.source, unicode.BOMOverride(transform.Nop)), startSize)
	start, err := text.Peek(startSize)
	if err != nil && !errors.Is(err, io.EOF) && !bytes.Contains(start, []byte("\n")) {
		return r.broken(err)
	}
	if err := checkHeader(start); err != nil {
		return err
	}
	r.lines = bufio.NewScanner(text)
	r.lines.Buffer(nil, maxLine)
	if _, err := r.next(); err != nil {
		return err
	}
	return r.records(visit)
}

func (r *reader) records(visit func(line int, record db.Record) error) error {
	for count := 0; count <= maxRecords; count++ {
		text, err := r.next()
		if err != nil {
			return err
		}
		l, err := decode(text)
		switch {
		case err != nil && r.source.err != nil && !r.lines.Scan() && (text == nil || errors.Is(err, io.ErrUnexpectedEOF) || r.lines.Err() != nil):
			return r.broken(r.lines.Err())
		case err != nil:
			return faultAt(r.line, "", err)
		case l.End != nil:
			return r.finish(count, l.End.Records)
		}
		if err := visit(r.line, l.Record); err != nil {
			return err
		}
	}
	return refuse("This file holds more than %d records, which is the limit.", maxRecords)
}

// next returns the next line that is not blank, or nil after the last.
func (r *reader) next() ([]byte, error) {
	for r.lines.Scan() {
		if r.line++; r.line > 3*maxRecords {
			return nil, refuse("This file has more than %d lines, which is the limit.", 3*maxRecords)
		}
		if text := bytes.TrimSpace(r.lines.Bytes()); len(text) > 0 {
			return text, nil
		}
	}
	if err := r.lines.Err(); err != nil {
		return nil, r.broken(err)
	}
	return nil, nil
}

// finish reads to the very end, which is where gzip's checksum is.
func (r *reader) finish(count, stated int) error {
	if count != stated {
		return faultAt(r.line, "the end", fmt.Errorf("the file should hold %d records, and holds %d", stated, count))
	}
	text, err := r.next()
	if text != nil {
		return faultAt(r.line, "", errors.New("something follows the end of the campaign"))
	}
	return err
}

// broken explains why the text stopped early.
func (r *reader) broken(err error) error {
	switch {
	case errors.Is(err, errUnpacked):
		return errUnpacked
	case errors.Is(err, bufio.ErrTooLong):
		return faultAt(r.line+1, "", fmt.Errorf("it is longer than %d MB, which is the limit", maxLine>>20))
	case err == nil || errors.Is(err, io.ErrUnexpectedEOF):
		return refuse("This file is cut short, at line %d. The download or the copy did not finish: export the campaign again.", max(r.line, 1))
	}
	return refuse("This file is damaged, and cannot be unpacked past line %d. Export the campaign again.", max(r.line, 1))
}

func decode(text []byte) (l line, err error) {
	if !utf8.Valid(text) {
		return l, errors.New("it is not UTF-8 text")
	}
	if err := checkShape(text); err != nil {
		return l, err
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&l)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return l, fmt.Errorf("“%s” cannot be a JSON %s", strings.TrimPrefix(wrong.Field, "Record."), wrong.Value)
	} else if err != nil {
		return l, fmt.Errorf("it cannot be read (%w)", err)
	}
	kinds := []bool{
		l.Campaign != nil, l.Fight != nil, l.Map != nil, l.Action != nil, l.Hold != nil,
		l.Ending != nil, l.Entry != nil, l.Creature != nil, l.Change != nil, l.End != nil,
	}
	if len(slices.DeleteFunc(kinds, func(set bool) bool { return !set })) != 1 || decoder.InputOffset() != int64(len(text)) {
		return l, errors.New("it does not hold exactly one record")
	}
	return l, nil
}

// Sums of whole numbers this long cannot overflow.
const maxDigits = 15

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

// checkShape holds a line to the limits before anything is built from it.
func checkShape(text []byte) error {
	var depth, containers, values, digits int
	for i := 0; i < len(text); i++ {
		if digits++; !isDigit(text[i]) {
			digits = 0
		}
		switch text[i] {
		case '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '.':
			for i+1 < len(text) && isDigit(text[i+1]) {
				i++
			}
		case '{', '[':
			depth++
			containers++
		case '}', ']':
			depth--
		case ',':
			values++
		}
		switch {
		case depth > maxDepth:
			return fmt.Errorf("it is nested more than %d deep, which is the limit", maxDepth)
		case containers > maxContainers || values > maxValues:
			return fmt.Errorf("it holds more than %d lists and objects or %d values, which is the limit", maxContainers, maxValues)
		case digits > maxDigits:
			return fmt.Errorf("it has a number of more than %d digits, which is the limit", maxDigits)
		}
	}
	return nil
}
