package adnd_test

import "testing"

const (
	woundOsric = `{"do": "hit", "target": "Osric", "damage": 11}`
	maraBinds  = `{"do": "bind", "by": "Mara", "target": "Osric", "expect": {"Osric": {"bleeding": 0}}}`
)

func TestBindingTakesThreeRoundsAndTwoAPointOrAMedicsTwoAndOne(t *testing.T) {
	for _, c := range []struct {
		medic        bool
		rate, rounds int
	}{{false, 1, 3}, {false, 2, 5}, {false, 3, 7}, {true, 1, 2}, {true, 2, 3}, {true, 3, 4}} {
		// A stun in the last round of the work reopens the wound, and one in the round after does not.
		for waited, bleeding := range map[int]int{c.rounds - 1: c.rate, c.rounds: 0} {
			fight(plus(mara, fill(`"medic": %t`, c.medic)), osric, orc).Play(t,
				fill(`{"do": "hit", "target": "Osric", "damage": %d}`, 11*c.rate), maraBinds,
				fill(`{"do": "wait", "seconds": %d}`, 12*waited),
				fill(`{"do": "hit", "target": "Mara", "damage": 5, "expect": {"Osric": {"hp": %d, "bleeding": %d}}}`,
					60-11*c.rate, bleeding),
			)
		}
	}
}

func TestBindingStopsTheWorstOpenWound(t *testing.T) {
	fight(mara, osric, giant).Play(t,
		`{"do": "bind", "by": "Mara", "target": "Giant", "outcome": "refused"}`,
		`{"do": "hit", "target": "Giant", "damage": 11}`,
		`{"do": "hit", "target": "Giant", "damage": 33}`,
		`{"do": "hit", "target": "Giant", "damage": 22}`,
		`{"do": "bind", "by": "Mara", "target": "Giant", "expect": {"Giant": {"bleeding": 3}}}`,
		`{"do": "bind", "by": "Mara", "target": "Giant", "outcome": "refused"}`,
		`{"do": "bind", "by": "Giant", "target": "Giant", "expect": {"Giant": {"bleeding": 1}}}`,
	).Says("has no open wound", "already binding")
}

func TestAWoundReopensWhenItsBinderCannotGoOn(t *testing.T) {
	for _, interruption := range []string{
		`{"do": "hit", "target": "Mara", "damage": 5}`,
		`{"do": "hit", "target": "Mara", "damage": 30}`,
		`{"do": "condition", "target": "Mara", "add": "held"}`,
		`{"do": "stop_binding", "by": "Mara"}`,
		`{"do": "attack", "by": "Mara", "target": "Orc", "rolls": {"to_hit": 2}}`,
		`{"do": "attack", "by": "Orc", "target": "Mara", "rolls": {"to_hit": 20, "damage": 1, "save": 1, "stun_rounds": 1}}`,
		`{"do": "attack", "by": "Orc", "target": "Mara", "rolls": {"to_hit": 20, "damage": 1, "save": 9, "incapacitated_hours": 1}}`,
		`{"do": "surprise", "side": "party"}`,
		`{"do": "standing", "target": "Mara", "as": "fled"}`,
		`{"do": "standing", "target": "Mara", "as": "removed"}`,
		`{"do": "edit", "target": "Mara", "hp": -10}`,
	} {
		fight(mara, osric, plus(orc, `"martial_artist": true`)).
			Play(t, woundOsric, maraBinds, plus(interruption, `"expect": {"Osric": {"bleeding": 1}}`))
	}
}

func TestAHitThatDoesNotStunTheBinderLeavesTheWoundShut(t *testing.T) {
	fight(mara, osric).Play(t, woundOsric, maraBinds,
		`{"do": "hit", "target": "Mara", "damage": 4, "expect": {"Osric": {"bleeding": 0}}}`,
		`{"do": "hit", "target": "Osric", "damage": 20, "no_wound": true, "expect": {"Osric": {"stunned": true, "bleeding": 0}}}`,
	)
}

func TestInterruptedBindingStartsOver(t *testing.T) {
	const stop = `{"do": "stop_binding", "by": "Mara", "expect": {"Osric": {"bleeding": 1}}}`
	fight(mara, osric).Play(t, woundOsric, maraBinds, endRound, endRound, stop, maraBinds, endRound, endRound, stop)
}

func TestWeaknessEndsWithTheLastOpenWoundButTheTurnStaysLost(t *testing.T) {
	fight(mara, osric, `{"name": "Pip", "side": "party", "hp": 30}`, orc).Play(t,
		`{"do": "hit", "target": "Pip", "damage": 11}`,
		`{"do": "hit", "target": "Pip", "damage": 11}`, endRound,
		plus(endRound, `"expect": {"Pip": {"hp": 4, "weak": true}}`),
		`{"do": "bind", "by": "Mara", "target": "Pip", "expect": {"Pip": {"bleeding": 1, "weak": true}}}`,
		`{"do": "bind", "by": "Osric", "target": "Pip", "expect": {"Pip": {"weak": false, "stunned": true}}}`,
		plus(next, `"expect": {"Pip": {"stunned": false}}`),
	)
}
