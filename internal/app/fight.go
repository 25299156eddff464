package app

import (
	"context"

	"stagger/internal/custody"
	"stagger/internal/db"
	"stagger/internal/rules"
)

// Encounter is a fight as a list shows it, without its state.
type Encounter struct {
	ID, CampaignID         int64
	Title                  string
	Camp, Archived, Binned bool
	Revision               int64 // rises with every change, Undo included
	Round                  int
	Ended                  bool
}

func encounterOf(row db.Fight) Encounter {
	return Encounter{
		ID: row.ID, CampaignID: row.CampaignID, Title: row.Title,
		Camp: row.Camp, Archived: row.Archived, Binned: row.Binned,
		Revision: row.Revision, Round: row.Round, Ended: row.Ended,
	}
}

// Fight is an encounter or the camp as it stands now. This much of it may go to a view.
type Fight struct {
	Encounter
	Campaign Campaign
	HeadID   int64        // the action that it stands after
	State    *rules.Fight // shared: never changed in place
}

// OnTable reports whether the phones are following this fight.
func (f *Fight) OnTable() bool { return f.Campaign.OnTable == f.ID }

// Shown reports whether the phones show this fight, or this party between fights.
func (f *Fight) Shown() bool { return f.OnTable() || (f.Camp && f.Campaign.OnTable == 0) }

// ForCustody is the fight as the rules of custody take it.
func (f *Fight) ForCustody() custody.Fight {
	return custody.Fight{ID: f.ID, Title: f.Title, Binned: f.Binned, State: f.State}
}

// StoredFight is a Fight with the rows that a use case needs to change it.
type StoredFight struct {
	Fight
	Head    db.Action
	Pending *db.Pending // the action that is waiting for an answer, or nil

	gmRevision int64    // that of the GM's latest change
	lastID     rules.ID // see LastUsedID
}

// LastUsedID is the highest id that a combatant has had here, even one that was undone. No newcomer gets it again.
func (f *StoredFight) LastUsedID() rules.ID { return max(f.lastID, f.State.LastID) }

func (f *StoredFight) row() db.Fight {
	return db.Fight{
		ID: f.ID, CampaignID: f.CampaignID, Title: f.Title, Camp: f.Camp, Archived: f.Archived, Binned: f.Binned,
		HeadID: f.HeadID, Revision: f.Revision, GMRevision: f.gmRevision, Pending: f.Pending, LastID: f.LastUsedID(),
	}
}

// Encounters lists all of a campaign's fights, with its camp and those in the bin, the newest first.
func (tx *Tx) Encounters(campaignID int64) ([]Encounter, error) {
	rows, err := tx.DB.Fights(campaignID)
	encounters := make([]Encounter, len(rows))
	for i, row := range rows {
		encounters[i] = encounterOf(row)
	}
	return encounters, err
}

// Fight returns a fight as it stands now.
func (a *App) Fight(ctx context.Context, id int64) (*Fight, error) {
	return ReadFight(ctx, a, id, func(_ *Tx, f *StoredFight) (*Fight, error) { return &f.Fight, nil })
}

// ReadFight is Read for work that starts from one fight.
func ReadFight[T any](ctx context.Context, a *App, id int64, work func(tx *Tx, f *StoredFight) (T, error)) (T, error) {
	return Read(ctx, a, func(tx *Tx) (none T, err error) {
		f, err := tx.OpenFight(id)
		if err != nil {
			return none, err
		}
		return work(tx, f)
	})
}

// OpenFight finds a fight that is not in the bin.
func (tx *Tx) OpenFight(id int64) (*StoredFight, error) {
	f, err := tx.OpenFightEvenIfBinned(id)
	if err == nil && f.Binned {
		return nil, Fail(NotFound, "“%s” is in the bin. Restore it to open it.", f.Title)
	}
	return f, err
}

// ErrNotAnEncounter is for what cannot be done to the camp.
var ErrNotAnEncounter = Fail(Conflict, "That is the party's own page, and not an encounter.")

// OpenEncounter is OpenFight for what cannot be done to the camp.
func (tx *Tx) OpenEncounter(id int64) (*StoredFight, error) {
	f, err := tx.OpenFight(id)
	if err == nil && f.Camp {
		return nil, ErrNotAnEncounter
	}
	return f, err
}

// OpenFightEvenIfBinned finds any fight of a campaign that is not in the bin.
func (tx *Tx) OpenFightEvenIfBinned(id int64) (*StoredFight, error) {
	row, err := tx.DB.Fight(id)
	if err != nil {
		return nil, err
	}
	c, err := tx.Campaign(row.CampaignID)
	if err != nil {
		return nil, err
	}
	return tx.openRow(c, row)
}

// OpenFightOf opens a fight of a campaign that is already at hand, perhaps with changes not yet stored.
func (tx *Tx) OpenFightOf(c Campaign, id int64) (*StoredFight, error) {
	row, err := tx.DB.Fight(id)
	if err != nil {
		return nil, err
	}
	return tx.openRow(c, row)
}

func (tx *Tx) openRow(c Campaign, row db.Fight) (*StoredFight, error) {
	f := &StoredFight{
		Fight:   Fight{Encounter: encounterOf(row), Campaign: c, HeadID: row.HeadID},
		Pending: row.Pending, gmRevision: row.GMRevision, lastID: row.LastID,
	}
	cached, ok := tx.App.states.of(c.ID).Get(row.HeadID)
	if !ok {
		return f, tx.MoveHead(f, row.HeadID)
	}
	f.Head, f.State = cached.action, cached.state
	f.Head.RedoID = row.RedoID
	return f, nil
}
