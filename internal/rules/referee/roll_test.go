package referee_test

import (
	"testing"

	"stagger/internal/rules/ruletest"
)

func TestAFreeRollIsPublicOrSecretAndKeepsItsTargetNumberFromThePlayers(t *testing.T) {
	played := fight(mara).Play(t,
		`{"do": "roll", "dice": "2D6 + 1", "for": "morale", "need": 8, "way": "under", "rolls": {"roll": 9}}`,
		`{"do": "roll", "target": "Mara", "dice": "d20", "need": 14, "result": 14}`,
		`{"do": "roll", "dice": "1-6", "secret": true, "rolls": {"roll": 6}}`,
		`{"do": "roll", "dice": "d6", "result": 7, "outcome": "refused"}`,
		`{"do": "roll", "dice": "d6", "waiting": "roll"}`,
	).Says("9, needing 8 or less. Fails.", "rolls 1d6 in secret: 6.", "1d6 cannot show 7")
	ruletest.Same(t, "the public log", played.PublicLog(), []string{
		"The GM rolls 2d6+1 for morale: 9. Fails.", "Mara rolls 1d20: 14. Passes.",
	})
}
