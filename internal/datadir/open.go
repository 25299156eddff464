package datadir

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/gofrs/flock"

	"stagger/internal/datadir/backups"
	"stagger/internal/db"
)

const keySize = 32

// Data is an open data folder, which one server has to itself.
type Data struct {
	DB         *db.DB
	SessionKey []byte
	lock       *flock.Flock
}

// Open locks the folder for a server, and makes it if it is new. Older data is backed up, and then brought up to date.
func (f Folder) Open(ctx context.Context) (*Data, error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return nil, f.cannotWrite(err)
	}
	if err := db.RefuseNewer(f.database()); err != nil {
		return nil, f.cannotUse(err)
	}
	lock, err := f.lock()
	if err != nil {
		return nil, err
	}
	data, err := f.openLocked(ctx)
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	data.lock = lock
	return data, nil
}

func (f Folder) openLocked(ctx context.Context) (*Data, error) {
	if err := f.refuseLostData(ctx); err != nil {
		return nil, err
	}
	_ = os.RemoveAll(f.path(stagingFolder)) // left by a restore that was killed
	if err := f.createDatabaseFile(); err != nil {
		return nil, f.cannotWrite(err)
	}
	key, err := f.sessionKey()
	if err != nil {
		return nil, f.cannotWrite(err)
	}
	database, err := db.OpenAsIs(f.database())
	if err != nil {
		return nil, err
	}
	if err := upgrade(ctx, database); err != nil {
		return nil, errors.Join(f.cannotUse(err), database.Close())
	}
	return &Data{DB: database, SessionKey: key}, nil
}

// Close closes the database and unlocks the folder.
func (d *Data) Close() error { return errors.Join(d.DB.Close(), d.lock.Close()) }

// createDatabaseFile does two things that SQLite would not: it keeps a new file from other users, and it fails
// on an existing file that cannot be written.
func (f Folder) createDatabaseFile() error {
	file, err := os.OpenFile(f.database(), os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func upgrade(ctx context.Context, database *db.DB) error {
	format, err := database.Format(ctx)
	if err != nil || format == db.Format() {
		return err
	}
	if format > 0 {
		if _, err := backups.Of(database).Add(ctx, backups.Upgrade, time.Now()); err != nil {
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
