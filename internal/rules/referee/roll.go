package referee

import (
	"fmt"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

// DoRoll is the step for a roll that no rule asked for.
const DoRoll = "roll"

const mostOnDice = dice.MaxDice * dice.MaxSides

type rollArgs struct {
	Dice   dice.Expr `json:"dice"`
	For    string    `json:"for"`
	Secret bool      `json:"secret"`
	Need   *int      `json:"need"`
	Way    string    `json:"way"`
	Result *int      `json:"result"`
}

var diceSteps = []rules.Action{{
	Do: DoRoll, Label: "Roll", Target: rules.Optional, Run: roll,
	Args: rules.Takes[rollArgs](),
	Fields: rules.Fields{
		{Name: "dice", Label: "Dice", Kind: rules.KindDice, Required: true, Placeholder: "2d6+1"},
		{Name: "for", Label: "For", Placeholder: "morale"},
		{Name: "secret", Label: "In secret", Kind: rules.KindFlag},
		{Name: "need", Label: "Target number", Kind: rules.KindNumber, Min: -mostOnDice, Max: mostOnDice, More: true},
		{
			Name: "way", Label: "Passes on", Kind: rules.KindChoice,
			Default: rules.Text("over"), More: true, Options: []rules.Option{
				rules.Opt("over", "that or more"), rules.Opt("under", "that or less"),
			},
		},
		{
			Name: "result", Label: "Real dice showed", Kind: rules.KindNumber,
			Min: -mostOnDice, Max: mostOnDice, More: true,
		},
	},
}}

// roll makes a roll that no rule asked for, such as a save or morale. The target, if any, is whom it is for.
func roll(t *rules.Table, c rules.Call) {
	args := rules.ArgsOf[rollArgs](c)
	q := rules.Question{Name: "roll", Label: "Roll", Dice: args.Dice, Given: true, Secret: true}
	what := q.Dice.String()
	if args.For != "" {
		q.Label, what = rules.Capital(args.For), what+" for "+args.For
	}
	if !args.Secret {
		q.Owner = c.Target
	}
	if args.Need != nil && args.Way == "under" {
		q.Need = rules.AtMost(*args.Need)
	} else if args.Need != nil {
		q.Need = rules.AtLeast(*args.Need)
	}

	var total int
	if args.Result == nil {
		total = t.Roll(q)
	} else {
		total = *args.Result
		if err := q.Check(rules.Int(total)); err != nil {
			t.Reject(rules.Invalid("result", err.Error()))
		}
	}

	verdict, working := "", ""
	if q.Need.Way != 0 {
		verdict = " Fails."
		if q.Need.Met(total) {
			verdict = " Passes."
		}
		working = fmt.Sprintf(", needing %s", q.Need)
	}
	var roller fmt.Stringer = gm{}
	if c.Target != nil {
		roller = c.Target.Who()
	}
	if args.Secret {
		t.Log("", "%s rolls %s in secret: %d%s.%s", roller, what, total, working, verdict)
		return
	}
	entry := t.Log("", "%s rolls %s: %d%s.%s", roller, what, total, working, verdict)
	// The line has no subject. It would then be withheld if it named a secret condition, which a player could try out.
	if c.Target == nil || !c.Target.Who().Hidden {
		entry.Public(nil, "%s rolls %s: %d.%s", roller, what, total, verdict)
	}
}

type gm struct{}

func (gm) String() string { return "The GM" }
