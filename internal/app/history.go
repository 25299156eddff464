package app

import (
	"slices"

	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// WholeLog is the limit that leaves out nothing.
const WholeLog = -1

// Log lists an action and those that led up to it, the newest first, without the fight's empty start.
func (tx *Tx) Log(lastID int64, limit int) ([]db.Action, error) {
	story, err := tx.DB.Story(lastID, limit)
	return slices.DeleteFunc(story, func(a db.Action) bool { return a.ParentID == 0 }), err
}

// MoveHead makes an action the present one. Nothing is stored until Settle.
func (tx *Tx) MoveHead(f *StoredFight, actionID int64) error {
	head, err := tx.DB.Action(actionID)
	if err != nil {
		return err
	}
	state, err := tx.StateAfter(f.Campaign, head)
	if err != nil {
		return err
	}
	if f.State != nil {
		f.lastID = f.LastUsedID()
	}
	f.Head, f.HeadID, f.State = head, head.ID, state
	return nil
}

// Record adds an action after the head, and makes it the head.
func (tx *Tx) Record(f *StoredFight, result referee.Result) error {
	return tx.RecordUndoingTo(f, result, f.HeadID)
}

// RecordUndoingTo is Record for the last of several actions. One Undo takes back all that came after undoID.
func (tx *Tx) RecordUndoingTo(f *StoredFight, result referee.Result, undoID int64) (err error) {
	action := db.Action{
		FightID: f.ID, UndoID: undoID,
		Label: result.Label, Command: result.Command, Lines: result.Lines,
	}
	action.Follow(f.Head)
	switch result.Fight.Map {
	case nil:
	case f.State.Map:
		action.MapID = f.Head.MapID
	default:
		action.MapID, err = tx.DB.AddMap(f.ID, result.Fight.Map)
	}
	if err != nil {
		return err
	}
	if err := tx.DB.AddAction(&action, result.Fight); err != nil {
		return err
	}
	f.Head, f.HeadID, f.State = action, action.ID, result.Fight
	return nil
}

// RecordNote adds a line of the GM's to the log, as RecordUndoingTo does.
func (tx *Tx) RecordNote(f *StoredFight, label, text string, undoID int64) error {
	result, err := referee.Run(f.State, referee.NoteCommand(text), nil)
	if err != nil {
		return err
	}
	result.Label = label
	return tx.RecordUndoingTo(f, result, undoID)
}

// Run plays a new command and records it. Dice may be nil for a command that asks for no rolls.
func (tx *Tx) Run(f *StoredFight, command rules.Command, dice rules.Source) error {
	result, err := tx.Try(f, command, dice)
	if err != nil {
		return err
	}
	return tx.Record(f, result)
}

// Try plays a new command on a copy of the fight, with ids for any newcomers.
func (tx *Tx) Try(f *StoredFight, command rules.Command, dice rules.Source) (referee.Result, error) {
	command, err := tx.withGuestsID(f, command)
	if err != nil {
		return referee.Result{}, err
	}
	return referee.Run(f.State, referee.WithFreshIDs(f.State, command, f.LastUsedID()), dice)
}

// CreateFight stores a fight whose history is one action: the empty start, which cannot be undone.
func (tx *Tx) CreateFight(c Campaign, title string, camp bool) (*StoredFight, error) {
	title, err := ReadName(title)
	if err != nil {
		return nil, err
	}
	state := rules.NewFight(c.Rules)
	if err := state.SetOptions(c.Options); err != nil {
		return nil, err
	}
	if camp {
		state.Camp, state.Round = true, 1
	}
	row := db.Fight{CampaignID: c.ID, Title: title, Camp: camp}
	if err := tx.DB.AddFight(&row); err != nil {
		return nil, err
	}
	f := &StoredFight{Fight: Fight{Encounter: encounterOf(row), Campaign: c, State: state}}
	if err := tx.Record(f, referee.Result{Fight: state, Command: referee.OptionsCommand(state.Options)}); err != nil {
		return nil, err
	}
	return f, tx.Store(f, ByGM)
}
