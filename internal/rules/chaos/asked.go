package chaos

import (
	"slices"

	"stagger/internal/rules"
)

type resistArgs struct {
	ownArgs
	Death bool `json:"death"`
}

// resistAction is Resist Knockout or Death at the GM's request.
var resistAction = rules.Action{
	Do: "resist", Label: "Knockout/Death", Rule: "resist", Target: rules.One,
	Args: rules.Takes[resistArgs](),
	Fields: slices.Concat(ownFields(false), rules.Fields{
		{Name: "death", Label: "Make it Resist Death", Kind: rules.KindFlag, More: true},
	}),
	Check: func(t *rules.Table, call rules.Call) {
		c := character(call.Target)
		mustStillRoll(t, c, "which-roll")
		if due, _ := askedFor(c, rules.ArgsOf[resistArgs](call)); due == knockoutRoll && c.Status == out {
			t.Forbid("which-roll", "%s is already out, and cannot be knocked out.", c)
		}
	},
	Tailor: func(f *rules.Fight, call rules.Call, form *rules.Form) {
		c := character(call.Target)
		if c == nil || c.Status.worseThan(out) {
			return
		}
		if c.knockoutOrDeath() == deathRoll {
			form.Drop("death")
		}
		args := rules.ArgsOf[resistArgs](call)
		due, why := askedFor(c, args)
		if due == deathRoll {
			form.Hints = []string{c.Name + " " + why}
			game(f).death(c).with(args.own()).show(form)
			return
		}
		r := game(f).knockout(c, nil).with(args.own())
		r.show(form)
		form.Hints = append(form.Hints, game(f).gradeHints(r)...)
	},
	Run: func(t *rules.Table, call rules.Call) {
		c := character(call.Target)
		args := rules.ArgsOf[resistArgs](call)
		due, why := askedFor(c, args)
		meetCall(t, c, due, why, nil, args.own())
	},
}

func askedFor(c *Character, args resistArgs) (due call, why string) {
	const cause = "rolls at the GM's request"
	if args.Death {
		return deathRoll, cause
	}
	return c.knockoutFor(cause)
}
