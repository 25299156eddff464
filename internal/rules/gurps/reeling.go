package gurps

import "stagger/internal/rules"

func (c *Fighter) reeling() bool { return 3*c.HP < c.MaxHP }

// slowed halves Move or Dodge for reeling, and again for being tired, rounding up.
func (c *Fighter) slowed(score int) int {
	if c.reeling() {
		score = (score + 1) / 2
	}
	if c.tired() {
		score = (score + 1) / 2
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
