package adnd

import (
	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

const latestMelee = 10

var tactics = rules.Tactics{
	Summary: "Everyone makes each attack that they have left, with any power that it carries. " +
		"Missiles are shot at short range while they last. Those who have a morale check it, and flee if it fails. " +
		"Nobody casts spells, heals, binds wounds, turns undead or strikes the helpless, " +
		"and falling back costs nothing.",
	Assumptions: rules.Fields{{
		Name: "melee_round", Label: "Melee is joined in round", Kind: rules.KindNumber,
		Min: 1, Max: latestMelee, Default: rules.Int(1), Help: "Before that, only missiles are used.",
	}},
	Scope: func(*rules.Fight) rules.Scope {
		return rules.Scope{
			Uses:    []string{"on-hit powers", "missiles at short range, and their ammunition", "morale"},
			Ignores: []string{"distance, walls and cover", "turning undead", "blows on the helpless"},
		}
	},
	Turn: playTurn,
}

func playTurn(t *rules.Table, m rules.Member, pick func() rules.Member, assumed rules.Values) {
	f, c := t.Fight, fighter(m)
	if c.Morale > 0 && moraleDue(f, c) {
		checkMorale(t, c, 0)
	}
	if c.is(routed) {
		c.Standing, c.At = rules.Fled, nil
		return
	}
	if len(c.Effects) > 0 && c.FindEffect(turned) >= 0 {
		return
	}
	closing := f.Round < latestMelee && f.Round < assumed["melee_round"].Int()
	for slot := range c.Attacks {
		if c.lost().has(slot) {
			continue
		}
		with := c.chooseArm(slot, closing)
		if with == nil {
			continue
		}
		target := fighter(pick())
		if target == nil {
			return
		}
		attack(t, &swing{by: c, target: target, with: with, distance: unknownDistance})
	}
}

// chooseArm returns an attack of the routine, or a weapon in its place if it cannot be used, or nil.
// While the sides are closing, only a missile can be.
func (c *Fighter) chooseArm(slot int, closing bool) *Attack {
	usable := func(a *Attack) bool { return (!closing || a.missile()) && powers.CanSpend(c, a.Ammo) }
	if usable(&c.Attacks[slot]) {
		return &c.Attacks[slot]
	}
	for i := range c.Weapons {
		if usable(&c.Weapons[i]) {
			return &c.Weapons[i]
		}
	}
	return nil
}
