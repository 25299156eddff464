package odds

import (
	"cmp"
	"maps"
	"slices"
	"strings"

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
	state := encode(scenario.State(ending.Fight))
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

// encode gives what rules.Encode would, several times as fast. The keys are plain words, and the values are JSON.
func encode(state map[string]rules.Values) rules.Value {
	const usualLength = 400
	var text strings.Builder
	text.Grow(usualLength * len(state))
	text.WriteByte('{')
	var keys []string
	for i, name := range slices.Sorted(maps.Keys(state)) {
		if i > 0 {
			text.WriteByte(',')
		}
		text.WriteString(string(rules.Text(name)) + ":{")
		keys = slices.AppendSeq(keys[:0], maps.Keys(state[name]))
		slices.Sort(keys)
		for j, key := range keys {
			if j > 0 {
				text.WriteByte(',')
			}
			text.WriteString(`"` + key + `":`)
			text.WriteString(string(cmp.Or(state[name][key], rules.Null)))
		}
		text.WriteByte('}')
	}
	text.WriteByte('}')
	return rules.Value(text.String())
}
