package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
)

// ErrDamaged is for a database that fails SQLite's own checks.
var ErrDamaged = errors.New("the database is damaged")

// visit opens an existing file for one job, in whatever journal mode it has.
func visit(path string, job func(file *pool) error) error {
	file, err := sql.Open("sqlite", fileURL(path)+"?mode=rw&_pragma=busy_timeout(5000)&_pragma=synchronous(FULL)")
	if err != nil {
		return err
	}
	return errors.Join(explain(job(&pool{DB: file})), file.Close())
}

// Copy writes one moment of a database to an empty file, as a checked backup. Writers carry on meanwhile.
// The same contents give the same bytes.
func Copy(ctx context.Context, from, to string) error {
	err := visit(from, func(file *pool) error {
		_, err := file.ExecContext(ctx, `VACUUM INTO ?`, fileURL(to))
		return err
	})
	if err != nil {
		return err
	}
	return visit(to, func(file *pool) error {
		return file.transact(ctx, func(tx *Tx) error {
			if err := tx.check(); err != nil {
				return err
			}
			return tx.exec(fmt.Sprintf(`PRAGMA application_id = %d`, backupMark))
		})
	})
}

// Check reports whether a file is a whole Stagger database that this release can read.
func Check(ctx context.Context, path string) error {
	return visit(path, func(file *pool) error { return file.transact(ctx, (*Tx).check) })
}

func (tx *Tx) check() error {
	if format, err := tx.format(); err != nil {
		return err
	} else if format == 0 {
		return ErrForeign
	}
	verdict, err := one(tx, column[string], `PRAGMA integrity_check(1)`)
	if err == nil && verdict != "ok" {
		return fmt.Errorf("%w: %s", ErrDamaged, strings.Join(strings.Fields(verdict), " "))
	}
	return err
}
