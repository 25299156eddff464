package adnd_test

import "testing"

func TestAHitBleedsOneARoundForEachFullEleven(t *testing.T) {
	for damage, bleeding := range map[int]int{10: 0, 11: 1, 21: 1, 22: 2, 32: 2, 33: 3} {
		fight(mara, giant).Play(t,
			fill(`{"do": "hit", "target": "Giant", "damage": %d, "expect": {"Giant": {"bleeding": %d}}}`,
				damage, bleeding),
			plus(next, fill(`"expect": {"Giant": {"hp": %d}}`, 200-damage-bleeding)),
			plus(next, fill(`"expect": {"Giant": {"hp": %d}}`, 200-damage-bleeding)),
		)
	}
}

func TestAHitMarkedNoWoundStunsButOpensNone(t *testing.T) {
	fight(mara, orc).
		Play(t, `{"do": "hit", "target": "Orc", "damage": 12, "no_wound": true, "expect": {"Orc": {"bleeding": 0, "stunned": true}}}`)
}

func TestWeaknessCountsAllWoundsOfOneRoundAndNotTheRunningTotal(t *testing.T) {
	fight(mara, `{"name": "Orc", "hp": 32}`).Play(t,
		`{"do": "hit", "target": "Orc", "damage": 11}`,
		`{"do": "hit", "target": "Orc", "damage": 11, "expect": {"Orc": {"hp": 10, "bleeding": 2}}}`,
		plus(endRound, `"expect": {"Orc": {"hp": 8, "weak": false, "stunned": false}}`),
		plus(endRound, `"expect": {"Orc": {"hp": 6, "weak": true, "stunned": true, "attacks_left": []}}`),
	)
}

func TestWithBleedingStunsOffNobodyIsTooWeak(t *testing.T) {
	fightWith(`{"bleeding_stuns": false}`, mara, orc).Play(t,
		`{"do": "hit", "target": "Orc", "damage": 16}`,
		plus(endRound, `"expect": {"Orc": {"hp": 3, "weak": false, "stunned": false}}`),
	)
}

func TestBleedingKillsAndTheDeadBleedNoMore(t *testing.T) {
	fight(mara, orc).Play(t,
		`{"do": "hit", "target": "Orc", "damage": 19}`,
		plus(endRound, `"expect": {"Orc": {"hp": 0, "dead": true}}`),
		plus(endRound, `"expect": {"Orc": {"hp": 0, "bleeding": 0}}`),
	)
}

func TestNobodyCastsASpellWhileBleeding(t *testing.T) {
	fight(osric).Play(t,
		`{"do": "hit", "target": "Osric", "damage": 11}`,
		`{"do": "heal", "by": "Osric", "target": "Osric", "amount": 4, "outcome": "refused"}`,
		`{"do": "heal", "by": "Osric", "target": "Osric", "amount": 4, "with": "potion", "expect": {"Osric": {"hp": 53, "bleeding": 0}}}`,
	).Says("bleeding and cannot cast")
}
