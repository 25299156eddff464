package app

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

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

// UploadLife is how long a file waits between its preview and its import.
const UploadLife = 30 * time.Minute

// ErrUploadGone is for a token whose file has left its slot.
var ErrUploadGone = Fail(
	Conflict,
	"That file is no longer waiting: it has been imported, another was sent after it, or its preview is too old. Pick it again.",
)

// An UploadSlot keeps the latest file of one kind, with what was read from it, so that it is sent only once.
// A server has one GM, and one slot bounds the memory and the disk that waiting files take.
type UploadSlot[T any] struct {
	mu    sync.Mutex // held while the file is in use, so that it stays open
	token string
	read  *T
	file  *Spooled
}

// Put replaces the waiting file, and returns the new one's token.
func (s *UploadSlot[T]) Put(read *T, file *Spooled) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.empty()
	token := rand.Text()
	s.token, s.read, s.file = token, read, file
	time.AfterFunc(UploadLife, func() { _ = s.Take(token, func(*T) error { return nil }) })
	return token
}

// Look lends out the waiting file.
func (s *UploadSlot[T]) Look(token string, work func(read *T) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.read == nil || token != s.token {
		return ErrUploadGone
	}
	return work(s.read)
}

// Take is Look that empties the slot if the work succeeds.
func (s *UploadSlot[T]) Take(token string, work func(read *T) error) error {
	return s.Look(token, func(read *T) error {
		err := work(read)
		if err == nil {
			s.empty()
		}
		return err
	})
}

func (s *UploadSlot[T]) empty() {
	if s.file != nil {
		s.file.Close()
	}
	s.read, s.file = nil, nil
}
