// Package campaignfile writes a whole campaign as one file, and checks such a file from another server.
package campaignfile

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"

	"stagger/internal/db"
)

// Version is the format that this release writes. It reads every one up to it.
const Version = 3

// Extension ends a campaign file's name.
const Extension = ".stagger.gz"

const formatName = "stagger-campaign"

// Source is a campaign file's bytes, in memory or on disk.
type Source interface {
	io.ReaderAt
	Size() int64
}

// The first line is a header, and every other a line.
type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type line struct {
	db.Record
	End *end `json:"end,omitempty"`
}

// An end closes the file, so that one which is cut short at a line's end is still noticed.
type end struct {
	Records int `json:"records"`
}

// Write streams the records that dump gives. If it fails, what it has written is a file that is cut short.
func Write(w io.Writer, dump func(emit func(db.Record) error) error) error {
	packed := gzip.NewWriter(w)
	encoder, count := json.NewEncoder(packed), 0
	if err := encoder.Encode(header{formatName, Version}); err != nil {
		return err
	}
	if err := dump(func(r db.Record) error { count++; return encoder.Encode(line{Record: r}) }); err != nil {
		return err
	}
	if err := encoder.Encode(line{End: &end{count}}); err != nil {
		return err
	}
	return packed.Close()
}

// Fault is why a file cannot be imported, in words for the GM.
type Fault struct {
	Line   int    // of the unpacked text; 0 if the fault is the whole file's
	Place  string // what that line holds, if that is known
	Reason string
}

func (f *Fault) Error() string {
	switch {
	case f.Line == 0:
		return f.Reason
	case f.Place == "":
		return fmt.Sprintf("Line %d: %s.", f.Line, f.Reason)
	}
	return fmt.Sprintf("Line %d, %s: %s.", f.Line, f.Place, f.Reason)
}

func refuse(format string, args ...any) *Fault { return &Fault{Reason: fmt.Sprintf(format, args...)} }

func faultAt(line int, place string, reason error) *Fault {
	return &Fault{line, place, fmt.Sprintf("%.300s", reason)}
}
