package multiverser

import (
	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

var tactics = rules.Tactics{
	Summary: "Everyone makes one attack a minute, with the first on their sheet, " +
		"and the stun skill rides on it when it can. " +
		"Nobody changes style, picks another manoeuvre, heals or flees.",
	Scope: func(*rules.Fight) rules.Scope { return rules.Scope{Uses: []string{"on-hit powers", "ammunition"}} },
	Turn: func(t *rules.Table, m rules.Member, pick func() rules.Member, _ rules.Values) {
		c := fighter(m)
		if c.hindrance() != "" {
			return
		}
		for _, with := range c.attacks() {
			if !powers.CanSpend(c, with.Ammo) {
				continue
			}
			if target := fighter(pick()); target != nil {
				attack(t, swing{by: c, target: target, with: with})
			}
			return
		}
	},
}
