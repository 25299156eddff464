package gurps

import "stagger/internal/rules"

func (c *Fighter) reeling() bool { return 3*c.HP < c.MaxHP }

// afterReeling halves the Move or Dodge of someone who is reeling, rounding up.
func (c *Fighter) afterReeling(score int) int {
	if c.reeling() {
		return (score + 1) / 2
	}
	return score
}

func noteReeling(t *rules.Table, c *Fighter, before int) {
	if c.reeling() && 3*before >= c.MaxHP && c.conscious() {
		t.Log("reeling", "%s is reeling: %d is below a third of %d HP. Move is halved to %d, and Dodge to %d.",
			c, c.HP, c.MaxHP, c.move(), c.dodge()).
			Public(c, "%s is reeling.", c).Tone(rules.ToneWarning)
	}
}
