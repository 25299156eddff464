// Package adnd is first-edition AD&D with Alexis Smolensk's combat rules and M. Joseph Young's
// martial-arts stun. rules.md states them.
package adnd

import (
	_ "embed"
	"maps"

	"stagger/internal/rules"
)

//go:embed demo.json
var demo []byte

//go:embed bestiary.json
var bestiary []byte

// System is the AD&D house rules.
var System = rules.System{
	ID:       "adnd",
	Name:     "AD&D house rules",
	Summary:  "First edition with stun lock, wounds and falling back. Sides take turns.",
	Rules:    rulesPage(optionFields.WithDefaults(nil)),
	RulesFor: rulesPage,
	Demo:     demo,
	Options:  optionFields,
	Sheet:    sheetFields,
	HP:       "hp",
	MaxHP:    "max_hp",
	Actions: []rules.Action{
		hitAction, attackAction, healAction, conditionAction, bindAction, stopBindingAction,
		groupAttackAction, castAction, turnUndeadAction, moraleAction,
		swapAction, walkAction, initiativeAction, surpriseAction,
	},
	Bestiary:  bestiary,
	Imports:   imports,
	Tactics:   tactics,
	Powers:    powerRules,
	NewGame:   func() rules.Game { return &Game{} },
	NewMember: func() rules.Member { return &Fighter{} },
}

// Game is the state of one fight apart from its combatants.
type Game struct {
	options options
	// nobodyBinds is set once a search has found no wound being bound, and spares the search at every attack.
	nobodyBinds bool

	Underway bool           `json:"underway,omitempty"` // a turn has ended, so initiative is settled
	Spare    int            `json:"spare,omitempty"`    // seconds waited toward the next whole round
	Taken    map[string]int `json:"taken,omitempty"`    // by side: the damage that earns shared experience
}

// Clone implements rules.Game.
func (g *Game) Clone() rules.Game {
	twin := *g
	twin.Taken = maps.Clone(g.Taken)
	return &twin
}

// SetOptions implements rules.Game.
func (g *Game) SetOptions(values rules.Values) error { return rules.Decode(values, &g.options) }

// RoundSeconds implements rules.Game.
func (g *Game) RoundSeconds() int { return g.options.RoundSeconds }

// Changed implements rules.Game. It acts only on what the edit changed,
// so that a wound or a binding that the GM has overruled stays as it is.
func (g *Game) Changed(t *rules.Table, m, before rules.Member) {
	c, was := fighter(m), fighter(before)
	g.judgeSheet(c, was)
	if was == nil {
		return
	}
	if c.Dead || (was.Bleeds && !c.Bleeds) {
		c.Wounds, c.Weak = nil, false
	}
	if c.Standing == rules.Removed {
		c.finishBinding()
	}
	if c.hindrance() != was.hindrance() || c.Standing != was.Standing {
		interrupt(t, c)
	}
}

// Leave implements rules.Game. There is time to finish binding a wound once the fight is over.
func (g *Game) Leave(m rules.Member) {
	c := fighter(m)
	c.finishBinding()
	c.Bout = Bout{}
}

func game(f *rules.Fight) *Game { return f.Game.(*Game) }

// fighter returns nil for nil.
func fighter(m rules.Member) *Fighter {
	c, _ := m.(*Fighter)
	return c
}
