// Package chaos is the Chaos role-playing system, built around its Resist Knockout/Death roll.
// rules.md states it.
package chaos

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

// System is Chaos.
var System = rules.System{
	ID:      "chaos",
	Name:    "Chaos",
	Summary: "Red damage by location, blood and Chakra, with a percentile roll to resist knockout or death.",
	Rules:   rulesPage,
	Demo:    demo,
	Options: optionFields,
	Sheet:   sheetFields,
	HP:      "hp",
	MaxHP:   "max_hp",
	Actions: []rules.Action{
		hitAction, attackAction, resistAction, rescueAction, spendChakraAction, fightOnAction,
		confirmDeathAction, spareAction, wakeAction, careAction, healAction, conditionAction,
		stunResist.action(), distractionResist.action(),
		poisonResist.action(), magicResist.action(), primalResist.action(),
		initiativeAction, rules.Reorder(func(f *rules.Fight) *rules.Lineup { return &game(f).Lineup }),
	},
	Bestiary:  bestiary,
	Imports:   imports,
	Powers:    powerRules,
	Tactics:   tactics,
	NewGame:   func() rules.Game { return &Game{} },
	NewMember: func() rules.Member { return &Character{Status: up} },
}

type options struct {
	RedPenalty     int  `json:"red_penalty"`
	MinorMargin    int  `json:"minor_margin"`
	GradedKnockout bool `json:"graded_knockout"`
	RoundSeconds   int  `json:"round_seconds"`
	Ticks          bool `json:"ticks"`
}

var optionFields = rules.Fields{
	{
		Name: "red_penalty", Label: "Penalty for each Red carried", Kind: rules.KindNumber,
		Max: 100, Default: rules.Int(10), Help: "It applies to every resist.",
	},
	{
		Name: "minor_margin", Label: "Greatest margin that only stuns",
		Kind: rules.KindNumber, Max: 100, Default: rules.Int(10),
	},
	{
		Name: "graded_knockout", Label: "Grade a failed Knockout by its margin", Kind: rules.KindFlag,
		Default: rules.Bool(true), Help: "Otherwise any failure is out for the fight.",
	},
	{
		Name: "round_seconds", Label: "Seconds in a round",
		Kind: rules.KindNumber, Min: 1, Max: rules.Hour, Default: rules.Int(10),
	},
	{
		Name: "ticks", Label: "Turns go by ticks", Kind: rules.KindFlag, Default: rules.Bool(false), Recent: true,
		Help: "Initiative is rolled each round, and a quick fighter acts more than once in it.",
	},
}

// Game is the state of one fight apart from its combatants.
type Game struct {
	options options

	Lineup   rules.Lineup `json:"lineup,omitempty"`
	Underway bool         `json:"underway,omitempty"` // a turn has ended, so the fight cannot start afresh
	Spare    int          `json:"spare,omitempty"`    // seconds waited toward the next whole round
	Tick     int          `json:"tick,omitempty"`     // the count; 0 when this turn is not on a tick
}

// Clone implements rules.Game.
func (g *Game) Clone() rules.Game {
	twin := *g
	return &twin
}

// SetOptions implements rules.Game.
func (g *Game) SetOptions(values rules.Values) error { return rules.Decode(values, &g.options) }

// RoundSeconds implements rules.Game.
func (g *Game) RoundSeconds() int { return g.options.RoundSeconds }

// Changed implements rules.Game. It reports a doom that a new sheet brought or lifted.
func (g *Game) Changed(t *rules.Table, m, before rules.Member) {
	c, was := character(m), character(before)
	wasDoomed := was != nil && was.Status == doomed
	switch {
	case c.Status == doomed && !wasDoomed:
		logDoom(t, c)
	case c.Status == up && wasDoomed:
		t.Log("doomed", "%s is no longer doomed.", c).Public(c, "%s is up again.", c).Tone(rules.ToneGood)
	}
}

// Leave implements rules.Game. Injuries, care and every timer go along.
func (g *Game) Leave(m rules.Member) {
	c := character(m)
	c.LastHit, c.Count, c.FightingOn = Jolt{}, Count{}, false
}

func game(f *rules.Fight) *Game { return f.Game.(*Game) }

// character returns nil for nil.
func character(m rules.Member) *Character {
	c, _ := m.(*Character)
	return c
}
