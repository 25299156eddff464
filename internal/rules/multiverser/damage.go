package multiverser

import (
	"fmt"

	"stagger/internal/rules"
)

// A category is how harmful an attack is.
type category string

var categories = []category{"annoying", "damaging", "dangerous", "lethal", "fatal"}

var divisors = map[category]int{"annoying": 20, "damaging": 10, "dangerous": 5, "lethal": 2, "fatal": 1}

// damage is what a hit with that relative success does.
func (kind category) damage(rs int) int { return divideUp(rs, divisors[kind]) }

func divideUp(n, by int) int { return (n + by - 1) / by }

type hitArgs struct {
	Damage int `json:"damage"`
}

var hitAction = rules.Action{
	Do: "hit", Label: "Hit", Rule: "damage", By: rules.Optional, Target: rules.Several, Acts: true,
	Args: rules.Takes[hitArgs](),
	Check: func(t *rules.Table, c rules.Call) {
		if by := fighter(c.By); by != nil && by.hindrance() != "" {
			t.ForbidLive("attacks", "%s is %s and cannot attack.", by, by.hindrance())
		}
	},
	Fields: rules.Fields{{
		Name: "damage", Label: "Damage", Kind: rules.KindAmount,
		Trait: rules.TraitHalvable, Required: true, Max: maxDamageValue,
	}},
	Tailor: func(_ *rules.Fight, c rules.Call, form *rules.Form) {
		if target := fighter(c.Target); target != nil && target.down() {
			form.Hints = []string{target.Name + " is down"}
		} else if target != nil {
			form.Hints = []string{fmt.Sprintf("%d+ downs", target.Left)}
		}
		if by := fighter(c.By); by != nil && by.hindrance() != "" {
			form.Hints = append(form.Hints, by.Name+" is "+by.hindrance())
		} else if by != nil && by.StunSkill != nil {
			form.Hints = append(form.Hints, "only Attack checks the stun skill")
		}
	},
	Run: func(t *rules.Table, c rules.Call) {
		takeDamage(t, fighter(c.By), fighter(c.Target), rules.ArgsOf[hitArgs](c).Damage)
	},
}

// takeDamage takes points off a damage value. by is nil when nobody dealt them.
func takeDamage(t *rules.Table, by, c *Fighter, damage int) {
	before := c.Left
	c.Left = max(before-damage, 0)
	rules.CountBlow(by, c, before-c.Left)
	switch {
	case t.Quiet:
	case by != nil:
		t.Log("damage", "%s hits %s for %d: damage value %d → %d.", by, c, damage, before, c.Left).
			Public(c, "%s hits %s.", by, c).Numbers(c, "%s hits %s for %d.", by, c, damage)
	default:
		t.Log("damage", "%s takes %d: damage value %d → %d.", c, damage, before, c.Left).
			Public(c, "%s is hit.", c).Numbers(c, "%s takes %d damage.", c, damage)
	}
	if c.down() && before > 0 {
		c.Tally.Wounds++
		t.Mark("downs")
	}
	noteDown(t, c, before)
}

// noteDown reports a damage value that has reached 0, or left it.
func noteDown(t *rules.Table, c *Fighter, before int) {
	switch {
	case c.down() && before > 0:
		t.Log("damage", "%s is down, at a damage value of 0.", c).Public(c, "%s is down.", c).Tone(rules.ToneDown)
	case !c.down() && before == 0:
		t.Log("damage", "%s is no longer down.", c).Public(c, "%s is no longer down.", c).Tone(rules.ToneGood)
	}
}
