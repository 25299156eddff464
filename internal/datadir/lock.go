package datadir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/gofrs/flock"
)

// lock makes the folder if need be, and keeps other Staggers out until the lock is closed or the process ends.
// The lock's file stays behind: if it were removed, two processes could each lock a different file of that name.
func (f Folder) lock() (*flock.Flock, error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return nil, f.cannotWrite(err)
	}
	lock := flock.New(f.path(lockFile), flock.SetFlag(os.O_RDWR|os.O_CREATE))
	locked, err := lock.TryLock()
	if failure, ok := errors.AsType[*fs.PathError](err); ok && failure.Op == "open" {
		return nil, f.cannotWrite(err)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot lock the data folder %s; keep it on a local disk: %w", f, err)
	}
	if !locked {
		return nil, fmt.Errorf("another Stagger is using the data folder %s; stop it first", f)
	}
	return lock, nil
}
