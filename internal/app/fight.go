package app

import (
	"context"
	"slices"

	"stagger/internal/db"
	"stagger/internal/playerview"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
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

// moveHead makes an action the present one. Nothing is stored until settle.
func (w *work) moveHead(f *Fight, actionID int64) (err error) {
	if f.Head, err = w.Action(actionID); err != nil {
		return err
	}
	f.HeadID = actionID
	f.State, err = w.stateAfter(f.Campaign.Rules, f.Head)
	return err
}

// record adds an action after the head, and makes it the head.
func (w *work) record(f *Fight, result referee.Result) error {
	return w.recordUndoingTo(f, result, f.HeadID)
}

func (w *work) recordUndoingTo(f *Fight, result referee.Result, undoID int64) (err error) {
	action := Action{
		FightID: f.ID, ParentID: f.HeadID, UndoID: undoID, ToldID: f.Head.ToldID, MapID: f.Head.MapID,
		Label: result.Label, Command: result.Command, Lines: result.Lines,
		Told: slices.ContainsFunc(result.Lines, func(line rules.Line) bool { return line.Public != "" }),
	}
	if f.Head.Told {
		action.ToldID = f.HeadID
	}
	if board := result.Fight.Map; board == nil {
		action.MapID = 0
	} else if board != f.State.Map {
		if action.MapID, err = w.AddMap(f.ID, board); err != nil {
			return err
		}
	}
	if err := w.AddAction(&action, result.Fight); err != nil {
		return err
	}
	f.Head, f.HeadID, f.State = action, action.ID, result.Fight
	return nil
}

// run records a command that asks for no rolls.
func (w *work) run(f *Fight, do string, args rules.Values) error {
	result, err := referee.Run(f.State, rules.Command{Do: do, Args: args}, nil)
	if err != nil {
		return err
	}
	return w.record(f, result)
}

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
