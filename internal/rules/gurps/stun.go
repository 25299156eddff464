package gurps

import "stagger/internal/rules"

const highPainKnockdown = +3

type knockdownResult string

const (
	staysUp     knockdownResult = "stays_up"
	knockedDown knockdownResult = "knocked_down"
	knockedOut  knockdownResult = "knocked_out"
)

var knockdownResults = []rules.Option{
	rules.Opt(staysUp, "withstands it"), rules.Opt(knockedDown, "falls prone, stunned"),
	rules.Opt(knockedOut, "falls unconscious"),
}

func (o *options) judgeKnockdown(roll, target int) knockdownResult {
	switch margin := failedBy(roll, target); {
	case margin == 0:
		return staysUp
	case margin >= 5 && o.FailureMargins:
		return knockedOut
	}
	return knockedDown
}

func rollKnockdown(t *rules.Table, b blow, major bool) {
	c := b.target
	target := c.health(t.Fight)
	if major {
		target = target.Plus(b.at.name, b.at.knockdown)
	} else {
		t.Log("locations", "Any shock to the %s calls for a knockdown roll.", b.at.name)
	}
	if c.HighPain {
		target = target.Plus("High Pain Threshold", highPainKnockdown)
	}
	q := rules.Question{
		Name: "knockdown", Label: "HT roll against knockdown", Owner: c, Rule: "knockdown", Working: target,
	}
	roll, result := successRoll(t, q, optionsOf(t.Fight).judgeKnockdown)
	const line = "Knockdown: %s rolls %d against %s, and "
	switch which(t, "knockdown", c, "the knockdown roll", result, knockdownResults) {
	case staysUp:
		t.Log("knockdown", line+"withstands it.", c, roll, target).Numbers(c, "%s passes the knockdown roll.", c)
	case knockedDown:
		c.fall()
		c.setStunned(true)
		c.AlsoSet("prone", true)
		c.AlsoSet("stunned", true)
		c.Tally.Stuns++
		b.mark(t, "knocks down")
		t.Log("knockdown", line+"falls prone, stunned.", c, roll, target).
			Public(c, "%s is knocked down and stunned.", c).Tone(rules.ToneStun)
	case knockedOut:
		c.fall()
		c.AlsoSet("prone", true)
		c.setUnconscious(true)
		b.mark(t, "knocks down")
		b.mark(t, "knocks out")
		t.Log("knockdown", line+"falls unconscious.", c, roll, target).
			Public(c, "%s is knocked out.", c).Tone(rules.ToneDown)
	}
}

// setStunned also breaks an All-Out Defence and an aim. Only the conscious can be stunned.
func (c *Fighter) setStunned(stunned bool) {
	c.Stunned = stunned && c.conscious()
	if c.Stunned {
		c.Guard, c.Aim = "", Aim{}
	}
}

// recoverFromStun is the roll after a turn lost to stun.
func recoverFromStun(t *rules.Table, c *Fighter) {
	target := c.health(t.Fight)
	roll, passed := successRoll(t, rules.Question{
		Name: "recover", Label: "HT roll to recover from stun", Owner: c, Rule: "stun", Working: target,
	}, passes)
	if !t.Whether("recover", c, "recovers from stun", passed) {
		t.Log("stun", "%s rolls %d against %s, and is still stunned.", c, roll, target).
			Public(c, "%s is still stunned.", c).Tone(rules.ToneStun)
		return
	}
	c.Stunned = false
	t.Mark("recovers")
	t.Log("stun", "%s rolls %d against %s, and is no longer stunned.", c, roll, target).
		Public(c, "%s is no longer stunned.", c).Tone(rules.ToneGood)
}
