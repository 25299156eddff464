package chaos

import (
	"cmp"
	"fmt"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

const maxModifier = 999

// percentile is a d100 read 00 to 99.
var percentile = dice.New(1, 100, -1)

const percentileName = "d100 (00 to 99)"

// ownFields take the GM's own modifier and its reason.
func ownFields(more bool) rules.Fields {
	return rules.Fields{
		{
			Name: "modifier", Label: "Your own modifier", Kind: rules.KindNumber,
			Min: -maxModifier, Max: maxModifier, Placeholder: "+0", More: more,
		},
		{Name: "reason", Label: "Its reason", More: more},
	}
}

// ownArgs are the values of ownFields.
type ownArgs struct {
	Modifier int    `json:"modifier"`
	Reason   string `json:"reason"`
}

func (args ownArgs) own() rules.Modifier {
	return rules.Modifier{Reason: cmp.Or(args.Reason, "the GM's modifier"), Amount: args.Modifier}
}

// A resist is one roll to resist, before it is thrown.
type resist struct {
	name, label, rule string
	who               *Character
	working           rules.Sum
	secret            bool // the working holds something that only the GM knows
}

// with adds the GM's own modifier, whose reason is not for the players.
func (r resist) with(own rules.Modifier) resist {
	r.working, r.secret = r.working.Plus(own.Reason, own.Amount), r.secret || own.Amount != 0
	return r
}

// highestPass allows for 00 always passing and 99 always failing.
func (r resist) highestPass() int { return min(max(r.working.Total(), 0), 98) }

func withinLimits(working rules.Sum) (rules.Need, rules.Sum) {
	return rules.AtMost(resist{working: working}.highestPass()), working
}

// roll throws the dice and logs them. grades are the totals, beyond the first failure, at which a failure gets worse.
func (r resist) roll(t *rules.Table, grades ...int) (margin int, passes bool) {
	target, need := r.working.Total(), rules.AtMost(r.highestPass())
	roll := t.Roll(rules.Question{
		Name: r.name, Label: r.label, Owner: r.who, Rule: r.rule, Dice: percentile, Die: percentileName,
		Need: need, Working: r.working, Limits: withinLimits,
		Secret: r.secret ||
			!r.who.Open(), Bands: append([]int{need.Target + 1}, grades...),
	})
	margin, passes = roll-target, need.Met(roll)
	const line = "%s: %s rolls %02d, against %s. "
	switch {
	case t.Quiet:
	case passes && margin > 0:
		t.Log(r.rule, line+"00 always passes.", r.label, r.who, roll, r.working)
	case passes:
		t.Log(r.rule, line+"Passes.", r.label, r.who, roll, r.working)
	case margin <= 0:
		t.Log(r.rule, line+"99 always fails.", r.label, r.who, roll, r.working)
	default:
		t.Log(r.rule, line+"Fails by %d.", r.label, r.who, roll, r.working, margin)
	}
	return margin, passes
}

// show puts the working on a form, before the roll.
func (r resist) show(form *rules.Form) {
	form.Working = r.working
	form.Hints = append(form.Hints, fmt.Sprintf("%s passes on %02d or less", r.label, r.highestPass()))
}

// lessRed starts a resist's working: the sheet's value, less the penalty for the Red carried.
func (g *Game) lessRed(c *Character, value int) rules.Sum {
	return append(make(rules.Sum, 0, 4), rules.Modifier{Reason: "resist", Amount: value}).
		Plus("Red carried", -g.options.RedPenalty*c.Red.total())
}

// lifeWorking is what Resist Knockout and Resist Death share.
func (g *Game) lifeWorking(c *Character) rules.Sum {
	return g.lessRed(c, c.Resist).
		Plus("half the blood lost", when(c.halfBled(), -30)).
		Plus("kept awake", when(c.KeptAwake, +10)).
		Plus(c.Care.String(), c.Care.bonus())
}

func when(applies bool, amount int) int {
	if applies {
		return amount
	}
	return 0
}

func mustStillRoll(t *rules.Table, c *Character, rule string) {
	if c.Status.worseThan(out) {
		t.Forbid(rule, "%s is %s, and makes no more rolls.", c, c.Status)
	}
}
