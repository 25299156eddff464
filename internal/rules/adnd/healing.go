package adnd

import (
	"slices"

	"stagger/internal/rules"
)

type healArgs struct {
	Amount int    `json:"amount"`
	With   string `json:"with"`
}

var healAction = rules.Action{
	Do: "heal", Label: "Heal", Rule: "healing", By: rules.Optional, Target: rules.Several, Acts: true,
	Args: rules.Takes[healArgs](),
	Fields: rules.Fields{
		{Name: "amount", Label: "Hit points", Kind: rules.KindAmount, Required: true, Max: maxHP},
		{
			Name: "with", Label: "With", Kind: rules.KindChoice, Default: rules.Text("spell"),
			Options: rules.Opts("spell", "potion", "goodberry"),
		},
	},
	Tailor: func(_ *rules.Fight, c rules.Call, form *rules.Form) {
		form.Hints = []string{"a spell or potion closes every wound", "a goodberry closes one"}
		if by := fighter(c.By); by != nil && (by.bleeding() > 0 || by.hindrance() != "") {
			form.Offer("with", rules.Opts("potion", "goodberry"))
			form.Hints = append(form.Hints, by.Name+" cannot cast now")
		}
	},
	Check: func(t *rules.Table, c rules.Call) {
		if by := fighter(c.By); by != nil && rules.ArgsOf[healArgs](c).With == "spell" {
			mustBeAble(t, by, "healing", "cast a spell")
			if by.bleeding() > 0 {
				t.Forbid("wounds", "%s is bleeding and cannot cast a spell.", by)
			}
		}
	},
	Run: heal,
}

func heal(t *rules.Table, call rules.Call) {
	c, args := fighter(call.Target), rules.ArgsOf[healArgs](call)
	if c.Dead {
		t.Log("healing", "%s is dead, and healing does not raise the dead.", c)
		return
	}
	restore(t, c, args.Amount, "is healed")
	switch {
	case len(c.Wounds) == 0:
	case args.With == "goodberry":
		closed := max(c.worstWound(), 0)
		c.Wounds = slices.Delete(c.Wounds, closed, closed+1)
		t.Log("healing", "The goodberry closes one wound. %s now bleeds %d a round.", c, c.bleeding()).
			Public(c, "A wound of %s closes.", c)
	default:
		c.Wounds = nil
		t.Log("healing", "All of %s's wounds close.", c).Public(c, "%s's wounds close.", c)
	}
	regainStrength(t, c)
}

func restore(t *rules.Table, c *Fighter, points int, how string) {
	before := c.HP
	c.HP = min(c.HP+points, c.MaxHP)
	t.Log("healing", "%s %s for %d: %d → %d of %d hp.", c, how, points, before, c.HP, c.MaxHP).Tone(rules.ToneGood).
		Public(c, "%s %s.", c, how).Numbers(c, "%s %s, and gains %d.", c, how, c.HP-before)
}

// Rest implements rules.Game. It closes no wound, and wakes the unconscious once they are above 0.
func (g *Game) Rest(t *rules.Table, m rules.Member, points int) {
	c := fighter(m)
	if c.HP < c.MaxHP {
		restore(t, c, points, "rests")
	}
	if c.HP > 0 && c.is(unconscious) {
		setCondition(t, c, unconscious, false)
	}
}
