package multiverser

import (
	"slices"

	"stagger/internal/rules"
)

// usualSeconds is how long a condition lasts when the GM does not say.
var usualSeconds = map[affliction]int{stunned: rules.Minute, incapacitated: rules.Hour}

type conditionArgs struct {
	rules.ConditionArgs
	Minutes int `json:"minutes"`
}

var conditionAction = rules.Action{
	Do: "condition", Label: "Condition", Rule: "durations", Target: rules.Several,
	Args: rules.Takes[conditionArgs](),
	Fields: slices.Insert(rules.ConditionFields(rules.Opts(stunned, incapacitated)), 1, rules.Field{
		Name: "minutes", Label: "For, in minutes", Kind: rules.KindNumber, Min: 1,
		Max: longestEffect / rules.Minute, Placeholder: "1 stunned, 60 incapacitated",
	}),
	Tailor: func(_ *rules.Fight, call rules.Call, form *rules.Form) {
		switch c := fighter(call.Target); {
		case c == nil:
		case c.suffering().Kind == none:
			form.Drop("remove")
		default:
			form.Fields.Find("remove").Options = rules.Opts(c.suffering().Kind)
			form.Hints = []string{c.suffering().String(), "only a greater or longer effect replaces it"}
		}
	},
	Run: func(t *rules.Table, call rules.Call) {
		c := fighter(call.Target)
		args := rules.ArgsOf[conditionArgs](call)
		added, removed := t.Conditions(args.ConditionArgs)
		for _, name := range removed {
			if !c.is(affliction(name)) {
				t.Log("durations", "%s is not %s.", c, name)
			}
			t.EndEffectsHolding(c, name)
			if c.Suffers.Kind == affliction(name) {
				relieve(t, c)
			}
		}
		for _, name := range added {
			e := Effect{affliction(name), args.Minutes * rules.Minute}
			if e.Seconds == 0 {
				e.Seconds = usualSeconds[e.Kind]
			}
			inflict(t, c, e)
		}
	},
}
