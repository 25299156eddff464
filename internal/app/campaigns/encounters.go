package campaigns

import (
	"context"
	"slices"

	"stagger/internal/app"
	"stagger/internal/rules"
)

// Encounters lists a campaign's fights that are not in the bin, the newest first.
func Encounters(ctx context.Context, a *app.App, campaignID int64) ([]app.Encounter, error) {
	list, err := app.Read(ctx, a, func(tx *app.Tx) ([]app.Encounter, error) { return tx.Encounters(campaignID) })
	return slices.DeleteFunc(list, func(e app.Encounter) bool { return e.Camp || e.Binned }), err
}

// CreateEncounter makes an empty fight, and returns its id.
func CreateEncounter(
	ctx context.Context, a *app.App, key app.IdempotencyKey, campaignID int64, title string,
) (int64, error) {
	return a.CreateOnce(ctx, key, func(tx *app.Tx) (int64, error) {
		c, err := tx.Campaign(campaignID)
		if err != nil {
			return 0, err
		}
		f, err := tx.CreateFight(c, title, false)
		if err != nil {
			return 0, err
		}
		return f.ID, nil
	})
}

// changeEncounter stores what change does to a fight's row.
func changeEncounter(
	ctx context.Context, a *app.App, id int64,
	change func(tx *app.Tx, f *app.StoredFight) error,
) error {
	return a.Write(ctx, func(tx *app.Tx) error {
		f, err := tx.OpenEncounter(id)
		if err != nil {
			return err
		}
		if err := change(tx, f); err != nil {
			return err
		}
		return tx.Settle(f, f.State, app.ByNobody)
	})
}

// RenameEncounter changes a fight's title.
func RenameEncounter(ctx context.Context, a *app.App, id int64, title string) error {
	return changeEncounter(ctx, a, id, func(_ *app.Tx, f *app.StoredFight) (err error) {
		f.Title, err = app.ReadName(title)
		return err
	})
}

// PutOnTable makes a fight the one that the phones follow, or pauses it.
func PutOnTable(ctx context.Context, a *app.App, id int64, on bool) error {
	return changeEncounter(ctx, a, id, func(tx *app.Tx, f *app.StoredFight) error { return tx.PutOnTable(f, on) })
}

// ArchiveEncounter shelves a fight out of the way, or brings it back.
func ArchiveEncounter(ctx context.Context, a *app.App, id int64, archived bool) error {
	return changeEncounter(ctx, a, id, func(tx *app.Tx, f *app.StoredFight) error {
		if held := f.ForCustody().Held(); archived && len(held) > 0 {
			return app.Fail(
				app.Conflict, "“%s” still holds %s. End the fight, or move it to the bin.", f.Title, rules.Names(held),
			)
		}
		f.Archived = archived
		return tx.PutOnTable(f, f.OnTable() && !archived)
	})
}
