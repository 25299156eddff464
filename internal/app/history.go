package app

import (
	"fmt"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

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
		FightID: f.ID, UndoID: undoID, MapID: f.Head.MapID,
		Label: result.Label, Command: result.Command, Lines: result.Lines,
	}
	action.Follow(f.Head)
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

// recordNote adds a line of the GM's to the log. With an earlier undoID, one Undo takes back all that came after that action.
func (w *work) recordNote(f *Fight, label, text string, undoID int64) error {
	longest := f.State.System.Action("note").Fields.Find("text").Max
	note := rules.Command{Do: "note", Args: rules.Values{"text": rules.Text(fmt.Sprintf("%.*s", longest, text))}}
	result, err := referee.Run(f.State, note, nil)
	if err != nil {
		return err
	}
	result.Label = label
	return w.recordUndoingTo(f, result, undoID)
}
