package gurps

import (
	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

// One wait plays out at most this many seconds in which rolls still fall due. Fair dice end them long
// before, since 17 and 18 always fail and 3 and 4 always pass.
const busySeconds = 2000

// Wait implements rules.Game. Each second gives everyone a turn, and comes back to the one now acting.
func (g *Game) Wait(t *rules.Table, seconds int) {
	f := t.Fight
	if f.Camp {
		waitInCamp(t, seconds)
		return
	}
	acting, firstRound, until := f.Member(f.Turn.Member), f.Round, f.Clock+seconds
	backAt := func(round int) bool {
		return f.Round > round || (f.Round == round && (acting == nil || acting.Who().HadTurn))
	}
	for played := 0; played < seconds && (played == 0 || busy(f)); played++ {
		if played == busySeconds {
			t.Refuse("HT rolls are still falling due after %d seconds. Let less time pass at once.", busySeconds)
		}
		for !backAt(firstRound + played + 1) {
			nextTurn(t, min(1, until-f.Clock))
		}
	}
	f.Round += until - f.Clock
	pass(t, until-f.Clock)
}

// busy reports whether another second would change anything but the clock.
func busy(f *rules.Fight) bool {
	for c := range rules.All[*Fighter](f) {
		hasEdge := c.Evaluation.Amount > 0 || len(c.Feints) > 0
		if c.shock() > 0 || hasEdge || (rules.Fighting(c) && (c.Stunned || c.HP <= 0)) {
			return true
		}
	}
	return false
}

// waitInCamp asks for no rolls. Ruling: out of a fight, stun wears off and nobody has to struggle to stay conscious.
func waitInCamp(t *rules.Table, seconds int) {
	if seconds == 0 {
		return
	}
	for c := range rules.All[*Fighter](t.Fight) {
		stillStunned := c.Stunned && c.Holds("stunned")
		if c.Stunned && !stillStunned {
			t.Log("time", "%s is no longer stunned.", c).Public(c, "%s is no longer stunned.", c).Tone(rules.ToneGood)
		}
		c.Bout = Bout{Prone: c.Prone && (!c.conscious() || c.lame() || c.Holds("prone")), Stunned: stillStunned}
		c.Grappled = c.Holds("grappled")
		c.AlsoSet("stunned", false)
	}
	powers.EndRound(t)
	pass(t, seconds)
}

// pass runs the clock, and the timers that hang on it.
func pass(t *rules.Table, seconds int) {
	bleedFor(t, seconds)
	t.Pass(seconds)
	for c := range rules.All[*Fighter](t.Fight) {
		eased := false
		for i := range c.Grips {
			if grip := &c.Grips[i]; grip.Strain > 0 {
				grip.Strain = max(0, grip.Strain-seconds)
				eased = eased || grip.Strain == 0
			}
		}
		if eased && !c.Dead {
			const text = "%s can use the strained arm again."
			t.Log("critical-misses", text, c).Numbers(c, text, c).Tone(rules.ToneGood)
		}
	}
}
