package gurps_test

import (
	"bytes"
	"maps"
	"strings"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

func TestHPDefaultsToTheOtherHPFieldAndThenToST(t *testing.T) {
	fight(`{"name": "A", "hp": 7}`, `{"name": "B", "max_hp": 8}`,
		`{"name": "C", "st": 13}`, `{"name": "D", "hp": -2}`).Play(t,
		expect("A", `"hp": 7, "max_hp": 7`), expect("B", `"hp": 8, "max_hp": 8`),
		expect("C", `"hp": 13, "max_hp": 13`), expect("D", `"hp": -2, "max_hp": 10`),
		`{"do": "edit", "target": "A", "hp": 8, "outcome": "refused"}`)
}

func TestDerivedScoresAreNotStoredAndFollowAnEdit(t *testing.T) {
	sheet := fight(`{"name": "A", "weapons": [{"skill": 12}]}`).
		Play(t, `{"do": "edit", "target": "A", "dx": 14, "expect": {"A": {"move": 6, "dodge": 9, "parry": 9}}}`).Fight.Named("A").Sheet()
	for _, name := range []string{"speed", "move", "step", "dodge"} {
		if sheet[name] != "" {
			t.Errorf("the sheet stores %s as %s", name, sheet[name])
		}
	}
	if strings.Contains(string(sheet["weapons"]), "parry") {
		t.Errorf("the sheet stores a Parry: %s", sheet["weapons"])
	}
}

func TestAnEditAcrossMinusFiveTimesHPKillsOrRevives(t *testing.T) {
	duel("").Play(t, `{"do": "edit", "target": "Orc", "hp": -60, "expect": {"Orc": {"dead": true}}}`,
		`{"do": "edit", "target": "Orc", "hp": 6, "expect": {"Orc": {"dead": false}}}`)
}

func TestASheetTakesSixtyWeaponsAndKeepsThemApart(t *testing.T) {
	weapons := strings.Repeat(`{"name": "knife", "skill": 0, "divisor": 0.5, "reach": 0}, `, 59) + sword
	m := fight(ann(`"dr_by_location": {"face": 0}, "weapons": [`+weapons+`]`), orc("")).
		Play(t, attack(`"with": "knife 59", "modifier": 5, "rolls": {"attack": 6}`)).
		Says("skill 0, modifier +5 = 5").Fight.Named("Ann")
	before := m.Sheet()
	if problems := m.SetSheet(before); problems != nil || !maps.Equal(before, m.Sheet()) {
		t.Errorf("the sheet does not survive being set again (%v):\n%v\n%v", problems, before, m.Sheet())
	}
}

func TestAStateFromAFileCannotGuardWithAnUnknownDefence(t *testing.T) {
	f := duel("").Play(t, `{"do": "all_out_defense", "by": "Ann"}`).Fight
	for guard, sound := range map[string]bool{"parry": true, "prayer": false} {
		loaded, err := rules.Load(f.System,
			bytes.Replace(saved(t, f), []byte(`"guard":"dodge"`), []byte(`"guard":"`+guard+`"`), 1))
		if err != nil {
			t.Fatal(err)
		}
		if err := referee.Vet(loaded, nil); (err == nil) != sound {
			t.Errorf("%s: %v", guard, err)
		}
	}
}
