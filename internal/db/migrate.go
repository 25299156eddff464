package db

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"stagger/migrations"
)

// ErrForeign is for a file that some other program wrote.
var ErrForeign = errors.New("this is not a Stagger database")

// The pattern is well formed, so there is no error.
var migrationNames, _ = fs.Glob(migrations.Files, "*.sql")

// migrationCode finishes the migrations that SQL cannot do alone.
var migrationCode = map[string]func(*Tx) error{
	"0004_characters.sql": (*Tx).migrateClaims,
	"0008_pages.sql":      (*Tx).escapeEntries,
}

// firstIndexed is the first format with a search index. That is filled last, by today's code on today's tables.
const firstIndexed = 8

// Format is the format that this release writes: the number of its migrations.
func Format() int { return len(migrationNames) }

func readable(format int) error {
	if format > Format() {
		return fmt.Errorf(
			"this data is from a newer release of Stagger (format %d, and this release reads up to %d), so it was left untouched",
			format, Format(),
		)
	}
	return nil
}

// format counts the migrations applied, which SQLite's user_version holds. It is 0 for an empty database.
func (tx *Tx) format() (int, error) {
	type survey struct{ format, tables, ours int }
	s, err := one(tx, func(s *survey) []any { return []any{&s.format, &s.tables, &s.ours} }, `
		SELECT (SELECT user_version FROM pragma_user_version), count(*),
			count(*) FILTER (WHERE name IN ('settings', 'sessions', 'campaigns', 'fights', 'actions'))
		FROM sqlite_schema WHERE type = 'table'`)
	switch {
	case err != nil || s == survey{}:
		return 0, err
	case s.format < 1 || (s.format <= Format() && s.ours < 5):
		return 0, ErrForeign
	}
	return s.format, readable(s.format)
}

// Format returns the format that the data is in, or 0 if there is none yet.
func (d *DB) Format(ctx context.Context) (format int, err error) {
	err = d.Read(ctx, func(tx *Tx) error { format, err = tx.format(); return err })
	return format, err
}

// Migrate applies the migrations that the file lacks, all in one transaction.
func (d *DB) Migrate(ctx context.Context) error {
	return d.Write(ctx, func(tx *Tx) error {
		applied, err := tx.format()
		if err != nil || applied == Format() {
			return err
		}
		for _, name := range migrationNames[applied:] {
			script, err := fs.ReadFile(migrations.Files, name)
			if err == nil {
				err = tx.exec(string(script))
			}
			if rest := migrationCode[name]; err == nil && rest != nil {
				err = rest(tx)
			}
			if err != nil {
				return fmt.Errorf("migration %s: %w", name, err)
			}
		}
		if applied < firstIndexed {
			if err := tx.indexExisting(); err != nil {
				return fmt.Errorf("filling the search index: %w", err)
			}
		}
		return tx.exec(fmt.Sprintf(`PRAGMA user_version = %d`, Format()))
	})
}
