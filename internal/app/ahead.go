package app

import (
	"context"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// A Plan makes the command that a form means, and the dice that it is played with.
type Plan func(tx *Tx, f *StoredFight) (rules.Command, *TableDice, error)

// PlayNow plays a plan within its write. It is for what takes no time.
func (a *App) PlayNow(ctx context.Context, form FightForm, plan Plan) error {
	return a.ChangeFight(ctx, form, plan.play)
}

func (plan Plan) play(tx *Tx, f *StoredFight) error {
	command, dice, err := plan(tx, f)
	if err != nil {
		return err
	}
	return tx.Play(f, command, dice)
}

// A rehearsal is what a plan came to on a snapshot of its fight.
type rehearsal struct {
	revision int64
	refused  error // by the plan
	dice     *TableDice
	result   referee.Result
	stopped  error // as referee.Run fails
}

// PlayAhead is PlayNow for what may be slow, such as a long wait. It is played before the write begins,
// so that no other table waits for it. Only if the fight has changed meanwhile is it played again.
func (a *App) PlayAhead(ctx context.Context, form FightForm, plan Plan) error {
	ahead, unread := ReadFight(ctx, a, form.FightID, func(tx *Tx, f *StoredFight) (rehearsal, error) {
		command, dice, refused := plan(tx, f)
		r := rehearsal{revision: f.Revision, refused: refused, dice: dice}
		if refused == nil {
			r.result, r.stopped = tx.Try(f, command, dice)
		}
		return r, nil
	})
	return a.ChangeFight(ctx, form, func(tx *Tx, f *StoredFight) error {
		switch {
		case unread != nil || f.Revision != ahead.revision || f.lacksOptions():
			return plan.play(tx, f)
		case ahead.refused != nil:
			return ahead.refused
		}
		return tx.conclude(f, ahead.result, ahead.stopped, ahead.dice)
	})
}
