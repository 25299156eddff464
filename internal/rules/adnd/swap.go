package adnd

import "stagger/internal/rules"

var swapAction = rules.Action{
	Do: "swap", Label: "Swap", Rule: "swapping", Place: rules.PlaceWhenOK, By: rules.One, Target: rules.One,
	Check: func(t *rules.Table, c rules.Call) {
		by, target := fighter(c.By), fighter(c.Target)
		if by == target || (by.At == nil) != (target.At == nil) {
			t.Refuse("A swap takes two combatants, both on the map or both off it.")
		}
		mustBeAble(t, by, "swapping", "swap")
		if by.Side != target.Side {
			t.Forbid("swapping", "%s is not an ally of %s.", target, by)
		}
		if !target.stunned() {
			t.Forbid("swapping", "%s is not stunned.", target)
		}
		if distance, ok := t.Fight.Distance(by, target); ok && distance != 1 {
			t.Forbid("swapping", "%s is not next to %s.", by, target)
		}
	},
	Tailor: func(_ *rules.Fight, _ rules.Call, form *rules.Form) { form.Hints = []string{"costs 1 action point"} },
	Run: func(t *rules.Table, c rules.Call) {
		by, target := fighter(c.By), fighter(c.Target)
		if by.At != nil {
			here, there := *by.At, *target.At
			t.Shift(by, there, false)
			t.Shift(target, here, false)
		}
		t.Log("swapping", "%s swaps places with %s, for 1 action point.", by, target).
			Public(target, "%s swaps places with %s.", by, target)
		spend(t, by, 1)
	},
}
