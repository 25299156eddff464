package app

import (
	"context"
	"fmt"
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

// fitToCamp sees that time passes between fights in one way only, however it was asked for. It pins who is
// away and the rate of rest, so that the step means the same when it is played again.
func (w *work) fitToCamp(camp *Fight, command rules.Command) (rules.Command, error) {
	switch command.Do {
	case "rest":
		command.Args = rules.Values{"points": camp.Campaign.Setting("rest_points"), "every": camp.Campaign.Setting("rest_hours")}.With(command.Args)
	case "wait":
	default:
		return command, nil
	}
	p, err := w.party(camp.Campaign)
	if err != nil {
		return command, err
	}
	command.Args = command.Args.With(p.absent())
	step, err := referee.Prepare(camp.State, command)
	if err != nil || command.Anyway {
		return command, err
	}
	if peril := perilOf(camp.State, step); peril.Any() {
		err = &rules.Refusal{Reason: fmt.Sprintf("Within %s, %s.", rules.Seconds(referee.Span(step.Command.Args)), peril), Overrulable: true}
	}
	return command, err
}

// absent is the part of a step that names those who are away.
func (p Party) absent() rules.Values {
	away := make([]rules.ID, len(p.Holds))
	for i, hold := range p.Holds {
		away[i] = hold.Character
	}
	return rules.Values{"away": rules.Encode(away)}
}
