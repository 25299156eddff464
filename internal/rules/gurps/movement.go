package gurps

import (
	"fmt"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

// yards prints as "1 yard" or "3 yards".
type yards int

func (n yards) String() string { return rules.Count(int(n), "yard") }

func (c *Fighter) move() int {
	basic := int(c.speed())
	if c.Move != nil {
		basic = *c.Move
	}
	return c.slowed(max(0, basic+c.Modifier("move")))
}

func (c *Fighter) step() int {
	if c.Step != nil {
		return *c.Step
	}
	return (c.move() + 9) / 10
}

// stepLeft is the part of this turn's step that has not been taken on the map.
func (c *Fighter) stepLeft() int {
	if c.posture() == sitting {
		return 0
	}
	return max(0, c.step()-c.Moved)
}

// allowance is how far a whole turn goes. Ruling: a share of Move is rounded down, to no less than a step.
func (c *Fighter) allowance() int {
	switch low := c.posture(); low {
	case prone:
		return min(max(c.move(), c.step()), crawl)
	case sitting:
		return 0
	default:
		return max(c.move()*low.thirds/3, c.step())
	}
}

// Move implements rules.Mover. A hex is a yard.
func (g *Game) Move(t *rules.Table, m rules.Member, _ hex.Hex, hexes int) {
	c := fighter(m)
	mustBeAble(t, c, "move")
	if t.Fight.Camp {
		t.Log("movement", "%s moves %s.", c, yards(hexes))
		return
	}
	switch total := c.Moved + hexes; {
	case total <= c.allowance():
	case c.Prone:
		t.Forbid("movement", "%s is prone and crawls at most %s a turn; this makes %s.",
			c, yards(c.allowance()), yards(total))
	case c.posture() != standing:
		t.Forbid("posture", "%s is %s and moves at most %s a turn; this makes %s.",
			c, c.posture().name, yards(c.allowance()), yards(total))
	default:
		t.Forbid("movement", "%s moves at most %s a turn; this makes %s.", c, yards(c.allowance()), yards(total))
	}
	hadActed := c.Acted && c.Moved <= c.step() && t.Fight.Turn.Includes(c.Who())
	c.Moved += hexes
	if c.Moved <= c.step() {
		t.Log("movement", "%s steps %s, of a step of %d.", c, yards(hexes), c.step())
		return
	}
	c.Acted = true
	t.Log("movement", "%s moves %s: %d of Move %d. That is more than a step of %d, and takes the turn.",
		c, yards(hexes), c.Moved, c.move(), c.step())
	if hadActed {
		t.Log("movement", "%s has already acted in this turn.", c).Tone(rules.ToneWarning)
	}
	g.BeforeActing(t, c, "move") // the token moves even so: whoever collapses does it on arriving
}

// MoveCost implements rules.Mover.
func (g *Game) MoveCost(f *rules.Fight, m rules.Member, _ hex.Hex, hexes int) string {
	c := fighter(m)
	why, _ := c.hindrance()
	switch total := c.Moved + hexes; {
	case why != "":
		return why + ": cannot move"
	case f.Camp:
		return yards(hexes).String()
	case total > c.allowance():
		return fmt.Sprintf("%s: too far, with %d left", yards(hexes), max(0, c.allowance()-c.Moved))
	case total > c.step():
		return fmt.Sprintf("%s: %d of Move %d, takes the turn", yards(hexes), total, c.move())
	}
	return fmt.Sprintf("%s: a step", yards(hexes))
}

// MoveLeft implements rules.Mover.
func (g *Game) MoveLeft(_ *rules.Fight, m rules.Member) int {
	c := fighter(m)
	if why, _ := c.hindrance(); why != "" {
		return 0
	}
	return max(0, c.allowance()-c.Moved)
}
