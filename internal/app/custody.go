package app

import (
	"errors"

	"stagger/internal/custody"
	"stagger/internal/db"
	"stagger/internal/rules"
)

// Party opens a campaign's camp, and reads who is away from it.
func (tx *Tx) Party(c Campaign) (camp *StoredFight, party custody.Party, err error) {
	camp, err = tx.OpenFightOf(c, c.CampID)
	if err != nil {
		return nil, party, err
	}
	holds, err := tx.DB.Holds(c.ID)
	return camp, custody.Party{Camp: camp.State, Holds: holds}, err
}

// A handover is what a change to a fight means for the party, with the rows that it was worked out from.
type handover struct {
	custody.Changes
	camp    *StoredFight // nil if the party is not affected
	written *db.Ending   // what the fight had written into the camp, or nil
}

// planHandover reads what the rules of custody need, and asks them. It stores nothing.
func (tx *Tx) planHandover(f *Fight, before *rules.Fight) (h handover, err error) {
	holds, err := tx.DB.Holds(f.CampaignID)
	switch {
	case err != nil:
		return h, err
	case f.Camp:
		return h, custody.Party{Camp: before, Holds: holds}.CheckCamp(f.State)
	case !before.Ended && !f.State.Ended && f.ForCustody().Matches(holds):
		return h, nil
	}
	h.camp, err = tx.OpenFightOf(f.Campaign, f.Campaign.CampID)
	if err != nil {
		return h, err
	}
	var written *custody.Ending
	row, err := tx.DB.Ending(f.ID)
	if err == nil {
		h.written, written = &row, &row.Ending
	} else if !errors.Is(err, db.ErrNotFound) {
		return h, err
	}
	h.Changes, err = custody.Settle(custody.Party{Camp: h.camp.State, Holds: holds}, f.ForCustody(), written)
	return h, err
}

// PartyObstacle says why the party could not take a fight's coming to another state, or returns "".
func (tx *Tx) PartyObstacle(present Fight, state *rules.Fight) (string, error) {
	next := present
	next.State = state
	_, err := tx.planHandover(&next, present.State)
	if conflict, ok := errors.AsType[custody.Conflict](err); ok {
		return conflict.Error(), nil
	}
	return "", err
}

// settleCustody stores what a change to a fight means for the party, or fails if a character would be overwritten.
func (tx *Tx) settleCustody(f *StoredFight, before *rules.Fight) error {
	h, err := tx.planHandover(&f.Fight, before)
	if err != nil || h.camp == nil {
		return err
	}
	if h.Ending != nil && h.written == nil {
		if err := tx.DB.MarkFight(f.CampaignID, f.ID, int64(h.camp.State.Clock), f.OnTable()); err != nil {
			return err
		}
	}
	if err := tx.stepCamp(h); err != nil {
		return err
	}
	if err := tx.storeEnding(f, h); err != nil {
		return err
	}
	if err := tx.DB.SetHolds(f.CampaignID, f.ID, h.Holds); err != nil {
		return err
	}
	f.Archived = f.Archived && h.Holds == nil
	if h.CampSteps != nil {
		return tx.Store(h.camp, ByGM)
	}
	return tx.Store(h.camp, ByNobody) // its screen shows who is away
}

func (tx *Tx) stepCamp(h handover) error {
	reopened := h.Ending == nil && h.written != nil
	if reopened && h.written.CampActionID == h.camp.HeadID {
		// Nothing has happened since the fight ended, so the camp's history need not remember that it did.
		return tx.MoveHead(h.camp, h.camp.Head.ParentID)
	}
	for _, result := range h.CampSteps {
		if err := tx.Record(h.camp, result); err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) storeEnding(f *StoredFight, h handover) error {
	if h.Ending == nil {
		return tx.DB.DeleteEnding(f.ID)
	}
	row := db.Ending{Ending: *h.Ending, CampaignID: f.CampaignID, FightID: f.ID, Title: f.Title}
	switch {
	case h.written == nil && h.CampSteps != nil:
		row.CampActionID = h.camp.HeadID
	case h.written != nil && h.CampSteps == nil:
		row.CampActionID = h.written.CampActionID
	}
	return tx.DB.SaveEnding(row)
}
