package app

import (
	"context"

	"stagger/internal/db"
	"stagger/internal/rules"
)

// Action is one entry of a fight's history.
type Action = db.Action

// Fight is a fight as it stands now.
type Fight struct {
	Encounter
	Campaign Campaign
	Head     Action
	State    *rules.Fight // shared: never changed in place
}

// OnTable reports whether the phones are following this fight.
func (f *Fight) OnTable() bool { return f.Campaign.OnTable == f.ID }

// Shown reports whether the phones show this fight, or this party between fights.
func (f *Fight) Shown() bool { return f.OnTable() || (f.Camp && f.Campaign.OnTable == 0) }

// Fight returns a fight as it stands now.
func (a *App) Fight(ctx context.Context, id int64) (f *Fight, err error) {
	err = a.read(ctx, func(w *work) error { f, err = w.open(id); return err })
	return f, err
}

// open finds a fight that is not in the bin.
func (w *work) open(id int64) (*Fight, error) {
	f, err := w.openAnywhere(id)
	if err == nil && f.Binned {
		return nil, fail(NotFound, "“%s” is in the bin. Restore it to open it.", f.Title)
	}
	return f, err
}

var errNotAnEncounter = fail(Conflict, "That is the party's own page, and not an encounter.")

// openEncounter is open for what cannot be done to the camp.
func (w *work) openEncounter(id int64) (*Fight, error) {
	f, err := w.open(id)
	if err == nil && f.Camp {
		return nil, errNotAnEncounter
	}
	return f, err
}

func (w *work) openAnywhere(id int64) (*Fight, error) {
	row, err := w.Fight(id)
	if err != nil {
		return nil, err
	}
	c, err := w.campaign(row.CampaignID)
	if err != nil {
		return nil, err
	}
	return w.openRow(c, row)
}

func (w *work) openRow(c Campaign, row Encounter) (*Fight, error) {
	f := &Fight{Encounter: row, Campaign: c}
	if kept, ok := w.app.states.get(row.HeadID); ok {
		f.Head, f.State = kept.action, kept.state
		f.Head.RedoID = row.RedoID
		return f, nil
	}
	return f, w.moveHead(f, row.HeadID)
}
