package multiverser

import (
	"cmp"
	"fmt"
	"slices"

	"stagger/internal/rules"
)

// Fighter is one combatant.
type Fighter struct {
	rules.Combatant `json:"who"`
	Stats           `json:"sheet"`

	Left    int    `json:"left"` // of its damage value
	Suffers Effect `json:"suffers,omitzero"`
	// AttacksMade counts this minute's attacks, for a sheet that lists styles.
	AttacksMade int `json:"attacks_made,omitempty"`
}

// Clone implements rules.Member. The sheet's parts are replaced whole, so they can be shared.
func (c *Fighter) Clone() rules.Member {
	twin := *c
	twin.Combatant = c.Copy()
	return &twin
}

// Validate implements rules.Member.
func (c *Fighter) Validate() error {
	if !slices.Contains([]affliction{none, stunned, incapacitated}, c.Suffers.Kind) {
		return fmt.Errorf("its condition, “%.40s”, is unknown", c.Suffers.Kind)
	}
	return cmp.Or(
		rules.Bound("time stunned or incapacitated", rules.MaxTimer, c.Suffers.Seconds),
		rules.Bound("count of attacks made", mostAttacksAMinute, c.AttacksMade),
	)
}

// Fate implements rules.Member. These rules put fighters down, and leave death to the GM.
func (c *Fighter) Fate() rules.Fate {
	if c.down() || c.is(incapacitated) {
		return rules.Out
	}
	return rules.Able
}

// HitPoints implements rules.Member.
func (c *Fighter) HitPoints() (now, most int) { return c.Left, c.MaxDamageValue }

func (c *Fighter) down() bool { return c.Left == 0 }

// hindrance says why a fighter cannot attack, or returns "".
func (c *Fighter) hindrance() string {
	if c.down() {
		return "down"
	}
	return string(c.suffering().Kind)
}
