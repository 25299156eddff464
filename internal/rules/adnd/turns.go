package adnd

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

// One wait plays out at most this many rounds in which something is still happening.
const busyRounds = 2000

// Order implements rules.Game: whole sides take turns.
func (g *Game) Order(*rules.Fight) []rules.Member { return nil }

// Begin implements rules.Game.
func (g *Game) Begin(t *rules.Table) {
	t.StartTurn(rules.Turn{Side: t.Fight.Sides[0]})
	for c := range rules.All[*Fighter](t.Fight) {
		// If initiative is rolled after a plain start, a stun that had begun to be served is put back.
		c.LostNext, c.LostNow, c.StunServing = c.LostNext|c.LostNow, 0, false
		if t.Fight.Turn.Includes(c.Who()) {
			c.startTurn()
		}
	}
}

// Next implements rules.Game.
func (g *Game) Next(t *rules.Table) { g.nextSide(t, g.RoundSeconds()) }

// nextSide passes the turn, and so many seconds if that ends the round.
func (g *Game) nextSide(t *rules.Table, roundSeconds int) {
	f := t.Fight
	g.Underway = true
	for c := range rules.All[*Fighter](f) {
		if f.Turn.Includes(c.Who()) {
			endTurn(t, c)
		}
	}
	lapseMorale(t)
	next := slices.Index(f.Sides, f.Turn.Side) + 1
	if next == len(f.Sides) {
		next = 0
		powers.EndRound(t)
		pass(t, roundSeconds)
		t.NewRound()
		for _, m := range f.Members {
			fighter(m).Struck = false
		}
	}
	t.StartTurn(rules.Turn{Side: f.Sides[next]})
	settleTurnStart(t, (*Fighter).startTurn)
}

// OpenFirstTurn implements rules.Opener.
func (g *Game) OpenFirstTurn(t *rules.Table) {
	settleTurnStart(t, func(c *Fighter) {
		c.BledEarly = true
		if c.Weak {
			c.LostNow = allAttacks
		}
	})
}

// settleTurnStart plays binding and bleeding for the side whose turn has come, and then readies each of the living.
func settleTurnStart(t *rules.Table, ready func(*Fighter)) {
	f := t.Fight
	// Work finished in the round just gone counts before anyone's bleeding can interrupt it.
	if anyoneBinds(f) {
		for c := range rules.All[*Fighter](f) {
			if f.Turn.Includes(c.Who()) && !c.BledEarly {
				keepBinding(t, c)
			}
		}
	}
	for c := range rules.All[*Fighter](f) {
		if !f.Turn.Includes(c.Who()) || c.Dead {
			continue
		}
		if !c.BledEarly {
			bleed(t, c)
			keepCasting(t, c)
		}
		ready(c)
		if c.stunned() && !c.helpless() && !f.Camp && !t.Quiet {
			t.Log("stun", "%s is %s, and loses this turn.", c, c.hindrance())
		}
	}
}

func (c *Fighter) startTurn() {
	c.LostNow, c.LostNext = c.LostNext, 0
	c.StunServing = c.StunRounds > 0
	c.Points, c.Swings, c.Used = 0, 0, 0
	if c.Weak {
		c.LostNow = allAttacks
	}
}

func endTurn(t *rules.Table, c *Fighter) {
	wasStunned := c.stunned()
	if c.StunServing && c.StunRounds > 0 {
		c.StunRounds--
	}
	c.LostNow, c.StunServing, c.Push = 0, false, nil
	c.BledEarly = false
	if wasStunned && !c.stunned() {
		t.Log("stun", "%s is no longer stunned.", c).Public(c, "%s is no longer stunned.", c).Tone(rules.ToneGood)
	}
}

// pass runs the clock, and the timers that hang on it.
func pass(t *rules.Table, seconds int) {
	t.Pass(seconds)
	for c := range rules.All[*Fighter](t.Fight) {
		if c.Incapacitated == 0 || c.Dead {
			continue
		}
		c.Incapacitated -= seconds
		switch {
		case c.Incapacitated > 0:
		case c.Holds(incapacitated):
			c.Incapacitated = 0
			c.AlsoSet(incapacitated, false)
		default:
			setCondition(t, c, incapacitated, false)
		}
	}
}

// Wait implements rules.Game. Each whole round gives every side a turn, and comes back to the one now acting.
func (g *Game) Wait(t *rules.Table, seconds int) {
	f, length := t.Fight, g.RoundSeconds()
	total := g.Spare%length + seconds
	rounds := total / length
	g.Spare = total % length
	for played := 0; rounds > 0 && len(f.Sides) > 0 && (played == 0 || busy(f)); played++ {
		if played == busyRounds {
			t.Refuse("Someone is still bleeding after %d rounds. Let less time pass at once.", busyRounds)
		}
		span := min(length, seconds)
		for range f.Sides {
			g.nextSide(t, span)
		}
		rounds, seconds = rounds-1, seconds-span
	}
	f.Round += rounds
	pass(t, seconds)
}

// busy reports whether another round would change anything but the clock.
func busy(f *rules.Fight) bool {
	for c := range rules.All[*Fighter](f) {
		if !c.Dead && (len(c.Wounds) > 0 || c.LostNow|c.LostNext != 0 || c.StunRounds > 0 || c.Casting.Rounds > 0) {
			return true
		}
	}
	return false
}
