package gurps

import (
	"fmt"

	"stagger/internal/rules"
)

const (
	shockCap        = 4
	doubledShockCap = 8
)

// Shock is the shock of the injuries that wear off at one time.
type Shock struct {
	Points  int  `json:"points,omitempty"`
	Doubled bool `json:"doubled,omitempty"`
}

// shock is the present penalty, as a number from 0 up. Only the sum is capped.
// Ruling: the higher cap holds for as long as any doubled shock lasts.
func (c *Fighter) shock() int {
	sum := c.ShockNow.Points + c.ShockNext.Points
	if c.ShockNow.Doubled || c.ShockNext.Doubled {
		return min(sum, doubledShockCap)
	}
	return min(sum, shockCap)
}

// shockBeyondAttacks is the shock that defences and HT rolls suffer.
func (c *Fighter) shockBeyondAttacks(f *rules.Fight) int {
	if optionsOf(f).ShockAffects == attackRolls {
		return 0
	}
	return c.shock()
}

// injuryPerShock is the injury that gives −1.
func (c *Fighter) injuryPerShock(f *rules.Fight) int {
	if optionsOf(f).ScaleShock && c.MaxHP >= 20 {
		return c.MaxHP / 10
	}
	return 1
}

// shockOf is the shock that an injury brings. Ruling: two reasons to double it double it once.
func shockOf(t *rules.Table, b blow, injury int) Shock {
	c := b.target
	points := injury / c.injuryPerShock(t.Fight)
	doubled := b.critical == doubleShock || (b.at == groin && b.kind == crushing && c.Male)
	switch {
	case c.HighPain:
		points = 0
	case doubled:
		points = min(2*points, doubledShockCap)
	}
	points = t.HowMany("shock", c, "shock from this injury", min(points, doubledShockCap), doubledShockCap)
	return Shock{Points: points, Doubled: doubled && points > 0}
}

func sufferShock(t *rules.Table, c *Fighter, injury int, shock Shock) {
	c.ShockNext = Shock{
		Points: min(c.ShockNext.Points+shock.Points, doubledShockCap), Doubled: c.ShockNext.Doubled || shock.Doubled,
	}
	switch per := c.injuryPerShock(t.Fight); {
	case t.Quiet:
	case shock.Points == 0 && c.HighPain:
		t.Log("shock", "%s has High Pain Threshold, and feels no shock.", c)
	case shock.Points == 0:
		t.Log("shock", "%s feels no shock from %d injury, at −1 for each %d.", c, injury, per)
	default:
		rate := "a point"
		if per > 1 {
			rate = fmt.Sprintf("for each %d points", per)
		}
		if shock.Doubled {
			rate += ", doubled"
		}
		t.Log("shock", "Shock from %d injury, at −1 %s: %s is at %s in all, until the end of their next turn.",
			injury, rate, c, rules.Signed(-c.shock())).
			Numbers(c, "%s is at %s from shock.", c, rules.Signed(-c.shock()))
	}
}
