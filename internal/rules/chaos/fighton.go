package chaos

import "stagger/internal/rules"

var fightOnAction = rules.Action{
	Do: "fight_on", Label: "Fight on", Rule: "fight-on", Place: rules.PlaceWhenOK, Target: rules.One,
	Check: func(t *rules.Table, call rules.Call) {
		switch c := character(call.Target); {
		case t.Fight.Camp:
			t.Refuse("There is no fight to stay in.")
		case !c.atRedLimit():
			t.Refuse("%s is under the Red Limit, and needs no Chakra to fight.", c)
		case c.FightingOn:
			t.Refuse("%s is already fighting on.", c)
		case c.Chakra == 0:
			t.Refuse("%s has no Chakra left.", c)
		case !c.conscious():
			t.Forbid("fight-on", "%s is %s, and cannot fight on.", c, c.Status)
		}
	},
	Tailor: func(_ *rules.Fight, call rules.Call, form *rules.Form) {
		form.Hints = []string{"costs a point of Chakra", "lasts until they are hurt again"}
		if c := character(call.Target); c != nil && c.Chakra == 1 {
			form.Hints = []string{"the last point of Chakra dooms"}
		}
	},
	Run: func(t *rules.Table, call rules.Call) {
		c := character(call.Target)
		if !payChakra(t, c) {
			return
		}
		c.FightingOn = true
		t.Log("fight-on", "%s fights on, until the fight ends or they are hurt again.", c).
			Public(c, "%s fights on.", c).Tone(rules.ToneWarning)
	},
}

// outOfFight reports whether the Red Limit keeps a character from fighting.
func (c *Character) outOfFight() bool { return c.atRedLimit() && !c.FightingOn }

// stopFightingOn follows any fresh hurt.
func stopFightingOn(t *rules.Table, c *Character) {
	if c.FightingOn && c.atRedLimit() {
		t.Log("fight-on", "%s is hurt again, and can no longer fight on.", c).
			Public(c, "%s is too badly hurt to fight on.", c).Tone(rules.ToneDown)
	}
	c.FightingOn = false
}
