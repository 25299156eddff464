package datadir

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"stagger/internal/datadir/backups"
	"stagger/internal/db"
)

// Restore puts a backup in the database's place, with every session ended. It returns the folder in
// which it kept the old data, or "" if there was none.
func (f Folder) Restore(ctx context.Context, backup string) (kept string, err error) {
	if info, err := os.Stat(backup); err != nil {
		return "", fmt.Errorf("cannot read the backup: %w", err)
	} else if !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a file", backup)
	}
	lock, err := f.lock()
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, lock.Close()) }()

	staging := f.path(".restoring")
	if err := errors.Join(os.RemoveAll(staging), os.Mkdir(staging, 0o700)); err != nil {
		return "", f.unwritable(err)
	}
	defer func() { _ = os.RemoveAll(staging) }()
	staged := filepath.Join(staging, databaseFile)
	if err := stage(ctx, backup, staged); err != nil {
		return "", fmt.Errorf("%s cannot be restored, and nothing was changed: %w", backup, err)
	}
	if kept, err = f.setAside(); err != nil {
		return "", fmt.Errorf("the present data could not be kept, so nothing was changed: %w", err)
	}
	if err = f.replaceDatabase(staged); err != nil && kept != "" {
		err = fmt.Errorf("the backup could not be put in place; the data that was there is kept in %s: %w", kept, err)
	}
	return kept, err
}

func (f Folder) replaceDatabase(staged string) error {
	// SQLite would play the old database's log into the new one.
	for _, name := range sideFiles {
		if err := os.Remove(f.path(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return backups.Publish(staged, f.database())
}

// stage does all that can fail on a copy, so the backup itself is only read.
func stage(ctx context.Context, backup, staged string) error {
	if err := copyDatabase(backup, staged); err != nil {
		return err
	}
	if err := db.Check(ctx, staged); err != nil {
		return err
	}
	database, err := db.Open(ctx, staged)
	if err != nil {
		return err
	}
	if err := errors.Join(database.Write(ctx, (*db.Tx).ShutOut), database.Close()); err != nil {
		return err
	}
	// Closing folds the log into the file, and keeps quiet if there is no room to.
	if _, err := os.Stat(staged + "-wal"); err == nil {
		return db.ErrFull
	}
	return nil
}

// setAside copies the present database as plain bytes, since it may be damaged or from a newer release.
// Moving it would leave a moment with no database, and a crash then would start an empty server.
func (f Folder) setAside() (kept string, err error) {
	if _, err := os.Stat(f.database()); errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if kept, err = os.MkdirTemp(string(f), "replaced-"+time.Now().UTC().Format(backups.Stamp)+"-"); err != nil {
		return "", err
	}
	if err := copyDatabase(f.database(), filepath.Join(kept, databaseFile)); err != nil {
		return "", errors.Join(err, os.RemoveAll(kept))
	}
	return kept, nil
}

// copyDatabase takes the log too, which after a crash holds the latest actions.
func copyDatabase(from, to string) error {
	if err := copyFile(from, to); err != nil {
		return err
	}
	if err := copyFile(from+"-wal", to+"-wal"); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer func() { _ = source.Close() }()
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if _, err = io.Copy(target, source); err == nil {
		err = target.Sync()
	}
	return errors.Join(err, target.Close())
}
