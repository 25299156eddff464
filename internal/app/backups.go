package app

import (
	"context"
	"errors"
	"io"

	"stagger/internal/datadir/backups"
	"stagger/internal/db"
)

// Backups are those that are kept beside the database.
func (a *App) Backups() backups.Shelf { return backups.Beside(a.db.Path()) }

// FreshBackup lends send a backup of this moment.
func (a *App) FreshBackup(ctx context.Context, send func(file io.ReadSeeker) error) error {
	err := a.Backups().Lend(ctx, send)
	if errors.Is(err, db.ErrFull) {
		return &Error{Unavailable, "No backup could be made: the server's disk is full or cannot be written.", err}
	}
	return err
}
