package gurps

import (
	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

var tactics = rules.Tactics{
	Summary: "Everyone gets up if prone, readies or reloads their best weapon if need be, " +
		"and otherwise attacks the torso with it, firing as many shots as it can. " +
		"Defenders use their best defence. " +
		"Nobody retreats, aims, feints, goes all-out, heals or flees, and everyone is in reach.",
	Scope: func(*rules.Fight) rules.Scope { return rules.Scope{Uses: []string{"on-hit powers", "ammunition"}} },
	Turn: func(t *rules.Table, m rules.Member, pick func() rules.Member, _ rules.Values) {
		c := fighter(m)
		switch weapon := c.bestWeapon(); {
		case c.Stunned || !c.conscious() || !keepsGoing(t, c):
		case c.posture() != standing && !c.lame():
			stand(t, c)
		case weapon < 0:
		case c.needsReadying(weapon):
			readyWeapon(t, c, weapon)
		default:
			if target := fighter(pick()); target != nil {
				attack(t, swing{by: c, target: target, weapon: weapon, aim: torso, shots: c.mostShots(weapon)})
			}
		}
	},
}

// bestWeapon is the one that can be had and does the most injury on average to the unarmoured, or -1.
func (c *Fighter) bestWeapon() int {
	best, most := -1, 0.0
	for i := range c.Weapons {
		w, grip := &c.Weapons[i], c.Grips[i]
		if grip.Hold == broken || grip.Hold == gone || grip.Strain > 0 || w.Type == fatigue {
			continue
		}
		if !powers.CanSpend(c, w.Ammo) {
			continue
		}
		worth := float64(waysToPass(w.Skill)*max(1, w.Damage.Min()+w.Damage.Max())) * w.Type.wounding().float()
		switch {
		case c.loaded(i) == 0:
			worth /= float64(1 + max(1, w.reloadTurns()-grip.Loading))
		case w.missile() == thrown && w.Ammo == "" && !w.Natural:
			worth /= 100 // throwing one's weapon away is a last resort
		}
		if worth > most || (worth == most && grip.usable() && !c.Grips[best].usable()) {
			best, most = i, worth
		}
	}
	return best
}
