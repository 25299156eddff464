package adnd

import (
	"slices"

	"stagger/internal/rules"
)

// Sound implements rules.Vetter.
func (c *Fighter) Sound() bool {
	return rules.Within(rules.MaxTimer, c.Incapacitated) &&
		!slices.ContainsFunc(c.Wounds, func(w Wound) bool { return w.Rate < 1 || w.Rate > 10*maxHP })
}
