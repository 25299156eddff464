package gurps

import (
	"fmt"

	"stagger/internal/rules"
)

// Arms implements rules.Armed.
func (g *Game) Arms(m rules.Member) (arms []rules.Arm) {
	for _, w := range fighter(m).Weapons {
		figures := fmt.Sprintf("skill %d, %s %s", w.Skill, w.Damage, w.Type)
		arms = append(arms, rules.Arm{With: w.Name, Label: w.Name, Figures: figures, OnHit: w.OnHit})
	}
	return arms
}
