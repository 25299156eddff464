package app

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"stagger/internal/db"
	"stagger/internal/rules"
)

// Spooled is a large file that waits on disk, and not in memory.
type Spooled struct {
	*io.SectionReader
	file *os.File
}

// Spool copies an upload to a file in the data folder, since a small box may keep its temporary folder in memory.
func (a *App) Spool(from io.Reader) (*Spooled, error) {
	file, err := os.CreateTemp(filepath.Dir(a.db.Path()), ".spool-")
	if err != nil {
		return nil, explain(errors.Join(db.ErrFull, err))
	}
	// With its name gone, a crash leaves nothing behind. Windows refuses this, so Close tries again.
	_ = os.Remove(file.Name())
	size, err := io.Copy(struct{ io.Writer }{file}, from) // the file's own ReadFrom would blame itself for a failed read
	spooled := &Spooled{io.NewSectionReader(file, 0, size), file}
	if err == nil {
		return spooled, nil
	}
	spooled.Close()
	if _, onDisk := errors.AsType[*fs.PathError](err); onDisk {
		return nil, explain(errors.Join(db.ErrFull, err))
	}
	return nil, &rules.Refusal{Reason: "The upload was cut short. Send the file again."}
}

// Close deletes the file.
func (s *Spooled) Close() {
	_ = s.file.Close()
	_ = os.Remove(s.file.Name())
}
