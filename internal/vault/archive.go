package vault

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"stagger/internal/rules"
	"stagger/internal/textfile"
)

// The limits on a zip. Sizes are in bytes.
const (
	MaxSize      = 1 << 30
	maxUnpacked  = 2 << 30
	maxFiles     = 100_000
	maxDirectory = 24 << 20 // its list of files
	maxAllNotes  = 64 << 20
)

func refuse(format string, args ...any) error {
	return &rules.Refusal{Reason: fmt.Sprintf(format, args...)}
}

// A file is one in the zip, with its path in plain form.
type file struct {
	*zip.File
	path string
}

var errTooManyFiles = refuse("This zip holds more than %d files, which is the limit.", maxFiles)

// rationed fails once too much has been read. Package zip would otherwise list any number of files.
type rationed struct {
	io.ReaderAt
	left int64
}

func (r *rationed) ReadAt(p []byte, at int64) (int, error) {
	r.left -= int64(len(p))
	if r.left < 0 {
		return 0, errTooManyFiles
	}
	return r.ReaderAt.ReadAt(p, at)
}

// list checks a zip's list of files, and gives those that are not hidden, in order of path. It unpacks nothing.
// Package zip refuses to give more of a file than the list says, so these sizes bound all that follows.
func list(from io.ReaderAt, size int64) (files []file, err error) {
	if size > MaxSize {
		return nil, refuse("This zip is larger than %d MB, which is the limit.", MaxSize>>20)
	}
	source := &rationed{from, maxDirectory}
	archive, err := zip.NewReader(source, size)
	switch {
	case errors.Is(err, errTooManyFiles) || (archive != nil && len(archive.File) > maxFiles):
		return nil, errTooManyFiles
	case err != nil && !errors.Is(err, zip.ErrInsecurePath):
		return nil, refuse("This is not a zip, or it was cut short. Zip the vault's folder, and send that.")
	}
	source.left = 1 << 62
	var unpacked, notes uint64
	for _, packed := range archive.File {
		f := file{packed, plainPath(packed.Name)}
		if err := f.check(); err != nil {
			return nil, err
		}
		unpacked += min(f.UncompressedSize64, maxUnpacked+1)
		if hidden.MatchString(f.path) || strings.HasSuffix(f.path, "/") || f.Mode().IsDir() {
			continue
		}
		if f.isNote() {
			notes += min(f.UncompressedSize64, maxUnpacked+1)
		}
		files = append(files, f)
	}
	if unpacked > maxUnpacked {
		return nil, refuse("Unpacked, this zip is larger than %d MB, which is the limit.", maxUnpacked>>20)
	}
	if notes > maxAllNotes {
		return nil, refuse("The notes in this zip come to more than %d MB, which is the limit.", maxAllNotes>>20)
	}
	slices.SortStableFunc(files, func(a, b file) int { return strings.Compare(a.path, b.path) })
	return files, nil
}

var (
	hidden  = regexp.MustCompile(`(^|/)(\.|__MACOSX/|Thumbs\.db$|desktop\.ini$)`)
	escapes = regexp.MustCompile(`^/|^[A-Za-z]:/|(^|/)\.\.(/|$)`)
)

// plainPath undoes what differs between the programs that make zips.
func plainPath(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a meaning
	}
	return strings.TrimPrefix(norm.NFC.String(strings.ReplaceAll(name, `\`, "/")), "./")
}

const encrypted = 1 // a flag of the zip format

func (f file) check() error {
	switch {
	case escapes.MatchString(f.path):
		return refuse("“%.100s” leads out of the vault's folder, so the zip was refused.", f.path)
	case f.Mode()&fs.ModeSymlink != 0:
		return refuse("“%.100s” is a link that could lead out of the vault's folder, so the zip was refused.", f.path)
	case f.Flags&encrypted != 0:
		return refuse("This zip has a password. Make one without.")
	}
	return nil
}

func (f file) isNote() bool { return noteEnding.MatchString(f.path) }

var noteEnding = regexp.MustCompile(`(?i)\.(md|markdown)$`)

// text reads a note, in whatever encoding and with whatever line endings it was saved.
func (f file) text() (text string, guessed bool, err error) {
	opened, err := f.Open()
	if err != nil {
		return "", false, err
	}
	data, err := io.ReadAll(opened)
	if err := errors.Join(err, opened.Close()); err != nil {
		return "", false, err
	}
	text, guessed = textfile.Decode(data)
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, text), guessed, nil
}
