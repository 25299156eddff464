package adnd

import (
	"strconv"
	"strings"

	"stagger/internal/rules"
)

// weaponSlot stands for a weapon, which has no place of its own in the routine.
const weaponSlot = -1

// findAttack looks up an attack or a weapon, or returns nil. No name means any attack of the routine.
// It takes the first that is not lost, and with inTurn the first of those that has not been used.
func (c *Fighter) findAttack(name string, inTurn bool) (with *Attack, slot int) {
	slot = weaponSlot
	if inTurn {
		slot = c.firstOutside(c.lost()|c.Used, name)
	}
	if slot == weaponSlot {
		slot = c.firstOutside(c.lost(), name)
	}
	if weapon := c.weapon(name); slot == weaponSlot && weapon != nil {
		return weapon, weaponSlot
	}
	if slot == weaponSlot {
		slot = c.firstOutside(0, name)
	}
	if slot == weaponSlot {
		return nil, weaponSlot
	}
	return &c.Attacks[slot], slot
}

// firstOutside returns the slot of the first attack of that name that is not in a set, or weaponSlot.
func (c *Fighter) firstOutside(set attackSet, name string) int {
	for slot := range c.Attacks {
		if !set.has(slot) && (name == "" || c.Attacks[slot].called(name)) {
			return slot
		}
	}
	return weaponSlot
}

func (c *Fighter) weapon(name string) *Attack {
	for i := range c.Weapons {
		if name != "" && c.Weapons[i].called(name) {
			return &c.Weapons[i]
		}
	}
	return nil
}

// markUsed counts an attack as made in this turn. A weapon fills the next one. The attack can still be made again.
func (c *Fighter) markUsed(slot int) {
	if len(c.Attacks) == 1 {
		return
	}
	if c.outside(c.lost()|c.Used) == 0 {
		c.Used = 0 // the routine is being gone through again
	}
	if slot == weaponSlot {
		slot = c.firstOutside(c.lost()|c.Used, "")
	}
	if slot != weaponSlot {
		c.Used |= 1 << slot
	}
}

func (a *Attack) called(name string) bool {
	return rules.SameName(a.Name, name) || rules.SameName(a.label(), name)
}

func (a *Attack) label() string { return attackLabel(a.Name) }

var ordinals = []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}

// attackLabel turns "attack 2", which a stat line's unnamed attack is stored as, into "second attack".
func attackLabel(name string) string {
	noun, digits, _ := strings.Cut(name, " ")
	if noun != unnamedAttack && noun != "weapon" {
		return name
	}
	if n, err := strconv.Atoi(digits); err == nil && n >= 1 && n <= len(ordinals) {
		return ordinals[n-1] + " " + noun
	}
	return name
}
