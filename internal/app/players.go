package app

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"stagger/internal/db"
	"stagger/internal/playerview"
)

// The public log on a phone is this many actions long.
const publicLog = 15

// Table is a campaign as its players may know it.
type Table struct {
	CampaignID int64
	*playerview.Table
	claims []db.Claim
}

// Held lists the characters that a phone holds.
func (t Table) Held(device string) []string {
	var keys []string
	hash := Digest(device)
	for _, claim := range t.claims {
		if claim.Device == hash {
			keys = append(keys, claim.Character)
		}
	}
	return keys
}

// Claimed lists the keys of the characters that any phone holds.
func (t Table) Claimed() []string {
	keys := make([]string, len(t.claims))
	for i, claim := range t.claims {
		keys[i] = claim.Character
	}
	return keys
}

func (w *work) linked(link string) (Campaign, error) {
	row, err := w.CampaignByLink(link)
	if errors.Is(err, db.ErrNotFound) {
		err = fail(NotFound, "This link does not work any more. Ask your GM for the new one.")
	}
	return w.withRules(row, err)
}

// Table opens a campaign by its players' link.
func (a *App) Table(ctx context.Context, link string) (t Table, err error) {
	err = a.read(ctx, func(w *work) error {
		c, err := w.linked(link)
		if err == nil {
			t, err = w.table(c, 0)
		}
		return err
	})
	return t, err
}

// Preview is Table for the GM. With a fight's id, it shows what the players would see if that were on the table.
func (a *App) Preview(ctx context.Context, campaignID, fightID int64) (t Table, err error) {
	err = a.read(ctx, func(w *work) error {
		c, err := w.campaign(campaignID)
		if err == nil {
			t, err = w.table(c, fightID)
		}
		return err
	})
	return t, err
}

func (w *work) table(c Campaign, fightID int64) (t Table, err error) {
	camp, err := w.open(c.CampID)
	if err != nil {
		return t, err
	}
	f := camp
	if id := cmp.Or(fightID, c.OnTable); id != 0 {
		if f, err = w.open(id); err != nil {
			return t, err
		}
	}
	if f.CampaignID != c.ID {
		return t, db.ErrNotFound
	}
	story, err := w.ToldStory(f.Head, publicLog)
	if err != nil {
		return t, err
	}
	if t.claims, err = w.Claims(c.ID); err != nil {
		return t, err
	}
	source := playerview.Source{Campaign: c.Name, Title: f.Title, Fight: f.State, Party: camp.State, Claimed: t.Claimed()}
	for _, action := range story {
		slices.Reverse(action.Lines)
		source.Lines = append(source.Lines, action.Lines...)
	}
	dice, err := w.tableDice(f)
	if waiting := f.waiting(dice); waiting != nil && waiting.OnPhone {
		source.Question, source.QuestionID = waiting.Question, waiting.ID
	}
	t.CampaignID, t.Table = c.ID, playerview.Build(source)
	return t, err
}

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
		return w.answer(f, Reply{Question: question, Typed: typed}, byPlayer, func(*Waiting) error {
			if t.For(t.Held(device)).Ask == nil {
				return fail(Forbidden, "That roll is not yours to make.")
			}
			return nil
		})
	})
}
