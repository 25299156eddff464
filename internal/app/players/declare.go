package players

import (
	"context"
	"slices"

	"stagger/internal/app"
	"stagger/internal/app/fight"
	"stagger/internal/playerview"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// MaxOpen is how many declarations one character can have waiting.
const MaxOpen = 4

// A declaration's number may skip ahead by this much, as it does when earlier ones have been dropped.
const maxSkip = 1000

// Sending is one sending of a phone's form.
type Sending struct {
	Character string // its key
	Number    int    // that which the form was drawn with
	Digest    string // of what was sent
}

// Declare takes what a player has chosen for a character that this phone holds. A repeat changes nothing.
func Declare(ctx context.Context, a *app.App, link, device string, sent Sending, wish playerview.Wish) error {
	return asPlayer(ctx, a, link, device, func(tx *app.Tx, p phone) error {
		character, earlier, err := p.declarer(tx, sent.Character)
		if err != nil {
			return err
		}
		repeated, err := checkNumber(earlier, sent)
		if repeated || err != nil {
			return err
		}
		actor := p.table.Actor(character)
		if actor == nil {
			return app.Fail(app.Conflict, "Your character is not in this fight.")
		}
		d, asksGM, err := playerview.Declare(p.fight.State, actor, wish)
		if err != nil {
			return err
		}
		d.FightID, d.Character, d.Number, d.Digest = p.fight.ID, character, sent.Number, sent.Digest
		if err := p.admit(tx, &d, earlier, asksGM); err != nil {
			return err
		}
		if err := tx.DB.AddDeclaration(p.fight.CampaignID, &d); err != nil {
			return err
		}
		return fight.SaveDeclaration(tx, p.fight, &d)
	})
}

// declarer finds the character that a phone means, and its declarations, the oldest first.
func (p phone) declarer(tx *app.Tx, key string) (character rules.ID, own []rules.Declaration, err error) {
	picked, _ := p.table.Pick(p.held(), key)
	switch {
	case !p.fight.Campaign.PlayersDeclare():
		return 0, nil, app.Fail(app.Forbidden, "In this campaign the GM enters the actions.")
	case !picked.Mine:
		return 0, nil, errNotHeld
	}
	all, err := tx.DB.Declarations(p.fight.CampaignID)
	return picked.ID, slices.DeleteFunc(all, func(d rules.Declaration) bool { return d.Character != picked.ID }), err
}

func checkNumber(earlier []rules.Declaration, sent Sending) (repeated bool, err error) {
	last := 0
	for _, d := range earlier {
		if d.Number == sent.Number && d.Digest == sent.Digest {
			return true, nil
		}
		last = d.Number
	}
	if sent.Number <= last || sent.Number > last+maxSkip {
		return false, app.Fail(app.Stale, "This page was out of date, so nothing was done. Look, and choose again.")
	}
	return false, nil
}

// admit gives a new declaration its first stage, or refuses it.
func (p phone) admit(tx *app.Tx, d *rules.Declaration, earlier []rules.Declaration, asksGM bool) error {
	switch d.Command.Do {
	case rules.DoDone:
		d.Stage = rules.Played
		return nil
	case referee.DoRoll:
		d.Stage = rules.Played
		return p.rollFreely(tx, d.Command)
	}
	waiting, first := 0, true
	for _, other := range earlier {
		if other.Open() && other.FightID == d.FightID {
			waiting++
			first = first && !app.Follows(d, &other)
		}
	}
	if waiting >= MaxOpen {
		return app.Fail(app.Conflict, "%d of your actions are waiting already. Wait, or take one back.", MaxOpen)
	}
	d.Stage = rules.Queued
	if asksGM || p.fight.Campaign.PlayersMay() == app.MayPropose {
		d.Stage = rules.Proposed
	}
	// What is for later is checked when its time comes, since things will have changed by then.
	if !first || d.Turn == rules.ForNextTurn {
		return nil
	}
	_, err := playerview.Vet(p.fight.State, d)
	return err
}

// rollFreely makes a player's own roll at once. It changes nobody, so it need wait for nobody.
func (p phone) rollFreely(tx *app.Tx, command rules.Command) error {
	if err := p.sparesRedo(tx, command); err != nil {
		return err
	}
	before := p.fight.State
	result, err := tx.Try(p.fight, command, tx.App.Dice)
	if err != nil {
		return err
	}
	result.Command = playerview.NoteRolls(result, func(*rules.Question) bool { return true })
	if err := tx.Record(p.fight, result); err != nil {
		return err
	}
	return tx.Settle(p.fight, before, app.ByPlayer)
}

// sparesRedo refuses a free roll that would cost the GM more to redo than one other free roll.
func (p phone) sparesRedo(tx *app.Tx, roll rules.Command) error {
	if p.fight.Head.RedoID == 0 {
		return nil
	}
	undone, err := tx.DB.Action(p.fight.Head.RedoID)
	if err == nil && (undone.Command.Do != roll.Do || undone.RedoID != 0) {
		return app.Fail(app.Conflict, "The GM is taking something back. Roll when play goes on.")
	}
	return err
}

// Withdraw takes back a declaration for which no dice have been rolled.
func Withdraw(ctx context.Context, a *app.App, link, device, key string, number int) error {
	return asPlayer(ctx, a, link, device, func(tx *app.Tx, p phone) error {
		_, own, err := p.declarer(tx, key)
		if err != nil {
			return err
		}
		meant := func(d rules.Declaration) bool { return d.Number == number && d.FightID == p.fight.ID }
		i := slices.IndexFunc(own, meant)
		switch {
		case i >= 0 && own[i].Stage == rules.Withdrawn:
			return nil
		case i < 0 || !own[i].CanBeWithdrawn():
			return app.Fail(app.Conflict, "It is too late to take that back. Ask the GM.")
		}
		own[i].Stage, own[i].Question = rules.Withdrawn, ""
		return fight.SaveDeclaration(tx, p.fight, &own[i])
	})
}
