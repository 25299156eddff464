package adnd

import (
	"fmt"

	"stagger/internal/rules"
)

// Arms implements rules.Armed.
func (g *Game) Arms(m rules.Member) (arms []rules.Arm) {
	c := fighter(m)
	for slot := range c.Attacks {
		arm := c.Attacks[slot].arm()
		arm.Routine = len(c.Attacks) > 1
		arm.Spent = arm.Routine && (c.lost() | c.Used).has(slot)
		arms = append(arms, arm)
	}
	for i := range c.Weapons {
		arms = append(arms, c.Weapons[i].arm())
	}
	return arms
}

func (a *Attack) arm() rules.Arm {
	figures := a.Damage.String()
	if a.Bonus != 0 {
		figures += fmt.Sprintf(", %s to hit", rules.Signed(a.Bonus))
	}
	if a.missile() {
		figures += fmt.Sprintf(", to %s", rules.Hexes(a.Range.longest()))
	}
	return rules.Arm{With: a.Name, Label: a.label(), Figures: figures, OnHit: a.OnHit}
}
