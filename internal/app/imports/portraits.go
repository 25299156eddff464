package imports

import (
	"bytes"
	"context"
	"errors"
	"strings"

	"stagger/internal/app"
	"stagger/internal/app/pictures"
	"stagger/internal/db"
	"stagger/internal/picture"
	"stagger/internal/rules"
)

// TakePortrait prepares the picture that came with a draft, if any, and names it on the sheet. It stores nothing.
func TakePortrait(ctx context.Context, d *rules.Draft) *picture.Picture {
	file := d.Portrait
	d.Portrait = nil
	if len(file) == 0 {
		return nil
	}
	portrait, err := pictures.Prepare(ctx, bytes.NewReader(file), picture.ForPortrait)
	if err != nil {
		d.Warn("its portrait is left out. %s", strings.TrimSuffix(err.Error(), "."))
		return nil
	}
	d.Sheet["portrait"] = rules.Text(portrait.Name)
	return portrait
}

// dropLostPortraits deals with an exported roster, which has only the names of its portraits.
// One that this server has no picture for is left out.
func dropLostPortraits(tx *app.Tx, in Import, drafts []rules.Draft) error {
	for i := range drafts {
		d := &drafts[i]
		if !d.Sheet["portrait"].Given() {
			continue
		}
		_, err := findPortrait(tx, in, d.Sheet["portrait"].Text())
		if errors.Is(err, db.ErrNotFound) {
			delete(d.Sheet, "portrait")
			d.Warn("its portrait is left out: a spreadsheet holds no picture, and this server does not have that one")
		} else if err != nil {
			return err
		}
	}
	return nil
}

// findPortrait looks among those that came with the import, and then in every campaign.
func findPortrait(tx *app.Tx, in Import, name string) (picture.Info, error) {
	for _, portrait := range in.Portraits {
		if portrait != nil && portrait.Name == name {
			return portrait.Info, nil
		}
	}
	return tx.DB.PictureAnywhere(name, picture.ForPortrait)
}

func portraitNames(rows []Row) map[string]bool {
	names := map[string]bool{}
	for _, row := range rows {
		if row.Sheet["portrait"].Given() {
			names[row.Sheet["portrait"].Text()] = true
		}
	}
	return names
}

// storeTiles stores the portraits that the rows name. They have been through the preview's form, so they are checked again.
func storeTiles(tiles *pictures.TileWriter, portraits []*picture.Picture, rows []Row) error {
	named := portraitNames(rows)
	for _, portrait := range portraits {
		if portrait == nil || !named[portrait.Name] {
			continue
		}
		if portrait.Use != picture.ForPortrait || portrait.Validate() != nil {
			return app.Fail(app.Conflict, "A portrait was damaged on its way, so nothing was imported. Pick the files again.")
		}
		if err := tiles.AddAll(portrait); err != nil {
			return err
		}
	}
	return nil
}

// addPortraits makes the rows' portraits the campaign's own. Their tiles are stored already.
func addPortraits(tx *app.Tx, in Import, rows []Row) error {
	for name := range portraitNames(rows) {
		info, err := findPortrait(tx, in, name)
		if errors.Is(err, db.ErrNotFound) {
			continue // an updated sheet had that name before, and keeps it
		} else if err != nil {
			return err
		}
		if err := tx.DB.AddPicture(in.CampaignID, info); err != nil {
			return err
		}
	}
	return nil
}
