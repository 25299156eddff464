// Package journal is a campaign's story: what the GM writes, loot, and each fight's place among them.
package journal

import (
	"context"

	"stagger/internal/app"
	"stagger/internal/app/party"
	"stagger/internal/custody"
	"stagger/internal/db"
	"stagger/internal/rules"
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

// Journal is a campaign's story, in game-time order.
type Journal struct {
	Campaign app.Campaign
	Now      rules.Moment
	Entries  []Entry
	Deleted  []Entry
	Earnings map[int64][]custody.Earning // what has been awarded, by fight
}

// Read reads a campaign's journal for the GM.
func Read(ctx context.Context, a *app.App, campaignID int64) (Journal, error) {
	return app.ReadCampaign(ctx, a, campaignID, func(tx *app.Tx, c app.Campaign) (Journal, error) {
		roster, err := party.OpenRoster(tx, c)
		if err != nil {
			return Journal{}, err
		}
		return Open(tx, roster)
	})
}

// Open reads the journal of a roster's campaign.
func Open(tx *app.Tx, roster party.Roster) (Journal, error) {
	camp := roster.Camp
	j := Journal{Campaign: camp.Campaign, Now: rules.Moment(camp.State.Clock), Earnings: map[int64][]custody.Earning{}}
	for _, fight := range roster.Ledger {
		if fight.Awarded {
			j.Earnings[fight.FightID] = fight.Earnings
		}
	}
	rows, err := tx.DB.Journal(camp.CampaignID)
	for _, row := range rows {
		if row.Binned {
			j.Deleted = append(j.Deleted, entryOf(row))
		} else {
			j.Entries = append(j.Entries, entryOf(row))
		}
	}
	return j, err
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
