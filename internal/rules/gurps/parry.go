package gurps

import (
	"cmp"
	"slices"

	"stagger/internal/rules"
)

const (
	furtherParry        = -4
	furtherFencingParry = -2
	mostParries         = 100 // that are counted between two turns
)

// parry is 0 for a weapon that cannot.
func (w *Weapon) parry() int {
	switch {
	case w.Parry != nil:
		return *w.Parry
	case w.ranged():
		return 0
	}
	return w.Skill/2 + 3
}

// parry is the best among the ready weapons, or 0.
func (c *Fighter) parry() int {
	best := 0
	for i := range c.Weapons {
		if c.Grips[i].usable() {
			best = max(best, c.Weapons[i].parry())
		}
	}
	return best
}

// object names the thing in the hand, which a sword's swing and thrust share.
func (w *Weapon) object() string { return cmp.Or(w.Item, w.Name) }

func (w *Weapon) retreatBonus(d *defence) int {
	if w.Fencing && d.retreats() {
		return fencingRetreat
	}
	return d.retreat
}

// earlierParries counts those made with a weapon since the last turn, and gives the penalty for them.
func (c *Fighter) earlierParries(w *Weapon) (count, penalty int) {
	for _, object := range c.Parried {
		if object == w.object() {
			count++
		}
	}
	if w.Fencing {
		return count, count * furtherFencingParry
	}
	return count, count * furtherParry
}

func (c *Fighter) canParryWith(weapon int) bool {
	return c.Grips[weapon].usable() && c.Weapons[weapon].parry() > 0
}

func (c *Fighter) overswung(w *Weapon) bool {
	return w.Unbalanced && slices.Contains(c.Swung, w.object())
}

// parryingWeapon is the one that would parry best now, or -1. One that has overswung comes last of all.
func (c *Fighter) parryingWeapon(d *defence) int {
	best, most := -1, 0
	for i := range c.Weapons {
		if !c.canParryWith(i) {
			continue
		}
		w := &c.Weapons[i]
		_, penalty := c.earlierParries(w)
		worth := w.parry() + penalty + w.retreatBonus(d)
		if c.overswung(w) {
			worth -= 10 * maxScore
		}
		if best < 0 || worth > most {
			best, most = i, worth
		}
	}
	return best
}

// parryScore names the weapon where it matters which one is used. There must be one.
func (c *Fighter) parryScore(f *rules.Fight, d *defence) rules.Sum {
	w, name := &c.Weapons[c.parryingWeapon(d)], "Parry"
	for i := range c.Weapons {
		if limitsDefences(f) && c.canParryWith(i) && c.Weapons[i].object() != w.object() {
			name = "Parry with " + w.object()
			break
		}
	}
	count, penalty := c.earlierParries(w)
	if count == 1 {
		return score(name, w.parry()).Plus("second parry", penalty)
	}
	return score(name, w.parry()).Plus("earlier parries", penalty)
}

// limitsDefences is false between fights, where no turn would come to lift the limits.
func limitsDefences(f *rules.Fight) bool { return optionsOf(f).DefenceLimits && !f.Camp }

// usedUp says why a defence cannot be made again before the next turn, or returns "".
func (c *Fighter) usedUp(d *defence) string {
	switch {
	case d.kind == block && c.Blocked:
		return "has already blocked, and cannot again until the next turn"
	case d.retreats() && c.Retreated:
		return "has already retreated, and cannot again until the next turn"
	case d.kind == parry && c.Swung != nil && c.overswung(&c.Weapons[c.parryingWeapon(d)]):
		return "attacked with an unbalanced weapon, which cannot parry until the next turn"
	}
	return ""
}

func useUp(f *rules.Fight, c *Fighter, d *defence) {
	if !limitsDefences(f) {
		return
	}
	c.Blocked = c.Blocked || d.kind == block
	c.Retreated = c.Retreated || d.retreats()
	if d.kind == parry && c.has(parry) && len(c.Parried) < mostParries {
		c.Parried = append(slices.Clip(c.Parried), c.Weapons[c.parryingWeapon(d)].object())
	}
}

// noteSwing remembers an attack with an unbalanced weapon, in any of its uses.
func noteSwing(f *rules.Fight, c *Fighter, weapon int) {
	object := c.Weapons[weapon].object()
	if !limitsDefences(f) || slices.Contains(c.Swung, object) || len(c.Swung) == maxWeapons {
		return
	}
	if slices.ContainsFunc(c.Weapons, func(w Weapon) bool { return w.Unbalanced && w.object() == object }) {
		c.Swung = append(slices.Clip(c.Swung), object)
	}
}
