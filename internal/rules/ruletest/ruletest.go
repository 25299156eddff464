// Package ruletest lets a rule's test read as a short fight. Its fights go through the scenario
// reader, so they are checked as strictly as a file is. Its Player plays any fight at random.
package ruletest

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/scenario"
)

// Fight is the start of a scenario. Its parts are JSON, as in a scenario file.
type Fight struct {
	System     rules.System
	Options    string
	Map        string
	Combatants []string
}

// With returns the fight under these options, which are JSON members without their braces.
func (f Fight) With(options string) Fight {
	f.Options = "{" + options + "}"
	return f
}

// Played is a replay that met every expectation.
type Played struct {
	scenario.Report
	t testing.TB
}

// Play replays the steps, and fails the test unless each meets its own "expect" and "outcome" and uses all its rolls.
func (f Fight) Play(t testing.TB, steps ...string) Played {
	t.Helper()
	file := fmt.Sprintf(`{"format": 1, "system": %q, "options": %s, "map": %s, "combatants": [%s], "steps": [%s]}`,
		f.System.ID, cmp.Or(f.Options, "null"), cmp.Or(f.Map, "null"),
		strings.Join(f.Combatants, ",\n"), strings.Join(steps, ",\n"))
	return play(t, f.System, []byte(file))
}

// Cases plays every scenario file that matches a pattern, each as a subtest.
func Cases(t *testing.T, system rules.System, pattern string) {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases match %s (%v)", pattern, err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			file, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			play(t, system, file)
		})
	}
}

// Demo returns the commands that make a system's demo fight from an empty one.
func Demo(t testing.TB, system *rules.System) []rules.Command {
	t.Helper()
	s, err := scenario.Read(system.Demo, referee.Systems{system})
	if err != nil {
		t.Fatal(err)
	}
	commands := []rules.Command{{Do: "options", Args: s.Options}}
	for _, step := range slices.Concat(s.Setup, s.Steps) {
		commands = append(commands, step.Command)
	}
	return commands
}

// DemoFight returns a system's demo as those commands leave it.
func DemoFight(t testing.TB, system *rules.System) *rules.Fight {
	t.Helper()
	f := rules.NewFight(system)
	for _, command := range Demo(t, system) {
		result, err := referee.Run(f, command, nil)
		if err != nil {
			t.Fatal(err)
		}
		f = result.Fight
	}
	return f
}

func play(t testing.TB, system rules.System, file []byte) Played {
	t.Helper()
	s, err := scenario.Read(file, referee.NewSystems(system))
	if err != nil {
		t.Fatal(err)
	}
	report, err := s.Replay()
	if err != nil {
		t.Fatal(err)
	}
	if report.Failures() != nil {
		t.Fatal("\n" + report.Text(s.Title))
	}
	return Played{report, t}
}

// Says fails the test unless the GM's log or a refusal holds each text.
func (p Played) Says(texts ...string) Played {
	p.t.Helper()
	for _, text := range texts {
		if log := p.Text(""); !strings.Contains(log, text) {
			p.t.Errorf("the log lacks %q:\n%s", text, log)
		}
	}
	return p
}

// PublicLog is every line that the players were given.
func (p Played) PublicLog() []string {
	var public []string
	for _, step := range p.Steps {
		for _, line := range step.Result.Lines {
			if step.Outcome == scenario.Done {
				public = append(public, line.Public)
			}
		}
	}
	return slices.DeleteFunc(public, func(line string) bool { return line == "" })
}
