package multiverser_test

import (
	"fmt"
	"testing"

	"stagger/internal/rules/ruletest"
)

const next = `{"do": "next"}`

func turn(p ruletest.Played) string {
	f, acting := p.Fight, "nobody"
	if m := f.Member(f.Turn.Member); m != nil {
		acting = m.Who().Name
	}
	return fmt.Sprintf("round %d, %s, %d seconds", f.Round, acting, f.Clock)
}

func TestTurnsGoInTheOrderListedAndARoundIsAMinute(t *testing.T) {
	ruletest.Same(t, "the start", turn(duel(20).Play(t)), "round 1, Adept, 0 seconds")
	ruletest.Same(t, "the second turn", turn(duel(20).Play(t, next)), "round 1, Thug, 0 seconds")
	ruletest.Same(t, "the third turn", turn(duel(20).Play(t, next, next)), "round 2, Adept, 60 seconds")
}

func TestReorderingNeverSkipsOrRepeatsATurn(t *testing.T) {
	reorder := `{"do": "reorder", "target": "Thug", "place": 1}`
	ruletest.Same(t, "the second turn", turn(duel(20).Play(t, reorder, next)), "round 1, Thug, 0 seconds")
	ruletest.Same(t, "the third turn", turn(duel(20).Play(t, reorder, next, next)), "round 2, Thug, 60 seconds")
}

func TestTheStunnedAreCalledAndTheIncapacitatedPassedOver(t *testing.T) {
	duel(20).Play(t, onThug("condition", `"add": "stunned"`, ""), next).
		Says("Thug is stunned for 1 minute more, and cannot attack")
	ruletest.Same(t, "the turn", turn(duel(20).Play(t, onThug("condition", `"add": "incapacitated"`, ""), next)),
		"round 2, Adept, 60 seconds")
}

func TestRoundsGoOnWhenNobodyCanAct(t *testing.T) {
	p := duel(20).Play(t, `{"do": "hit", "target": ["Adept", "Thug"], "damage": 20}`, next, `{"do": "end_round"}`)
	ruletest.Same(t, "the turn", turn(p), "round 3, nobody, 120 seconds")
}

func TestWaitingCountsWholeMinutesAsRounds(t *testing.T) {
	ruletest.Same(t, "the turn", turn(duel(20).Play(t, next, wait(90, ""), wait(30, ""))), "round 3, Thug, 120 seconds")
}
