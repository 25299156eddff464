package campaignfile

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const startSize = 4 << 10 // bytes that are enough to tell what a file is

var errUnpacked = refuse(
	"This file unpacks to more than %d GB, or to more than %d times its size, which are the limits.", maxUnpacked>>30,
	maxRatio,
)

// A meter fails once too much has been read.
type meter struct {
	io.Reader
	file *io.SectionReader // what is being unpacked
	read int64
}

func (m *meter) Read(p []byte) (int, error) {
	n, err := m.Reader.Read(p)
	packed, _ := m.file.Seek(0, io.SeekCurrent) // only asks where it is
	m.read += int64(n)
	if m.read > min(maxUnpacked, max(2*maxLine, maxRatio*packed)) {
		return n, errUnpacked
	}
	return n, err
}

// unpack gives a file's text and version, once its header has passed. It takes a file that is unpacked already too,
// since some browsers unpack what they download.
func unpack(data Source) (_ io.Reader, version int, err error) {
	file := io.NewSectionReader(data, 0, data.Size())
	var magic [2]byte
	_, _ = file.ReadAt(magic[:], 0) // a shorter file is no gzip
	source := &meter{Reader: file, file: file}
	if magic == [2]byte{0x1f, 0x8b} {
		unpacked, err := gzip.NewReader(file)
		if err != nil {
			return nil, 0, broken(1, err)
		}
		source.Reader = unpacked
	}
	text := bufio.NewReaderSize(transform.NewReader(source, unicode.BOMOverride(transform.Nop)), startSize)
	start, err := text.Peek(startSize)
	if err != nil && !errors.Is(err, io.EOF) && !bytes.Contains(start, []byte("\n")) {
		return nil, 0, broken(1, err)
	}
	version, err = readHeader(start)
	return text, version, err
}

// eachLine gives the lines after the header that are not blank.
// It reads to the very end, which is where gzip's checksum is.
func eachLine(ctx context.Context, data Source, visit func(number int, text []byte) error) error {
	unpacked, _, err := unpack(data)
	if err != nil {
		return err
	}
	lines, number, pastHeader := bufio.NewScanner(unpacked), 0, false
	lines.Buffer(nil, maxLine)
	lines.Split(splitLines())
	for lines.Scan() {
		number++
		switch text := bytes.TrimSpace(lines.Bytes()); {
		case ctx.Err() != nil:
			return ctx.Err()
		case number > maxLines:
			return refuse("This file has more than %d lines, which is the limit.", maxLines)
		case len(text) == 0:
		case !pastHeader:
			pastHeader = true
		default:
			if err := visit(number, text); err != nil {
				return err
			}
		}
	}
	if err := lines.Err(); err != nil {
		return broken(number, err)
	}
	return nil
}

// splitLines is bufio.ScanLines, but that searches a line from its start after
// each read, which takes seconds for a long one.
func splitLines() bufio.SplitFunc {
	searched := 0
	return func(data []byte, atEOF bool) (int, []byte, error) {
		if !atEOF && bytes.IndexByte(data[searched:], '\n') < 0 {
			searched = len(data)
			return 0, nil, nil
		}
		searched = 0
		return bufio.ScanLines(data, atEOF)
	}
}

// broken explains why the text stopped at a line.
func broken(line int, err error) error {
	switch {
	case errors.Is(err, errUnpacked):
		return errUnpacked
	case errors.Is(err, bufio.ErrTooLong):
		return faultAt(line+1, "", fmt.Errorf("it is longer than %d MB, which is the limit", maxLine>>20))
	case errors.Is(err, io.ErrUnexpectedEOF):
		return cutShort(line)
	}
	return refuse("This file is damaged, and cannot be unpacked past line %d. Export the campaign again.", line)
}

func cutShort(line int) error {
	return refuse(
		"This file is cut short, at line %d. The download or the copy did not finish: export the campaign again.", line,
	)
}
