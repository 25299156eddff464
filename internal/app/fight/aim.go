package fight

import (
	"context"

	"stagger/internal/app"
	"stagger/internal/rules"
)

// ActAndRoll is Act with the server rolling all of the GM's dice, even where the campaign has them typed.
// Players who roll on their phones are still asked.
func ActAndRoll(ctx context.Context, a *app.App, form app.FightForm, command rules.Command) error {
	return a.ChangeFight(ctx, form, func(tx *app.Tx, f *app.StoredFight) error {
		dice, err := tx.TableDice(f)
		if err != nil {
			return err
		}
		return tx.Play(f, command, rollsForGM{dice, a.Dice})
	})
}

type rollsForGM struct {
	table *app.TableDice
	roll  rules.Dice
}

func (r rollsForGM) Answer(q *rules.Question) (rules.Value, rules.Origin, bool) {
	if r.table.OnPhone(q) {
		return "", "", false
	}
	return r.roll.Answer(q)
}
