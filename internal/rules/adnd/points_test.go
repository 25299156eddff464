package adnd_test

import (
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

func TestActionPointsAreCountedAndWarnedAboutButNeverEnforced(t *testing.T) {
	fight(mara, giant).Play(t,
		plus(maraAttacks, `"rolls": {"to_hit": 2}, "expect": {"Mara": {"points_spent": 2}}`),
		`{"do": "walk", "by": "Mara", "hexes": 2, "leaves_melee": true, "expect": {"Mara": {"points_spent": 5}}}`,
		`{"do": "walk", "by": "Mara", "hexes": 1, "expect": {"Mara": {"points_spent": 6}}}`,
		plus(endRound, `"expect": {"Mara": {"points_spent": 0}}`),
	).Says("Mara has now spent 6 action points, of 5.")
}

func TestAWholeRoutineCostsTwoPoints(t *testing.T) {
	const miss = `{"do": "attack", "by": "Lion", "target": "Mara", "rolls": {"to_hit": 2}}`
	fight(lion, mara).Play(t, miss, miss,
		plus(miss, `"expect": {"Lion": {"points_spent": 2}}`),
		plus(miss, `"expect": {"Lion": {"points_spent": 4}}`),
	).Says("That makes 4 attacks in a turn in which Lion has 3.")
}

func TestOnAMapLeavingAnEnemysSideCostsAPointMore(t *testing.T) {
	f := fight(plus(mara, `"at": [0, 0]`), plus(orc, `"at": [1, 0]`))
	f.Map = `{"radius": 4}`
	f.Play(t,
		`{"do": "move", "target": "Mara", "to": [0, 1], "expect": {"Mara": {"points_spent": 1}}}`,
		`{"do": "move", "target": "Mara", "to": [-2, 1], "expect": {"Mara": {"points_spent": 4}}}`,
		`{"do": "move", "target": "Mara", "to": [-3, 1], "expect": {"Mara": {"points_spent": 5, "at": [-3, 1]}}}`,
		`{"do": "hit", "target": "Mara", "damage": 5}`,
		`{"do": "move", "target": "Mara", "to": [0, 0], "outcome": "refused"}`,
	).Says("Mara is stunned and cannot move.")
}

func TestBetweenFightsNobodyIsWarnedAboutATurn(t *testing.T) {
	const miss = `"rolls": {"to_hit": 2}`
	camp := fight(mara, giant).Play(t, plus(maraAttacks, miss), plus(maraAttacks, miss)).Fight
	camp.Camp = true
	result, err := referee.Run(camp, rules.Command{
		Do: "attack", Args: rules.Values{"by": "1", "target": "2"},
		Answers: []rules.Answer{{Name: "to_hit", Value: "2"}},
	}, nil)
	if err != nil || len(result.Lines) != 1 {
		t.Errorf("%v, with the log %v; want the miss alone", err, result.Lines)
	}
}
