package gurps

import "stagger/internal/rules"

func (c *Fighter) consciousnessTarget(f *rules.Fight) rules.Sum {
	target := c.health(f).Plus("Hard to Subdue", c.HardToSubdue)
	if optionsOf(f).ConsciousnessPenalty {
		return target.Plus("multiples of HP below 0", c.HP/c.MaxHP)
	}
	return target
}

// stayConscious is the roll at the start of each turn at 0 HP or below.
func stayConscious(t *rules.Table, c *Fighter) {
	if c.HP > 0 {
		return
	}
	target := c.consciousnessTarget(t.Fight)
	q := rules.Question{
		Name: "conscious", Label: "HT roll to stay conscious", Owner: c, Rule: "consciousness", Working: target,
	}
	roll, passed := successRoll(t, q, passes)
	const line = "%s is at %d HP, and rolls %d against %s: "
	if t.Whether("conscious", c, "stays conscious", passed) {
		t.Log("consciousness", line+"stays conscious.", c, c.HP, roll, target).Numbers(c, "%s stays conscious.", c)
		return
	}
	c.setUnconscious(true)
	t.Mark("passes out")
	t.Log("consciousness", line+"passes out.", c, c.HP, roll, target).
		Public(c, "%s passes out.", c).Tone(rules.ToneDown)
}

func noteZero(t *rules.Table, c *Fighter, before int) {
	if c.HP <= 0 && before > 0 && c.conscious() && !t.Fight.Camp {
		t.Log("consciousness", "At %d HP, %s must roll HT at the start of each turn to stay conscious.", c.HP, c).
			Tone(rules.ToneWarning)
	}
}

// setUnconscious puts someone out or brings them round. Ruling: passing out ends a stun, and one wakes prone.
func (c *Fighter) setUnconscious(out bool) {
	switch {
	case out:
		c.Stunned, c.Stance, c.Aim = false, Stance{}, Aim{}
	case c.Unconscious:
		c.fall()
		c.Mortal, c.Collapsed = false, false
	}
	c.Unconscious = out
}
