package multiverser

import "stagger/internal/rules"

var tactics = rules.Tactics{
	Summary: "Everyone makes one attack a minute, with the first on their sheet, " +
		"and the stun skill rides on it when it can. " +
		"Nobody changes style, picks another manoeuvre, heals or flees.",
	Turn: func(t *rules.Table, m rules.Member, pick func() rules.Member, _ rules.Values) {
		c := fighter(m)
		if c.hindrance() != "" {
			return
		}
		if target := fighter(pick()); target != nil {
			attack(t, swing{by: c, target: target, with: c.attacks()[0]})
		}
	},
}
