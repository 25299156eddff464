// Package powers is the one mechanism for powers, saves, effects and counters that every rule system shares.
// A power is data. A system supplies what its words mean, in its rules.PowerRules. rules.md states the rules.
package powers

import (
	_ "embed"
	"slices"

	"stagger/internal/rules"
)

//go:embed rules.md
var rulesSection string

// The names of the steps.
const (
	DoSave      = "save"
	DoUse       = "use"
	DoCount     = "count"
	DoEffect    = "effect"
	DoEndEffect = "end_effect"
)

// Limits on one combatant, and on one power.
const (
	MaxPowers   = 40
	MaxTraits   = 10
	MaxEffects  = 20 // running at once, traits included
	MaxCounters = 20
	MaxTags     = 12 // in one list
	MaxCount    = 9999
	MaxAmount   = 9999 // of damage or healing

	maxLasts      = 3650
	maxEffectName = 40
	maxTag        = 30
	maxNotes      = 500
	maxModifier   = 100
	maxRange      = 1000
	maxCasting    = 100
)

// Complete gives a system the shared fields of the sheet, the shared steps and the shared part of the rules page.
func Complete(system *rules.System) {
	v := newVocabulary(system)
	system.Sheet = slices.Concat(v.bind(system.Sheet), v.kitFields())
	system.Actions = slices.Concat(system.Actions, v.steps())
	for i := range system.Actions {
		system.Actions[i].Fields = v.bind(system.Actions[i].Fields)
	}
	heedEffects(system.Action("condition"))

	system.Rules += "\n" + rulesSection
	if own := system.RulesFor; own != nil {
		system.RulesFor = func(options rules.Values) string { return own(options) + "\n" + rulesSection }
	}
}

func (v *vocabulary) steps() []rules.Action {
	steps := []rules.Action{v.effectAction(), endEffectAction, v.useAction(), countAction}
	if v.system.Powers.SaveRoll != nil {
		steps = append(steps, v.saveAction())
	}
	return steps
}
