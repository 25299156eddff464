package gurps

import (
	"slices"

	"stagger/internal/rules"
)

// Sound implements rules.Vetter.
func (c *Fighter) Sound() bool {
	return len(c.Grips) == len(c.Weapons) && !slices.ContainsFunc(c.Grips, func(g Grip) bool {
		return !slices.Contains([]hold{ready, unready, dropped, broken}, g.Hold) || !rules.Within(rules.MaxTimer, g.Strain)
	})
}
