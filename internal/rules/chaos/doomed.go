package chaos

import (
	"cmp"

	"stagger/internal/rules"
)

// doomCause says what puts a character beyond resisting, or returns "".
func (c *Character) doomCause() string {
	switch {
	case c.Blood == 0:
		return "0 blood"
	case c.Chakra == 0:
		return "0 Chakra"
	case c.Red.head() >= mortalRed:
		return "4 or more Red in the head"
	case c.Red[chest] >= mortalRed:
		return "4 or more Red in the chest"
	}
	return ""
}

func (c *Character) doomedBy() string { return cmp.Or(c.doomCause(), "the GM's ruling") }

func doom(t *rules.Table, c *Character) {
	c.become(doomed, 0)
	t.Mark("dooms")
	logDoom(t, c)
}

func logDoom(t *rules.Table, c *Character) {
	t.Log("doomed", "%s is doomed by %s. The GM confirms the death or spares them.", c, c.doomedBy()).
		Public(c, "%s is at the point of death.", c).Tone(rules.ToneWarning)
}

func mustBeDoomed(t *rules.Table, call rules.Call) {
	if c := character(call.Target); c.Status != doomed {
		t.Refuse("%s is %s, not doomed.", c, c.Status)
	}
}

var confirmDeathAction = rules.Action{
	Do: "confirm_death", Label: "Confirm death", Rule: "doomed",
	Place: rules.PlaceWhenOK, Target: rules.Several, Check: mustBeDoomed,
	Tailor: func(_ *rules.Fight, call rules.Call, form *rules.Form) {
		if c := character(call.Target); c != nil {
			form.Hints = []string{"doomed by " + c.doomedBy()}
		}
	},
	Run: func(t *rules.Table, call rules.Call) { die(t, character(call.Target)) },
}

var spareAction = rules.Action{
	Do: "spare", Label: "Spare", Rule: "doomed", Place: rules.PlaceWhenOK, Target: rules.Several, Check: mustBeDoomed,
	Tailor: func(_ *rules.Fight, _ rules.Call, form *rules.Form) {
		form.Hints = []string{"leaves them out, alive and no longer bleeding"}
	},
	Run: func(t *rules.Table, call rules.Call) {
		c := character(call.Target)
		t.Log("doomed", "The GM spares %s.", c)
		staunch(t, c)
		pullThrough(t, c)
	},
}
