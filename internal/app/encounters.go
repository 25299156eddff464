package app

import (
	"context"
	"slices"

	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Encounter is a fight as a list shows it.
type Encounter = db.Fight

// Encounters lists a campaign's fights that are not in the bin, the newest first.
func (a *App) Encounters(ctx context.Context, campaignID int64) (list []Encounter, err error) {
	err = a.read(ctx, func(w *work) error { list, err = w.Fights(campaignID); return err })
	return slices.DeleteFunc(list, func(e Encounter) bool { return e.Camp || e.Binned }), err
}

// CreateEncounter makes an empty fight, and returns its id.
func (a *App) CreateEncounter(ctx context.Context, once Once, campaignID int64, title string) (int64, error) {
	return a.once(ctx, once, func(w *work) (int64, error) {
		c, err := w.campaign(campaignID)
		if err != nil {
			return 0, err
		}
		f, err := w.createFight(c, title, false)
		if err != nil {
			return 0, err
		}
		return f.ID, nil
	})
}

// createFight stores a fight whose history is one action: the empty start, which cannot be undone.
func (w *work) createFight(c Campaign, title string, camp bool) (*Fight, error) {
	title, err := readName(title)
	if err != nil {
		return nil, err
	}
	f := &Fight{Encounter: Encounter{CampaignID: c.ID, Title: title, Camp: camp}, Campaign: c, State: rules.NewFight(c.Rules)}
	if err := f.State.SetOptions(c.Options); err != nil {
		return nil, err
	}
	if camp {
		f.State.Camp, f.State.Round = true, 1
	}
	if err := w.AddFight(&f.Encounter); err != nil {
		return nil, err
	}
	start := referee.Result{Fight: f.State, Command: rules.Command{Do: "options", Args: f.State.Options}}
	if err := w.record(f, start); err != nil {
		return nil, err
	}
	return f, w.settle(f, f.State, byGM)
}

// changeEncounter stores what change does to a fight's row.
func (a *App) changeEncounter(ctx context.Context, id int64, change func(w *work, f *Fight) error) error {
	return a.write(ctx, func(w *work) error {
		f, err := w.openEncounter(id)
		if err != nil {
			return err
		}
		if err := change(w, f); err != nil {
			return err
		}
		return w.settle(f, f.State, aside)
	})
}

// RenameEncounter changes a fight's title.
func (a *App) RenameEncounter(ctx context.Context, id int64, title string) error {
	return a.changeEncounter(ctx, id, func(_ *work, f *Fight) (err error) {
		f.Title, err = readName(title)
		return err
	})
}

// PutOnTable makes a fight the one that the phones follow, or pauses it.
func (a *App) PutOnTable(ctx context.Context, id int64, on bool) error {
	return a.changeEncounter(ctx, id, func(w *work, f *Fight) error { return w.putOnTable(f, on) })
}

// ArchiveEncounter shelves a fight out of the way, or brings it back.
func (a *App) ArchiveEncounter(ctx context.Context, id int64, archived bool) error {
	return a.changeEncounter(ctx, id, func(w *work, f *Fight) error {
		if held := f.held(); archived && len(held) > 0 {
			return fail(Conflict, "“%s” still holds %s. End the fight, or move it to the bin.", f.Title, rules.Names(held))
		}
		f.Archived = archived
		return w.putOnTable(f, f.OnTable() && !archived)
	})
}

func (w *work) putOnTable(f *Fight, on bool) error {
	switch {
	case on:
		f.Campaign.OnTable, f.Archived = f.ID, false
	case f.OnTable():
		f.Campaign.OnTable = 0
	}
	return w.saveCampaign(f.Campaign)
}
