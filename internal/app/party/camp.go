package party

import (
	"fmt"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// FitToCamp writes into a new command what it means between fights, so that it means the same when it is replayed.
// A newcomer joins the party, removing someone retires her, and time passes as fitTime says.
func FitToCamp(tx *app.Tx, camp *app.StoredFight, command rules.Command) (rules.Command, error) {
	action := camp.State.System.Action(command.Do)
	switch {
	case action != nil && action.PassesTime:
		return fitTime(tx, camp, command)
	case command.Do == referee.DoAdd && command.Args["side"].Text() == "":
		command.Args = referee.AddCommand(command.Args, referee.Adding{Side: referee.Party}).Args
	}
	return referee.WithRetiring(camp.State, command), nil
}

// fitTime gives a rest the campaign's rate, and leaves out those who are away.
// If someone could die in that time it refuses, unless the GM has said to go on anyway.
func fitTime(tx *app.Tx, camp *app.StoredFight, command rules.Command) (rules.Command, error) {
	_, party, err := tx.Party(camp.Campaign)
	if err != nil {
		return command, err
	}
	if command.Do == referee.DoRest {
		points, hours := camp.Campaign.Setting("rest_points"), camp.Campaign.Setting("rest_hours")
		command = referee.WithRestRate(command, points.Int(), hours.Int())
		if camp.Campaign.Setting("rest_by_level").Bool() {
			command.Args = rules.Values{"by_level": rules.Bool(true)}.With(command.Args)
		}
	}
	command = referee.WithAway(command, party.Absent())
	step, err := referee.Prepare(camp.State, command)
	if err != nil || command.Anyway {
		return command, err
	}
	if peril := perilOf(camp.State, step); peril.Any() {
		span := rules.Seconds(referee.DurationOf(step.Command.Args).Total())
		return command, &rules.Refusal{Reason: fmt.Sprintf("Within %s, %s.", span, peril), Overrulable: true}
	}
	return command, nil
}
