package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"stagger/internal/odds"
	"stagger/internal/rules"
	"stagger/internal/scenario"
)

var oddsCommand = command{
	name: "odds", operand: "FILE", summary: "give the chances of a scenario's last step",
	prepare: func(flags *flag.FlagSet) runner {
		asJSON := flags.Bool("json", false, "print every end state with its probability, as JSON")
		return func(ctx context.Context, console console, path string) error {
			return printOdds(ctx, console, path, *asJSON)
		}
	},
}

// playSteps gives the fight after a scenario's steps, and warns of any that did not go as the file expects.
func playSteps(console console, s *scenario.Scenario) (*rules.Fight, error) {
	report, err := s.Replay()
	for _, failure := range report.Failures() {
		_, _ = fmt.Fprintln(console.err, "stagger: warning:", failure)
	}
	return report.Fight, err
}

func printOdds(ctx context.Context, console console, path string, asJSON bool) error {
	s, err := readScenario(path)
	if err != nil {
		return err
	}
	if len(s.Steps) == 0 {
		return fmt.Errorf("%s: steps: there is no last step to give the odds of", path)
	}
	last := s.Steps[len(s.Steps)-1]
	s.Steps = s.Steps[:len(s.Steps)-1]
	f, err := playSteps(console, s)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	states, method, err := odds.Walk(ctx, f, last.Command, odds.NewStates)
	if err != nil {
		return fmt.Errorf("%s: %s: %w", path, last.Place, err)
	}
	if asJSON {
		err = printJSON(console.out, oddsReportOf(states, method))
	} else {
		_, err = io.WriteString(console.out, oddsText(f, last.Command, states, method))
	}
	if refusal := states.AlwaysRefused(); err == nil && refusal != nil && last.Outcome != scenario.Refused {
		return exit{1, fmt.Errorf("%s: %s is refused: %w", path, last.Place, refusal)}
	}
	return err
}

type oddsReport struct {
	Exact    bool               `json:"exact"`
	Branches int                `json:"branches"`
	Assumed  []string           `json:"assumed,omitempty"`
	Refused  float64            `json:"refused,omitempty"`
	Chances  map[string]float64 `json:"chances"`
	Outcomes []odds.State       `json:"outcomes"`
}

func oddsReportOf(states *odds.States, method odds.Method) oddsReport {
	report := oddsReport{
		method.Exact, method.Branches, method.Assumed, states.Refused, map[string]float64{}, states.Sorted(),
	}
	for _, chance := range states.List {
		report.Chances[chance.Outcome] = chance.P
	}
	return report
}

// oddsText lists the likeliest end states by how they differ from the start.
func oddsText(f *rules.Fight, step rules.Command, states *odds.States, method odds.Method) string {
	const listed = 20
	var b strings.Builder
	if chances := odds.WithAim(f, step, states.Likeliest()); len(chances) > 0 && states.AlwaysRefused() == nil {
		b.WriteString(odds.Say(chances) + "\n")
	}
	switch {
	case !method.Exact:
		fmt.Fprintf(&b, "Sampled from %d plays.\n\n", method.Branches)
	case method.Branches == 1:
		b.WriteString("Exact: only one thing can happen.\n\n")
	default:
		fmt.Fprintf(&b, "Exact, over %d branches.\n\n", method.Branches)
	}
	before, all := scenario.State(f), states.Sorted()
	for _, end := range all[:min(len(all), listed)] {
		var changes []string
		for name, state := range rules.As[map[string]rules.Values](end.State) {
			for key, v := range state {
				if before[name][key] != v {
					changes = append(changes, fmt.Sprintf("%s %s %s", name, key, v))
				}
			}
		}
		slices.Sort(changes)
		if changes == nil {
			changes = []string{"no change"}
		}
		fmt.Fprintf(&b, "%6.2f%%  %s\n", 100*end.P, strings.Join(changes, ", "))
	}
	if len(all) > listed {
		fmt.Fprintf(&b, "and %d rarer end states; --json lists them all\n", len(all)-listed)
	}
	return b.String()
}
