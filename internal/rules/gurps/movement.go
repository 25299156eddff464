package gurps

import (
	"fmt"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

const crawl = 1 // yards a turn

// yards prints as "1 yard" or "3 yards".
type yards int

func (n yards) String() string { return rules.Count(int(n), "yard") }

func (c *Fighter) move() int {
	basic := int(c.speed())
	if c.Move != nil {
		basic = *c.Move
	}
	return c.afterReeling(max(0, basic+c.Modifier("move")))
}

func (c *Fighter) step() int {
	if c.Step != nil {
		return *c.Step
	}
	return (c.move() + 9) / 10
}

// stepLeft is the part of this turn's step that has not been taken on the map.
func (c *Fighter) stepLeft() int { return max(0, c.step()-c.Moved) }

// allowance is how far a whole turn goes. Ruling: the prone crawl a yard.
func (c *Fighter) allowance() int {
	most := max(c.move(), c.step())
	if c.Prone {
		return min(most, crawl)
	}
	return most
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

var standAction = rules.Action{
	Do: "stand", Label: "Get up", Rule: "movement", By: rules.One, Acts: true,
	Tailor: func(_ *rules.Fight, call rules.Call, form *rules.Form) {
		form.Seldom = true
		if c := fighter(call.By); c != nil && c.Prone {
			form.Hints, form.Seldom = []string{"takes the turn"}, false
		} else if c != nil && c.conscious() {
			form.Hints = []string{c.Name + " is already standing"}
		}
	},
	Check: func(t *rules.Table, call rules.Call) {
		c := fighter(call.By)
		mustBeAble(t, c, "get up")
		if c.Prone && c.lame() {
			t.Forbid("crippling", "%s has a crippled leg or foot, and cannot get up.", c)
		}
	},
	Run: func(t *rules.Table, call rules.Call) { stand(t, fighter(call.By)) },
}

func stand(t *rules.Table, c *Fighter) {
	if !c.Prone {
		t.Log("movement", "%s is already standing.", c)
		return
	}
	c.Prone = false
	t.Log("movement", "%s gets up, which takes the turn.", c).Public(c, "%s gets up.", c)
}
