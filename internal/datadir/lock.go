package datadir

import (
	"errors"
	"fmt"
	"os"
)

// lock takes the folder until the file is closed or the process ends, however it ends. The file stays
// behind and means nothing by itself: removing it would let two processes each lock a file of that name.
func (f Folder) lock() (*os.File, error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return nil, f.unwritable(err)
	}
	file, err := os.OpenFile(f.path(lockFile), os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, f.unwritable(err)
	}
	switch err = tryLock(file); {
	case err == nil:
		return file, nil
	case errors.Is(err, errHeld):
		err = fmt.Errorf("another Stagger is using the data folder %s; stop it first", f)
	default:
		err = fmt.Errorf("cannot lock the data folder %s; keep it on a local disk: %w", f, err)
	}
	return nil, errors.Join(err, file.Close())
}
