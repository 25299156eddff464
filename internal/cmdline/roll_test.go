package cmdline_test

import (
	"testing"

	"stagger/internal/cmdline"
	"stagger/internal/rules"
	"stagger/internal/rules/gurps"
	"stagger/internal/rules/ruletest"
)

func TestARollByNameIsTheSystemsOwnAndOneWithDiceIsPlain(t *testing.T) {
	const sam = `{"name": "Sam", "skills": {"Stealth": 12, "Guns (Rifle)": 14, "First Aid": 11}}`
	f := ruletest.Fight{System: gurps.System, Combatants: []string{sam}}.Play(t).Fight
	for line, want := range map[string]string{
		"sam roll ht":          `success_roll {"against":"ht","target":[1]}`,
		"sam roll stealth -2":  `success_roll {"against":"Stealth","modifier":"-2","target":[1]}`,
		"sam > roll first aid": `success_roll {"against":"First Aid","target":[1]}`,
		"roll sam guns +1":     `success_roll {"against":"guns","modifier":"+1","target":[1]}`,
		"sam roll per secret":  `success_roll {"against":"per","secret":true,"target":[1]}`,
		"sam roll 3d6":         `roll {"dice":"3d6","target":[1]}`,
		"sam roll luck 2d6":    `roll {"dice":"2d6","for":"luck","target":[1]}`,
	} {
		reading := cmdline.Read(cmdline.Context{Fight: f}, line)
		if got := reading.Command.Do + " " + string(rules.Encode(reading.Command.Args)); got != want {
			t.Errorf("%q reads as %s (%s), want %s", line, got, reading.Problem, want)
		}
	}
}
