package chaos_test

import (
	"strings"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/chaos"
	"stagger/internal/rules/ruletest"
)

var trio = ruletest.Fight{
	System: chaos.System, Combatants: []string{`{"name": "A"}`, `{"name": "B", "initiative": 3}`, `{"name": "C"}`},
}

const next = `{"do": "next"}`

// turns lists the turns that the steps announced, as "1:B 1:C 2:A".
func turns(p ruletest.Played) string {
	var called []string
	for _, step := range p.Steps {
		for _, line := range step.Result.Lines {
			if line.Turn {
				called = append(called, strings.NewReplacer("Round ", "", " ", "").Replace(line.Text))
			}
		}
	}
	return strings.Join(called, " ")
}

func TestInitiativeIsD20PlusTheBonusWithTiesToTheBonus(t *testing.T) {
	ruletest.Same(t, "the turns",
		turns(trio.Play(t, `{"do": "initiative", "rolls": {"initiative": [10, 7, 11]}}`, next, next, next)),
		"1:C 1:B 1:A 2:C")
}

func TestInitiativeInMidFightRepeatsNoTurn(t *testing.T) {
	ruletest.Same(t, "the turns",
		turns(trio.Play(t, next, `{"do": "initiative", "rolls": {"initiative": [1, 20, 9]}}`, next, next)),
		"1:B 1:C 2:B")
}

func TestReorderingNeverSkipsOrRepeatsATurn(t *testing.T) {
	p := trio.Play(t, `{"do": "reorder", "target": "A", "place": 9}`,
		`{"do": "reorder", "target": "C", "place": 1}`, next, next, next, next, next)
	ruletest.Same(t, "the turns", turns(p), "1:C 1:B 2:C 2:B 2:A")
}

func TestAddingAndRemovingNeverSkipsOrRepeatsATurn(t *testing.T) {
	p := trio.Play(t, next, `{"do": "standing", "target": "B", "as": "removed"}`,
		`{"do": "add", "name": "D"}`, next, next, next)
	ruletest.Same(t, "the turns", turns(p), "1:B 1:C 1:D 2:A")
}

func TestThoseWhoAreOutArePassedOverAndTheStunnedAreCalled(t *testing.T) {
	p := trio.Play(t, `{"do": "condition", "target": "B", "add": "out"}`,
		`{"do": "condition", "target": "C", "add": "stunned"}`, next)
	ruletest.Same(t, "the turns", turns(p.Says("C is stunned, and cannot fight")), "1:C")
}

func TestRoundsGoOnWhenNobodyCanAct(t *testing.T) {
	ruletest.Same(t, "the turns",
		turns(trio.Play(t, `{"do": "condition", "target": ["A", "B", "C"], "add": "dead"}`, next, next)), "2 3")
}

func TestWaitingComesBackToTheOneActing(t *testing.T) {
	ruletest.Same(t, "the turns", turns(trio.Play(t, next, `{"do": "wait", "seconds": 30}`, next)), "1:B 4:B 4:C")
}

func rollsOrder(do, rolls string) string {
	return `{"do": "` + do + `", "rolls": {"initiative": [` + rolls + `]}}`
}

func TestOnTicksAFighterActsAgainWhileTheCountIsAboveZero(t *testing.T) {
	p := trio.With(`"ticks": true`).Play(t, rollsOrder("initiative", "17, 6, 8"), next, next)
	ruletest.Same(t, "the note", p.Fight.Game.(rules.TurnNoter).TurnNote(p.Fight), "tick 9, then C at 8")

	// A has 17, 9 and 1, and wins the ties with B, who has 9 and 1. C's 8 leaves a count of 0.
	p = trio.With(`"ticks": true`).Play(t,
		rollsOrder("initiative", "17, 6, 8"), next, next, next, next, next, rollsOrder("next", "1, 1, 5"), next)
	ruletest.Same(t, "the turns", turns(p), "1:A 1:A 1:B 1:C 1:A 1:B 2:C 2:B")
}

func TestASlowAttackAndALongIntervalPutOffTheNextAction(t *testing.T) {
	pair := ruletest.Fight{System: chaos.System, Combatants: []string{
		`{"name": "A", "interval": 1, "attacks": [{"damage": 1, "ticks": 7}]}`, `{"name": "B", "interval": 20}`,
	}}
	p := pair.With(`"ticks": true`).Play(t, rollsOrder("initiative", "12, 10"),
		`{"do": "attack", "by": "A", "target": "B", "rolls": {"attack": 1}}`, next, next, next)
	ruletest.Same(t, "the turns", turns(p.Says("tick 12.", "tick 10.", "tick 4.", "tick 1.")), "1:A 1:B 1:A 1:A")
}

func TestOnTicksTheFallenLoseTheirActionsAndANewcomerGoesLast(t *testing.T) {
	p := trio.With(`"ticks": true`).Play(t, rollsOrder("initiative", "8, 2, 7"),
		`{"do": "condition", "target": "C", "add": "out"}`, `{"do": "add", "name": "D"}`, next,
		`{"do": "condition", "target": "C", "remove": "out"}`, next, rollsOrder("next", "1, 1, 1, 9"))
	ruletest.Same(t, "the turns", turns(p), "1:A 1:B 1:D 2:D")
}
