package party

import (
	"context"
	"slices"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

var spanFields = rules.Fields{
	{Name: "days", Label: "Days", Kind: rules.KindNumber, Max: referee.MaxWait / rules.Day},
	{Name: "hours", Label: "Hours", Kind: rules.KindNumber, Max: 9999},
	{Name: "minutes", Label: "Minutes", Kind: rules.KindNumber, Max: 9999},
	{Name: "seconds", Label: "Seconds", Kind: rules.KindNumber, Max: 9999, More: true},
}

// TimeFields are the form for passing time between fights.
var TimeFields = slices.Concat(spanFields, rules.Fields{
	{Name: "rest", Label: "They rest", Kind: rules.KindFlag, Unlisted: true},
	{
		Name: "server_rolls", Label: "The server makes any rolls that fall due", Kind: rules.KindFlag,
		Default: rules.Bool(true),
	},
})

// PassTime lets time pass for the party. If someone could die of it, it fails with a refusal that
// names them, unless the GM has said to go on anyway.
func PassTime(ctx context.Context, a *app.App, form app.FightForm, values rules.Values, anyway bool) error {
	return a.PlayAhead(ctx, form, func(tx *app.Tx, f *app.StoredFight) (rules.Command, rules.Source, error) {
		if !f.Camp {
			return rules.Command{}, nil, app.Fail(app.Conflict, "A fight has its own clock. Let time pass from its menu.")
		}
		command, serverRolls, err := readTime(values)
		if err != nil {
			return command, nil, err
		}
		command.Anyway = anyway
		command, err = FitToCamp(tx, f, command)
		if err != nil {
			return command, nil, err
		}
		dice, err := tx.TableDice(f)
		if serverRolls {
			dice.RollAll()
		}
		return command, dice, err
	})
}

func readTime(values rules.Values) (command rules.Command, serverRolls bool, err error) {
	values, problems := TimeFields.Read(values)
	if problems != nil {
		return command, false, problems
	}
	values = TimeFields.WithDefaults(values)
	span := referee.DurationOf(values)
	if span.Total() == 0 {
		return command, false, rules.Invalid("days", "say how much time passes")
	}
	command = referee.WaitCommand(span)
	if values["rest"].Bool() {
		command = referee.RestCommand(span)
	}
	return command, values["server_rolls"].Bool(), nil
}
