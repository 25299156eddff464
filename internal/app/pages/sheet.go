package pages

import (
	"context"
	"math"

	"stagger/internal/app"
	"stagger/internal/app/bestiary"
	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// SaveSheet gives a page a sheet, with the fields that the bestiary's have.
func SaveSheet(ctx context.Context, a *app.App, form Form, values rules.Values) error {
	return change(ctx, a, form, func(_ *app.Tx, c app.Campaign, p *db.Page) (err error) {
		if p.Revision != form.Revision {
			return app.Fail(app.Stale, "This page changed in another tab, so nothing was saved. Save again to use this sheet.")
		}
		p.Sheet, err = bestiary.Kind.ReadSheet(c.Rules, values)
		return err
	})
}

// RemoveSheet takes a page's sheet away.
func RemoveSheet(ctx context.Context, a *app.App, form Form) error {
	return change(ctx, a, form, func(_ *app.Tx, _ app.Campaign, p *db.Page) error {
		p.Sheet = nil
		return nil
	})
}

// Join adds a copy of a page's sheet to one side of an encounter. Any dice for its hit points are the server's.
func Join(ctx context.Context, a *app.App, form Form, fightID int64, side string) error {
	// The form shows nothing of the fight, so no change to that makes it stale.
	asItStands := app.FightForm{Key: form.Key, FightID: fightID, Revision: math.MaxInt64}
	return a.ChangeFight(ctx, asItStands, func(tx *app.Tx, f *app.StoredFight) error {
		if f.Camp || f.CampaignID != form.CampaignID {
			return db.ErrNotFound
		}
		p, err := tx.DB.Page(f.CampaignID, form.ID)
		if err != nil {
			return err
		}
		if len(p.Sheet) == 0 {
			return app.Fail(app.Conflict, "“%s” has no sheet.", p.Title)
		}
		dice, err := tx.TableDice(f)
		if err != nil {
			return err
		}
		dice.RollAll()
		return tx.Play(f, referee.AddCommand(p.Sheet, referee.Adding{Side: side}), dice)
	})
}
