// Package pictures stores a campaign's pictures, reads them, and clears those that nothing refers to.
package pictures

import (
	"context"
	"io"
	"runtime/debug"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/picture"
)

// maxCampaignBytes bounds one campaign's pictures, so that its export stays small enough to import.
const maxCampaignBytes = 800 << 20

// decoding lets one picture be decoded at a time, which bounds the server's memory.
var decoding = make(chan struct{}, 1)

// Prepare reads an upload and makes it ready to store. It takes seconds, so it must not be called in a transaction.
func Prepare(ctx context.Context, from io.Reader, use picture.Use) (*picture.Picture, error) {
	select {
	case decoding <- struct{}{}:
		defer func() { <-decoding }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	data, err := io.ReadAll(io.LimitReader(from, picture.MaxBytes+1))
	if err != nil {
		return nil, picture.ErrCutShort
	}
	prepared, err := picture.Prepare(ctx, data, use)
	if len(data) > 1<<20 || use == picture.ForMap {
		debug.FreeOSMemory() // a small box should have its memory back at once
	}
	return prepared, err
}

// Add prepares an upload and stores it. Adding the same picture twice stores it once.
func Add(ctx context.Context, a *app.App, campaignID int64, from io.Reader, use picture.Use) (picture.Info, error) {
	if _, err := a.Campaign(ctx, campaignID); err != nil {
		return picture.Info{}, err
	}
	p, err := Prepare(ctx, from, use)
	if err != nil {
		return picture.Info{}, err
	}
	if err := CheckRoom(ctx, a, campaignID, p.Size()); err != nil {
		return picture.Info{}, err
	}
	tiles := NewTileWriter(ctx, a)
	defer tiles.Close()
	if err := tiles.AddAll(p); err != nil {
		return picture.Info{}, err
	}
	return p.Info, a.Write(ctx, func(tx *app.Tx) error { return tx.DB.AddPicture(campaignID, p.Info) })
}

// CheckRoom refuses so many more bytes of pictures, if they would take a campaign past its limit.
func CheckRoom(ctx context.Context, a *app.App, campaignID int64, more int) error {
	size, err := app.Read(ctx, a, func(tx *app.Tx) (int64, error) { return tx.DB.PictureBytes(campaignID) })
	if size+int64(more) > maxCampaignBytes {
		return app.Fail(app.Conflict, "A campaign holds at most %d MB of pictures, and this would pass that.", maxCampaignBytes>>20)
	}
	return err
}

// Store puts a small picture in a campaign, as part of a larger change.
func Store(tx *app.Tx, campaignID int64, p *picture.Picture) error {
	for number, data := range p.Tiles {
		if err := tx.DB.AddTile(db.TileRecord{Picture: p.Name, Number: number, Data: data}); err != nil {
			return err
		}
	}
	return tx.DB.AddPicture(campaignID, p.Info)
}

// Find describes one of a campaign's pictures.
func Find(ctx context.Context, a *app.App, campaignID int64, name string) (picture.Info, error) {
	return app.Read(ctx, a, func(tx *app.Tx) (picture.Info, error) { return tx.DB.Picture(campaignID, name) })
}

// Whole gives all of a picture in one piece. For a map that is its smallest level.
func Whole(ctx context.Context, a *app.App, campaignID int64, name string) ([]byte, error) {
	p, err := Find(ctx, a, campaignID, name)
	if err != nil {
		return nil, err
	}
	return storedTile(ctx, a, p, p.Count()-1)
}

// Tile gives one tile of a map, seen through fog. With no fog it is the tile as it is stored.
func Tile(ctx context.Context, a *app.App, p picture.Info, t picture.Tile, fog picture.Fog) ([]byte, error) {
	switch {
	case !p.Has(t):
		return nil, app.Fail(app.NotFound, "The picture has no such tile.")
	case fog == nil:
		return storedTile(ctx, a, p, p.Number(t))
	}
	return p.Through(fog, t, func(number int) ([]byte, error) { return storedTile(ctx, a, p, number) })
}

// storedTile has a transaction of its own, so that no connection is held while a tile is drawn.
func storedTile(ctx context.Context, a *app.App, p picture.Info, number int) ([]byte, error) {
	return app.Read(ctx, a, func(tx *app.Tx) ([]byte, error) { return tx.DB.Tile(p.Name, number) })
}
