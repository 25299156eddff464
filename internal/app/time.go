package app

import (
	"context"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// SpanFields say how much time passes.
var SpanFields = rules.Fields{
	{Name: "days", Label: "Days", Kind: rules.KindNumber, Max: referee.MaxWait / rules.Day},
	{Name: "hours", Label: "Hours", Kind: rules.KindNumber, Max: 9999},
	{Name: "minutes", Label: "Minutes", Kind: rules.KindNumber, Max: 9999},
	{Name: "seconds", Label: "Seconds", Kind: rules.KindNumber, Max: 9999, More: true},
}

// TimeFields are the form for passing time between fights.
var TimeFields = slices.Concat(SpanFields, rules.Fields{
	{Name: "rest", Label: "They rest", Kind: rules.KindFlag, Unlisted: true},
	{Name: "server_rolls", Label: "The server makes any rolls that fall due", Kind: rules.KindFlag, Default: rules.Bool(true)},
})

// PassTime lets time pass for the party. If someone could die of it, it fails with a refusal that
// names them, unless the GM has said to go on anyway.
func (a *App) PassTime(ctx context.Context, ref Ref, values rules.Values, anyway bool) error {
	return a.change(ctx, ref, func(w *work, f *Fight) error {
		if !f.Camp {
			return fail(Conflict, "A fight has its own clock. Let time pass from its menu.")
		}
		values, problems := TimeFields.Read(values)
		if problems != nil {
			return problems
		}
		if values = TimeFields.WithDefaults(values); referee.Span(values) == 0 {
			return rules.Invalid("days", "say how much time passes")
		}
		command := rules.Command{Do: "wait", Args: SpanFields.Pick(values), Anyway: anyway}
		if values["rest"].Bool() {
			command.Do = "rest"
		}
		command, err := w.fitToCamp(f, command)
		if err != nil {
			return err
		}
		dice, err := w.tableDice(f)
		if err != nil {
			return err
		}
		if values["server_rolls"].Bool() {
			dice.rollAll()
		}
		return w.play(f, command, dice)
	})
}
