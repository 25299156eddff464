// Package savedmaps puts an encounter's map by, with its terrain and picture, and uses it again in another.
package savedmaps

import (
	"context"
	"errors"
	"slices"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Most is how many one campaign can keep.
const Most = 500

// Names lists a campaign's saved maps.
func Names(ctx context.Context, a *app.App, campaignID int64) ([]string, error) {
	return app.Read(ctx, a, func(tx *app.Tx) ([]string, error) { return tx.DB.SavedMapNames(campaignID) })
}

// Save keeps a fight's map as it stands, without its tokens or what the fog has uncovered.
func Save(ctx context.Context, a *app.App, key app.IdempotencyKey, fightID int64, name string, replace bool) error {
	return a.WriteOnce(ctx, key, func(tx *app.Tx) error {
		name, err := app.ReadName(name)
		if err != nil {
			return err
		}
		f, err := tx.OpenFight(fightID)
		if err != nil {
			return err
		}
		names, err := tx.DB.SavedMapNames(f.CampaignID)
		taken := slices.ContainsFunc(names, func(other string) bool { return rules.SameName(other, name) })
		switch {
		case err != nil:
			return err
		case f.State.Map == nil:
			return app.Fail(app.Conflict, "This fight has no map.")
		case taken && !replace:
			return rules.Invalid("name", "a saved map has that name; choose another, or tick the box to replace it")
		case !taken && len(names) >= Most:
			return app.Fail(app.Conflict, "A campaign keeps at most %d saved maps. Delete one first.", Most)
		}
		saved := db.SavedMap{Name: name, Layout: f.State.Map}
		if f.State.Fog != nil {
			saved.Sight = &f.State.Fog.Sight
		}
		return tx.DB.SaveMap(f.CampaignID, saved)
	})
}

// Use replaces a fight's map with a saved one, as a step that can be undone.
func Use(ctx context.Context, a *app.App, form app.FightForm, name string) error {
	return a.ChangeFight(ctx, form, func(tx *app.Tx, f *app.StoredFight) error {
		saved, err := tx.DB.SavedMap(f.CampaignID, name)
		if errors.Is(err, db.ErrNotFound) {
			return app.Fail(app.Conflict, "No saved map is called “%.60s”. It may have been deleted.", name)
		} else if err != nil {
			return err
		}
		return tx.Play(f, referee.LoadMapCommand(saved.Name, saved.Layout, saved.Sight), nil)
	})
}

// Delete forgets a saved map of a fight's campaign. The encounters that have used it keep theirs.
func Delete(ctx context.Context, a *app.App, key app.IdempotencyKey, fightID int64, name string) error {
	return a.WriteOnce(ctx, key, func(tx *app.Tx) error {
		f, err := tx.OpenFight(fightID)
		if err != nil {
			return err
		}
		return tx.DB.DeleteSavedMap(f.CampaignID, name)
	})
}
