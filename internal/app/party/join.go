// Package party is the lasting characters: bringing them into a fight, keeping new ones, and the time between fights.
package party

import (
	"context"
	"errors"
	"slices"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Join brings characters of the party into a fight. With none named, it brings all the living who are free.
func Join(ctx context.Context, a *app.App, form app.FightForm, characters []rules.ID) error {
	return a.ChangeFight(ctx, form, func(tx *app.Tx, f *app.StoredFight) error { return BringIn(tx, f, characters) })
}

// BringIn is Join within a change to the fight.
func BringIn(tx *app.Tx, f *app.StoredFight, characters []rules.ID) error {
	if f.Camp {
		return app.ErrNotAnEncounter
	}
	_, party, err := tx.Party(f.Campaign)
	if err != nil {
		return err
	}
	var travellers []referee.Traveller
	for _, c := range party.Candidates(f.ForCustody()) {
		named := slices.Contains(characters, c.Who().ID)
		switch {
		case named && c.Obstacle != "":
			return app.Fail(app.Conflict, "%s %s, and cannot join.", c.Who().Name, c.Obstacle)
		case named || (len(characters) == 0 && c.Usual()):
			travellers = append(
				travellers, referee.Traveller{Character: c.Who().ID, State: referee.Pack(party.Camp, c.Member)},
			)
		}
	}
	if travellers == nil {
		return app.Fail(app.Conflict, "Nobody in the party is free to join.")
	}
	return join(tx, f, travellers)
}

// join reports a state that the step will not take as a conflict, since no form has a field to show that beside.
func join(tx *app.Tx, f *app.StoredFight, travellers []referee.Traveller) error {
	err := tx.Run(f, referee.JoinCommand(travellers), nil)
	if problems, ok := errors.AsType[rules.Problems](err); ok {
		return app.Fail(app.Conflict, "One of these characters needs its sheet put right first: %s.", problems[0].Message)
	}
	return err
}

// Keep makes a fight's guests part of the party, as far as the party can take them.
func Keep(ctx context.Context, a *app.App, form app.FightForm) error {
	return a.ChangeFight(ctx, form, func(tx *app.Tx, f *app.StoredFight) error {
		if err := tx.RecordGuests(f.Campaign, f.ForCustody()); err != nil {
			return err
		}
		camp, party, err := tx.Party(f.Campaign)
		if err != nil {
			return err
		}
		kept := party.Keepable(f.ForCustody())
		if kept == nil {
			return app.Fail(app.Conflict, "There is no player's character here that the party lacks.")
		}
		if err := admit(tx, camp, f, kept); err != nil {
			return err
		}
		ties := make([]referee.Tying, len(kept))
		for i, m := range kept {
			atHome := camp.State.Named(m.Who().Name)
			tie := rules.Tie{Character: atHome.Who().ID, Was: camp.State.Fingerprint(atHome)}
			ties[i] = referee.Tying{Member: m.Who().ID, Tie: tie}
		}
		return tx.Run(f, referee.TieCommand(ties), nil)
	})
}

// admit adds to the camp those of a fight's guests whom it lacks. Each keeps its id, and so its phone.
func admit(tx *app.Tx, camp, from *app.StoredFight, guests []rules.Member) error {
	register, err := tx.Register(camp.Campaign)
	if err != nil {
		return err
	}
	characters := register.Identify(from.ForCustody())
	var newcomers []referee.Traveller
	for _, m := range guests {
		if camp.State.Named(m.Who().Name) != nil {
			continue
		}
		id := characters[m.Who().ID]
		if camp.State.Member(id) != nil {
			id = 0 // it was taken for one of the party until it was renamed, and is now a character of its own
		}
		newcomers = append(newcomers, referee.Traveller{Character: id, State: referee.Pack(from.State, m)})
	}
	if newcomers == nil {
		return nil
	}
	if err := join(tx, camp, newcomers); err != nil {
		return err
	}
	return tx.Store(camp, app.ByGM)
}
