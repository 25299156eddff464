package main

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// stagger runs a subcommand on a file with this text.
func stagger(t *testing.T, file string, args ...string) (status int, out, errs string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "fight.json")
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	var stdout, stderr bytes.Buffer
	status = run(t.Context(), console{out: &stdout, err: &stderr}, append(args, path))
	return status, stdout.String(), stderr.String()
}

func skirmish(steps string) string {
	return `{"format": 1, "system": "adnd", "seed": 3, "steps": [` + steps + `], "combatants": [
		{"name": "Mara", "side": "party", "hp": 9, "thac0": 21}, {"name": "Rat", "side": "foes", "hp": 5}]}`
}

func TestOddsPlaysAllButTheLastStepAndMergesEqualEnds(t *testing.T) {
	file := skirmish(`{"do": "hit", "target": "Rat", "damage": 1}, {"do": "attack", "by": "Mara", "target": "Rat"}`)
	status, out, errs := stagger(t, file, "odds", "--json")
	var report struct {
		Exact    bool
		Outcomes []struct {
			P     float64
			State map[string]struct{ HP int }
		}
	}
	if err := json.Unmarshal([]byte(out), &report); err != nil ||
		status != 0 || !report.Exact || len(report.Outcomes) != 7 {
		t.Fatalf("status %d, %v, %s%s", status, err, errs, out)
	}
	for i, outcome := range report.Outcomes {
		if want := map[bool]float64{true: 0.5, false: 0.5 / 6}[i == 0]; math.Abs(outcome.P-want) > 1e-12 ||
			outcome.State["Rat"].HP != 4-i {
			t.Errorf("outcome %d: %+v", i, outcome)
		}
	}
	if _, text, _ := stagger(t, file, "odds"); !strings.HasPrefix(text, "hits 50% · ") ||
		!strings.Contains(text, "kills 25%") {
		t.Error(text)
	}
}

func TestOddsSaysWhyItHasNone(t *testing.T) {
	for steps, want := range map[string]struct {
		status int
		cause  string
	}{
		``: {2, "no last step"}, `{"do": "attack", "by": "Mara", "target": "Bat"}`: {2, "steps[0]: Nobody"},
		`{"do": "bind", "by": "Mara", "target": "Rat"}`: {1, "no open wound"},
	} {
		if status, _, errs := stagger(t, skirmish(steps), "odds", "--json"); status != want.status ||
			!strings.Contains(errs, want.cause) {
			t.Errorf("%s: status %d, %s", steps, status, errs)
		}
	}
}

func TestForecastPrintsTheSameOnAnyNumberOfCores(t *testing.T) {
	file, args := skirmish(`{"do": "hit", "target": "Rat", "damage": 1}`), []string{
		"forecast", "--json", "--runs", "500", "--seed", "9",
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	_, alone, _ := stagger(t, file, args...)
	runtime.GOMAXPROCS(5)
	status, shared, errs := stagger(t, file, args...)
	var report struct {
		Runs         int
		Wins, Deaths map[string]float64
	}
	if err := json.Unmarshal([]byte(shared), &report); err != nil || status != 0 || alone != shared {
		t.Fatalf("status %d, %v, %s\n%s\n%s", status, err, errs, alone, shared)
	}
	if report.Runs != 500 || report.Deaths["Rat"] != report.Wins["party"] ||
		report.Wins["party"] < 0.6 || report.Wins["foes"] == 0 {
		t.Errorf("%+v", report)
	}
	if status, _, errs := stagger(t, file, "forecast", "--runs", "0"); status != 2 ||
		!strings.Contains(errs, "runs: use a whole number from 1") {
		t.Errorf("status %d, %s", status, errs)
	}
}
