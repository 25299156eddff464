package app

import (
	"context"
	"slices"
)

// Binned is one thing in the bin: a whole campaign, or one of a campaign's encounters.
type Binned struct {
	Campaign  Campaign
	Encounter *Encounter
}

// Bin lists what has been deleted.
func (a *App) Bin(ctx context.Context) (bin []Binned, err error) {
	err = a.read(ctx, func(w *work) error {
		campaigns, err := w.campaigns()
		for _, c := range campaigns {
			if c.Binned {
				bin = append(bin, Binned{Campaign: c})
				continue
			}
			fights, err := w.Fights(c.ID)
			if err != nil {
				return err
			}
			for _, e := range slices.DeleteFunc(fights, func(e Encounter) bool { return !e.Binned }) {
				bin = append(bin, Binned{c, &e})
			}
		}
		return err
	})
	return bin, err
}

// BinCampaign moves a campaign into the bin, or out of it.
func (a *App) BinCampaign(ctx context.Context, id int64, binned bool) error {
	return a.write(ctx, func(w *work) error {
		c, err := w.withRules(w.Campaign(id))
		if err != nil {
			return err
		}
		c.Binned = binned
		return w.saveCampaign(c)
	})
}

// BinEncounter moves a fight into the bin, or out of it, and returns its campaign's id. An open fight
// in the bin lets its characters go as they were before it. What an ended one did to them stands.
func (a *App) BinEncounter(ctx context.Context, id int64, binned bool) (campaignID int64, err error) {
	err = a.write(ctx, func(w *work) error {
		f, err := w.openAnywhere(id)
		if err != nil {
			return err
		}
		if f.Camp {
			return fail(Conflict, "The party goes to the bin only with its campaign.")
		}
		restored := f.Binned && !binned
		if restored {
			if err := w.untieOutdated(f); err != nil {
				return err
			}
		}
		campaignID, f.Binned = f.CampaignID, binned
		if err := w.putOnTable(f, f.OnTable() && !binned); err != nil {
			return err
		}
		if err := w.settle(f, f.State, aside); err != nil || !restored {
			return err
		}
		return w.takeOptions(f) // they may have changed while it was in the bin
	})
	return campaignID, err
}

var errNotBinned = fail(Conflict, "Only what is in the bin can be deleted for good.")

// PurgeCampaign deletes a campaign in the bin for good.
func (a *App) PurgeCampaign(ctx context.Context, id int64) error {
	return a.write(ctx, func(w *work) error {
		c, err := w.Campaign(id)
		if err != nil {
			return err
		}
		if !c.Binned {
			return errNotBinned
		}
		return w.DeleteCampaign(id)
	})
}

// PurgeEncounter deletes a fight in the bin for good.
func (a *App) PurgeEncounter(ctx context.Context, id int64) error {
	return a.write(ctx, func(w *work) error {
		f, err := w.Fight(id)
		if err != nil {
			return err
		}
		if !f.Binned {
			return errNotBinned
		}
		return w.DeleteFight(id)
	})
}
