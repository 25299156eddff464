package referee_test

import (
	"strings"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

func TestACountAndAPluralAreReadFromOneLine(t *testing.T) {
	for text, want := range map[string]string{
		"3 goblins": "3 Goblin", " 2x dire wolves ": "2 Dire wolf",
		"4 men-at-arms": "4 Man-at-arms", "2 harpies": "2 Harpy",
		"5 zombies": "5 Zombie", "2 liches": "2 Lich",
		"2 priests of Set": "2 Priest of Set", "3 octopuses": "3 Octopus",
		"2 cyclopes": "2 Cyclops", "6 drow": "6 Drow", "1 boss": "1 Boss", "Goblins": "1 Goblins", "7": "1 7",
	} {
		count, name := referee.ReadCount(text)
		ruletest.Same(t, text, fill("%d %s", count, name), want)
	}
}

func TestSeveralAreNumberedAndEachRollsItsOwnHitPoints(t *testing.T) {
	fight(mara).Play(t,
		`{"do": "add", "name": "Goblin", "count": 3, "hp": "1d8", "rolls": {"max_hp": [2, 8, 5]},
		  "expect": {"Goblin 1": {"hp": 2, "side": "foes"}, "Goblin 2": {"hp": 8}, "Goblin 3": {"hp": 5, "max_hp": 5}}}`,
		`{"do": "add", "name": "Goblin", "hp": 4, "expect": {"Goblin 4": {"hp": 4}}}`,
		`{"do": "hit", "target": "goblin 2", "damage": 3, "expect": {"Goblin 1": {"hp": 2}, "Goblin 2": {"hp": 5}}}`,
		`{"do": "copy", "target": "Goblin 2", "rolls": {"max_hp": 7}, "expect": {"Goblin 5": {"hp": 7, "stunned": false}}}`,
	)
}

func TestACopyHasTheSheetAndNoneOfTheWounds(t *testing.T) {
	fight(`{"name": "Orc", "hp": 20, "thac0": 7, "hidden": true, "conditions": ["bound"]}`).Play(t,
		`{"do": "hit", "target": "Orc", "damage": 11}`,
		`{"do": "copy", "target": "Orc", "count": 2, "expect": {"Orc 2": {"hp": 20, "bleeding": 0, "conditions": [], "thac0": 7, "hidden": true}, "Orc 3": {"id": 3}}}`,
	)
}

func TestASignedNumberIsPartOfAName(t *testing.T) {
	f := fight(`{"name": "Dancing sword +2", "hp": 9}`).Play(t, `{"do": "copy", "target": 1}`).Fight
	ruletest.Same(t, "names", publicNames(t, f), map[string]string{
		"Dancing sword +2": "Dancing sword +2 1", "Dancing sword +2 2": "Dancing sword +2 2",
	})
}

func TestTheLongestNameStillGetsItsOwnNumber(t *testing.T) {
	long := strings.Repeat("é", rules.MaxName)
	f := fight(fill(`{"name": %q, "hp": 1}`, long)).Play(t, `{"do": "copy", "target": 1, "count": 12}`).Fight
	for _, m := range f.Members {
		if name := m.Who().Name; f.Named(name) != m || len([]rune(name)) > rules.MaxName {
			t.Errorf("%q is too long, or is shared", name)
		}
	}
}

func TestAScenariosCombatantsKeepTheNamesThatItGives(t *testing.T) {
	fight(`{"name": "Orc 2", "hp": 2}`, orc).Play(t,
		`{"do": "hit", "target": "Orc", "damage": 1, "expect": {"Orc": {"hp": 19}, "Orc 2": {"hp": 2}}}`,
		`{"do": "add", "name": "orc", "hp": 1, "exact": true, "outcome": "refused"}`,
	)
}

func TestAnEditChangesOnlyWhatItNames(t *testing.T) {
	fight(mara, orc).Play(t,
		`{"do": "hit", "target": "Orc", "damage": 11}`,
		`{"do": "edit", "target": "Orc", "name": "Grak", "max_hp": 30, "expect": {"Grak": {"id": 2, "hp": 9, "max_hp": 30, "bleeding": 1, "stunned": true}}}`,
		`{"do": "edit", "target": 2, "name": "MARA", "outcome": "refused"}`,
		`{"do": "edit", "target": 2, "name": " ", "outcome": "refused"}`,
		`{"do": "edit", "target": 2, "bleeds": false, "side": "Party", "hidden": true, "expect": {"Grak": {"bleeding": 0, "side": "party", "hidden": true}}}`,
	).Says("Orc is edited: Hit points 20 → 30; Name Orc → Grak.", "another combatant has that name")
}

func TestAFightHasLimits(t *testing.T) {
	hundred := `{"do": "add", "name": "Rat", "hp": 1, "count": 100}`
	fight().Play(t, `{"do": "add", "name": "Rat", "hp": 1, "count": 101, "outcome": "refused"}`,
		hundred, hundred, hundred,
		`{"do": "copy", "target": "Rat 300", "outcome": "refused"}`,
		`{"do": "add", "name": "Cat", "hp": 1, "id": 7, "outcome": "refused"}`,
	).Says("from 1 to 100", "at most 300 combatants")

	var steps []string
	for i := range 11 {
		steps = append(steps, fill(`{"do": "add_side", "side": "side %d"}`, i))
	}
	f := fight(mara).
		Play(t, append(steps, `{"do": "side", "target": "Mara", "side": "one more", "outcome": "refused"}`)...).
		Says("at most 12 sides").Fight
	ruletest.Same(t, "a thirteenth side is offered",
		referee.OfferOf(f, f.System.Action("add_side"), nil, nil).Ready(), false)
}
