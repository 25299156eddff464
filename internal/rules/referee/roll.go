package referee

import (
	"fmt"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

const mostOnDice = dice.MaxDice * dice.MaxSides

var diceSteps = []rules.Action{{
	Do: "roll", Label: "Roll", Target: rules.Optional, Run: roll,
	Fields: rules.Fields{
		{Name: "dice", Label: "Dice", Kind: rules.KindDice, Required: true, Placeholder: "2d6+1"},
		{Name: "for", Label: "For", Placeholder: "morale"},
		{Name: "secret", Label: "In secret", Kind: rules.KindFlag},
		{Name: "need", Label: "Target number", Kind: rules.KindNumber, Min: -mostOnDice, Max: mostOnDice, More: true},
		{Name: "way", Label: "Passes on", Kind: rules.KindChoice, Default: rules.Text("over"), More: true, Options: []rules.Option{
			rules.Opt("over", "that or more"), rules.Opt("under", "that or less"),
		}},
		{Name: "result", Label: "Real dice showed", Kind: rules.KindNumber, Min: -mostOnDice, Max: mostOnDice, More: true},
	},
}}

// roll makes a roll that no rule asked for, such as a save or morale. The target, if any, is whom it is for.
func roll(t *rules.Table, c rules.Call) {
	q := rules.Question{Name: "roll", Label: "Roll", Dice: rules.As[dice.Expr](c.Args["dice"]), Given: true, Secret: true}
	what := q.Dice.String()
	if reason := c.Args["for"].Text(); reason != "" {
		q.Label, what = rules.Capital(reason), what+" for "+reason
	}
	secret := c.Args["secret"].Bool()
	if !secret {
		q.Owner = c.Target
	}
	if need := c.Args["need"]; need.Given() {
		if q.Need = rules.AtLeast(need.Int()); c.Args["way"].Text() == "under" {
			q.Need = rules.AtMost(need.Int())
		}
	}

	total := c.Args["result"].Int()
	if !c.Args["result"].Given() {
		total = t.Roll(q)
	} else if err := q.Check(c.Args["result"]); err != nil {
		t.Reject(rules.Invalid("result", err.Error()))
	}

	verdict, working := "", ""
	if q.Need.Way != 0 {
		verdict = map[bool]string{true: " Passes.", false: " Fails."}[q.Need.Met(total)]
		working = fmt.Sprintf(", needing %s", q.Need)
	}
	var roller fmt.Stringer = gm{}
	if c.Target != nil {
		roller = c.Target.Who()
	}
	if secret {
		t.Log("", "%s rolls %s in secret: %d%s.%s", roller, what, total, working, verdict)
		return
	}
	t.Log("", "%s rolls %s: %d%s.%s", roller, what, total, working, verdict).
		Public(c.Target, "%s rolls %s: %d.%s", roller, what, total, verdict)
}

type gm struct{}

func (gm) String() string { return "The GM" }
