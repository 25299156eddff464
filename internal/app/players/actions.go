package players

import (
	"context"
	"slices"

	"stagger/internal/app"
	"stagger/internal/app/fight"
	"stagger/internal/rules"
)

var errNotHeld = app.Fail(app.Forbidden, "This phone does not hold that character.")

// A phone is one device that came by a campaign's link, with the table as it stands.
type phone struct {
	device string
	fight  *app.StoredFight // the one that the phones show
	table  Table
}

// asPlayer runs a change that a phone asks for. Every phone action goes through it.
func asPlayer(ctx context.Context, a *app.App, link, device string, change func(tx *app.Tx, p phone) error) error {
	return a.Write(ctx, func(tx *app.Tx) error {
		c, err := tx.CampaignByLink(link)
		if err != nil {
			return err
		}
		p := phone{device: device}
		p.fight, err = tx.OpenFight(shownFight(c))
		if err != nil {
			return err
		}
		// A guest in a fight that was imported has no id yet.
		if err := tx.RecordGuests(c, p.fight.ForCustody()); err != nil {
			return err
		}
		p.table, err = openTable(tx, c, p.fight.ID)
		if err != nil {
			return err
		}
		tx.Wake(c.ID)
		return change(tx, p)
	})
}

func (p phone) held() []rules.ID { return p.table.Held(p.device) }

// Claim gives the character with that key to a phone, if no other holds it.
func Claim(ctx context.Context, a *app.App, link, device, key string) error {
	return asPlayer(ctx, a, link, device, func(tx *app.Tx, p phone) error {
		character, found := p.table.Pick(p.held(), key)
		switch {
		case !found:
			return app.Fail(app.Conflict, "That character is not at the table.")
		case character.Mine:
			return nil
		case character.Taken:
			return app.Fail(app.Conflict, "Another phone has %s. Ask the GM to release the character.", character.Name)
		}
		return tx.DB.AddClaim(p.table.CampaignID, character.ID, app.Digest(device))
	})
}

// GiveUp frees a character that this phone holds.
func GiveUp(ctx context.Context, a *app.App, link, device, key string) error {
	return asPlayer(ctx, a, link, device, func(tx *app.Tx, p phone) error {
		character, _ := p.table.Pick(p.held(), key)
		if !character.Mine {
			return errNotHeld
		}
		return tx.DB.ReleaseClaim(p.table.CampaignID, character.ID)
	})
}

// Answer answers the open question of a character that this phone holds. Nothing typed means "roll for me".
func Answer(ctx context.Context, a *app.App, link, device, question, typed string) error {
	reply := fight.Reply{Question: question, Typed: typed}
	shown, err := app.Read(ctx, a, func(tx *app.Tx) (int64, error) {
		c, err := tx.CampaignByLink(link)
		return shownFight(c), err
	})
	if err != nil {
		return err
	}
	rehearsal := a.Rehearse(ctx, shown, reply.Plan(app.ByPlayer))
	return asPlayer(ctx, a, link, device, func(tx *app.Tx, p phone) error {
		// A question that is no longer open is left for ApplyReply to call stale.
		if slices.Contains(p.table.questions, question) && !p.table.Asks(p.held(), question) {
			return app.Fail(app.Forbidden, "That roll is not yours to make.")
		}
		return fight.ApplyReply(tx, p.fight, reply, app.ByPlayer, rehearsal)
	})
}
