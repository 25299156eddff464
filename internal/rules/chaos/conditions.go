package chaos

import (
	"slices"

	"stagger/internal/rules"
)

// conditions come of failing the other resists. They change no roll, and last until the GM removes them.
var conditions = []string{"distracted", "poisoned", "enchanted", "afraid", "charmed", "broken"}

// The GM can set any status by hand, along with the conditions.
var conditionOptions = slices.Concat(rules.Opts(mildToGrave[1:]...), rules.Opts(conditions...))

var conditionAction = rules.Action{
	Do: "condition", Label: "Condition", Rule: "conditions", Target: rules.Several,
	Args:   rules.Takes[rules.ConditionArgs](),
	Fields: rules.ConditionFields(conditionOptions),
	Tailor: func(_ *rules.Fight, call rules.Call, form *rules.Form) {
		c := character(call.Target)
		if c == nil {
			return
		}
		held := slices.DeleteFunc(slices.Clone(conditionOptions), func(o rules.Option) bool {
			return !c.is(o.Value.Text())
		})
		form.Fields.Find("remove").Options = held
		if len(held) == 0 {
			form.Drop("remove")
		}
	},
	Run: func(t *rules.Table, call rules.Call) {
		c := character(call.Target)
		added, removed := t.Conditions(rules.ArgsOf[rules.ConditionArgs](call))
		for _, name := range removed {
			removeCondition(t, c, name)
		}
		for _, name := range added {
			addCondition(t, c, name)
		}
	},
}

func (c *Character) is(condition string) bool {
	return c.Status == status(condition) || slices.Contains(c.Conditions, condition)
}

// shows reports whether onlookers can tell that someone has a condition.
func shows(condition string) bool {
	return condition != "poisoned" && condition != "enchanted" && condition != "charmed"
}

func addCondition(t *rules.Table, c *Character, condition string) {
	if status(condition) != out {
		c.AlsoSet(condition, true)
	}
	switch s := status(condition); {
	case s == stunned:
		stun(t, c)
	case s == out:
		knockOut(t, c, 0)
	case s == dying:
		startDying(t, c, endOfNextRound)
	case c.is(condition):
		t.Log("conditions", "%s is already %s.", c, condition)
	case s == doomed:
		doom(t, c)
	case s == dead:
		die(t, c)
	default:
		place, _ := slices.BinarySearch(c.Conditions, condition)
		c.Conditions = slices.Insert(c.Conditions, place, condition)
		logCondition(t, c, "%s is %s.", condition).Tone(rules.ToneWarning)
	}
}

func removeCondition(t *rules.Table, c *Character, condition string) {
	if !c.is(condition) {
		t.Log("conditions", "%s is not %s.", c, condition)
		return
	}
	if c.Status == status(condition) {
		c.become(up, 0)
	}
	c.Conditions = slices.DeleteFunc(c.Conditions, func(held string) bool { return held == condition })
	logCondition(t, c, "%s is no longer %s.", condition).Tone(rules.ToneGood)
}

func logCondition(t *rules.Table, c *Character, text, condition string) rules.Entry {
	entry := t.Log("conditions", text, c, condition)
	if shows(condition) {
		return entry.Public(c, text, c, condition)
	}
	return entry.Numbers(c, text, c, condition)
}
