package multiverser_test

import (
	"fmt"

	"stagger/internal/rules/multiverser"
	"stagger/internal/rules/ruletest"
)

const adept = `{"name": "Adept", "side": "party", "style": "crane",
	"stun_skill": {"chance": 70, "style": "crane", "maneuvers": ["poke"]},
	"attacks": [{"name": "strike", "chance": 80, "damage": "damaging"},
		{"name": "poke", "chance": 80, "damage": "annoying", "stun_seconds": 120},
		{"name": "choke", "chance": 80, "damage": "annoying", "stun_seconds": 500, "incapacitate_seconds": 30}]}`

// duel sets the Adept against a Thug with that damage value.
func duel(damageValue int) ruletest.Fight {
	return ruletest.Fight{
		System:     multiverser.System,
		Combatants: []string{adept, fmt.Sprintf(`{"name": "Thug", "damage_value": %d}`, damageValue)},
	}
}

// attack is the Adept's attack on the Thug, and then the Thug's state.
func attack(with, rolls, state string) string {
	return fmt.Sprintf(`{"do": "attack", "by": "Adept", "target": "Thug", "with": %q, "rolls": {%s}, "expect": {"Thug": {%s}}}`, with, rolls, state)
}

func onThug(do, fields, state string) string {
	return fmt.Sprintf(`{"do": %q, "target": "Thug", %s, "expect": {"Thug": {%s}}}`, do, fields, state)
}

func wait(seconds int, state string) string {
	return fmt.Sprintf(`{"do": "wait", "seconds": %d, "expect": {"Thug": {%s}}}`, seconds, state)
}

func suffers(stunned, incapacitated int) string {
	return fmt.Sprintf(`"stunned_seconds": %d, "incapacitated_seconds": %d`, stunned, incapacitated)
}

// stunning and felling are the rolls with which the stun skill succeeds at that RS, and one or both stamina checks fail.
func stunning(rs int) string {
	return fmt.Sprintf(`"attack": 30, "stun_skill": %d, "stamina": [16, 15]`, rs)
}

func felling(rs int) string {
	return fmt.Sprintf(`"attack": 30, "stun_skill": %d, "stamina": [16, 16]`, rs)
}
