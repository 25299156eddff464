package fight

import (
	"context"

	"stagger/internal/app"
	"stagger/internal/app/pages"
	"stagger/internal/custody"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Screen is all that the GM's fight screen shows. Its cost does not depend on the length of the history.
type Screen struct {
	*app.Fight
	Log        []LogEntry // the newest first
	Undo, Redo string     // what each would change, or ""
	Waiting    *Waiting
	Declared   []Declared
	OnPhones   map[rules.ID]bool // the combatants whose players take their own turns
	Party      custody.Party
	Beside     pages.Beside
}

// ReadScreen reads a fight for the GM.
func ReadScreen(ctx context.Context, a *app.App, id int64) (Screen, error) {
	return app.ReadFight(ctx, a, id, func(tx *app.Tx, f *app.StoredFight) (Screen, error) {
		recent, err := tx.RecentLog(f)
		if err != nil {
			return Screen{}, err
		}
		s := Screen{Fight: &f.Fight, Log: entriesOf(recent), Undo: f.Head.Label}
		_, s.Party, err = tx.Party(f.Campaign)
		if err != nil {
			return s, err
		}
		s.Beside, err = pages.OpenBeside(tx, &f.Fight)
		if err != nil {
			return s, err
		}
		if f.Head.RedoID != 0 {
			redo, err := tx.DB.Action(f.Head.RedoID)
			if err != nil {
				return s, err
			}
			s.Redo = redo.Label
		}
		s.Waiting, err = FindWaiting(tx, f)
		if err != nil || !f.Campaign.PlayersDeclare() {
			return s, err
		}
		s.Declared, err = readDeclared(tx, f)
		if err != nil || !f.Shown() {
			return s, err
		}
		s.OnPhones, err = tx.ClaimedCombatants(f)
		return s, err
	})
}

// OddsArgs are the arguments that an offered action would be sent with. It reports false until they would be accepted.
func (s Screen) OddsArgs(
	offer referee.Offer, by, target rules.Member, typed rules.Values,
) (args rules.Values, ready bool) {
	args = offer.Fields.WithDefaults(nil).With(typed)
	args["target"] = rules.Encode(target.Who().ID)
	if by != nil && offer.Action.By != rules.Nobody {
		args["by"] = rules.Encode(by.Who().ID)
	}
	step, err := referee.Prepare(s.State, rules.Command{Do: offer.Action.Do, Args: args})
	if err != nil || !offer.Ready() {
		return nil, false
	}
	return step.Command.Args, true
}
