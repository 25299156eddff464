package adnd_test

import "testing"

const maraAttacks = `{"do": "attack", "by": "Mara", "target": "Giant"}`

func TestAnAttackHitsWhenRollAndBonusReachTHAC0LessAC(t *testing.T) {
	// 18 − 4 is 14, so the die needs 12 with a bonus of 2, and 15 with a modifier of −3 as well.
	fight(plus(mara, `"attacks": [{"name": "sword", "damage": "1d8+1", "bonus": 2}]`), plus(giant, `"ac": 4`)).Play(t,
		plus(maraAttacks, `"rolls": {"to_hit": 11}, "expect": {"Giant": {"hp": 200}}`),
		plus(maraAttacks, `"rolls": {"to_hit": 12}, "waiting": "damage"`),
		plus(maraAttacks, `"rolls": {"to_hit": 12, "damage": 9}, "expect": {"Giant": {"hp": 191}}`),
		plus(maraAttacks, `"modifier": -3, "rolls": {"to_hit": 14}, "expect": {"Giant": {"hp": 191}}`),
		plus(maraAttacks, `"modifier": -3, "rolls": {"to_hit": 15, "damage": 2}, "expect": {"Giant": {"hp": 189}}`),
	).Says("needing 15 (THAC0 18, for the target's AC −4, bonus −2, modifier +3 = 15)")
}

func TestWithoutCriticalsATwentyCanMissAndAOneCanHit(t *testing.T) {
	fight(mara, giant).Play(t,
		plus(maraAttacks, `"modifier": -13, "rolls": {"to_hit": 20}, "expect": {"Giant": {"hp": 200}}`),
		plus(maraAttacks, `"modifier": 7, "rolls": {"to_hit": 1, "damage": 3}, "expect": {"Giant": {"hp": 197}}`),
		plus(maraAttacks, `"rolls": {"to_hit": 20, "damage": 3}, "expect": {"Giant": {"hp": 194}}`),
	)
}

func TestARollThatTheDiceCannotShowIsRefused(t *testing.T) {
	fight(mara, giant).Play(t,
		plus(maraAttacks, `"rolls": {"to_hit": 21}, "outcome": "refused"`),
		plus(maraAttacks, `"rolls": {"to_hit": 0}, "outcome": "refused"`),
		plus(maraAttacks, `"rolls": {"to_hit": 10.5}, "outcome": "refused"`),
		plus(maraAttacks,
			`"rolls": {"to_hit": 15, "damage": 7}, "outcome": "refused", "expect": {"Giant": {"hp": 200}, "Mara": {"points_spent": 0}}`),
	).Says("1d6 cannot show 7")
}

func TestDamageBelowZeroHealsNobody(t *testing.T) {
	fight(plus(mara, `"attacks": [{"damage": "1d4-2"}]`), giant).Play(t,
		plus(maraAttacks, `"rolls": {"to_hit": 15, "damage": -1}, "expect": {"Giant": {"hp": 200}}`))
}

func TestAStunnedTargetKeepsItsAC(t *testing.T) {
	fight(mara, giant).Play(t,
		`{"do": "hit", "target": "Giant", "damage": 50, "expect": {"Giant": {"stunned": true}}}`,
		plus(maraAttacks, `"rolls": {"to_hit": 7}, "expect": {"Giant": {"hp": 150}}`),
	)
}

func TestTheStunnedTheHelplessAndTheDeadCannotAttack(t *testing.T) {
	for reason, cause := range map[string]string{
		"Mara is stunned": `{"do": "hit", "target": "Mara", "damage": 5}`,
		"Mara is bound":   `{"do": "condition", "target": "Mara", "add": "bound"}`,
		"Mara is dead":    `{"do": "hit", "target": "Mara", "damage": 30}`,
	} {
		fight(plus(mara, `"weapons": [{"name": "bow"}]`), giant).Play(t, cause,
			plus(maraAttacks, `"outcome": "refused"`),
			plus(maraAttacks, `"with": "bow", "outcome": "refused"`),
			`{"do": "hit", "by": "Mara", "target": "Giant", "damage": 2, "expect": {"Giant": {"hp": 198}}}`,
		).Says(reason)
	}
}

func TestAnAttackDefaultsToTheFirstOneLeft(t *testing.T) {
	const lionAttacks = `{"do": "attack", "by": "Lion", "target": "Osric"}`
	fight(osric, lion).Play(t,
		`{"do": "hit", "target": "Lion", "damage": 9, "rolls": {"lost_attack": 1}}`,
		plus(lionAttacks, `"with": "paw", "outcome": "refused"`),
		plus(lionAttacks, `"with": "tail", "outcome": "refused"`),
		plus(lionAttacks, `"rolls": {"to_hit": 15, "damage": 8}, "expect": {"Osric": {"hp": 52}}`),
		plus(lionAttacks,
			`"with": " BITE", "rolls": {"to_hit": 15, "damage": 2}, "expect": {"Lion": {"attacks_left": ["claw", "bite"]}}`),
	).Says("with claw", "has lost its paw", "no attack or weapon called “tail”")
}

func TestOneOfTwoAttacksOfOneNameCanStillBeUsed(t *testing.T) {
	fight(osric, plus(orc, `"attacks": [{"name": "claw"}, {"name": "claw"}]`)).Play(t,
		`{"do": "hit", "target": "Orc", "damage": 5, "rolls": {"lost_attack": 1}}`,
		`{"do": "attack", "by": "Orc", "target": "Osric", "with": "claw", "rolls": {"to_hit": 15, "damage": 1}, "expect": {"Osric": {"hp": 59}}}`,
	)
}

func TestAWeaponFillsAnAttackAndAddsNone(t *testing.T) {
	fight(plus(mara, `"attacks": [{"name": "sword"}], "weapons": [{"name": "bow", "damage": "1d10", "bonus": 3}]`),
		giant).Play(t,
		plus(maraAttacks,
			`"with": "bow", "rolls": {"to_hit": 5, "damage": 10}, "expect": {"Giant": {"hp": 190}, "Mara": {"attacks_left": ["sword"]}}`),
		`{"do": "hit", "target": "Mara", "damage": 5, "expect": {"Mara": {"stunned": true}}}`,
	)
}

func TestWithCriticalsATwentyDoublesDamageIfEighteenOrLessWasNeeded(t *testing.T) {
	fightWith(`{"criticals": true}`, mara, plus(giant, `"ac": 0`)).Play(t,
		plus(maraAttacks, `"rolls": {"to_hit": 19, "damage": 6}, "expect": {"Giant": {"hp": 194}}`),
		plus(maraAttacks,
			`"modifier": -1, "rolls": {"to_hit": 20, "damage": 6}, "expect": {"Giant": {"hp": 188, "bleeding": 0}}`),
		plus(maraAttacks, `"rolls": {"to_hit": 20, "damage": 6}, "expect": {"Giant": {"hp": 176, "bleeding": 1}}`),
	)
}

func TestWithCriticalsAOneDropsTheWeaponWhichBreaksOnAOneInSix(t *testing.T) {
	for rolls, says := range map[string]string{
		`{"to_hit": 1, "weapon_breaks": 1}`: "and it breaks",
		`{"to_hit": 1, "weapon_breaks": 2}`: "it holds",
		`{"to_hit": 1}`:                     "which breaks on a 1 in 6",
	} {
		fightWith(`{"criticals": true}`, mara, giant).Play(t,
			plus(maraAttacks, `"modifier": 10, "expect": {"Giant": {"hp": 200}}, "rolls": `+rolls)).
			Says("Mara drops", says)
	}
}
