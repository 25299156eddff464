package app

import (
	"errors"
	"slices"

	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// settleEnding makes the camp hold exactly what a fight has come to: its characters and its seconds if it has
// ended, and nothing if it is open. Only what differs is taken back, so a correction is not refused for
// a character whom it leaves alone.
func (w *work) settleEnding(f *Fight, p Party) error {
	e, err := w.Ending(f.ID)
	first := errors.Is(err, db.ErrNotFound)
	switch {
	case err != nil && !first:
		return err
	case first && !f.State.Ended:
		return nil
	case !f.State.Ended:
		if err := w.takeBack(f, p, &e, e.Returns, e.Seconds); err != nil {
			return err
		}
		return w.DeleteEnding(f.ID)
	case first:
		if err := w.MarkFight(f.Encounter, int64(p.Camp.State.Clock), f.OnTable()); err != nil {
			return err
		}
	}

	owed, stale := f.tied(), e.Returns
	e.Returns = nil
	owed = slices.DeleteFunc(owed, func(m rules.Member) bool {
		i := slices.IndexFunc(stale, func(r db.Return) bool { return r.Tie == m.Who().Tie && r.Sent == f.State.Fingerprint(m) })
		if i >= 0 {
			e.Returns = append(e.Returns, stale[i])
			stale = slices.Delete(stale, i, i+1)
		}
		return i >= 0
	})
	if len(stale) > 0 {
		e.CampActionID = 0
		if err := w.takeBack(f, p, &e, stale, 0); err != nil {
			return err
		}
	}
	if len(owed) > 0 || e.Seconds != f.State.Clock {
		if err := w.writeBack(f, p, &e, owed); err != nil {
			return err
		}
		if e.CampActionID = 0; first {
			e.CampActionID = p.Camp.HeadID
		}
	}
	e.CampaignID, e.FightID, e.Title, e.Awarded, e.Earnings = f.CampaignID, f.ID, f.Title, f.State.Awarded, earnings(f.State)
	return w.SaveEnding(e)
}

func earnings(f *rules.Fight) (list []db.Earning) {
	for _, e := range referee.Ledger(f) {
		if e.InParty() {
			list = append(list, db.Earning{Character: e.Tie.Character, Name: e.Name, Points: e.Points, Working: e.Working, Bonuses: e.Bonuses})
		}
	}
	return list
}

func (w *work) writeBack(f *Fight, p Party, e *db.Ending, members []rules.Member) error {
	if err := p.release(f, members); err != nil {
		return err
	}
	before := p.Camp.State
	travellers := make([]referee.Traveller, len(members))
	for i, m := range members {
		// The count makes even a fight without a scratch a change, so an earlier one cannot be reopened beneath it.
		back := m.Clone()
		back.Who().Fights++
		travellers[i] = referee.Traveller{Character: m.Who().Tie.Character, State: referee.Pack(f.State, back)}
	}
	args := rules.Values{"fight": rules.Text(f.Title), "characters": rules.Encode(travellers), "seconds": rules.Int(f.State.Clock - e.Seconds)}
	if err := w.run(p.Camp, referee.Return, args); err != nil {
		return err
	}
	e.Seconds = f.State.Clock
	for _, m := range members {
		tie, after := m.Who().Tie, p.Camp.State
		e.Returns = append(e.Returns, db.Return{
			Tie: tie, Before: referee.Pack(before, before.Member(tie.Character)),
			Sent: f.State.Fingerprint(m), After: after.Fingerprint(after.Member(tie.Character)),
		})
	}
	return nil
}

func (w *work) takeBack(f *Fight, p Party, e *db.Ending, returns []db.Return, seconds int) error {
	travellers := make([]referee.Traveller, len(returns))
	for i, r := range returns {
		if why := p.obstacle(f, rules.Tie{Character: r.Character, Was: r.After}, nameOf(p, e, r.Character)); why != "" {
			return fail(Conflict, "What this fight did to the party cannot be changed, since %s.", why)
		}
		travellers[i] = referee.Traveller{Character: r.Character, State: r.Before}
	}
	switch {
	case e.CampActionID == p.Camp.HeadID:
		// Nothing has happened since, so the camp's history need not remember the ending at all.
		return w.moveHead(p.Camp, p.Camp.Head.ParentID)
	case len(returns) == 0 && seconds == 0:
		return nil
	}
	result, err := referee.Run(p.Camp.State, rules.Command{Do: referee.Return, Args: rules.Values{
		"fight": rules.Text(f.Title), "characters": rules.Encode(travellers), "seconds": rules.Int(-seconds), "undone": rules.Bool(true),
	}}, nil)
	if err != nil {
		return err
	}
	result.Label = "Taken back: " + f.Title
	return w.record(p.Camp, result)
}

// nameOf finds a character's name, even if it has left the party.
func nameOf(p Party, e *db.Ending, character rules.ID) string {
	if m := p.Camp.State.Member(character); m != nil {
		return m.Who().Name
	}
	if i := slices.IndexFunc(e.Earnings, func(e db.Earning) bool { return e.Character == character }); i >= 0 {
		return e.Earnings[i].Name
	}
	return "one of its characters"
}
