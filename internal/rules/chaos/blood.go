package chaos

import "stagger/internal/rules"

func startBleeding(t *rules.Table, c *Character, rate int) {
	rate = t.HowMany("bleed", c, "new bleeding", rate, maxBlood)
	if rate == 0 {
		return
	}
	before := c.Bleeding
	c.Bleeding, c.Recovering = min(before+rate, maxBlood), 0
	t.Mark("starts bleeding")
	t.Log("blood", "%s starts bleeding %d: %d → %d %s.", c, rate, before, c.Bleeding, bleedSpan(t.Fight)).
		Tone(rules.ToneBlood).
		Public(c, "%s is bleeding.", c).Numbers(c, "%s is bleeding %d %s.", c, c.Bleeding, bleedSpan(t.Fight))
}

func bleedSpan(f *rules.Fight) string {
	if f.Camp {
		return "a minute"
	}
	return "a round"
}

func (c *Character) stopBleeding() { c.Bleeding, c.Dripping = 0, 0 }

func staunch(t *rules.Table, c *Character) {
	if c.Bleeding > 0 {
		t.Log("blood", "%s stops bleeding: %d → 0.", c, c.Bleeding).
			Public(c, "%s stops bleeding.", c).Tone(rules.ToneGood)
		c.stopBleeding()
	}
}

func (c *Character) losingBlood() bool { return c.Bleeding > 0 && c.Blood > 0 }

func (c *Character) halfBled() bool { return 2*c.Blood <= c.MaxBlood }

// bleed takes one round's or one minute's blood, a point at a time.
// Someone who fails a roll dies after roundEnds more rounds have ended.
func bleed(t *rules.Table, c *Character, roundEnds int) {
	loss := min(t.HowMany("blood_lost", c, "blood lost (0 stops the bleeding)", c.Bleeding, maxBlood), c.Blood)
	if loss == 0 {
		staunch(t, c)
		return
	}
	t.Log("blood", "%s bleeds %d: %d → %d blood.", c, loss, c.Blood, c.Blood-loss).Tone(rules.ToneBlood).
		Public(c, "%s bleeds.", c).Numbers(c, "%s loses %d blood.", c, loss)
	for range loss {
		had := c.Blood
		c.Blood--
		atRisk := had <= lowBlood && c.Blood > 0 && !c.Status.worseThan(out)
		if atRisk && t.Whether("blood_roll", c, "must resist death for lost blood", true) {
			t.Log("which-roll", "%s loses a point of blood while at %d: %s.", c, had, deathRoll)
			resistDeath(t, c, rules.Modifier{}, roundEnds)
		}
	}
	if c.Blood == 0 && c.Status != doomed && t.Whether("doomed", c, "is doomed", true) {
		doom(t, c)
	}
}

// drip is bleeding between fights. The caller passes no more time than is left of the minute.
func drip(t *rules.Table, c *Character, seconds int) {
	if !c.losingBlood() {
		return
	}
	c.Dripping += seconds
	if c.Dripping >= rules.Minute {
		c.Dripping = 0
		bleed(t, c, endOfNextRound)
	}
}

func regainBlood(t *rules.Table, c *Character, seconds int) {
	if c.Bleeding > 0 || c.Blood == c.MaxBlood || c.Status == dead {
		c.Recovering = 0
		return
	}
	c.Recovering += seconds
	gain := min(c.Recovering/rules.Hour, c.MaxBlood-c.Blood)
	if gain == 0 {
		return
	}
	c.Blood, c.Recovering = c.Blood+gain, c.Recovering%rules.Hour
	t.Log("blood", "%s regains %d blood, at 1 an hour: %d → %d.", c, gain, c.Blood-gain, c.Blood).Tone(rules.ToneGood).
		Numbers(c, "%s regains %d blood.", c, gain)
}
