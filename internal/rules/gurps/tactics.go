package gurps

import (
	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

var tactics = rules.Tactics{
	Summary: "Everyone gets up if prone, readies their best weapon if need be, " +
		"and otherwise attacks the torso with it. " +
		"Defenders use their best defence. " +
		"Nobody retreats, aims, goes all-out, heals or flees, and everyone is in reach.",
	Scope: func(*rules.Fight) rules.Scope { return rules.Scope{Uses: []string{"on-hit powers", "ammunition"}} },
	Turn: func(t *rules.Table, m rules.Member, pick func() rules.Member, _ rules.Values) {
		c := fighter(m)
		switch weapon := c.bestWeapon(); {
		case c.Stunned || !c.conscious():
		case c.Prone && !c.lame():
			stand(t, c)
		case weapon < 0:
		case c.Grips[weapon].Hold != ready:
			readyWeapon(t, c, weapon)
		default:
			if target := fighter(pick()); target != nil {
				attack(t, swing{by: c, target: target, weapon: weapon, aim: torso})
			}
		}
	},
}

// waysToPass counts, of the 216 ways that 3d6 can fall, those at or under each target from 4 to 16.
var waysToPass = [...]int{4, 10, 20, 35, 56, 81, 108, 135, 160, 181, 196, 206, 212}

// bestWeapon is the one that can be had and does the most injury on average to the unarmoured, or -1.
func (c *Fighter) bestWeapon() int {
	best, most := -1, multiplier(0)
	for i := range c.Weapons {
		if c.Grips[i].Hold == broken || c.Grips[i].Strain > 0 || c.Weapons[i].Type == fatigue {
			continue
		}
		w := &c.Weapons[i]
		if !powers.CanSpend(c, w.Ammo) {
			continue
		}
		ways := waysToPass[min(max(w.Skill, alwaysPasses), alwaysFails-1)-alwaysPasses]
		worth := multiplier(ways*max(1, w.Damage.Min()+w.Damage.Max())) * w.Type.wounding()
		if worth > most || (worth == most && c.Grips[i].usable() && !c.Grips[best].usable()) {
			best, most = i, worth
		}
	}
	return best
}
