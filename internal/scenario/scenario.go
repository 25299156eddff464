// Package scenario reads, replays and writes scenario files: fights written down as JSON.
package scenario

import (
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Format is the version of the files that this package reads and writes.
const Format = 1

// The outcomes of a step.
const (
	Done    = "done"
	Waiting = "waiting"
	Refused = "refused"
)

// Scenario is a file that has been read and checked.
type Scenario struct {
	Title   string
	System  *rules.System
	Options rules.Values
	Seed    *uint64 // rolls what the steps leave out
	Setup   []Step  // what makes the map and the combatants, and starts the fight
	Steps   []Step
}

// Step is one command with what is expected of it.
type Step struct {
	Place   string // where it is in the file, such as "steps[2]"
	Command rules.Command
	Outcome string
	Waiting string
	Expect  map[string]rules.Values
}

// State lists every combatant's state by name, in the keys that a step may expect.
func State(f *rules.Fight) map[string]rules.Values {
	state := make(map[string]rules.Values, len(f.Members))
	for _, m := range f.Members {
		c, values := m.Who(), f.Game.State(f, m)
		values["id"], values["side"], values["hidden"] = rules.Int(int(c.ID)), rules.Text(c.Side), rules.Bool(c.Hidden)
		values["standing"], values["at"] = rules.Text("present"), rules.Encode(c.At)
		if c.Standing != rules.Present {
			values["standing"] = rules.Text(string(c.Standing))
		}
		effects, counters := rules.Values{}, rules.Values{}
		for _, effect := range c.Effects {
			effects[effect.Name] = rules.Int(effect.Seconds)
			if effect.Endless {
				effects[effect.Name] = rules.Null
			}
		}
		for _, counter := range c.Kit().Counters {
			counters[counter.Name] = rules.Int(counter.Left)
		}
		values["effects"], values["counters"] = rules.Encode(effects), rules.Encode(counters)
		state[c.Name] = values
	}
	return state
}

// Start makes the fight as it stands before the first step.
func (s *Scenario) Start(more rules.Source) (*rules.Fight, error) {
	f := rules.NewFight(s.System)
	if err := f.SetOptions(s.Options); err != nil {
		return nil, at("options", err)
	}
	for _, step := range s.Setup {
		result, err := referee.Run(f, step.Command, more)
		if err != nil {
			return nil, at(step.Place, err)
		}
		f = result.Fight
	}
	return f, nil
}
