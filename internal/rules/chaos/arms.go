package chaos

import (
	"fmt"

	"stagger/internal/rules"
)

// Arms implements rules.Armed.
func (g *Game) Arms(m rules.Member) (arms []rules.Arm) {
	for _, a := range character(m).Attacks {
		figures := fmt.Sprintf("%d damage", a.Damage)
		if a.Ranged {
			figures += ", ranged"
		}
		arms = append(arms, rules.Arm{With: a.Name, Label: a.Name, Figures: figures, OnHit: a.OnHit})
	}
	return arms
}
