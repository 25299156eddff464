package multiverser

import (
	"slices"

	"stagger/internal/rules"
)

// Sound implements rules.Vetter.
func (c *Fighter) Sound() bool {
	return slices.Contains([]affliction{none, stunned, incapacitated}, c.Suffers.Kind) && rules.Within(rules.MaxTimer, c.Suffers.Seconds)
}
