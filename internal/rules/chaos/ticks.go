package chaos

import (
	"fmt"

	"stagger/internal/rules"
)

const (
	usualTicks    = 2 // that an action takes
	usualInterval = 6
	// highestTick is a 20 with the greatest initiative bonus.
	highestTick = 20 + maxBonus
)

// Count is a fighter's place in a round that goes by ticks.
type Count struct {
	Rolled bool `json:"rolled,omitempty"` // has initiative for this round
	Next   int  `json:"next,omitempty"`   // the tick of its next action; 0 when it has none left
}

func (s *Combat) interval() int {
	if s.Interval == nil {
		return usualInterval
	}
	return *s.Interval
}

// waitFrom sets a fighter's next action, after one of so many ticks that starts at this count.
func (c *Character) waitFrom(tick, actionTicks int) {
	c.Count.Next = max(tick-actionTicks-c.interval(), 0)
}

// spendTicks charges an action's own ticks to the fighter whose turn it is.
func (g *Game) spendTicks(f *rules.Fight, c *Character, ticks int) {
	if g.Tick > 0 && f.Turn.Member == c.ID {
		c.waitFrom(g.Tick, ticks)
	}
}

// soonest finds who has the highest count left among those wanted. A tie goes by the lineup.
func (g *Game) soonest(f *rules.Fight, wanted func(rules.Member) bool) (first *Character) {
	for _, m := range g.Lineup.Order(f) {
		if c := character(m); c.Count.Next > 0 && wanted(m) && (first == nil || c.Count.Next > first.Count.Next) {
			first = c
		}
	}
	return first
}

func anyone(rules.Member) bool { return true }

func presentAndTakesTurn(m rules.Member) bool {
	return m.Who().Standing == rules.Present && takesTurn(m)
}

// startOnTick runs the count down to the next fighter who can act. Those whom it passes lose that action.
func (g *Game) startOnTick(t *rules.Table) bool {
	for c := g.soonest(t.Fight, anyone); c != nil; c = g.soonest(t.Fight, anyone) {
		tick := c.Count.Next
		c.waitFrom(tick, usualTicks)
		c.HadTurn = true
		if presentAndTakesTurn(c) {
			g.Tick = tick
			t.StartTurn(rules.Turn{Member: c.ID})
			t.Log("ticks", "The count is at tick %d.", tick)
			return true
		}
	}
	return false
}

// TurnNote implements rules.TurnNoter.
func (g *Game) TurnNote(f *rules.Fight) string {
	if g.Tick == 0 || !g.options.Ticks {
		return ""
	}
	next := g.soonest(f, presentAndTakesTurn)
	if next == nil {
		return fmt.Sprintf("tick %d, the last", g.Tick)
	}
	return fmt.Sprintf("tick %d, then %s at %d", g.Tick, next.Name, next.Count.Next)
}
