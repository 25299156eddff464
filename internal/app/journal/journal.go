// Package journal is a campaign's story: what the GM writes, loot, and each fight's place among them.
package journal

import (
	"context"
	"errors"

	"stagger/internal/app"
	"stagger/internal/custody"
	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/wiki"
)

// Kind is the sort of an entry.
type Kind string

// The kinds of entry.
const (
	KindEntry = Kind(db.KindEntry)
	KindLoot  = Kind(db.KindLoot)
	KindFight = Kind(db.KindFight)
)

// Entry is one item of a journal.
type Entry struct {
	ID, CampaignID int64
	Kind           Kind
	FightID        int64 // of loot or a fight
	At             rules.Moment
	Title, Body    string
	Shared, Binned bool
	Revision       int64
	Rounds         int // of a fight
}

func entryOf(row db.Entry) Entry {
	return Entry{
		ID: row.ID, CampaignID: row.CampaignID, Kind: Kind(row.Kind), FightID: row.FightID,
		At: rules.Moment(row.At), Title: row.Title, Body: row.Body,
		Shared: row.Shared, Binned: row.Binned, Revision: row.Revision, Rounds: row.Rounds,
	}
}

// Journal is a stretch of a campaign's story, for the GM.
type Journal struct {
	Window
	Campaign app.Campaign
	Now      rules.Moment
	Titles   wiki.Titles                 // of the pages that the entries link to
	Earnings map[int64][]custody.Earning // what has been awarded, by fight
	Deleted  int                         // how many entries can be restored
	InBin    bool                        // the entries are the deleted ones
	Gone     Entry                       // the one that was asked for, if that has been deleted
}

// Reading says which stretch of a journal the GM wants.
type Reading struct {
	Place
	EntryID int64 // the stretch that has, or had, this entry; it overrides the place
	InBin   bool
}

// Read reads a campaign's journal for the GM.
func Read(ctx context.Context, a *app.App, campaignID int64, reading Reading) (Journal, error) {
	return app.ReadCampaign(ctx, a, campaignID, func(tx *app.Tx, c app.Campaign) (Journal, error) {
		camp, err := tx.OpenFightOf(c, c.CampID)
		if err != nil {
			return Journal{}, err
		}
		j := Journal{Campaign: c, Now: rules.Moment(camp.State.Clock), InBin: reading.InBin}
		if err := j.readEntries(tx, reading); err != nil {
			return j, err
		}
		if err := j.readEarnings(tx); err != nil {
			return j, err
		}
		j.Deleted, err = tx.DB.CountEntries(db.Shelf{CampaignID: c.ID, Binned: true})
		if err != nil {
			return j, err
		}
		j.Titles, err = tx.Titles(c.ID, j.Bodies()...)
		return j, err
	})
}

func (j *Journal) readEntries(tx *app.Tx, reading Reading) error {
	shelf := db.Shelf{CampaignID: j.Campaign.ID, Binned: reading.InBin}
	wanted, err := findRow(tx, j.Campaign.ID, reading.EntryID)
	if errors.Is(err, db.ErrNotFound) {
		j.Window, err = readWindow(tx, shelf, reading.Place)
		return err
	} else if err != nil {
		return err
	}
	if wanted.Binned {
		j.Gone = entryOf(wanted)
	}
	j.Window, err = windowWith(tx, shelf, wanted)
	return err
}

func (j *Journal) readEarnings(tx *app.Tx) error {
	j.Earnings = map[int64][]custody.Earning{}
	for _, e := range j.Entries {
		if e.Kind != KindFight {
			continue
		}
		earnings, err := tx.DB.Awarded(e.FightID)
		if err != nil {
			return err
		}
		j.Earnings[e.FightID] = earnings
	}
	return nil
}

// Loot lists what a fight yielded.
func Loot(tx *app.Tx, fightID int64) (loot []Entry, err error) {
	rows, err := tx.DB.EntriesOf(fightID)
	for _, row := range rows {
		if row.Kind == db.KindLoot {
			loot = append(loot, entryOf(row))
		}
	}
	return loot, err
}
