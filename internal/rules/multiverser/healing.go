package multiverser

import (
	"fmt"

	"stagger/internal/rules"
)

type healArgs struct {
	Amount int `json:"amount"`
}

var healAction = rules.Action{
	Do: "heal", Label: "Heal", Rule: "healing", By: rules.Optional, Target: rules.Several, Acts: true,
	Args: rules.Takes[healArgs](),
	Fields: rules.Fields{{
		Name: "amount", Label: "Damage value", Kind: rules.KindAmount, Required: true, Max: maxDamageValue,
	}},
	Tailor: func(_ *rules.Fight, call rules.Call, form *rules.Form) {
		if c := fighter(call.Target); c != nil {
			form.Hints = []string{fmt.Sprintf("%d of %d left", c.Left, c.MaxDamageValue)}
			if c.Suffers.Kind != none {
				form.Hints = append(form.Hints, "stays "+c.Suffers.String())
			}
		}
	},
	Run: func(t *rules.Table, call rules.Call) {
		restore(t, fighter(call.Target), rules.ArgsOf[healArgs](call).Amount, "is healed")
	},
}

func restore(t *rules.Table, c *Fighter, points int, how string) {
	before := c.Left
	c.Left = min(before+points, c.MaxDamageValue)
	t.Log("healing", "%s %s for %d: damage value %d → %d of %d.", c, how, points, before, c.Left, c.MaxDamageValue).
		Tone(rules.ToneGood).
		Public(c, "%s %s.", c, how).Numbers(c, "%s %s, and gains %d.", c, how, c.Left-before)
	noteDown(t, c, before)
}

// Rest implements rules.Game.
func (g *Game) Rest(t *rules.Table, m rules.Member, points int) {
	if c := fighter(m); c.Left < c.MaxDamageValue {
		restore(t, c, points, "rests")
	}
}
