package gurps_test

import (
	"fmt"
	"strings"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

func TestEachLocationHasItsPenaltyToHit(t *testing.T) {
	for at, penalty := range map[string]int{
		"skull": 7, "face": 5, "neck": 5, "vitals": 3, "groin": 3,
		"torso": 0, "random": 0, "arm": 2, "leg": 2, "hand": 4, "foot": 4,
	} {
		const rest = `"location": %q, "rolls": {"attack": %d}, "waiting": %q`
		duel("").Play(t, attack(rest, at, 14-penalty, "defense"), attack(rest, at, 15-penalty, ""))
	}
}

func TestEachRowOfTheRandomLocationTable(t *testing.T) {
	table := []string{
		"skull", "skull", "face", "leg", "leg", "arm", "torso", "torso",
		"groin", "arm", "leg", "leg", "hand", "foot", "neck", "neck",
	}
	for i, at := range table {
		duel(`"dr": 9`).
			Play(t, attack(`"location": "random", "defense": "none", "rolls": {"attack": 10, "location": %d, "damage": 3}`, i+3)).Says("table: the " + at)
	}
}

func TestLocationsChangeWounding(t *testing.T) {
	for at, injuries := range map[string]map[string]int{
		"skull":  {"cr": 16, "imp": 16},
		"face":   {"cr": 6, "imp": 12},
		"neck":   {"cr": 9, "cut": 12, "pi": 6},
		"vitals": {"imp": 18, "pi-": 18, "pi": 18, "pi+": 18, "pi++": 18, "cut": 9},
		"groin":  {"imp": 12},
		"arm":    {"imp": 6, "pi+": 6, "pi++": 6, "pi-": 3, "cut": 9},
		"leg":    {"imp": 6}, "hand": {"pi+": 6}, "foot": {"pi++": 6},
	} {
		for kind, injury := range injuries {
			duel(`"max_hp": 100, "high_pain_threshold": true`).
				Play(t, hit(`"damage": 6, "type": %q, "location": %q`, kind, at), expect("Orc", `"hp": %d`, 100-injury))
		}
	}
}

func TestALocationHasItsOwnDROrTheTorsos(t *testing.T) {
	duel(`"dr": 3, "dr_by_location": {"arm": 0, "skull": 4}`).Play(t,
		hit(`"damage": 3, "location": "leg"`), hit(`"damage": 6, "location": "skull", "expect": {"Orc": {"hp": 12}}`),
		hit(`"damage": 3, "location": "arm", "expect": {"Orc": {"hp": 9}}`))
}

func TestAMajorWoundToATenderPlaceIsHarderToWithstand(t *testing.T) {
	for at, penalty := range map[string]int{"skull": 10, "face": 5, "vitals": 5, "groin": 5, "neck": 0} {
		for over, stunned := range []bool{false, true} {
			duel(`"ht": 15`).
				Play(t, hit(`"damage": 7, "location": %q, "rolls": {"knockdown": %d}`,
					at, 15-penalty+over), expect("Orc", `"stunned": %t`, stunned))
		}
	}
}

func TestAnyShockToSkullFaceOrVitalsCallsForAPlainKnockdownRoll(t *testing.T) {
	for _, at := range []string{"skull", "face", "vitals"} {
		duel("").Play(t,
			hit(`"damage": 3, "location": %q, "rolls": {"knockdown": 11}, "expect": {"Orc": {"stunned": false}}`, at))
	}
}

func TestCrushingTheGroinDoublesAMalesShock(t *testing.T) {
	duel("").Play(t, hit(`"damage": 3, "location": "groin", "expect": {"Orc": {"shock": 6}}`))
	duel("").Play(t, hit(`"damage": 3, "type": "pi", "location": "groin", "expect": {"Orc": {"shock": 3}}`))
	duel(`"male": false`).Play(t, hit(`"damage": 3, "location": "groin", "expect": {"Orc": {"shock": 3}}`))
}

func TestCripplingCapsTheInjuryAndIsAMajorWound(t *testing.T) {
	for at, least := range map[string]int{"arm": 7, "leg": 7, "hand": 5, "foot": 5} {
		armed, state := duel(`"weapons": [{"name": "club"}]`), fmt.Sprintf(`"conditions": ["crippled_%s"], "ready": []`, at)
		if at == "leg" || at == "foot" {
			state = fmt.Sprintf(`"conditions": ["prone", "crippled_%s"], "ready": ["club"]`, at)
		}
		armed.Play(t, hit(`"damage": %d, "location": %q, "expect": {"Orc": {"conditions": []}}`, least-1, at))
		for _, damage := range []int{least, 99} {
			armed.Play(t, hit(`"damage": %d, "location": %q, "rolls": {"knockdown": 11}`, damage, at),
				expect("Orc", `"hp": %d, %s`, 12-least, state))
		}
	}
}

func TestNobodyGetsUpOnACrippledLeg(t *testing.T) {
	duel(`"conditions": ["prone", "crippled_leg"]`).Play(t, `{"do": "stand", "by": "Orc", "outcome": "refused"}`)
}

func TestTheHintsAreForTheLocationThatIsAimedAt(t *testing.T) {
	for _, c := range []struct{ sheet, at, want string }{
		{"", "torso", "DR 2 · major wound at 7+ cut · death roll at 18+ cut"},
		{"", "random", "on the torso: DR 2 · major wound at 7+ cut · death roll at 18+ cut"},
		{
			"", "skull",
			"on the skull: DR 4 · major wound at 6+ cut · death roll at 10+ cut · any shock calls for a knockdown roll",
		},
		{"", "neck", "on the neck: DR 2 · major wound at 6+ cut · death roll at 14+ cut"},
		{"", "hand", "on the hand: DR 0 · crippled at 4+ cut"},
		{`, "hp": -9`, "arm", "on the arm: DR 2 · crippled at 7+ cut · death roll at 4+ cut"},
		{`, "hp": -57`, "arm", "on the arm: DR 2 · dies at 4+ cut"},
	} {
		f := duel(`"dr": 2, "dr_by_location": {"hand": 0}` + c.sheet).Play(t).Fight
		by, target := f.Named("Ann"), f.Named("Orc")
		for _, do := range []string{"hit", "attack"} {
			hints := referee.OfferOf(f, f.System.Action(do), by, target).
				Given(f, by, target, rules.Values{"location": rules.Text(c.at), "type": `"cut"`}).Hints
			if do == "attack" {
				hints = hints[1:] // the defences come first
			}
			if got := strings.Join(hints, " · "); got != c.want {
				t.Errorf("%s, %s%s:\n got %s\nwant %s", do, c.at, c.sheet, got, c.want)
			}
		}
	}
}
