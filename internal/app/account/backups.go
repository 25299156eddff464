package account

import (
	"context"
	"errors"
	"io"

	"stagger/internal/app"
	"stagger/internal/datadir/backups"
	"stagger/internal/db"
)

// Backups are those that are kept beside the database.
func Backups(a *app.App) backups.Shelf { return backups.Beside(a.DatabasePath()) }

// FreshBackup lends send a backup of this moment.
func FreshBackup(ctx context.Context, a *app.App, send func(file io.ReadSeeker) error) error {
	err := Backups(a).Lend(ctx, send)
	if errors.Is(err, db.ErrFull) {
		return &app.Error{Code: app.Unavailable, Message: "No backup could be made: the server's disk is full or cannot be written.", Cause: err}
	}
	return err
}
