package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"stagger/internal/rules"
)

// duel is a scenario file with more top-level fields, each ending in a comma, and steps.
func duel(top, steps string) string {
	return fmt.Sprintf(`{"format": 1, "title": "Duel", "system": "adnd", %s
"combatants": [{"name": "Zoë", "side": "party", "hp": 20}, {"name": "Orc", "hp": 20}],
"steps": [%s]}`, top, steps)
}

type replayed struct {
	status   int
	out, err string
}

func replayText(t *testing.T, file string, flags ...string) replayed {
	t.Helper()
	status, out, errs := stagger(t, file, append([]string{"replay"}, flags...)...)
	return replayed{status, out, errs}
}

func (r replayed) steps(t *testing.T) []rules.Values {
	t.Helper()
	var report map[string][]rules.Values
	if err := json.Unmarshal([]byte(r.out), &report); err != nil {
		t.Fatalf("%v in %q, with %q", err, r.out, r.err)
	}
	return report["steps"]
}

func TestReplayPrintsAnEntryForEachStepAndGoesOnAfterOneThatIsNotDone(t *testing.T) {
	r := replayText(t, duel("", `
		{"do": "attack", "by": "Zoë", "target": "Orc", "rolls": {"to_hit": 15}, "outcome": "waiting", "waiting": "damage"},
		{"do": "hit", "target": "Troll", "damage": 1, "rolls": {"wisdom": 3}, "outcome": "refused"},
		{"do": "hit", "target": "Orc", "damage": 2}`), "--json")
	got := r.steps(t)
	for _, step := range got {
		state := rules.As[map[string]rules.Values](step["state"])
		for _, key := range []string{
			"hp", "dead", "stunned", "attacks_left", "bleeding", "weak", "stun_rounds", "conditions", "xp", "at",
		} {
			if state["Zoë"][key] == "" {
				t.Errorf("Zoë's state lacks %s", key)
			}
		}
		step["state"] = state["Orc"]["hp"]
	}
	want := []rules.Values{
		{"outcome": `"waiting"`, "waiting": `"damage"`, "unused": `[]`, "log": `[]`, "state": `20`},
		{
			"outcome": `"refused"`, "reason": `"Nobody in this fight is called “Troll”."`,
			"unused": `[]`, "log": `[]`, "state": `20`,
		},
		{
			"outcome": `"done"`, "unused": `[]`,
			"log": `["Orc takes 2: 20 → 18 hp.","Orc: 2 of 20 hp is under a quarter (5). No stun."]`, "state": `18`,
		},
	}
	if diff := cmp.Diff(want, got); diff != "" || r.status != 0 || r.err != "" {
		t.Errorf("status %d, %q (-want +got):\n%s", r.status, r.err, diff)
	}
}

func TestReplayPrintsALogForAPerson(t *testing.T) {
	r := replayText(t, duel("", `{"do": "next"}, {"do": "roll", "dice": "d6", "waiting": "roll"}`))
	if want := "Duel\n\n1. Next turn\n   Round 1: Foes\n2. Roll: 1d6\n   Waiting for roll\n"; r.out != want ||
		r.status != 0 {
		t.Errorf("status %d, with\n%s", r.status, r.out)
	}
}

func TestReplayExitsWithOneAndItsWholeOutputWhenAStepFallsShort(t *testing.T) {
	for fields, says := range map[string]string{
		`"damage": 1, "expect": {"Orc": {"hp": 3}}`:   "expected Orc's hp to be 3, but it is 19",
		`"damage": 1, "expect": {"Elf": {"hp": 3}}`:   `nobody is called "Elf"`,
		`"damage": 1, "expect": {"Orc": {"mana": 3}}`: `Orc has no state called "mana"`,
		`"damage": 1, "rolls": {"wisdom": 3}`:         "never asked for wisdom",
		`"damage": "d6", "rolls": {"damage": [3, 4]}`: "never asked for damage",
		`"damage": 1, "outcome": "refused"`:           "expected refused, but it was done",
		`"damage": -1`:                                "expected done, but it was refused: damage: use a whole number",
		`"damage": "d6", "waiting": "wisdom"`:         "expected waiting for wisdom, but it was waiting for damage",
	} {
		r := replayText(t, duel("", `{"do": "hit", "target": "Orc", `+fields+`}, {"do": "next"}`), "--json")
		if r.status != 1 || !strings.Contains(r.err, "steps[0]: "+says) || len(r.steps(t)) != 2 {
			t.Errorf("%s: status %d, %q", fields, r.status, r.err)
		}
	}
}

