package chaos

import (
	"slices"

	"stagger/internal/rules"
)

// A wait plays out each round that a status has left, so there must not be many.
const maxRoundEnds = 10_000

// Sound implements rules.Vetter.
func (c *Character) Sound() bool {
	return slices.Contains(mildToGrave, c.Status) &&
		rules.Within(int(emergencyCare), int(c.Care), int(c.LeastRescue)) &&
		rules.Within(rules.Minute-1, c.Dripping) &&
		rules.Within(maxRoundEnds, c.RoundEnds) &&
		rules.Within(rules.MaxTimer, c.Recovering, c.Bought, c.WakeTries) &&
		rules.Within(maxRed, c.Red[:]...) && rules.Within(maxBlood, c.Bleeding)
}
