package adnd

import (
	"slices"

	"stagger/internal/rules"
)

const (
	charmed       = "charmed"
	unconscious   = "unconscious"
	incapacitated = "incapacitated"
	routed        = "routed"
)

// Every condition but routed makes its bearer helpless.
var conditionOptions = rules.Opts(
	"asleep", "held", charmed, "paralysed", "bound", unconscious, incapacitated, routed)

var conditionAction = rules.Action{
	Do: "condition", Label: "Condition", Rule: "helpless", Target: rules.Several,
	Args:   rules.Takes[rules.ConditionArgs](),
	Fields: rules.ConditionFields(conditionOptions),
	Run: func(t *rules.Table, call rules.Call) {
		c := fighter(call.Target)
		added, removed := t.Conditions(rules.ArgsOf[rules.ConditionArgs](call))
		for _, name := range removed {
			setCondition(t, c, name, false)
		}
		for _, name := range added {
			setCondition(t, c, name, true)
		}
		interrupt(t, c)
	},
}

func (c *Fighter) is(condition string) bool { return slices.Contains(c.Conditions, condition) }

func (c *Fighter) helpless() bool { return !c.Dead && c.helplessFrom() != "" }

// helplessFrom returns the first condition that makes a combatant helpless, or "".
func (c *Fighter) helplessFrom() string {
	for _, condition := range c.Conditions {
		if condition != routed {
			return condition
		}
	}
	return ""
}

func (c *Fighter) set(condition string, on bool) {
	switch i, has := slices.BinarySearch(c.Conditions, condition); {
	case on && !has:
		c.Conditions = slices.Insert(c.Conditions, i, condition)
	case !on && has:
		c.Conditions = slices.Delete(c.Conditions, i, i+1)
	}
	if !c.is(incapacitated) {
		c.Incapacitated = 0
	}
}

func setCondition(t *rules.Table, c *Fighter, condition string, on bool) {
	switch has := c.is(condition); {
	case has && on:
		t.Log("", "%s is already %s.", c, condition)
		return
	case !has && !on:
		t.Log("", "%s is not %s.", c, condition)
		return
	}
	c.set(condition, on)
	rule, text, tone := "helpless", "%s is %s, and helpless.", rules.ToneDown
	if condition == routed {
		rule, text = "morale", "%s is %s."
	}
	if !on {
		text, tone = "%s is no longer %s.", rules.ToneGood
	}
	// A charm does not show from the outside.
	if entry := t.Log(rule, text, c, condition).Tone(tone).Numbers(c, text, c, condition); condition != charmed {
		entry.Public(c, text, c, condition)
	}
}

// rouse ends the conditions that a hit ends.
func rouse(t *rules.Table, c *Fighter) {
	for _, condition := range [...]string{"asleep", "held", charmed} {
		if c.is(condition) && t.Whether("rouse", c, "is no longer "+condition, true) {
			setCondition(t, c, condition, false)
			t.EndLapsedEffects(c)
		}
	}
}