func TestReplayExitsWithTwoAndNamesThePlaceInAFileThatItCannotRead(t *testing.T) {
	sheet := func(fields string) string { return strings.Replace(duel("", ""), `"name": "Orc", "hp": 20`, fields, 1) }
	for says, file := range map[string]string{
		"the file is empty":                           " \n",
		"the file: expected a record":                 "[]",
		"line 3, column 26: this is not JSON":         duel("", `{"do": "next"},`),
		"line 2, column 28: this is not UTF-8":        strings.Replace(duel("", ""), "ë", "\xeb", 1),
		`line 3, column 29: "do" is given twice`:      duel("", `{"do": "next", "do": "hit"}`),
		"line 1, column 8: this is not JSON":          `["Zoë",]`,
		"combatants[0].name: this is needed":          `{"format": 1, "system": "adnd", "combatants": [{"hp": 1}, {"hp": 1}]}`,
		"format: this release reads format 1":         `{"format": 2}`,
		`system: the file says "dnd"`:                 `{"format": 1, "system": "dnd"}`,
		"remarks: unknown field":                      duel(`"remarks": 1,`, ""),
		"seed: 1.5 is not a whole number":             duel(`"seed": 1.5,`, ""),
		"prepared: “soon” is not yes or no":           duel(`"prepared": "soon",`, ""),
		"options.fumbles: unknown field":              duel(`"options": {"fumbles": true},`, ""),
		"options.round_seconds: “6” is not one of":    duel(`"options": {"round_seconds": 6},`, ""),
		"map.radius: this is needed":                  duel(`"map": {},`, ""),
		"map.pits: unknown field":                     duel(`"map": {"radius": 2, "pits": []},`, ""),
		"map.walls: [3, 0] is off the map":            duel(`"map": {"radius": 2, "walls": [[3, 0]]},`, ""),
		"map.drops[0].at: this is needed":             duel(`"map": {"radius": 2, "drops": [{"depth": 5}]},`, ""),
		"map.drops[0].deep: unknown field":            duel(`"map": {"radius": 2, "drops": [{"at": [0, 0], "deep": 5}]},`, ""),
		"combatants[1].armour: unknown field":         sheet(`"name": "Orc", "hp": 1, "armour": 3`),
		"combatants[1].attacks.0.dmg: unknown field":  sheet(`"name": "Orc", "hp": 1, "attacks": [{"dmg": 3}]`),
		"combatants[1].name: another combatant":       sheet(`"name": "zoe", "hp": 1`),
		"combatants[1].max_hp: dice here need a seed": sheet(`"name": "Orc", "hp": "2d8"`),
		"combatants[1]: Orc cannot stand at [0, 0]":   sheet(`"name": "Orc", "hp": 1, "at": [0, 0]`),
		`steps[1].do: adnd has no step called "fly"`:  duel("", `{"do": "next"}, {"do": "fly"}`),
		"steps[0].damge: unknown field":               duel("", `{"do": "hit", "target": "Orc", "damge": 1}`),
		"steps[0].damage: “lots”":                     duel("", `{"do": "hit", "target": "Orc", "damage": "lots"}`),
		"steps[0].rolls: expected a record":           duel("", `{"do": "next", "rolls": [1]}`),
		"steps[0].expect.Orc: expected a record":      duel("", `{"do": "next", "expect": {"Orc": 1}}`),
		`steps[0].outcome: "ok" is not done`:          duel("", `{"do": "next", "outcome": "ok"}`),
		"steps[0].anyway: “sure” is not yes or no":    duel("", `{"do": "next", "anyway": "sure"}`),
	} {
		if r := replayText(t, file, "--json"); r.status != 2 ||
			r.out != "" || !strings.Contains(r.err, "fight.json: "+says) {
			t.Errorf("status %d and %q, want 2 and %q", r.status, r.err, says)
		}
	}
}

func TestReplayNeedsOneFileThatExists(t *testing.T) {
	for says, args := range map[string][]string{
		"usage: stagger replay": {"replay"}, "flags first": {"replay", "a.json", "--json"},
		"missing.json": {"replay", filepath.Join(t.TempDir(), "missing.json")},
	} {
		var out strings.Builder
		if status := run(t.Context(), console{out: &out, err: &out}, args); status != 2 ||
			!strings.Contains(out.String(), says) {
			t.Errorf("%q: status %d, %q", args, status, out.String())
		}
	}
}

func TestReplayReadsAFileHoweverAnEditorOrAScriptSavedIt(t *testing.T) {
	plain := duel("",
		`{"do": "attack", "by": "Zoë", "target": "Orc", "rolls": {"to_hit": 15, "damage": 2}, "expect": {"Orc": {"hp": 18}}}`)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	if err != nil {
		t.Fatal(err)
	}
	want := replayText(t, plain, "--json")
	for how, file := range map[string]string{
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"UTF-16":       wide,
		"escapes":      strings.ReplaceAll(plain, "ë", `\u00eb`),
		"decimal points": strings.NewReplacer(": 1,", ": 1.0,", "15", "15.0", "20", "20.0", "18", "18.0").
			Replace(plain),
		"numbers as text": strings.NewReplacer(": 1,", `: "1",`, "15", `"15"`, "20", `"20"`).Replace(plain),
		"capitals": strings.NewReplacer("adnd", "ADND", "attack", " Attack", `"Orc": `, `"ORC": `).
			Replace(plain),
	} {
		if got := replayText(t, file, "--json"); got != want || got.status != 0 {
			t.Errorf("%s: status %d, %q", how, got.status, got.err)
		}
	}
}

func TestASeedRollsWhatTheStepsLeaveOutAndTheSameEachTime(t *testing.T) {
	const steps = `{"do": "roll", "dice": "100d1000"}, {"do": "attack", "by": "Zoë", "target": "Orc", "rolls": {"damage": 3}, "modifier": 30, "expect": {"Orc": {"hp": 17}}}`
	first, again, other := replayText(t, duel(`"seed": 7,`, steps)), replayText(t,
		duel(`"seed": 7,`, steps)), replayText(t, duel(`"seed": 8,`, steps))
	if first.status != 0 || first != again || first.out == other.out {
		t.Errorf("seed 7 gave %v and %v, and seed 8 %v", first, again, other)
	}
}
