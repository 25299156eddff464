package campaigns

import (
	"context"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Binned is one thing in the bin: a whole campaign, or one of a campaign's encounters or pages.
type Binned struct {
	CampaignID, EncounterID, PageID int64
	Campaign, Title                 string
}

const binLeaf = 50

// Bin lists a leaf of what has been deleted.
func Bin(ctx context.Context, a *app.App, number int) (app.Paged[Binned], error) {
	leaf := app.LeafAt(number, binLeaf)
	rows, err := app.Read(ctx, a, func(tx *app.Tx) ([]db.Binned, error) { return tx.DB.Bin(leaf.Range()) })
	return app.PagedOf(leaf, rows, func(row db.Binned) Binned {
		item := Binned{CampaignID: row.CampaignID, Campaign: row.Campaign, Title: row.Title}
		if row.Kind == db.PageItem {
			item.PageID = row.ID
		} else {
			item.EncounterID = row.ID
		}
		return item
	}), err
}

// BinCampaign moves a campaign into the bin, or out of it.
func BinCampaign(ctx context.Context, a *app.App, id int64, binned bool) error {
	return a.Write(ctx, func(tx *app.Tx) error {
		c, err := tx.CampaignEvenIfBinned(id)
		if err != nil {
			return err
		}
		c.Binned = binned
		return tx.SaveCampaign(c)
	})
}

// BinEncounter moves a fight into the bin, or out of it, and returns its campaign's id. An open fight
// in the bin lets its characters go as they were before it. What an ended one did to them stands.
func BinEncounter(ctx context.Context, a *app.App, id int64, binned bool) (campaignID int64, err error) {
	err = a.Write(ctx, func(tx *app.Tx) error {
		f, err := tx.OpenFightEvenIfBinned(id)
		if err != nil {
			return err
		}
		if f.Camp {
			return app.Fail(app.Conflict, "The party goes to the bin only with its campaign.")
		}
		restored := f.Binned && !binned
		if restored {
			if err := untieOutdated(tx, f); err != nil {
				return err
			}
		}
		campaignID, f.Binned = f.CampaignID, binned
		if err := tx.PutOnTable(f, f.OnTable() && !binned); err != nil {
			return err
		}
		if err := tx.Settle(f, f.State, app.ByNobody); err != nil || !restored {
			return err
		}
		return tx.TakeOptions(f) // they may have changed while it was in the bin
	})
	return campaignID, err
}

// untieOutdated readies an open fight to leave the bin. A character who has since changed or joined another fight
// is taken out of it. If the fight has begun, she stays as an ordinary combatant instead.
func untieOutdated(tx *app.Tx, f *app.StoredFight) error {
	_, party, err := tx.Party(f.Campaign)
	if err != nil || f.State.Ended {
		return err
	}
	outdated := party.Outdated(f.ForCustody())
	if outdated == nil {
		return nil
	}
	if err := tx.Run(f, referee.UntieCommand(outdated...), nil); err != nil || f.State.Round > 0 {
		return err
	}
	return tx.Run(f, referee.StandingCommand(rules.Removed, outdated...), nil)
}

// PurgeCampaign deletes a campaign in the bin for good.
func PurgeCampaign(ctx context.Context, a *app.App, id int64) error {
	return a.Write(ctx, func(tx *app.Tx) error {
		c, err := tx.DB.Campaign(id)
		if err != nil {
			return err
		}
		if !c.Binned {
			return app.ErrNotBinned
		}
		return tx.DB.DeleteCampaign(id)
	})
}

// PurgeEncounter deletes a fight in the bin for good.
func PurgeEncounter(ctx context.Context, a *app.App, id int64) error {
	return a.Write(ctx, func(tx *app.Tx) error {
		f, err := tx.DB.Fight(id)
		if err != nil {
			return err
		}
		if !f.Binned {
			return app.ErrNotBinned
		}
		return tx.DB.DeleteFight(id)
	})
}
