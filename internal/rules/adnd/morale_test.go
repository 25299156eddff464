package adnd_test

import (
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/ruletest"
)

func TestMoralePassesAtOrOverItsFigureWithModifiers(t *testing.T) {
	const check = `{"do": "morale", "target": "Orc", "modifier": -2, "rolls": {"morale": %d}, "expect": {"Orc": {"conditions": %s}}}`
	fight(orc).Play(t,
		`{"do": "effect", "target": "Orc", "name": "bless", "modifiers": {"morale": 1}}`,
		fill(check, 10, `[]`), fill(check, 9, `["routed"]`),
	).Says("morale 9, bless −1, modifier +2 = 10")
}

func TestTheRoutedAreNotHelplessAndCharactersNeverCheck(t *testing.T) {
	fight(mara, plus(giant, `"conditions": ["routed"]`)).Play(t,
		plus(maraAttacks, `"rolls": {"to_hit": 15, "damage": 1}, "expect": {"Giant": {"hp": 199, "conditions": ["routed"]}}`),
		`{"do": "morale", "target": "Mara", "outcome": "refused"}`)
}

func TestACheckIsOfferedOnceAtHalfASideAndAtEachStun(t *testing.T) {
	band := fight(mara, goblin(1, ""), goblin(2, ""), goblin(3, ""), plus(orc, `"morale": 7`))
	first, second := hitting("Goblin 1", 5, `{}`), `{"do": "standing", "target": "Goblin 2", "as": "fled"}`
	for name, c := range map[string]struct {
		steps []string
		due   []rules.ID
	}{
		"a quarter out":       {[]string{first}, nil},
		"half out":            {[]string{first, second}, []rules.ID{4, 5}},
		"one has checked":     {[]string{first, second, `{"do": "morale", "target": "Orc", "rolls": {"morale": 7}}`}, []rules.ID{4}},
		"let go by":           {[]string{first, second, endRound, hitting("Goblin 3", 5, `{}`)}, nil},
		"stunned":             {[]string{hitting("Orc", 5, `{}`)}, []rules.ID{5}},
		"stunned, no morale":  {[]string{hitting("Goblin 1", 2, `{}`)}, nil},
		"a character stunned": {[]string{hitting("Mara", 5, `{}`)}, nil},
	} {
		var due []rules.ID
		for _, suggestion := range band.Play(t, c.steps...).Fight.Suggestions() {
			due = append(due, suggestion.Targets...)
		}
		ruletest.Same(t, name, due, c.due)
	}
}
