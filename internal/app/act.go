package app

import (
	"context"
	"crypto/rand"
	"errors"

	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Ref says which fight a form is for, and how the fight stood when the form was drawn.
type Ref struct {
	Once
	FightID  int64
	Revision int64
}

// change runs one of the GM's changes to a fight, once, unless its form is stale or an action is waiting.
func (a *App) change(ctx context.Context, ref Ref, do func(w *work, f *Fight) error) error {
	return a.doOnce(ctx, ref.Once, func(w *work) error {
		f, err := w.open(ref.FightID)
		switch {
		case err != nil:
			return err
		case ref.Revision < f.GMRevision:
			return fail(Stale, "The fight changed in another tab, so nothing was done. This is how it stands now: check, and send it again.")
		case f.Pending != nil:
			return fail(Conflict, "An action is waiting for an answer. Finish or cancel it first.")
		}
		before := f.State
		if err := do(w, f); err != nil {
			return err
		}
		return w.settle(f, before, byGM)
	})
}

// Act plays a command. If that needs an answer which nobody has given, it is stored as waiting.
func (a *App) Act(ctx context.Context, ref Ref, command rules.Command) error {
	return a.change(ctx, ref, func(w *work, f *Fight) error {
		dice, err := w.tableDice(f)
		if err == nil && f.Camp {
			command, err = w.fitToCamp(f, command)
		}
		if err != nil {
			return err
		}
		return w.play(f, command, dice)
	})
}

func (w *work) play(f *Fight, command rules.Command, dice rules.Source) error {
	if command.Do == referee.Return {
		return fail(Conflict, "Characters come back to the party when their fight ends.")
	}
	result, err := referee.Run(f.State, command, dice)
	if _, waits := errors.AsType[*rules.Waiting](err); waits {
		f.Pending = &db.Pending{Command: result.Command, Question: rand.Text()}
		return nil
	} else if err != nil {
		return err
	}
	f.Pending = nil
	return w.record(f, result)
}

// Undo goes back to the state before the latest action.
func (a *App) Undo(ctx context.Context, ref Ref) error {
	return a.change(ctx, ref, func(w *work, f *Fight) error {
		if f.Head.UndoID == 0 {
			return fail(Conflict, "There is nothing to undo.")
		}
		if err := fixedInCamp(f.Head); err != nil {
			return err
		}
		if err := w.SetRedo(f.Head.UndoID, f.HeadID); err != nil {
			return err
		}
		return w.moveHead(f, f.Head.UndoID)
	})
}

// Redo goes forward again to the action that was last undone.
func (a *App) Redo(ctx context.Context, ref Ref) error {
	return a.change(ctx, ref, func(w *work, f *Fight) error {
		if f.Head.RedoID == 0 {
			return fail(Conflict, "There is nothing to redo.")
		}
		return w.moveHead(f, f.Head.RedoID)
	})
}
