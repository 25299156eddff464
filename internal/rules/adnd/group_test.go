package adnd_test

import "testing"

func goblin(n int, more string) string {
	return fill(`{"name": "Goblin %d", "side": "foes", "hp": 5%s}`, n, more)
}

func together(by, targets, rest string) string {
	return fill(`{"do": "group_attack", "by": [%s], "target": [%s], %s}`, by, targets, rest)
}

func TestOneAttackerMakesItsWholeRoutineButForWhatIsLost(t *testing.T) {
	fight(osric, lion).With(`"lost_attack": "strongest"`).Play(t,
		hitting("Lion", 9, `{"attacks_left": ["paw", "claw"]}`),
		together(`"Lion"`, `"Osric"`, `"modifier": 2, "rolls": {"to_hit": [7, 6], "damage": 4},
			"expect": {"Osric": {"hp": 56}, "Lion": {"points_spent": 2}}`),
	).Says("Lion against Osric. 1 of 2 attacks hit, for 4 damage.")
}

func TestAnAttackerGoesOnFromADeadTargetToTheNextLivingOne(t *testing.T) {
	fight(lion, goblin(1, ""), goblin(2, ""), osric).Play(t,
		together(`"Lion"`, `"Goblin 1", "Goblin 2", "Osric"`, `"rolls": {"to_hit": [15, 15, 15], "damage": [1, 8, 8]},
			"expect": {"Goblin 1": {"dead": true}, "Goblin 2": {"dead": true}, "Osric": {"hp": 60}}`),
		together(`"Osric"`, `"Goblin 1"`, `"rolls": {}`),
	).Says("no target is left alive")
}

func TestAnAttackerStrikesTheHelplessOnce(t *testing.T) {
	fight(lion, plus(osric, `"conditions": ["paralysed"]`)).Play(t,
		together(`"Lion"`, `"Osric"`, `"rolls": {"percent": 1}, "expect": {"Osric": {"hp": 54}}`),
		together(`"Lion"`, `"Osric"`, `"expect": {"Osric": {"hp": 54}}`),
	).Says("already struck")
}

func TestOnAMapEachTakesTheNearestThatItCanReach(t *testing.T) {
	const bow = `, "attacks": [{"name": "bow", "range": "short bow"}]`
	walled(fight(
		plus(osric, `"at": [0, 0]`), plus(giant, `"at": [2, 0]`),
		goblin(1, `, "at": [1, 0]`), goblin(2, `, "at": [-4, 0]`), goblin(3, `, "at": [3, 0]`+bow), goblin(4, `, "at": [0, 4]`+bow),
	), "[0, 2]").Play(t,
		together(`"Goblin 1", "Goblin 2", "Goblin 3", "Goblin 4"`, `"Giant", "Osric"`,
			`"rolls": {"to_hit": [20, 20, 20], "damage": [1, 2, 4]}, "expect": {"Giant": {"hp": 195}, "Osric": {"hp": 58}}`),
	).Says("Goblin 2 is passed over: it can reach none")
}

func TestAGroupUsesTheNamedWeaponWhileItsAmmunitionLasts(t *testing.T) {
	volley := func(rest string) string { return together(`"Mara", "Osric"`, `"Giant"`, `"with": "bow", `+rest) }
	fight(archer, osric, giant).Play(t,
		volley(`"rolls": {"to_hit": 1}`), volley(`"rolls": {"to_hit": 1}`),
		volley(`"expect": {"Mara": {"counters": {"arrows": 0}}}`),
	).Says("Osric has no “bow”", "no “arrows” left")
}

func TestTheGMCanLetOneWhoIsPassedOverAttack(t *testing.T) {
	fight(mara, giant).Play(t,
		hitting("Mara", 5, `{"stunned": true}`),
		together(`"Mara"`, `"Giant"`, `"expect": {"Giant": {"hp": 200}}`),
		together(`"Mara"`, `"Giant"`,
			`"overrule": {"passed_over": false}, "rolls": {"to_hit": 20, "damage": 3}, "expect": {"Giant": {"hp": 197}}`),
	).Says("Mara is stunned, and is passed over")
}
