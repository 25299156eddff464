package imports

import (
	"bytes"
	"context"
	"strings"

	"stagger/internal/app"
	"stagger/internal/app/pictures"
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

// storePortraits stores those that the rows name. They have been through the preview's form, so they are checked again.
func storePortraits(tx *app.Tx, in Import, rows []Row) error {
	named := map[string]bool{}
	for _, row := range rows {
		named[row.Sheet["portrait"].Text()] = true
	}
	for _, portrait := range in.Portraits {
		if portrait == nil || !named[portrait.Name] {
			continue
		}
		if portrait.Use != picture.ForPortrait || portrait.Validate() != nil {
			return app.Fail(app.Conflict, "A portrait was damaged on its way, so nothing was imported. Pick the files again.")
		}
		if err := pictures.Store(tx, in.CampaignID, portrait); err != nil {
			return err
		}
	}
	return nil
}
