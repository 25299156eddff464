package referee

import (
	"slices"

	"stagger/internal/rules"
)

// FromPage turns a command that the GM has just given into the one to play and store. Starting a fight then also
// runs the start of the first turn, and an edit keeps an unhurt combatant unhurt. Stored commands and the steps of
// scenario files never come through here, so they play as they always did.
func FromPage(f *rules.Fight, command rules.Command) rules.Command {
	if command.Do == DoBegin || (command.Do == DoNext && f.Round == 0) {
		command.Do = DoStart
	}
	action := f.System.Action(command.Do)
	if action == nil {
		return command
	}
	if flag := action.Fields.WithTrait(rules.TraitNewPlay); flag != nil {
		command.Args = cloneArgs(command.Args)
		command.Args[flag.Name] = rules.Bool(true)
	}
	return command
}

// Victor returns the one side that can still fight once the others are beaten, or "". Someone who is helpless
// but has not been touched, such as a sleeping guard, is not yet beaten.
func Victor(f *rules.Fight) string {
	first := slices.IndexFunc(f.Members, rules.Fighting)
	if f.Round == 0 || f.Camp || first < 0 {
		return ""
	}
	side, opposed := f.Members[first].Who().Side, false
	for _, m := range f.Members {
		if m.Who().Side == side {
			continue
		}
		untouched := m.Who().Standing == rules.Present && m.Fate() == rules.Out && m.Who().Tally.Taken == 0
		if untouched || rules.Fighting(m) {
			return ""
		}
		opposed = true
	}
	if !opposed {
		return ""
	}
	return side
}
