package scenario_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stagger/internal/rules"
	"stagger/internal/rules/adnd"
	"stagger/internal/rules/referee"
	"stagger/internal/scenario"
)

var systems = referee.NewSystems(adnd.System)

const eventful = `{"format": 1, "system": "adnd", "seed": 3, "options": {"criticals": true},
"map": {"radius": 3, "walls": [[1, 0]], "drops": [{"at": [0, 1], "depth": 8}]},
"combatants": [
 {"name": "Mara", "side": "party", "hp": "4d8+20", "class": "fighter", "thac0": 9, "at": [-1, 0]},
 {"name": "Lion", "hp": 33, "attacks": [{"name": "claw"}, {"name": "paw"}, {"name": "bite"}], "at": [0, 0]}],
"steps": [
 {"do": "hit", "by": "Mara", "target": "Lion", "damage": 11},
 {"do": "hit", "by": "Mara", "target": "Lion", "damage": 6, "rolls": {"fall_to": [[0, 1]]}, "overrule": {"fall": true}},
 {"do": "attack", "by": "Lion", "target": "Mara", "anyway": true},
 {"do": "edit", "target": "Mara", "name": "Mara \"the <Bold>\"", "thac0": null},
 {"do": "end_round"}]}`

func replay(t *testing.T, file []byte) (*scenario.Scenario, scenario.Report) {
	t.Helper()
	s, err := scenario.Read(file, systems)
	if err != nil {
		t.Fatalf("%v in\n%s", err, file)
	}
	report, err := s.Replay()
	if err != nil {
		t.Fatal(err)
	}
	return s, report
}

// export writes the steps that were done, with the rolls that the seed made.
func export(t *testing.T, s *scenario.Scenario, report scenario.Report) []byte {
	t.Helper()
	f, dice := rules.NewFight(s.System), s.Dice()
	if err := f.SetOptions(s.Options); err != nil {
		t.Fatal(err)
	}
	var commands []rules.Command
	for _, step := range s.Setup {
		result, err := referee.Run(f, step.Command, dice)
		if err != nil {
			t.Fatal(err)
		}
		f, commands = result.Fight, append(commands, result.Command)
	}
	for _, step := range report.Steps {
		if step.Outcome == scenario.Done {
			commands = append(commands, step.Result.Command)
		}
	}
	return scenario.Write(`A "title"`, s.Options, commands, report.Fight)
}

func TestAWrittenFightReplaysWithoutItsSeedToTheSameStateAndLog(t *testing.T) {
	s, first := replay(t, []byte(eventful))
	read, second := replay(t, export(t, s, first))
	if failures := append(first.Failures(), second.Failures()...); failures != nil ||
		read.Seed != nil || read.Title != `A "title"` {
		t.Fatalf("failures %q, seed %v, title %q", failures, read.Seed, read.Title)
	}
	for i, step := range first.Steps {
		again := second.Steps[len(s.Setup)+i]
		if diff := cmp.Diff(step.Log, again.Log) + cmp.Diff(step.State, again.State); diff != "" {
			t.Errorf("step %d (-first +again):\n%s", i, diff)
		}
	}
}

func TestAWrittenFightNoticesWhenItEndsElsewhere(t *testing.T) {
	s, first := replay(t, []byte(eventful))
	_, second := replay(t, bytes.Replace(export(t, s, first), []byte(`"damage": 6`), []byte(`"damage": 7`), 1))
	if failures := strings.Join(second.Failures(), "\n"); !strings.Contains(failures, "expected Lion's hp") {
		t.Errorf("the failures are %q", failures)
	}
}

func TestAPreparedFightHasNotBegun(t *testing.T) {
	_, report := replay(t,
		[]byte(`{"format": 1, "system": "adnd", "prepared": true, "combatants": [{"name": "Rat", "hp": 1}]}`))
	if report.Fight.Round != 0 {
		t.Errorf("it is round %d", report.Fight.Round)
	}
}

func TestAFileOverTheLimitIsRefused(t *testing.T) {
	if _, err := scenario.Read(make([]byte, scenario.MaxSize+1), systems); err == nil ||
		!strings.Contains(err.Error(), "larger than 32 MB") {
		t.Errorf("got %v", err)
	}
}

func FuzzAFileIsRefusedOrReplaysAndCanBeWrittenAgain(f *testing.F) {
	for _, seed := range []string{
		eventful, string(adnd.System.Demo), "", "null", "\xff\xfe{\x00",
		`{"format": 1, "system": "adnd", "steps": [null]}`,
		`{"format": 1, "system": "adnd", "seed": 1, "steps": [{"do": "add", "name": "Rat", "count": 2, "hp": "1-4"}, {"do": "initiative"}, {"do": "wait", "days": 9}]}`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if _, err := scenario.Read(file, systems); err != nil {
			if strings.Contains(err.Error(), "%!") && !bytes.Contains(file, []byte("%")) {
				t.Fatalf("a formatting slip: %v", err)
			}
			return
		}
		s, report := replay(t, file)
		if _, again := replay(t, export(t, s, report)); again.Failures() != nil {
			t.Fatalf("its export fails: %q", again.Failures())
		}
	})
}
