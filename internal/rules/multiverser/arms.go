package multiverser

import (
	"fmt"

	"stagger/internal/rules"
)

// Arms implements rules.Armed.
func (g *Game) Arms(m rules.Member) (arms []rules.Arm) {
	for _, a := range fighter(m).attacks() {
		figures := fmt.Sprintf("%d%%, %s", a.Chance, a.Damage)
		arms = append(arms, rules.Arm{With: a.Name, Label: a.Name, Figures: figures, OnHit: a.OnHit})
	}
	return arms
}
