// Package gurps is GURPS combat, in a short form or as the fourth edition has it. rules.md states the rules.
package gurps

import (
	_ "embed"

	"stagger/internal/rules"
)

//go:embed rules.md
var rulesPage string

//go:embed demo.json
var demo []byte

//go:embed bestiary.json
var bestiary []byte

// System is the GURPS combat rules.
var System = rules.System{
	ID:   "gurps",
	Name: "GURPS melee",
	Summary: "One-second turns in order of Speed, with active defences, ranged attacks, shock and major wounds. " +
		"Short form or fourth edition.",
	Rules:    rulesPage,
	Demo:     demo,
	Options:  optionFields,
	Presets:  presets,
	Upgrades: upgrades,
	Sheet:    sheetFields,
	HP:       "hp",
	MaxHP:    "max_hp",
	Actions: []rules.Action{
		hitAction, attackAction, healAction, conditionAction, readyAction, standAction, allOutDefenceAction, mendAction,
		aimAction, feintAction, firstAidAction, successRollAction, evaluateAction, postureAction, contestAction,
		fatigueAction, fightCostAction,
	},
	Bestiary:  bestiary,
	Imports:   imports,
	Powers:    powerRules,
	Tactics:   tactics,
	NewGame:   func() rules.Game { return &Game{} },
	NewMember: func() rules.Member { return &Fighter{} },
}

// Game holds a fight's options. All else that GURPS remembers belongs to a combatant.
type Game struct{ options options }

// Clone implements rules.Game.
func (g *Game) Clone() rules.Game {
	twin := *g
	return &twin
}

// SetOptions implements rules.Game.
func (g *Game) SetOptions(values rules.Values) error { return rules.Decode(values, &g.options) }

// RoundSeconds implements rules.Game.
func (g *Game) RoundSeconds() int { return 1 }

// Changed implements rules.Game. The turn order needs no repair, since it is worked out afresh for each turn.
func (g *Game) Changed(t *rules.Table, m, before rules.Member) {
	if c := fighter(m); before != nil && c.Dead && !fighter(before).Dead {
		t.Log("death", "%s is dead, at %d of %d HP.", c, c.HP, c.MaxHP).Public(c, "%s is dead.", c).Tone(rules.ToneDead)
	}
}

// Leave implements rules.Game. Between fights there is time to get up, gather weapons and reload.
func (g *Game) Leave(m rules.Member) {
	c := fighter(m)
	c.Bout = Bout{}
	for i, w := range c.Weapons {
		c.Grips[i].Fired, c.Grips[i].Loading = 0, 0
		if c.Grips[i].Hold != broken {
			c.Grips[i].Hold = w.startingHold()
		}
	}
}

// fighter returns nil for nil.
func fighter(m rules.Member) *Fighter {
	c, _ := m.(*Fighter)
	return c
}
