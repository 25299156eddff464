package gurps_test

import (
	"fmt"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/gurps"
	"stagger/internal/rules/ruletest"
)

func TestWorkedCases(t *testing.T) { ruletest.Cases(t, gurps.System, "testdata/*/*.json") }

const (
	next  = `{"do": "next"}`
	sword = `{"name": "sword", "skill": 14, "damage": "1d+2", "type": "cut"}`
)

// ann acts first. She has 12 HP, HT 12, Dodge 9 and Parry 10, unless changes (JSON members) say otherwise.
func ann(changes string) string {
	return changed(`{"name": "Ann", "side": "party", "max_hp": 12, "ht": 12, "speed": 6, "weapons": [`+sword+`]}`,
		changes)
}

// orc is unarmed, with 12 HP, HT 11 and Dodge 8.
func orc(changes string) string {
	return changed(`{"name": "Orc", "side": "foes", "max_hp": 12, "ht": 11, "speed": 5}`, changes)
}

func changed(sheet, changes string) string {
	over := rules.Value("{" + changes + "}").Record()
	if over == nil {
		panic("not JSON members: " + changes)
	}
	return string(rules.Encode(rules.Value(sheet).Record().With(over)))
}

func fight(combatants ...string) ruletest.Fight {
	return ruletest.Fight{System: gurps.System, Combatants: combatants}
}

func duel(orcChanges string) ruletest.Fight { return fight(ann(""), orc(orcChanges)) }

// attack is Ann's attack on the orc, and hit is a blow to the orc. Each takes the rest of its step.
func attack(rest string, args ...any) string {
	return `{"do": "attack", "by": "Ann", "target": "Orc", ` + fmt.Sprintf(rest, args...) + `}`
}

func hit(rest string, args ...any) string {
	return `{"do": "hit", "target": "Orc", ` + fmt.Sprintf(rest, args...) + `}`
}

// expect is a step that changes nothing, and checks part of one combatant's state.
func expect(name, state string, args ...any) string {
	return fmt.Sprintf(`{"do": "note", "text": "check", "expect": {%q: {%s}}}`, name, fmt.Sprintf(state, args...))
}
