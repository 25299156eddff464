// Package fight is playing one fight: acting, answering rolls, Undo, corrections,
// and reading its screen, log and report.
package fight

import (
	"context"

	"stagger/internal/app"
	"stagger/internal/app/party"
	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Act plays a command. If that needs an answer which nobody has given, it is stored as waiting.
func Act(ctx context.Context, a *app.App, form app.FightForm, command rules.Command) error {
	play := a.PlayNow
	if command.Do == referee.DoWait || command.Do == referee.DoRest {
		play = a.PlayAhead
	}
	return play(ctx, form, func(tx *app.Tx, f *app.StoredFight) (rules.Command, rules.Source, error) {
		fitted := command
		dice, err := tx.TableDice(f)
		if err == nil && f.Camp {
			fitted, err = party.FitToCamp(tx, f, fitted)
		}
		if err == nil && command.Do == referee.DoSide {
			fitted, err = disownMonsters(tx, f, fitted)
		}
		return referee.FromPage(f.State, fitted), dice, err
	})
}

// disownMonsters has a change of side give the GM back any guest that leaves the party's side and is on no phone.
// Such a one is a monster that was added there by mistake. A charmed character of the party stays a player's.
func disownMonsters(tx *app.Tx, f *app.StoredFight, command rules.Command) (rules.Command, error) {
	step, refused := referee.Prepare(f.State, command)
	if refused != nil || f.Camp || rules.Fold(command.Args["side"].Text()) == referee.Party {
		return command, nil //nolint:nilerr // playing the command reports its refusal
	}
	claimed, err := tx.ClaimedCombatants(f)
	var monsters []rules.ID
	for _, target := range step.Command.Args["target"].List() {
		who := f.State.Member(rules.ID(target.Int())).Who()
		if who.Player && !who.InParty() && !claimed[who.ID] && rules.Fold(who.Side) == referee.Party {
			monsters = append(monsters, who.ID)
		}
	}
	if monsters != nil {
		command = referee.WithDisowned(command, monsters)
	}
	return command, err
}

// Undo goes back to the state before the latest action.
func Undo(ctx context.Context, a *app.App, form app.FightForm) error {
	return a.ChangeFight(ctx, form, func(tx *app.Tx, f *app.StoredFight) error {
		if f.Head.UndoID == 0 {
			return app.Fail(app.Conflict, "There is nothing to undo.")
		}
		if err := fixedInCamp(f.Head); err != nil {
			return err
		}
		if err := tx.DB.SetRedo(f.Head.UndoID, f.HeadID); err != nil {
			return err
		}
		return tx.MoveHead(f, f.Head.UndoID)
	})
}

// Redo goes forward again to the action that was last undone.
func Redo(ctx context.Context, a *app.App, form app.FightForm) error {
	return a.ChangeFight(ctx, form, func(tx *app.Tx, f *app.StoredFight) error {
		if f.Head.RedoID == 0 {
			return app.Fail(app.Conflict, "There is nothing to redo.")
		}
		return tx.MoveHead(f, f.Head.RedoID)
	})
}

// fixedInCamp refuses to undo a fight's outcome in the camp, or to rewrite what came before it.
// It belongs to the fight.
func fixedInCamp(action db.Action) error {
	if action.Command.Do != referee.DoReturn {
		return nil
	}
	const advice = "To change what a fight did to the party, reopen or correct the fight itself."
	return app.Fail(
		app.Conflict, "That would reach back past the end of “%s”. %s", action.Command.Args["fight"].Text(), advice,
	)
}
