package chaos

import (
	"cmp"
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

const maxModifier = 999

// percentile is a d100 read 00 to 99.
var percentile = dice.New(1, 100, -1)

// ownFields take the GM's own modifier and its reason.
func ownFields(more bool) rules.Fields {
	return rules.Fields{
		{Name: "modifier", Label: "Your own modifier", Kind: rules.KindNumber, Min: -maxModifier, Max: maxModifier, Placeholder: "+0", More: more},
		{Name: "reason", Label: "Its reason", More: more},
	}
}

func ownModifier(args rules.Values) rules.Modifier {
	return rules.Modifier{Reason: cmp.Or(args["reason"].Text(), "the GM's modifier"), Amount: args["modifier"].Int()}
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

// roll throws the dice and logs them. grades are the totals, beyond the first failure, at which a failure gets worse.
func (r resist) roll(t *rules.Table, grades ...int) (margin int, passes bool) {
	target, need := r.working.Total(), rules.AtMost(r.highestPass())
	roll := t.Roll(rules.Question{
		Name: r.name, Label: r.label, Owner: r.who, Rule: r.rule, Dice: percentile, Die: "d100 (00 to 99)",
		Need: need, Working: r.working, Secret: r.secret || !r.who.Open(), Bands: append([]int{need.Target + 1}, grades...),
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
		Plus("half the blood lost", when(2*c.Blood <= c.MaxBlood, -30)).
		Plus("kept awake", when(c.KeptAwake, +10)).
		Plus(c.Care.String(), c.Care.bonus())
}

func when(applies bool, amount int) int {
	if applies {
		return amount
	}
	return 0
}

var resistAction = rules.Action{
	Do: "resist", Label: "Knockout/Death", Rule: "resist", Target: rules.One,
	Fields: slices.Concat(ownFields(false), rules.Fields{
		{Name: "death", Label: "Make it Resist Death", Kind: rules.KindFlag, More: true},
	}),
	Check: func(t *rules.Table, call rules.Call) {
		c := character(call.Target)
		if c.Status.worseThan(out) {
			t.Forbid("which-roll", "%s is %s, and makes no more rolls.", c, c.Status)
		}
		if due, _ := askedFor(c, call.Args); due == knockoutRoll && c.Status == out {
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
		due, why := askedFor(c, call.Args)
		if due == deathRoll {
			form.Hints = []string{c.Name + " " + why}
			game(f).death(c).with(ownModifier(call.Args)).show(form)
			return
		}
		r := game(f).knockout(c, nil).with(ownModifier(call.Args))
		r.show(form)
		form.Hints = append(form.Hints, game(f).gradeHints(r)...)
	},
	Run: func(t *rules.Table, call rules.Call) {
		c, own := character(call.Target), ownModifier(call.Args)
		due, why := askedFor(c, call.Args)
		switch settleCall(t, c, due, why) {
		case beyondResisting:
			doom(t, c)
		case deathRoll:
			resistDeath(t, c, own, endOfNextRound)
		case knockoutRoll:
			resistKnockout(t, c, nil, own)
		}
	},
}

func askedFor(c *Character, args rules.Values) (due call, why string) {
	const cause = "rolls at the GM's request"
	if args["death"].Bool() {
		return deathRoll, cause
	}
	return c.knockoutFor(cause)
}
