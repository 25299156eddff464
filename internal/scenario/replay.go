package scenario

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Report is what a replay came to.
type Report struct {
	Steps []StepReport `json:"steps"`
	Fight *rules.Fight `json:"-"` // as it stands after the last step
}

// StepReport is what one step came to.
type StepReport struct {
	Outcome  string                  `json:"outcome"`
	Waiting  string                  `json:"waiting,omitempty"`
	Reason   string                  `json:"reason,omitempty"`
	Unused   []string                `json:"unused"`
	Log      []string                `json:"log"`
	State    map[string]rules.Values `json:"state"`
	Failures []string                `json:"failures,omitempty"` // how it fell short of what the file expects

	Result referee.Result `json:"-"`
}

// Failures lists every way in which the replay fell short of what the file expects.
func (r Report) Failures() []string {
	var all []string
	for _, step := range r.Steps {
		all = append(all, step.Failures...)
	}
	return all
}

// Dice returns a fresh Source that rolls from the seed, or nil without one.
func (s *Scenario) Dice() rules.Source {
	if s.Seed == nil {
		return nil
	}
	return rules.Dice(rand.New(rand.NewPCG(*s.Seed, 0)).IntN)
}

// Replay plays every step. One that is waiting or refused changes nothing.
func (s *Scenario) Replay() (Report, error) {
	more := s.Dice()
	f, err := s.Start(more)
	if err != nil {
		return Report{}, err
	}
	report := Report{Steps: []StepReport{}}
	for _, step := range s.Steps {
		result, err := referee.Run(f, step.Command, more)
		got := StepReport{Outcome: Done, Unused: []string{}, Log: []string{}, Result: result}
		if waiting, ok := errors.AsType[*rules.Waiting](err); ok {
			got.Outcome, got.Waiting = Waiting, waiting.Question.Name
		} else if err != nil {
			got.Outcome, got.Reason = Refused, err.Error()
		} else {
			f, got.Unused = result.Fight, result.Unused
			for _, line := range result.Lines {
				got.Log = append(got.Log, line.Text)
			}
		}
		got.State = State(f)
		got.Failures = step.judge(got, f)
		report.Steps = append(report.Steps, got)
	}
	report.Fight = f
	return report, nil
}

func (step Step) judge(got StepReport, f *rules.Fight) (failures []string) {
	fail := func(format string, args ...any) {
		failures = append(failures, step.Place+": "+fmt.Sprintf(format, args...))
	}
	if got.Outcome != step.Outcome || (step.Waiting != "" && got.Waiting != step.Waiting) {
		fail("expected %s, but it was %s",
			describe(step.Outcome, step.Waiting, ""), describe(got.Outcome, got.Waiting, got.Reason))
	}
	if len(got.Unused) > 0 {
		fail("never asked for %s", strings.Join(got.Unused, ", "))
	}
	for _, name := range slices.Sorted(maps.Keys(step.Expect)) {
		m := f.Named(name)
		if m == nil {
			fail("nobody is called %q", name)
			continue
		}
		state := got.State[m.Who().Name]
		for _, key := range slices.Sorted(maps.Keys(step.Expect[name])) {
			if want, have := step.Expect[name][key], state[key]; have == "" {
				fail("%s has no state called %q", name, key)
			} else if !sameJSON(want, have) {
				fail("expected %s's %s to be %s, but it is %s", name, key, want, have)
			}
		}
	}
	return failures
}

func describe(outcome, waiting, reason string) string {
	switch {
	case waiting != "":
		return outcome + " for " + waiting
	case reason != "":
		return outcome + ": " + reason
	}
	return outcome
}

func sameJSON(a, b rules.Value) bool {
	var x, y any
	return json.Unmarshal([]byte(a), &x) == nil && json.Unmarshal([]byte(b), &y) == nil && reflect.DeepEqual(x, y)
}

// Text is the fight's log for a person to read.
func (r Report) Text(title string) string {
	var b strings.Builder
	if title != "" {
		b.WriteString(title + "\n\n")
	}
	for i, step := range r.Steps {
		fmt.Fprintf(&b, "%d. %s\n", i+1, step.Result.Label)
		for _, line := range step.Log {
			b.WriteString("   " + line + "\n")
		}
		if step.Outcome != Done {
			b.WriteString("   " + rules.Capital(describe(step.Outcome, step.Waiting, step.Reason)) + "\n")
		}
		for _, failure := range step.Failures {
			b.WriteString("   FAILED " + failure + "\n")
		}
	}
	return b.String()
}
