package multiverser

import "stagger/internal/rules"

// What a check comes to when the roll equals the attribute.
const (
	tiesPass = "pass"
	tiesFail = "fail"
)

// authorsCheck is the difficult check as its author gives it. The options' own defaults are those of older files.
var authorsCheck = rules.Values{"difficult_check": rules.Text("1d30+10"), "check_ties": rules.Text(tiesFail)}

var checkUpgrade = rules.Upgrade{
	Name: "difficult-check",
	Text: "This campaign rolls 3d10 for a difficult check. The author's is d30+10, under the attribute. " +
		"It is much harder: stamina 15 passes 13% of the time, not 42%, and an ordinary stamina is about 20.",
	Button:  "Use the author's check",
	Applies: func(options rules.Values) bool { return options["difficult_check"].Text() == "3d10" },
	Options: authorsCheck,
}

// difficultCheck is the roll of a difficult stamina check, with any bonus to it.
func (g *Game) difficultCheck(c *Fighter, bonus rules.Sum) rules.Question {
	working := append(rules.Sum{{Reason: "stamina", Amount: c.Stamina}}, bonus...)
	if g.options.CheckTies == tiesFail {
		working = working.Plus("a tie fails", -1)
	}
	return rules.Question{Dice: g.options.DifficultCheck, Need: rules.AtMost(working.Total()), Working: working}
}
