package app

import (
	"fmt"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// fitToCamp pins what a step means between fights, however it was asked for and whenever it is played again:
// a newcomer's side, the rate of rest, and who is away while time passes. It also warns of a death in that time.
func (w *work) fitToCamp(camp *Fight, command rules.Command) (rules.Command, error) {
	switch command.Do {
	case "add":
		if command.Args["side"].Text() == "" {
			command.Args = command.Args.With(rules.Values{"side": rules.Text(referee.Party)})
		}
		return command, nil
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
