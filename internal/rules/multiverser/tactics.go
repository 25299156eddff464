package multiverser

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

var tactics = rules.Tactics{
	Summary: "Everyone makes the attacks that their style gives, with the first on their sheet, " +
		"and the stun skill rides on it when it can. " +
		"Nobody changes style, picks another manoeuvre, heals or flees.",
	Scope: func(*rules.Fight) rules.Scope {
		return rules.Scope{Uses: []string{"styles", "on-hit powers", "ammunition"}}
	},
	Turn: func(t *rules.Table, m rules.Member, pick func() rules.Member, _ rules.Values) {
		c := fighter(m)
		for range c.attacksLeft() {
			with := slices.IndexFunc(c.attacks(), func(a Attack) bool { return powers.CanSpend(c, a.Ammo) })
			if c.hindrance() != "" || with < 0 {
				return
			}
			if target := fighter(pick()); target != nil {
				attack(t, swing{by: c, target: target, with: c.attacks()[with]})
			}
		}
	},
}
