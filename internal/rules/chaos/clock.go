package chaos

import (
	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

// pass runs the clock, leaping from one thing that happens to the next. It returns how many rounds ended.
func (g *Game) pass(t *rules.Table, seconds int) (rounds int) {
	f, length := t.Fight, g.RoundSeconds()
	g.Spare %= length
	for seconds > 0 {
		span := g.quietSpan(f, seconds)
		seconds -= span
		if g.Spare+span >= length {
			powers.EndRound(t)
		}
		t.Pass(span)
		for c := range rules.All[*Character](f) {
			regainBlood(t, c, span)
			useBoughtTime(t, c, span)
		}
		g.Spare += span
		if g.Spare >= length {
			rounds, g.Spare = rounds+g.Spare/length, g.Spare%length
			endRound(t)
		}
		if f.Camp {
			for c := range rules.All[*Character](f) {
				drip(t, c, span)
			}
		}
	}
	return rounds
}

// quietSpan is how many of these seconds go by before a timer runs out or blood is lost.
func (g *Game) quietSpan(f *rules.Fight, seconds int) int {
	for c := range rules.All[*Character](f) {
		if c.RoundEnds > 0 || (c.losingBlood() && !f.Camp) {
			seconds = min(seconds, g.RoundSeconds()-g.Spare)
		}
		if c.losingBlood() && f.Camp {
			seconds = min(seconds, rules.Minute-c.Dripping)
		}
		if c.Bought > 0 {
			seconds = min(seconds, c.Bought)
		}
	}
	return seconds
}

// endRound runs out the timers and then takes blood, so the next round end is the last for whoever fails a blood roll.
func endRound(t *rules.Table) {
	for c := range rules.All[*Character](t.Fight) {
		c.LastHit = Jolt{}
		countDown(t, c)
	}
	for c := range rules.All[*Character](t.Fight) {
		if c.losingBlood() && !t.Fight.Camp {
			bleed(t, c, 1)
		}
	}
}

func countDown(t *rules.Table, c *Character) {
	if c.RoundEnds == 0 {
		return
	}
	c.RoundEnds--
	if c.RoundEnds > 0 {
		return
	}
	if c.Status != dying && c.Holds(string(c.Status)) {
		c.AlsoSet(string(c.Status), false) // it now lasts as long as the effect does
		return
	}
	switch c.Status {
	case stunned:
		c.become(up, 0)
		t.Log("knockout", "%s is no longer stunned.", c).Public(c, "%s is no longer stunned.", c).Tone(rules.ToneGood)
	case out:
		comeRound(t, c)
	case dying:
		timeRunsOut(t, c)
	}
}
