package referee

import (
	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/powers"
)

// Aim is what a power would cover.
type Aim struct {
	Area    hex.Set
	Caught  []rules.Member
	Refusal *rules.Refusal // why it cannot be used there, or nil
}

// PreviewAim works out a "use" command that is aimed at a hex, and changes nothing.
func PreviewAim(f *rules.Fight, command rules.Command) (Aim, error) {
	step, err := Prepare(f, command)
	if err != nil {
		return Aim{}, err
	}
	call := step.calls(f)[0]
	aim := Aim{Refusal: tryCheck(f, step.action, call)}
	power, at := powers.Find(call.By, step.args["power"]), rules.As[*hex.Hex](step.args["at"])
	if power != nil && at != nil && f.Map != nil && f.Map.Holds(*at) {
		aim.Area = powers.Covered(f, call.By, power, *at)
		aim.Caught = powers.Caught(f, aim.Area)
	}
	return aim, nil
}
