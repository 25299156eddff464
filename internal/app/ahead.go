package app

import (
	"context"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// A Plan makes the command that a form means, and the dice that it is played with.
type Plan func(tx *Tx, f *StoredFight) (rules.Command, rules.Source, error)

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

// A Rehearsal is what a plan came to on a snapshot of its fight. It is for what may be slow, such as a long wait,
// which is played before the write begins so that no other table waits for it.
type Rehearsal struct {
	fightID, revision int64
	refused           error // by the plan
	dice              rules.Source
	result            referee.Result
	stopped           error // as referee.Run fails
}

// Rehearse plays a plan, and stores nothing. A fight that cannot be read is left for the write to report.
func (a *App) Rehearse(ctx context.Context, fightID int64, plan Plan) Rehearsal {
	r, _ := ReadFight(ctx, a, fightID, func(tx *Tx, f *StoredFight) (Rehearsal, error) {
		command, dice, refused := plan(tx, f)
		r := Rehearsal{fightID: f.ID, revision: f.Revision, refused: refused, dice: dice}
		if refused == nil {
			r.result, r.stopped = tx.Try(f, command, dice)
		}
		return r, nil
	})
	return r
}

// Perform stores what was rehearsed. Only if the fight has changed meanwhile is the plan played again.
func (tx *Tx) Perform(f *StoredFight, plan Plan, r Rehearsal) error {
	switch {
	case f.ID != r.fightID || f.Revision != r.revision || f.lacksOptions():
		return plan.play(tx, f)
	case r.refused != nil:
		return r.refused
	}
	return tx.conclude(f, r.result, r.stopped, r.dice)
}

// PlayAhead is PlayNow with a rehearsal.
func (a *App) PlayAhead(ctx context.Context, form FightForm, plan Plan) error {
	rehearsal := a.Rehearse(ctx, form.FightID, plan)
	return a.ChangeFight(ctx, form, func(tx *Tx, f *StoredFight) error { return tx.Perform(f, plan, rehearsal) })
}
