package app

import (
	"cmp"
	"context"
	"slices"

	"stagger/internal/db"
	"stagger/internal/playerview"
)

// asPlayer runs a change that a phone asks for through a link.
func (a *App) asPlayer(ctx context.Context, link string, do func(w *work, c Campaign, t Table) error) error {
	return a.write(ctx, func(w *work) error {
		c, err := w.linked(link)
		if err != nil {
			return err
		}
		t, err := w.table(c, 0)
		if err != nil {
			return err
		}
		w.wake(c.ID)
		return do(w, c, t)
	})
}

// Claim gives a character to a phone, if no other holds it.
func (a *App) Claim(ctx context.Context, link, device, key string) error {
	return a.asPlayer(ctx, link, func(w *work, c Campaign, t Table) error {
		characters := t.For(t.Held(device)).Characters
		switch i := slices.IndexFunc(characters, func(ch playerview.Character) bool { return ch.Key == key }); {
		case i < 0:
			return fail(Conflict, "That character is not at the table.")
		case characters[i].Mine:
			return nil
		case characters[i].Taken:
			return fail(Conflict, "Another phone has %s. Ask the GM to release the character.", characters[i].Name)
		}
		return w.AddClaim(c.ID, db.Claim{Character: key, Device: Digest(device)})
	})
}

// GiveUp frees a character that this phone holds.
func (a *App) GiveUp(ctx context.Context, link, device, key string) error {
	return a.asPlayer(ctx, link, func(w *work, c Campaign, t Table) error {
		if !slices.Contains(t.Held(device), key) {
			return fail(Forbidden, "This phone does not hold that character.")
		}
		return w.ReleaseClaim(c.ID, key)
	})
}

// Release is the GM's freeing of a character, for a player with a new phone.
func (a *App) Release(ctx context.Context, campaignID int64, key string) error {
	return a.changeCampaign(ctx, campaignID, func(w *work, _ *Campaign) error { return w.ReleaseClaim(campaignID, key) })
}

// AnswerAsPlayer answers the open question of a character that this phone holds. Nothing typed means "roll for me".
func (a *App) AnswerAsPlayer(ctx context.Context, link, device, question, typed string) error {
	return a.asPlayer(ctx, link, func(w *work, c Campaign, t Table) error {
		f, err := w.open(cmp.Or(c.OnTable, c.CampID))
		if err != nil {
			return err
		}
		// A question that is no longer open is left for answer to call stale.
		if f.Pending != nil && f.Pending.Question == question && t.For(t.Held(device)).Ask == nil {
			return fail(Forbidden, "That roll is not yours to make.")
		}
		return w.answer(f, Reply{Question: question, Typed: typed}, byPlayer)
	})
}
