package rules_test

import (
	"testing"

	"stagger/internal/rules"
)

// wantReadings takes "" for a value that must be refused. What is read must also read back from how it is written.
func wantReadings(t *testing.T, field rules.Field, cases map[rules.Value]rules.Value) {
	t.Helper()
	for given, want := range cases {
		got, problems := field.Read(given)
		if got != want || (problems != nil) != (want == "") {
			t.Errorf("%s reads as %s (%v), want %s", given, got, problems, want)
		}
		if again, _ := field.Read(rules.Text(field.Written(got))); got != "" && again != got {
			t.Errorf("%s is written %q, which reads as %s", got, field.Written(got), again)
		}
	}
}

func TestARangeIsTwoNumbersInOrder(t *testing.T) {
	wantReadings(t, rules.Field{Kind: rules.KindRange, Max: 1000}, map[rules.Value]rules.Value{
		`[20,250]`: `[20,250]`, `"20 / 250"`: `[20,250]`, `"[20, 250]"`: `[20,250]`, `250`: `[0,250]`,
		`[250,20]`: "", `"1/2/3"`: "", `"far"`: "", `[0,0]`: "", `[1,1001]`: "", `"20,250"`: "", `[]`: "",
	})
}

func TestScoresAreARecordOrALine(t *testing.T) {
	wantReadings(t, rules.Field{Kind: rules.KindScores, Max: 200}, map[rules.Value]rules.Value{
		`{"Stealth":12}`:                      `{"Stealth":12}`,
		`"Stealth-12, Guns (Pistol): 14"`:     `{"Guns (Pistol)":14,"Stealth":12}`,
		`"Lore (Sector 7, North) 9; Swim 8;"`: `{"Lore (Sector 7, North)":9,"Swim":8}`,
		`"Stealth"`:                           "",
		`"Stealth 12; stealth 13"`:            "",
		`{"Stealth":201}`:                     "",
		`{" ":3}`:                             "",
	})
}
