package campaigns

import (
	"context"
	"slices"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/rules"
)

// Encounters lists a campaign's fights that are not in the bin, the newest first.
func Encounters(ctx context.Context, a *app.App, campaignID int64) ([]app.Encounter, error) {
	list, err := app.Read(ctx, a, func(tx *app.Tx) ([]app.Encounter, error) { return tx.Encounters(campaignID) })
	return slices.DeleteFunc(list, func(e app.Encounter) bool { return e.Camp || e.Binned }), err
}

// Shelves are a leaf of a campaign's current encounters, and one of its archived ones.
type Shelves struct {
	Current, Archived app.Paged[app.ListedEncounter]
	ArchivedCount     int
}

const encounterLeaf = 25

// ReadShelves reads the leaves with these numbers.
func ReadShelves(ctx context.Context, a *app.App, c app.Campaign, current, archived int) (Shelves, error) {
	return app.Read(ctx, a, func(tx *app.Tx) (s Shelves, err error) {
		s.Current, err = readShelf(tx, c, false, current)
		if err != nil {
			return s, err
		}
		s.Archived, err = readShelf(tx, c, true, archived)
		if err != nil {
			return s, err
		}
		s.ArchivedCount, err = tx.DB.CountArchived(c.ID)
		return s, err
	})
}

func readShelf(tx *app.Tx, c app.Campaign, archived bool, number int) (app.Paged[app.ListedEncounter], error) {
	leaf := app.LeafAt(number, encounterLeaf)
	rows, err := tx.DB.ListFights(c.ID, c.OnTable, archived, leaf.Range())
	return app.PagedEncounters(leaf, rows), err
}

// CreateEncounter makes an empty fight, and returns its id.
func CreateEncounter(
	ctx context.Context, a *app.App, key app.IdempotencyKey, campaignID int64, title string,
) (int64, error) {
	return CreateEncounterAt(ctx, a, key, campaignID, 0, title)
}

// CreateEncounterAt is CreateEncounter with the id of a page for its place, or 0.
func CreateEncounterAt(
	ctx context.Context, a *app.App, key app.IdempotencyKey, campaignID, placeID int64, title string,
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
		if placeID == 0 {
			return f.ID, tx.DB.IndexEncounter(f.ID)
		}
		if _, err := tx.DB.Page(c.ID, placeID); err != nil {
			return 0, err
		}
		return f.ID, tx.DB.SaveRoom(f.ID, db.Room{PlaceID: placeID})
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
		if err := tx.Settle(f, f.State, app.ByNobody); err != nil {
			return err
		}
		return tx.DB.IndexEncounter(f.ID)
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
