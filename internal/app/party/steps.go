package party

import (
	"context"
	"math"

	"stagger/internal/app"
	"stagger/internal/rules"
)

// Form says which campaign a form of one of its pages is for.
type Form struct {
	Key        app.IdempotencyKey
	CampaignID int64
}

// ChangeCamp runs a change between fights. Its form is never stale: the change itself checks what it relies on.
func ChangeCamp(ctx context.Context, a *app.App, form Form, change func(*app.Tx, *app.StoredFight) error) error {
	c, err := a.Campaign(ctx, form.CampaignID)
	if err != nil {
		return err
	}
	return a.ChangeFight(ctx, app.FightForm{Key: form.Key, FightID: c.CampID, Revision: math.MaxInt64}, change)
}

// RunAsOne plays commands that one Undo takes back together. The server rolls any dice.
func RunAsOne(tx *app.Tx, f *app.StoredFight, commands ...rules.Command) error {
	before := f.HeadID
	for _, command := range commands {
		result, err := tx.Try(f, command, tx.App.Dice)
		if err != nil {
			return err
		}
		if err := tx.RecordUndoingTo(f, result, before); err != nil {
			return err
		}
	}
	return nil
}
