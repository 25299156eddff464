package gurps

import (
	"cmp"

	"stagger/internal/rules"
)

func scoreField(name, label string) rules.Field {
	return rules.Field{Name: name, Label: label, Trait: rules.TraitNameOnSheet, Required: true, Max: maxWeaponName}
}

type rollArgs struct {
	Against  string `json:"against"`
	Modifier int    `json:"modifier"`
	Secret   bool   `json:"secret"`
}

func (args rollArgs) target(f *rules.Fight, c *Fighter) rules.Sum {
	return c.scoreFor(f, c.fullName(cmp.Or(args.Against, "ht"))).Plus("modifier", args.Modifier)
}

var successRollAction = rules.Action{
	Do: "success_roll", Label: "Success roll", Rule: "rolls", Aim: "succeeds",
	Target: rules.Several, InsteadOfDice: true,
	Args: rules.Takes[rollArgs](),
	Fields: rules.Fields{
		scoreField("against", "Against"), modifierField("modifier", "Modifier"),
		{Name: "secret", Label: "In secret", Kind: rules.KindFlag},
	},
	Tailor: func(f *rules.Fight, call rules.Call, form *rules.Form) {
		form.Seldom = !f.Camp
		form.Offer("against", attributeOptions)
		if c := fighter(call.Target); c != nil {
			form.Offer("against", c.scoreOptions())
			form.Working = rules.ArgsOf[rollArgs](call).target(f, c)
		}
	},
	Check: func(t *rules.Table, call rules.Call) {
		mustHaveScore(t, fighter(call.Target), rules.ArgsOf[rollArgs](call).Against)
	},
	Run: func(t *rules.Table, call rules.Call) {
		rollScore(t, fighter(call.Target), rules.ArgsOf[rollArgs](call))
	},
}

func rollScore(t *rules.Table, c *Fighter, args rollArgs) {
	name, target := scoreLabel(c.fullName(args.Against)), args.target(t.Fight, c)
	q := rules.Question{Name: "roll", Label: name + " roll", Owner: c, Rule: "rolls", Working: target}
	if args.Secret {
		q.Owner, q.Label = nil, name+" roll for "+c.Name
	}
	roll, result := successRoll(t, q, judgeAttack)
	verdict := "fails"
	if result == plainHit || result == criticalHit {
		verdict = "succeeds"
		t.Mark(verdict)
	}
	critically := ""
	if result == criticalHit || result == criticalMiss {
		critically = ", critically"
		t.Mark(verdict + " critically")
	}
	entry := t.Log("rolls", "%s rolls %s: %d against %s, and %s%s.",
		c, name, roll, target, outcome{roll, target.Total()}, critically)
	if !args.Secret {
		entry.Numbers(c, "%s rolls %s: %d, and %s%s.", c, name, roll, verdict, critically)
	}
}

type contestArgs struct {
	Score          string `json:"score"`
	Against        string `json:"against"`
	Modifier       int    `json:"modifier"`
	TargetModifier int    `json:"target_modifier"`
}

var contestResults = []rules.Option{rules.Opt("wins", "wins"), rules.Opt("ties", "ties"), rules.Opt("loses", "loses")}

var contestAction = rules.Action{
	Do: "contest", Label: "Quick Contest", Rule: "contests", Aim: "wins", By: rules.One, Target: rules.One, Acts: true,
	Args: rules.Takes[contestArgs](),
	Fields: rules.Fields{
		scoreField("score", "Rolls"), modifierField("modifier", "Modifier"),
		{Name: "against", Label: "The foe rolls", Trait: rules.TraitByName, Max: maxWeaponName, Placeholder: "the same"},
		modifierField("target_modifier", "The foe's modifier"),
	},
	Tailor: func(f *rules.Fight, call rules.Call, form *rules.Form) {
		form.Seldom = true
		c, foe := fighter(call.By), fighter(call.Target)
		if c == nil || foe == nil {
			form.Offer("score", attributeOptions)
			form.Drop("against")
			return
		}
		form.Offer("score", c.scoreOptions())
		form.Offer("against", foe.scoreOptions())
		form.Fields.Find("score").Default, form.Fields.Find("against").Default = rules.Text("dx"), rules.Text("dx")
		own, theirs := rules.ArgsOf[contestArgs](call).targets(f, c, foe)
		form.Working, form.Hints = own, []string{"against " + theirs.String(), "you apply the result"}
	},
	Check: func(t *rules.Table, call rules.Call) {
		args := rules.ArgsOf[contestArgs](call)
		mustBeAble(t, fighter(call.By), "start a contest")
		mustHaveScore(t, fighter(call.By), args.Score)
		mustHaveScore(t, fighter(call.Target), cmp.Or(args.Against, args.Score))
	},
	Run: contest,
}

func (args contestArgs) targets(f *rules.Fight, c, foe *Fighter) (own, theirs rules.Sum) {
	own = rollArgs{Against: cmp.Or(args.Score, "dx"), Modifier: args.Modifier}.target(f, c)
	theirs = rollArgs{Against: cmp.Or(args.Against, args.Score, "dx"), Modifier: args.TargetModifier}.target(f, foe)
	return own, theirs
}

func contest(t *rules.Table, call rules.Call) {
	c, foe := fighter(call.By), fighter(call.Target)
	own, theirs := rules.ArgsOf[contestArgs](call).targets(t.Fight, c, foe)
	lead := rollInContest(t, "contest", c, own)
	lead -= rollInContest(t, "resist", foe, theirs)
	ruling := "ties"
	if lead > 0 {
		ruling = "wins"
	} else if lead < 0 {
		ruling = "loses"
	}
	result := t.Which("contest", c, "the contest", ruling, contestResults)
	t.Mark(result)
	t.Log("contests", "%s %s the Quick Contest with %s. The margins differ by %d.", c, result, foe, max(lead, -lead)).
		Public(c, "%s %s a contest with %s.", c, result, foe)
}

func rollInContest(t *rules.Table, name string, c *Fighter, target rules.Sum) int {
	roll, by := successRoll(t, rules.Question{
		Name: name, Label: "Quick Contest", Owner: c, Rule: "contests", Working: target,
	}, margin)
	t.Log("contests", "%s rolls %d against %s, and %s.", c, roll, target, outcome{roll, target.Total()})
	return by
}
