package gurps

import (
	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

const maxReload = 10_000 // turns

func (w *Weapon) reloadTurns() int { return max(w.Reload, 1) }

// loaded is how many shots a weapon holds now.
func (c *Fighter) loaded(weapon int) int {
	if w := &c.Weapons[weapon]; w.ranged() && w.Capacity > 0 {
		return max(0, w.Capacity-c.Grips[weapon].Fired)
	}
	return maxShots
}

// mostShots is how many one attack could fire now.
func (c *Fighter) mostShots(weapon int) int {
	w := &c.Weapons[weapon]
	if !w.ranged() {
		return 1
	}
	most := min(w.rateOfFire(), c.loaded(weapon))
	if w.Ammo != "" {
		counter, _ := c.Kit().Counter(w.Ammo)
		most = min(most, counter.Left)
	}
	return most
}

func mustHaveShots(t *rules.Table, s swing) {
	c, w := s.by, s.with()
	switch most := c.mostShots(s.weapon); {
	case c.loaded(s.weapon) == 0 && c.Grips[s.weapon].Hold != gone:
		t.Forbid("loading", "%s's %s is empty. Reloading takes %s of Ready.",
			c, w.Name, rules.Count(max(1, w.reloadTurns()-c.Grips[s.weapon].Loading), "turn"))
	case s.shots > 1 && !w.ranged():
		t.Forbid("rapid-fire", "%s's %s is a melee weapon, and fires no shots.", c, w.Name)
	case s.shots > max(most, 1):
		t.Forbid("rapid-fire", "%s's %s can fire at most %s now.", c, w.Name, rules.Count(most, "shot"))
	}
}

// setLoad applies to every way of firing the same weapon, since they share its magazine.
func (c *Fighter) setLoad(weapon, fired, loading int) {
	for i := range c.Weapons {
		if w := &c.Weapons[i]; c.sameItem(weapon, i) && w.ranged() && w.Capacity == c.Weapons[weapon].Capacity {
			c.Grips[i].Fired, c.Grips[i].Loading = min(fired, w.Capacity), loading
		}
	}
}

// spendShots takes an attack's shots from the weapon and from its counter.
func spendShots(t *rules.Table, s swing) {
	c, w := s.by, s.with()
	powers.SpendSeveral(t, c, w.Ammo, s.shots)
	if !w.ranged() || w.Capacity == 0 {
		return
	}
	c.setLoad(s.weapon, c.Grips[s.weapon].Fired+s.shots, 0)
	if c.loaded(s.weapon) == 0 && w.missile() != thrown {
		t.Log("loading", "This empties %s's %s.", c, w.Name).Tone(rules.ToneWarning)
	}
}

// letGo parts a thrower from the weapon. Ruling: while a counter or a capacity holds more, the next is at hand.
func letGo(t *rules.Table, s swing) {
	c, w := s.by, s.with()
	if w.missile() != thrown || w.Natural || c.Grips[s.weapon].isBroken() {
		return
	}
	hasAnother := w.Ammo != "" || (w.Capacity > 0 && c.loaded(s.weapon) > 0)
	if !hasAnother && t.Whether("thrown", c, "no longer has the thrown weapon", true) {
		c.setHold(s.weapon, gone)
		t.Log("loading", "%s has thrown the %s, and no longer has it.", c, w.object())
	}
}

// reload puts one Ready turn into a weapon.
func reload(t *rules.Table, c *Fighter, weapon int) {
	w, grip := &c.Weapons[weapon], c.Grips[weapon]
	done := grip.Loading + 1
	if t.Whether("reloaded", c, "finishes reloading", done >= w.reloadTurns()) {
		c.setLoad(weapon, 0, 0)
		t.Log("loading", "%s has reloaded the %s, which holds %s.", c, w.Name, rules.Count(w.Capacity, "shot")).
			Public(c, "%s has reloaded.", c)
		return
	}
	c.setLoad(weapon, grip.Fired, min(done, maxReload))
	t.Log("loading", "%s reloads the %s: turn %d of %d.", c, w.Name, done, w.reloadTurns()).
		Public(c, "%s is reloading.", c)
}
