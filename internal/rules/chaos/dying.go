package chaos

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
)

func (g *Game) death(c *Character) resist {
	return resist{name: "resist_death", label: "Resist Death", rule: "dying", who: c, working: g.lifeWorking(c)}
}

// resistDeath leaves someone who fails with so many round ends to live.
func resistDeath(t *rules.Table, c *Character, own rules.Modifier, roundEnds int) {
	_, passes := game(t.Fight).death(c).with(own).roll(t)
	if t.Whether("dying", c, "is dying", !passes) {
		startDying(t, c, roundEnds)
		return
	}
	t.Mark("resists")
	t.Log("dying", "%s resists death.", c).Numbers(c, "%s resists death.", c).Tone(rules.ToneGood)
}

func startDying(t *rules.Table, c *Character, roundEnds int) {
	if c.Status.worseThan(out) {
		t.Log("dying", "%s is already %s.", c, c.Status)
		return
	}
	c.become(dying, roundEnds)
	t.Mark("leaves dying")
	t.Log("dying", "%s is dying, and will be dead at the end of the next round without a rescue or Chakra.", c).
		Public(c, "%s is dying.", c).Tone(rules.ToneWarning)
}

// timeRunsOut ends a crisis that nobody met. If the GM will not have the death, the victim pulls through.
func timeRunsOut(t *rules.Table, c *Character) {
	t.Log("dying", "Time has run out for %s.", c)
	if t.Whether("dies", c, "dies", true) {
		die(t, c)
	} else {
		pullThrough(t, c)
	}
}

func die(t *rules.Table, c *Character) {
	c.become(dead, 0)
	t.Mark("kills")
	t.Log("dying", "%s is dead.", c).Public(c, "%s is dead.", c).Tone(rules.ToneDead)
}

func pullThrough(t *rules.Table, c *Character) {
	c.become(out, 0)
	t.Log("dying", "%s is out, but alive.", c).Public(c, "%s is out, but alive.", c).Tone(rules.ToneGood)
}

type rescueArgs struct {
	ownArgs
	Level rules.Value `json:"level"`
}

var rescueAction = rules.Action{
	Do: "rescue", Label: "Rescue", Aim: "saves", Rule: "dying", Place: rules.PlaceWhenOK,
	By: rules.Optional, Target: rules.One, Acts: true,
	Args:   rules.Takes[rescueArgs](),
	Fields: slices.Concat(rules.Fields{careField}, ownFields(true)),
	Check: func(t *rules.Table, call rules.Call) {
		switch c := character(call.Target); {
		case !c.Status.worseThan(out):
			t.Refuse("%s is not dying.", c)
		case c.Status != dying:
			t.Forbid("dying", "%s is %s, and beyond a rescue.", c, c.Status)
		case c.careIn(rules.ArgsOf[rescueArgs](call).Level) < c.LeastRescue:
			t.Forbid("dying", "A rescue of %s with %s has failed, and only better care gives another try.",
				c, c.LeastRescue-1)
		}
		mustBeAwake(t, character(call.By), "dying", "rescue anyone")
	},
	Tailor: tailorRescue,
	Run: func(t *rules.Table, call rules.Call) {
		c, args := character(call.Target), rules.ArgsOf[rescueArgs](call)
		level := c.careIn(args.Level)
		giveCare(t, c, level)
		_, passes := game(t.Fight).death(c).with(args.own()).roll(t)
		if t.Whether("rescued", c, "is saved", passes) {
			t.Mark("saves")
			pullThrough(t, c)
			return
		}
		c.LeastRescue = max(c.LeastRescue, level+1)
		t.Log("dying", "%s is still %s, with no more time than before.", c, c.Status).
			Public(c, "%s is still dying.", c).Tone(rules.ToneWarning)
	},
}

func tailorRescue(f *rules.Fight, call rules.Call, form *rules.Form) {
	c := character(call.Target)
	if c == nil || c.Status != dying || c.LeastRescue > emergencyCare {
		return
	}
	tended, args := *c, rules.ArgsOf[rescueArgs](call)
	tended.Care = max(c.careIn(args.Level), c.LeastRescue)
	form.Offer("level", careOptions[c.LeastRescue:])
	form.Fields.Find("level").Default = careOptions[tended.Care].Value
	game(f).death(&tended).with(args.own()).show(form)
	form.Hints = append(form.Hints, "dies "+c.deadline(), "after a failure, only better care gives another try")
}

// deadline says when someone dying will be dead.
func (c *Character) deadline() string {
	if c.Bought > 0 {
		return "in " + rules.Seconds(c.Bought).String()
	}
	return c.lastRound()
}

// lastRound says when a status that is counted in rounds runs its course.
func (c *Character) lastRound() string {
	switch c.RoundEnds {
	case 0:
		return "when the effect ends"
	case 1:
		return "at the end of this round"
	case endOfNextRound:
		return "at the end of the next round"
	}
	return fmt.Sprintf("%d rounds after this one", c.RoundEnds-1)
}
