package gurps

import "stagger/internal/rules"

type healArgs struct {
	Amount int `json:"amount"`
}

var healAction = rules.Action{
	Do: "heal", Label: "Heal", Rule: "healing", By: rules.Optional, Target: rules.Several, Acts: true,
	Args:   rules.Takes[healArgs](),
	Fields: rules.Fields{{Name: "amount", Label: "HP", Kind: rules.KindAmount, Required: true, Max: maxHP}},
	Tailor: tailorHeal,
	Run: func(t *rules.Table, call rules.Call) {
		c := fighter(call.Target)
		if c.Dead {
			t.Log("healing", "%s is dead, and cannot be healed.", c)
			return
		}
		restore(t, c, rules.ArgsOf[healArgs](call).Amount, "is healed")
		mendWounds(t, c)
	},
}

func restore(t *rules.Table, c *Fighter, points int, how string) {
	before := c.HP
	c.HP = min(before+points, c.MaxHP)
	t.Log("healing", "%s %s for %d: %d → %d of %d HP.", c, how, points, before, c.HP, c.MaxHP).Tone(rules.ToneGood).
		Public(c, "%s %s.", c, how).Numbers(c, "%s %s, and gains %d HP.", c, how, c.HP-before)
}

// mendWounds follows any healing. Ruling: a wound is no longer mortal above 0 HP, and limbs work again at full HP.
func mendWounds(t *rules.Table, c *Fighter) {
	if c.Mortal && c.HP > 0 && t.Whether("stable", c, "is no longer mortally wounded", true) {
		c.Mortal = false
		const text = "%s is above 0 HP, and no longer mortally wounded."
		t.Log("healing", text, c).Numbers(c, text, c).Tone(rules.ToneGood)
	}
	if c.Crippled != (Limbs{}) && c.HP == c.MaxHP && t.Whether("mended", c, "is no longer crippled", true) {
		c.Crippled = Limbs{}
		t.Log("healing", "%s is at full HP, and no longer crippled.", c).
			Public(c, "%s is no longer crippled.", c).Tone(rules.ToneGood)
	}
}

// Rest implements rules.Game. Unlike healing, it wakes the unconscious once they are above 0 HP.
func (g *Game) Rest(t *rules.Table, m rules.Member, points int) {
	c := fighter(m)
	if c.HP < c.MaxHP && g.options.NaturalRecovery {
		points = recoverNaturally(t, c, points)
	}
	if c.HP < c.MaxHP {
		restore(t, c, points, "rests")
	}
	mendWounds(t, c)
	wake(t, c)
}

// wake brings round someone who has rested, once nothing keeps them out.
func wake(t *rules.Table, c *Fighter) {
	if c.Unconscious && !c.Mortal && c.HP > 0 && !c.exhausted() && t.Whether("wake", c, "wakes", true) {
		c.setUnconscious(false)
		c.Prone = c.lame()
		t.Log("healing", "%s wakes, at %d HP.", c, c.HP).Public(c, "%s wakes.", c).Tone(rules.ToneGood)
	}
}
