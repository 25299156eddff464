// Package multiverser is Multiverser combat with M. Joseph Young's stun skill. rules.md states it.
package multiverser

import (
	_ "embed"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

//go:embed rules.md
var rulesPage string

//go:embed demo.json
var demo []byte

//go:embed bestiary.json
var bestiary []byte

// System is Multiverser.
var System = rules.System{
	ID:              "multiverser",
	Name:            "Multiverser",
	Summary:         "Percentile skill checks in one-minute rounds, with a martial-arts stun skill that rides on an attack.",
	Rules:           rulesPage,
	Demo:            demo,
	Options:         optionFields,
	StartingOptions: authorsCheck,
	Upgrades:        []rules.Upgrade{checkUpgrade},
	Sheet:           sheetFields,
	HP:              "damage_value",
	MaxHP:           "max_damage_value",
	Actions: []rules.Action{
		hitAction, attackAction, styleAction, healAction, conditionAction,
		rules.Reorder(func(f *rules.Fight) *rules.Lineup { return &game(f).Lineup }),
	},
	Bestiary:  bestiary,
	Imports:   imports,
	Powers:    powerRules,
	Tactics:   tactics,
	NewGame:   func() rules.Game { return &Game{} },
	NewMember: func() rules.Member { return &Fighter{} },
}

type options struct {
	StunThreshold  int       `json:"stun_threshold"`
	DifficultCheck dice.Expr `json:"difficult_check"`
	CheckTies      string    `json:"check_ties"`
	RoundDurations bool      `json:"round_durations"`
}

var optionFields = rules.Fields{
	{
		Name: "stun_threshold", Label: "Least RS that carries the stun skill",
		Kind: rules.KindNumber, Max: maxChance, Default: rules.Int(30),
	},
	{
		Name: "difficult_check", Label: "Dice for a difficult stamina check", Kind: rules.KindDice,
		Default: rules.Text("3d10"), Help: "The author's is 1d30+10, and a tie fails.",
	},
	{
		Name: "check_ties", Label: "A roll equal to stamina", Kind: rules.KindChoice, Recent: true,
		Options: []rules.Option{rules.Opt(tiesFail, "fails"), rules.Opt(tiesPass, "passes")}, Default: rules.Text(tiesPass),
	},
	{
		Name: "round_durations", Label: "Round the skill's effects up to whole minutes and hours",
		Kind: rules.KindFlag, Default: rules.Bool(false),
	},
}

// Game is the state of one fight apart from its combatants.
type Game struct {
	options options

	Lineup rules.Lineup `json:"lineup,omitempty"`
	Spare  int          `json:"spare,omitempty"` // seconds waited toward the next whole round
}

// Clone implements rules.Game.
func (g *Game) Clone() rules.Game {
	twin := *g
	return &twin
}

// SetOptions implements rules.Game.
func (g *Game) SetOptions(values rules.Values) error { return rules.Decode(values, &g.options) }

// RoundSeconds implements rules.Game.
func (g *Game) RoundSeconds() int { return rules.Minute }

// Changed implements rules.Game. It reports an edit that puts a fighter down or raises one.
func (g *Game) Changed(t *rules.Table, m, before rules.Member) {
	if was := fighter(before); was != nil {
		noteDown(t, fighter(m), was.Left)
	}
}

// Leave implements rules.Game. Damage, the active style and any running effect all outlast a fight.
func (g *Game) Leave(m rules.Member) { fighter(m).AttacksMade = 0 }

func game(f *rules.Fight) *Game { return f.Game.(*Game) }

// fighter returns nil for nil.
func fighter(m rules.Member) *Fighter {
	c, _ := m.(*Fighter)
	return c
}
