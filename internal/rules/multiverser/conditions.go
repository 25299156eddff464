package multiverser

import "stagger/internal/rules"

var conditionOptions = rules.Opts(stunned, incapacitated)

// usualSeconds is how long a condition lasts when the GM does not say.
var usualSeconds = map[affliction]int{stunned: rules.Minute, incapacitated: rules.Hour}

var conditionAction = rules.Action{
	Do: "condition", Label: "Condition", Rule: "durations", Target: rules.Several,
	Fields: rules.Fields{
		{Name: "add", Label: "Add", Kind: rules.KindChoices, Options: conditionOptions},
		{Name: "minutes", Label: "For, in minutes", Kind: rules.KindNumber, Min: 1, Max: longestEffect / rules.Minute, Placeholder: "1 stunned, 60 incapacitated"},
		{Name: "remove", Label: "Remove", Kind: rules.KindChoices, Options: conditionOptions},
	},
	Tailor: func(_ *rules.Fight, call rules.Call, form *rules.Form) {
		switch c := fighter(call.Target); {
		case c == nil:
		case c.Suffers.Kind == none:
			form.Drop("remove")
		default:
			form.Fields.Find("remove").Options = rules.Opts(c.Suffers.Kind)
			form.Hints = []string{c.Suffers.String(), "only a greater or longer effect replaces it"}
		}
	},
	Run: func(t *rules.Table, call rules.Call) {
		c, added, removed := fighter(call.Target), call.Args["add"].List(), call.Args["remove"].List()
		if len(added)+len(removed) == 0 {
			t.Reject(rules.Invalid("add", "pick a condition to add or remove"))
		}
		for _, name := range removed {
			if c.Suffers.Kind == affliction(name.Text()) {
				relieve(t, c)
			} else {
				t.Log("durations", "%s is not %s.", c, name.Text())
			}
		}
		for _, name := range added {
			e := Effect{affliction(name.Text()), call.Args["minutes"].Int() * rules.Minute}
			if e.Seconds == 0 {
				e.Seconds = usualSeconds[e.Kind]
			}
			inflict(t, c, e)
		}
	},
}
