package db

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

// ErrDamaged is for a database that fails SQLite's own checks.
var ErrDamaged = errors.New("the database is damaged")

// Check reports whether a file is a whole Stagger database that this release can read.
func Check(ctx context.Context, path string) error {
	return withFile(path, func(file *pool) error { return file.transact(ctx, (*Tx).check) })
}

func (tx *Tx) check() error {
	format, err := tx.format()
	if err != nil {
		return err
	}
	if format == 0 {
		return ErrForeign
	}
	verdict, err := one(tx, column[string], `PRAGMA integrity_check(1)`)
	if err == nil && verdict != "ok" {
		return fmt.Errorf("%w: %s", ErrDamaged, strings.Join(strings.Fields(verdict), " "))
	}
	return err
}

// Check reads the whole database from the disk, and remembers for Damaged what it finds. Writers carry on meanwhile.
func (d *DB) Check(ctx context.Context) error {
	// The open connections would go on with a deleted file, and all that they wrote would be lost with them.
	info, err := os.Stat(d.path)
	if errors.Is(err, fs.ErrNotExist) || (err == nil && info.Size() == 0) {
		return d.noteDamage(fmt.Errorf("%w: its file has been deleted or emptied", ErrDamaged))
	}
	err = Check(ctx, d.path)
	if errors.Is(err, ErrForeign) {
		err = fmt.Errorf("%w: its file has been overwritten", ErrDamaged)
	}
	if err == nil {
		d.damaged.Store(false)
	}
	return d.noteDamage(err)
}

// Damaged reports whether the latest Check, or any read or write since, has met damage. It does not touch the disk.
func (d *DB) Damaged() bool { return d.damaged.Load() }

// noteDamage returns its argument.
func (d *DB) noteDamage(err error) error {
	if errors.Is(err, ErrDamaged) {
		d.damaged.Store(true)
	}
	return err
}
