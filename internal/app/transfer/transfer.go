// Package transfer exports a whole campaign as a file, and imports one as a new campaign.
package transfer

import (
	"context"
	"errors"
	"io"

	"stagger/internal/app"
	"stagger/internal/app/bestiary"
	"stagger/internal/app/library"
	"stagger/internal/app/pictures"
	"stagger/internal/campaignfile"
	"stagger/internal/db"
	"stagger/internal/rules"
)

// Export streams one snapshot of a campaign as a campaign file.
func Export(ctx context.Context, a *app.App, id int64, to io.Writer) error {
	return a.ReadLong(ctx, func(tx *app.Tx) error {
		if _, err := tx.Campaign(id); err != nil {
			return err
		}
		return campaignfile.Write(to, func(emit func(db.Record) error) error { return tx.DB.Dump(id, emit) })
	})
}

// Upload is a campaign file that has been checked, and waits for the GM's word.
type Upload struct {
	campaignfile.Contents
	Token string
}

// Uploads keeps the latest campaign file, still packed.
type Uploads struct {
	slot app.UploadSlot[campaignfile.File]
}

// Check checks a campaign file and stores nothing. What is wrong with the file is a *rules.Refusal.
func (u *Uploads) Check(ctx context.Context, a *app.App, from io.Reader) (Upload, error) {
	data, err := a.Spool(io.LimitReader(from, campaignfile.MaxSize+1))
	if err != nil {
		return Upload{}, err
	}
	file, err := campaignfile.Check(ctx, data, campaignfile.Server{
		Systems: a.Systems, Settings: app.SettingFields,
		Bestiary: campaignfile.Catalog{Most: bestiary.Kind.Most, Read: bestiary.Kind.ReadSheet},
		Powers:   campaignfile.Catalog{Most: library.Kind.Most, Read: library.Kind.ReadSheet},
	})
	if err != nil {
		data.Close()
	}
	if fault, ok := errors.AsType[*campaignfile.Fault](err); ok {
		return Upload{}, &rules.Refusal{Reason: fault.Error()}
	} else if err != nil {
		return Upload{}, err
	}
	return Upload{file.Contents, u.slot.Put(file, data)}, nil
}

// Find finds a file that is waiting.
func (u *Uploads) Find(token string) (found Upload, err error) {
	err = u.slot.Look(token, func(file *campaignfile.File) error {
		found = Upload{file.Contents, token}
		return nil
	})
	return found, err
}

// Import makes a new campaign, with a new link, of a file that is waiting. It returns the campaign's id.
func (u *Uploads) Import(ctx context.Context, a *app.App, key app.IdempotencyKey, token, name string) (id int64, err error) {
	name, err = app.ReadName(name)
	if err != nil {
		return 0, err
	}
	err = u.slot.Take(token, func(file *campaignfile.File) (err error) {
		id, err = store(ctx, a, key, file, name)
		return err
	})
	if errors.Is(err, app.ErrUploadGone) {
		// A repeat of the form that imported it gets the first result.
		return a.CreateOnce(ctx, key, func(*app.Tx) (int64, error) { return 0, app.ErrUploadGone })
	}
	return id, err
}

func store(ctx context.Context, a *app.App, key app.IdempotencyKey, file *campaignfile.File, name string) (id int64, err error) {
	tiles := pictures.NewTileWriter(ctx, a)
	defer tiles.Close()
	staged, err := stage(ctx, a, file, tiles)
	if err == nil {
		id, err = a.CreateOnce(ctx, key, func(tx *app.Tx) (int64, error) {
			return staged.ID(), tx.DB.Publish(staged, name, app.NewLink())
		})
	}
	if staged.ID() != 0 && (err != nil || id != staged.ID()) {
		// If this fails too, the daily sweep clears it.
		_ = a.Write(ctx, func(tx *app.Tx) error { return tx.DB.DeleteCampaign(staged.ID()) })
	}
	return id, err
}

// stage does all the slow work of an import, for none of which another change has to wait long.
func stage(ctx context.Context, a *app.App, file *campaignfile.File, tiles *pictures.TileWriter) (db.Staged, error) {
	var packed db.Import
	err := file.Records(ctx, func(r db.Record) error {
		if r.Tile != nil {
			return tiles.Add(*r.Tile)
		}
		return packed.Add(r)
	})
	if err == nil {
		err = tiles.Flush()
	}
	if err != nil {
		return db.Staged{}, err
	}
	return a.Stage(ctx, &packed)
}
