package adnd_test

import "testing"

func TestAGoodberryClosesOneWoundAndASpellAll(t *testing.T) {
	fight(giant).Play(t,
		`{"do": "hit", "target": "Giant", "damage": 11}`,
		`{"do": "hit", "target": "Giant", "damage": 22}`,
		`{"do": "hit", "target": "Giant", "damage": 11}`,
		`{"do": "heal", "target": "Giant", "amount": 1, "with": "goodberry", "expect": {"Giant": {"hp": 157, "bleeding": 2}}}`,
		`{"do": "heal", "target": "Giant", "amount": "1d8", "rolls": {"amount": 3}, "expect": {"Giant": {"hp": 160, "bleeding": 0}}}`,
	)
}

func TestHealingStopsAtTheMaximumAndEndsNeitherStunNorUnconsciousness(t *testing.T) {
	fight(mara).Play(t,
		`{"do": "hit", "target": "Mara", "damage": 25, "rolls": {"wisdom": 20}}`,
		`{"do": "heal", "target": "Mara", "amount": 99, "expect": {"Mara": {"hp": 20, "stunned": true, "conditions": ["unconscious"]}}}`,
	)
}

func TestHealingDoesNotRaiseTheDeadButAnEditDoes(t *testing.T) {
	fight(orc).Play(t,
		`{"do": "hit", "target": "Orc", "damage": 22}`,
		`{"do": "heal", "target": "Orc", "amount": 10, "expect": {"Orc": {"hp": -2, "dead": true}}}`,
		`{"do": "edit", "target": "Orc", "hp": 1, "expect": {"Orc": {"dead": false}}}`,
	)
}

func TestHealingEndsWeakness(t *testing.T) {
	fight(mara, orc).Play(t,
		`{"do": "hit", "target": "Orc", "damage": 16}`,
		plus(endRound, `"expect": {"Orc": {"weak": true}}`),
		`{"do": "heal", "target": "Orc", "amount": 1, "expect": {"Orc": {"weak": false, "stunned": false}}}`,
	)
}
