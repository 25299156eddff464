package adnd

import "stagger/internal/rules"

var tactics = rules.Tactics{
	Summary: "Everyone makes each attack that they have left. " +
		"Nobody casts spells, heals, binds wounds, changes weapons, " +
		"strikes the helpless or flees, and falling back costs nothing.",
	Turn: func(t *rules.Table, m rules.Member, pick func() rules.Member, _ rules.Values) {
		c := fighter(m)
		for i, with := range c.Attacks {
			if c.lost().has(i) {
				continue
			}
			target := fighter(pick())
			if target == nil {
				return
			}
			attack(t, swing{by: c, target: target, with: with})
		}
	},
}
