package db

import (
	"context"
	"fmt"
	"io/fs"

	"stagger/migrations"
)

// migrate applies the migrations that the file lacks, all in one transaction. SQLite's user_version counts those applied.
func (d *DB) migrate(ctx context.Context) error {
	names, err := fs.Glob(migrations.Files, "*.sql")
	if err != nil {
		return err
	}
	return d.Write(ctx, func(tx *Tx) error {
		applied, err := one(tx, column[int], `PRAGMA user_version`)
		switch {
		case err != nil || applied == len(names):
			return err
		case applied > len(names):
			return fmt.Errorf("this data is from a newer release of Stagger (format %d, and this release reads up to %d)", applied, len(names))
		}
		for _, name := range names[applied:] {
			script, err := fs.ReadFile(migrations.Files, name)
			if err == nil {
				err = tx.exec(string(script))
			}
			if err != nil {
				return fmt.Errorf("migration %s: %w", name, err)
			}
		}
		return tx.exec(fmt.Sprintf(`PRAGMA user_version = %d`, len(names)))
	})
}
