package odds

import (
	"cmp"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/scenario"
)

// State is one end state, in the keys of scenario files, with its probability.
type State struct {
	P     float64     `json:"p"`
	State rules.Value `json:"state"`
}

// States is a Tally that merges equal end states.
type States struct {
	Chances
	list  []State
	index map[rules.Value]int
}

// NewStates returns an empty tally.
func NewStates() *States { return &States{index: map[rules.Value]int{}} }

// Add implements Tally.
func (s *States) Add(ending Ending) {
	s.Chances.Add(ending)
	state := rules.Encode(scenario.State(ending.Fight))
	i, seen := s.index[state]
	if !seen {
		i, s.index[state], s.list = len(s.list), len(s.list), append(s.list, State{State: state})
	}
	s.list[i].P += ending.P
}

// Sorted lists the end states, the likeliest first.
func (s *States) Sorted() []State {
	return slices.SortedStableFunc(slices.Values(s.list), func(a, b State) int { return cmp.Compare(b.P, a.P) })
}
