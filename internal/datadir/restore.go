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

// Restored says what a restore found in the folder.
type Restored struct {
	Kept      string // the folder that now holds the old database, or "" if there was none
	NewFolder bool   // no server had used the folder, so --data may have been left out or mistyped
}

// Restore puts a backup in the database's place, with every session ended.
func (f Folder) Restore(ctx context.Context, backup string) (restored Restored, err error) {
	info, err := os.Stat(backup)
	if err != nil {
		return restored, fmt.Errorf("cannot read the backup: %w", err)
	}
	if !info.Mode().IsRegular() {
		return restored, fmt.Errorf("%s is not a file", backup)
	}
	lock, err := f.lock()
	if err != nil {
		return restored, err
	}
	defer func() { err = errors.Join(err, lock.Close()) }()
	restored.NewFolder = isMissing(f.path(keyFile)) && isMissing(f.backups().Folder())

	staging := f.path(stagingFolder)
	if err := errors.Join(os.RemoveAll(staging), os.Mkdir(staging, 0o700)); err != nil {
		return restored, f.cannotWrite(err)
	}
	defer func() { _ = os.RemoveAll(staging) }()
	staged := filepath.Join(staging, databaseFile)
	if err := stage(ctx, backup, staged); err != nil {
		return restored, fmt.Errorf("%s cannot be restored into %s, and nothing was changed: %w", backup, f, err)
	}
	restored.Kept, err = f.keepOldDatabase()
	if err != nil {
		return restored, fmt.Errorf("the present data could not be kept, so nothing was changed: %w", err)
	}
	err = f.replaceDatabase(staged)
	if err != nil && restored.Kept != "" {
		err = fmt.Errorf("the backup could not be put in place; the old data is kept in %s: %w", restored.Kept, err)
	}
	return restored, err
}

func isMissing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}

func (f Folder) replaceDatabase(staged string) error {
	// Otherwise SQLite would apply the old database's write-ahead log to the new one.
	for _, name := range sideFiles {
		if err := os.Remove(f.path(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return backups.RenameDurably(staged, f.database())
}

// stage copies the backup, and then checks and migrates the copy. The backup itself is only read.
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
	// Closing merges the write-ahead log into the file. On a full disk it leaves the log, and reports no error.
	if _, err := os.Stat(staged + "-wal"); err == nil {
		return db.ErrFull
	}
	return nil
}

// keepOldDatabase copies the database as plain bytes, since it may be damaged or from a newer release.
// Moving it would leave a moment with no database, and a crash then would start an empty server.
func (f Folder) keepOldDatabase() (kept string, err error) {
	if isMissing(f.database()) {
		return "", nil
	}
	kept, err = os.MkdirTemp(string(f), "replaced-"+time.Now().UTC().Format(backups.Stamp)+"-")
	if err != nil {
		return "", err
	}
	if err := copyDatabase(f.database(), filepath.Join(kept, databaseFile)); err != nil {
		return "", errors.Join(err, os.RemoveAll(kept))
	}
	return kept, nil
}

// copyDatabase takes the write-ahead log too, which after a crash holds the latest actions.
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
	_, err = io.Copy(target, source)
	if err == nil {
		err = target.Sync()
	}
	return errors.Join(err, target.Close())
}
