// Package datadir looks after the data folder: who is using it, and opening, backing up and restoring what it holds.
package datadir

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"stagger/internal/datadir/backups"
	"stagger/internal/db"
)

const (
	databaseFile = "stagger.db"
	lockFile     = "stagger.lock"
	keyFile      = "session.key"

	keySize = 32
)

// sideFiles are those that SQLite keeps beside the database.
var sideFiles = []string{databaseFile + "-wal", databaseFile + "-shm", databaseFile + "-journal"}

// Folder is the path of a data folder.
type Folder string

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

func (f Folder) database() string { return f.path(databaseFile) }

func (f Folder) unwritable(err error) error {
	return fmt.Errorf("cannot write to the data folder %s; pick another with --data: %w", f, err)
}

// Data is a folder that a server has to itself.
type Data struct {
	DB         *db.DB
	SessionKey []byte
	lock       *os.File
}

// Open makes or takes the folder for a server. Older data is backed up, and then brought up to date.
func (f Folder) Open(ctx context.Context) (*Data, error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return nil, f.unwritable(err)
	}
	if err := db.RefuseNewer(f.database()); err != nil {
		return nil, f.cannotUse(err)
	}
	lock, err := f.lock()
	if err != nil {
		return nil, err
	}
	// SQLite would make the file readable by everyone, and would open one that it cannot write without a word.
	file, err := os.OpenFile(f.database(), os.O_RDWR|os.O_CREATE, 0o600)
	if err == nil {
		err = file.Close()
	}
	data := &Data{lock: lock}
	if err == nil {
		data.SessionKey, err = f.sessionKey()
	}
	if err != nil {
		return nil, errors.Join(f.unwritable(err), lock.Close())
	}
	if data.DB, err = db.OpenAsIs(f.database()); err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	if err := upgrade(ctx, data.DB); err != nil {
		return nil, errors.Join(f.cannotUse(err), data.Close())
	}
	return data, nil
}

func (f Folder) cannotUse(err error) error {
	return fmt.Errorf("cannot use the data folder %s: %w", f, err)
}

// Close lets go of the folder.
func (d *Data) Close() error { return errors.Join(d.DB.Close(), d.lock.Close()) }

func upgrade(ctx context.Context, database *db.DB) error {
	shelf := backups.Beside(database.Path())
	shelf.Sweep()
	format, err := database.Format(ctx)
	if err != nil || format == db.Format() {
		return err
	}
	if format > 0 {
		if _, err := shelf.Add(ctx, backups.Upgrade, time.Now()); err != nil {
			return fmt.Errorf("the data was not upgraded, because it could not be backed up first: %w", err)
		}
	}
	return database.Migrate(ctx)
}

// sessionKey reads or makes the key that signs cookies. A lost or damaged key costs only the present
// logins, so it is simply replaced.
func (f Folder) sessionKey() ([]byte, error) {
	if key, err := os.ReadFile(f.path(keyFile)); err == nil && len(key) == keySize {
		return key, nil
	}
	key := make([]byte, keySize)
	_, _ = rand.Read(key) // never fails
	return key, os.WriteFile(f.path(keyFile), key, 0o600)
}

// hasData keeps a mistyped --data from passing for an empty server.
func (f Folder) hasData() error {
	if _, err := os.Stat(f.database()); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no Stagger data in %s; name the server's folder with --data", f)
	}
	if err := db.RefuseNewer(f.database()); err != nil {
		return f.cannotUse(err)
	}
	return nil
}

// Visit opens the database beside any server that is running. That may be an older release, so nothing is migrated.
func (f Folder) Visit(ctx context.Context, job func(database *db.DB) error) error {
	if err := f.hasData(); err != nil {
		return err
	}
	database, err := db.OpenAsIs(f.database())
	if err != nil {
		return err
	}
	if _, err := database.Format(ctx); err != nil {
		return errors.Join(f.cannotUse(err), database.Close())
	}
	return errors.Join(job(database), database.Close())
}

// Backup writes a backup to a file, whether or not a server is running.
func (f Folder) Backup(ctx context.Context, path string) error {
	if err := f.hasData(); err != nil {
		return err
	}
	own := append([]string{databaseFile, lockFile, keyFile}, sideFiles...)
	if slices.Contains(own, filepath.Base(path)) && sameFile(filepath.Dir(path), string(f)) {
		return fmt.Errorf("%s is one of the server's own files; pick another name", path)
	}
	return backups.Write(ctx, f.database(), path)
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
