package app

import (
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Author is who made a change, which decides whose forms it makes stale.
type Author int

// The authors.
const (
	ByGM     Author = iota // forms drawn before it are stale
	ByPlayer               // the GM's forms stay good
	ByNobody               // the fight's title or shelf changed, and not its story, so all forms stay good
)

// Settle stores a fight that has gone from before to its present state, with all that follows from that.
// Every change to a fight ends here.
func (tx *Tx) Settle(f *StoredFight, before *rules.Fight, by Author) error {
	if err := tx.settleGuests(f, before); err != nil {
		return err
	}
	if err := tx.settleCustody(f, before); err != nil {
		return err
	}
	if err := tx.settleTable(f, before, by); err != nil {
		return err
	}
	if err := tx.Store(f, by); err != nil {
		return err
	}
	if err := tx.settleIndex(f, before); err != nil || !f.optionsChanged(before) {
		return err
	}
	return tx.adoptOptions(f)
}

// Store saves a fight's row and wakes its streams. It is only for a change that Settle would have nothing to add to.
func (tx *Tx) Store(f *StoredFight, by Author) error {
	f.Revision++
	if by == ByGM {
		f.gmRevision = f.Revision
	}
	tx.cacheState(f.CampaignID, f.Head, f.State)
	tx.Wake(f.CampaignID)
	return tx.DB.SaveFight(f.row())
}

// PutOnTable makes a fight the one that the phones follow, or takes it off them.
func (tx *Tx) PutOnTable(f *StoredFight, on bool) error {
	switch {
	case on:
		f.Campaign.OnTable, f.Archived = f.ID, false
	case f.OnTable():
		f.Campaign.OnTable = 0
	}
	return tx.SaveCampaign(f.Campaign)
}

// settleTable moves the phones along with the GM: to a fight that begins, and off an ended one once the camp is in use.
func (tx *Tx) settleTable(f *StoredFight, before *rules.Fight, by Author) error {
	if before.Round == 0 && f.State.Round > 0 {
		return tx.PutOnTable(f, true)
	}
	onlyOptions := f.Head.Command.Do == referee.DoOptions && f.Pending == nil
	if !f.Camp || by != ByGM || f.Campaign.OnTable == 0 || onlyOptions {
		return nil
	}
	shown, err := tx.DB.Fight(f.Campaign.OnTable)
	if err != nil || !shown.Ended {
		return err
	}
	f.Campaign.OnTable = 0
	if err := tx.SaveCampaign(f.Campaign); err != nil {
		return err
	}
	shown.Revision++
	return tx.DB.SaveFight(shown)
}
