package cmdline

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

// roll reads "roll 2d6" as the shared step, and "sam roll stealth -2" as the system's own roll, if it has one.
func (p *parser) roll(v *verb, named cast, rest []word) Reading {
	actions := p.Fight.System.Actions
	own := slices.IndexFunc(actions, func(a rules.Action) bool { return a.InsteadOfDice })
	if own < 0 || len(rest) == 0 || rest[0].amount() || slices.ContainsFunc(rest, word.isDice) {
		return p.step(v, &named, rest)
	}
	if len(named.targets) == 0 && p.aimed && p.By != nil {
		named.targets = []rules.Member{p.By}
	}
	return p.step(&verb{action: &actions[own]}, &named, rest)
}

func (w word) isDice() bool {
	e, err := dice.Parse(w.text)
	return err == nil && !e.Fixed()
}
