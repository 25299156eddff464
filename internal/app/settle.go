package app

import (
	"stagger/internal/playerview"
	"stagger/internal/rules"
)

// An author is who made a change, which decides whose forms it makes stale.
type author int

const (
	byGM     author = iota // forms drawn before it are stale
	byPlayer               // the GM's forms stay good
	aside                  // a change to the fight's title or shelf, not to its story
)

// settle stores a fight's row, and all else that follows from its state having been before and now being f.State.
// Every change to a fight ends here.
func (w *work) settle(f *Fight, before *rules.Fight, by author) error {
	if err := w.settleParty(f, before, by); err != nil {
		return err
	}
	if before.Round == 0 && f.State.Round > 0 {
		if err := w.putOnTable(f, true); err != nil {
			return err
		}
	}
	if err := w.followRenames(f, before); err != nil {
		return err
	}
	return w.store(f, by)
}

func (w *work) store(f *Fight, by author) error {
	if f.Revision++; by == byGM {
		f.GMRevision = f.Revision
	}
	w.keepState(f.Head, f.State)
	w.wake(f.CampaignID)
	return w.SaveFight(f.Encounter)
}

// followRenames lets a phone keep a character whose name has changed.
func (w *work) followRenames(f *Fight, before *rules.Fight) error {
	for _, m := range before.Members {
		old := m.Who()
		if !old.Player {
			continue
		}
		now := f.State.Member(old.ID)
		if now == nil || (now.Who().Name == old.Name && now.Who().Alias == old.Alias) {
			continue
		}
		if from, to := playerview.Key(old), playerview.Key(now.Who()); from != "" && to != "" {
			if err := w.RenameClaim(f.CampaignID, from, to); err != nil {
				return err
			}
		}
	}
	return nil
}
