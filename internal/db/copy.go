package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

// withFile opens an existing database for one job, in whatever journal mode it has.
func withFile(path string, job func(file *pool) error) error {
	file, err := openFile(path, "mode=rw")
	if err != nil && !errors.Is(err, ErrLocked) {
		// Connections share a database through a file beside it, for which a full disk has no room.
		// A connection that has the database to itself needs no such file.
		file, err = openFile(path, "mode=rw&_pragma=locking_mode(EXCLUSIVE)")
	}
	if err != nil {
		return err
	}
	return errors.Join(explain(job(file)), file.Close())
}

// openFile reads the schema too, since SQLite touches no file until it must.
func openFile(path, settings string) (*pool, error) {
	file, err := sql.Open("sqlite", fileURL(path)+"?"+settings+"&_pragma=busy_timeout(5000)"+durable)
	if err != nil {
		return nil, err
	}
	file.SetMaxOpenConns(1)
	if _, err := file.Exec(`SELECT count(*) FROM sqlite_schema`); err != nil {
		return nil, errors.Join(explain(err), file.Close())
	}
	return &pool{DB: file}, nil
}

// Copy writes one moment of a database to an empty file, as a checked backup. Writers carry on meanwhile.
// The same contents give the same bytes.
func Copy(ctx context.Context, from, to string) error {
	err := withFile(from, func(file *pool) error {
		_, err := file.ExecContext(ctx, `VACUUM INTO ?`, fileURL(to))
		return err
	})
	if err != nil {
		return err
	}
	return withFile(to, func(file *pool) error {
		return file.transact(ctx, func(tx *Tx) error {
			if err := tx.check(); err != nil {
				return err
			}
			return tx.exec(fmt.Sprintf(`PRAGMA application_id = %d`, backupMark))
		})
	})
}

// IsBlank reports whether a database is as a new install leaves it: it has no password, and never had a campaign.
func IsBlank(ctx context.Context, path string) (blank bool, err error) {
	err = withFile(path, func(file *pool) error {
		return file.transact(ctx, func(tx *Tx) error {
			blank, err = tx.isBlank()
			return err
		})
	})
	return blank, err
}

func (tx *Tx) isBlank() (bool, error) {
	format, err := tx.format()
	if err != nil || format == 0 {
		return true, err
	}
	if _, err := tx.PasswordHash(); !errors.Is(err, ErrNotFound) {
		return false, err
	}
	// SQLite remembers the last id that it gave, even when that campaign is gone.
	return one(tx, column[bool], `SELECT NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'campaigns')`)
}

// CountCampaigns counts those in a backup, of any format. It writes nothing, in the file or beside it.
func CountCampaigns(ctx context.Context, backup string) (count int, err error) {
	file, err := openFile(backup, "mode=ro&immutable=1")
	if err != nil {
		return 0, err
	}
	err = file.QueryRowContext(ctx, `SELECT count(*) FROM campaigns`).Scan(&count)
	return count, errors.Join(explain(err), file.Close())
}
