package pictures

import (
	"bytes"
	"context"
	"encoding/json"
	"log/slog"
	"time"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/picture"
)

// KeepUnused is how long a picture stays once nothing refers to it.
const KeepUnused = 7 * 24 * time.Hour

// RunSweeps sweeps soon after the start, and then daily, until the context ends.
func RunSweeps(ctx context.Context, a *app.App, log *slog.Logger) {
	for wait := 20 * time.Minute; ; wait = 24 * time.Hour {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		if err := Sweep(ctx, a); err != nil && ctx.Err() == nil {
			log.Warn("unused pictures were not cleared", "error", err)
		}
	}
}

// Sweep clears the pictures that have been unused for KeepUnused. A picture is in use while its name stands anywhere
// in its campaign's export. That takes in the history and the bin, so Undo and Restore always find their pictures.
func Sweep(ctx context.Context, a *app.App) error {
	campaigns, err := app.Read(ctx, a, (*app.Tx).Campaigns)
	for i := 0; i < len(campaigns) && err == nil; i++ {
		err = sweepCampaign(ctx, a, campaigns[i].ID)
	}
	if err != nil || !looseTiles.TryLock() {
		return err
	}
	defer looseTiles.Unlock()
	// An import holds a TileWriter throughout, so one that is still staged now was cut off.
	if err := a.Write(ctx, func(tx *app.Tx) error { return tx.DB.DeleteStaged() }); err != nil {
		return err
	}
	loose, err := app.Read(ctx, a, func(tx *app.Tx) ([]string, error) { return tx.DB.LoosePictures() })
	for i := 0; i < len(loose) && err == nil; i++ {
		err = a.Write(ctx, func(tx *app.Tx) error { return tx.DB.DeleteLooseTiles(loose[i]) })
	}
	return err
}

func sweepCampaign(ctx context.Context, a *app.App, id int64) error {
	named := map[string]bool{}
	var rows []db.PictureRow
	err := a.ReadLong(ctx, func(tx *app.Tx) (err error) {
		rows, err = tx.DB.Pictures(id)
		if err != nil || len(rows) == 0 {
			return err
		}
		return tx.DB.DumpWithoutPictures(id, func(r db.Record) error { return findNames(r, named) })
	})
	if err != nil || len(rows) == 0 {
		return err
	}
	now := a.Now()
	return a.Write(ctx, func(tx *app.Tx) (err error) {
		for i := 0; i < len(rows) && err == nil; i++ {
			used, thoughtUsed := named[rows[i].Name], rows[i].UnusedSince == 0
			if used && !thoughtUsed {
				err = tx.DB.SetUnusedSince(id, rows[i].Name, 0)
			} else if !used && thoughtUsed {
				err = tx.DB.SetUnusedSince(id, rows[i].Name, now.Unix())
			}
		}
		if err != nil {
			return err
		}
		return tx.DB.DeleteUnusedPictures(id, now.Add(-KeepUnused).Unix())
	})
}

// findNames notes the end of every long enough run of hexadecimal digits. An escape such as \u003c may lengthen its start.
func findNames(r db.Record, named map[string]bool) error {
	text, err := json.Marshal(r)
	notHex := func(c rune) bool { return (c < '0' || c > '9') && (c < 'a' || c > 'f') }
	for run := range bytes.FieldsFuncSeq(text, notHex) {
		if len(run) >= picture.NameLength {
			named[string(run[len(run)-picture.NameLength:])] = true
		}
	}
	return err
}
