package adnd_test

import (
	"fmt"

	"stagger/internal/rules/adnd"
	"stagger/internal/rules/ruletest"
)

// The cast. Mara and Osric have THAC0 18 and 20, and everyone has AC 10.
const (
	mara  = `{"name": "Mara", "side": "party", "hp": 20, "class": "fighter", "level": 3}`
	osric = `{"name": "Osric", "side": "party", "hp": 60, "class": "cleric"}`
	orc   = `{"name": "Orc", "side": "foes", "hp": 20}`
	giant = `{"name": "Giant", "side": "foes", "hp": 200}`
	lion  = `{"name": "Lion", "side": "foes", "hp": 33, "attacks": [{"name": "paw", "damage": "1d4"}, {"name": "claw", "damage": "1d8"}, {"name": "bite", "damage": "2d4"}]}`

	next     = `{"do": "next"}`
	endRound = `{"do": "end_round"}`
)

var fill = fmt.Sprintf

func fight(combatants ...string) ruletest.Fight { return fightWith("", combatants...) }

func fightWith(options string, combatants ...string) ruletest.Fight {
	return ruletest.Fight{System: adnd.System, Options: options, Combatants: combatants}
}

// plus adds fields to a combatant or a step.
func plus(record, fields string) string { return record[:len(record)-1] + ", " + fields + "}" }

// expecting is a step that changes nothing, and checks one combatant's state.
func expecting(name, state string) string {
	return fill(`{"do": "note", "text": "look", "expect": {%q: %s}}`, name, state)
}
