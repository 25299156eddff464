package backups

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"stagger/internal/db"
)

const (
	draftPrefix = ".stagger-partial-"
	draftFile   = "backup.db"
	draftLock   = "lock"

	// abandonedAfter is for a draft whose lock cannot be asked: one of the first release, or on a disk with no locks.
	abandonedAfter = time.Hour
)

// A draft is a backup under a temporary name, so that a real name never holds half of one. It has a folder of its
// own, with a lock that ends with the process. That tells a draft in use from one that a kill left behind.
type draft struct {
	path string
	lock *flock.Flock
}

func isDraft(name string) bool { return strings.HasPrefix(name, draftPrefix) }

// newDraft copies a database to a draft in the parent folder, after clearing that of abandoned drafts.
func newDraft(ctx context.Context, database, parent string) (draft, error) {
	removeAbandonedDrafts(parent)
	folder, err := os.MkdirTemp(parent, draftPrefix)
	if err != nil {
		return draft{}, cannotWrite(err)
	}
	d := draft{filepath.Join(folder, draftFile), flock.New(filepath.Join(folder, draftLock))}
	_, _ = d.lock.TryLock() // a disk with no locks can still take a backup

	// SQLite would make the file readable by everyone.
	if err := os.WriteFile(d.path, nil, 0o600); err != nil {
		d.discard()
		return draft{}, cannotWrite(err)
	}
	if err := db.Copy(ctx, database, d.path); err != nil {
		d.discard()
		return draft{}, err
	}
	return d, nil
}

func cannotWrite(err error) error { return fmt.Errorf("%w: %w", db.ErrFull, err) }

func (d draft) discard() {
	_ = d.lock.Close()
	_ = os.RemoveAll(filepath.Dir(d.path))
}

func removeAbandonedDrafts(parent string) {
	entries, _ := os.ReadDir(parent) // making the next draft reports a folder that cannot be used
	for _, entry := range entries {
		path := filepath.Join(parent, entry.Name())
		if isDraft(entry.Name()) && isAbandoned(path) {
			_ = os.RemoveAll(path)
		}
	}
}

func isAbandoned(path string) bool {
	// A draft takes its lock before it makes its file. Until the file is there, a free lock proves nothing.
	if _, err := os.Stat(filepath.Join(path, draftFile)); err == nil {
		lock := flock.New(filepath.Join(path, draftLock))
		defer func() { _ = lock.Close() }()
		if free, err := lock.TryLock(); err == nil {
			return free
		}
	}
	info, err := os.Lstat(path)
	return err == nil && time.Since(info.ModTime()) > abandonedAfter
}
