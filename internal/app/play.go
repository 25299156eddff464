package app

import (
	"context"
	"crypto/rand"
	"errors"

	"stagger/internal/db"
	"stagger/internal/playerview"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// FightForm says which fight a form is for, and how the fight stood when the form was drawn.
type FightForm struct {
	Key      IdempotencyKey
	FightID  int64
	Revision int64
}

// ChangeFight runs one of the GM's changes to a fight, once, unless its form is stale or an action is waiting.
func (a *App) ChangeFight(ctx context.Context, form FightForm, change func(tx *Tx, f *StoredFight) error) error {
	return a.WriteOnce(ctx, form.Key, func(tx *Tx) error {
		f, err := tx.OpenFight(form.FightID)
		switch {
		case err != nil:
			return err
		case form.Revision < f.gmRevision:
			return Fail(
				Stale,
				"The fight changed in another tab, so nothing was done. This is how it stands now: check, and send it again.",
			)
		case f.Pending != nil:
			return Fail(Conflict, "An action is waiting for an answer. Finish or cancel it first.")
		}
		return tx.Change(f, ByGM, func() error { return change(tx, f) })
	})
}

// Change makes a change to a fight and stores it. Then whatever the players have declared gets its chance.
func (tx *Tx) Change(f *StoredFight, by Author, change func() error) error {
	before, headWas := f.State, f.HeadID
	if err := change(); err != nil {
		return err
	}
	if err := tx.Settle(f, before, by); err != nil {
		return err
	}
	return tx.settleDeclarations(f, headWas)
}

// Play is Run at a live table. If the command needs an answer that nobody has given, it is kept as waiting.
func (tx *Tx) Play(f *StoredFight, command rules.Command, dice rules.Source) error {
	if command.Do == referee.DoReturn {
		return Fail(Conflict, "Characters come back to the party when their fight ends.")
	}
	// Undo can take an old fight back to before its end, where it has the options of its own day.
	if f.lacksOptions() {
		if err := tx.recordOptions(f, f.HeadID); err != nil {
			return err
		}
	}
	result, err := tx.Try(f, command, dice)
	return tx.conclude(f, result, err, dice)
}

// conclude records a command that has been tried, or keeps it as waiting.
func (tx *Tx) conclude(f *StoredFight, result referee.Result, err error, dice rules.Source) error {
	if table, live := dice.(*TableDice); live {
		result.Command = playerview.NoteRolls(result, table.OnPhone)
	}
	if _, waits := errors.AsType[*rules.Waiting](err); waits {
		f.Pending = &db.Pending{Command: result.Command, Question: rand.Text()}
		return nil
	} else if err != nil {
		return err
	}
	f.Pending = nil
	wasEnded, undoID := f.State.Ended, f.HeadID
	if err := tx.Record(f, result); err != nil {
		return err
	}
	if wasEnded && f.lacksOptions() {
		return tx.recordOptions(f, undoID) // it has been reopened, and one Undo closes it again
	}
	return nil
}
