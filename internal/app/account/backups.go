package account

import (
	"context"
	"errors"
	"io"

	"stagger/internal/app"
	"stagger/internal/db"
)

// FreshBackup lends send a backup of this moment.
func FreshBackup(ctx context.Context, a *app.App, send func(file io.ReadSeeker) error) error {
	err := a.Backups().Lend(ctx, send)
	if errors.Is(err, db.ErrDamaged) {
		return &app.Error{
			Code: app.Unavailable, Message: "No backup could be made, since the database is damaged.", Cause: err,
		}
	}
	if errors.Is(err, db.ErrFull) {
		return &app.Error{
			Code: app.Unavailable, Message: "No backup could be made: the server's disk is full or cannot be written.",
			Cause: err,
		}
	}
	return err
}
