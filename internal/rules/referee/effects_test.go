package referee_test

import (
	"testing"

	"stagger/internal/rules/ruletest"
)

func TestAnEffectRunsOnTheClockThroughAChangeOfSideAndOfRoundLength(t *testing.T) {
	fight(mara, orc).Play(t,
		`{"do": "effect", "target": ["Mara", "Orc"], "name": "blessed", "lasts": 6, "expect": {"Orc": {"effects": {"blessed": 72}}}}`,
		`{"do": "side", "target": "Mara", "side": "foes"}`,
		`{"do": "end_round", "expect": {"Mara": {"effects": {"blessed": 60}}}}`,
		`{"do": "options", "round_seconds": 60}`,
		`{"do": "end_round", "expect": {"Mara": {"effects": {}}}}`,
	).Says("Mara: “blessed” has run out.")
}

func TestAnEffectReplacesItsNamesakeAndCanBeEnded(t *testing.T) {
	fight(mara).Play(t,
		`{"do": "effect", "target": "Mara", "name": "Slow", "lasts": 1, "unit": "days"}`,
		`{"do": "effect", "target": "Mara", "name": "slow", "lasts": "1d4", "unit": "minutes", "rolls": {"lasts": 2}, "expect": {"Mara": {"effects": {"slow": 120}}}}`,
		`{"do": "end_effect", "target": "Mara", "name": "haste", "outcome": "refused"}`,
		`{"do": "end_effect", "target": "Mara", "name": "SLOW", "expect": {"Mara": {"effects": {}}}}`,
	)
}

func TestASecretEffectStartsAndRunsOutUnseen(t *testing.T) {
	played := fight(mara).
		Play(t, `{"do": "effect", "target": "Mara", "name": "cursed", "lasts": 1, "secret": true}`, next).
		Says("“cursed” has run out")
	ruletest.Same(t, "the public log", played.PublicLog(), []string{"Round 2: Party"})
}

func TestAWaitCanBeGivenInRounds(t *testing.T) {
	fight(mara).Play(t,
		`{"do": "effect", "target": "Mara", "name": "blessed", "lasts": 5}`,
		`{"do": "wait", "rounds": 3, "seconds": 12, "expect": {"Mara": {"effects": {"blessed": 12}}}}`,
	)
}
