package referee_test

import (
	"fmt"

	"stagger/internal/rules/adnd"
	"stagger/internal/rules/ruletest"
)

// The shared steps are played under AD&D, the one system in which a side's turn matters.
const (
	mara = `{"name": "Mara", "side": "party", "hp": 20}`
	orc  = `{"name": "Orc", "side": "foes", "hp": 20}`
	next = `{"do": "next"}`
)

var fill = fmt.Sprintf

func fight(combatants ...string) ruletest.Fight {
	return ruletest.Fight{System: adnd.System, Combatants: combatants}
}
