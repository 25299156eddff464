package rules

import (
	"slices"
	"strings"
)

// Status is a combatant's state for the GM: what its system says, with its counters.
func (f *Fight) Status(m Member) Status {
	status := f.Game.Status(f, m)
	for _, counter := range m.Who().Kit().Counters {
		status.Counters = append(status.Counters, Meter{Label: counter.Name, Value: counter.Left, Max: counter.Max})
	}
	return status
}

// Apparent returns a combatant as it would be without the effects that the players may not know of, and without
// the conditions that only secret effects hold. It has a kit only if it is a player's character, and then no traits
// but those among its effects. Everything that is shown to a player starts from this. It must not be changed.
func (f *Fight) Apparent(m Member) Member {
	c := m.Who()
	unknown := func(effect Effect) bool { return !c.Shows(effect) }
	if c.OwnKit == nil && !slices.ContainsFunc(c.Effects, unknown) {
		return m
	}
	twin := m.Clone()
	seen := twin.Who()
	seen.Effects = slices.DeleteFunc(seen.Effects, unknown)
	for _, effect := range c.Effects {
		if c.hidesCondition(effect.Condition) {
			f.System.Powers.MaskCondition(twin, effect.Condition)
		}
	}
	kit := Kit{}
	if c.Player {
		kit = c.Kit()
		kit.Traits = nil
	}
	seen.SetKit(kit)
	return twin
}

// Withhold keeps the lines from one index up to another from the players.
func (t *Table) Withhold(from, to int) {
	for i := from; i < min(to, len(t.Lines)); i++ {
		t.Lines[i].Public = ""
	}
}

// betrayedBy reports whether a line for the players names a condition that only secret effects hold.
func (c *Combatant) betrayedBy(text string) bool {
	for i := range c.Effects {
		condition := c.Effects[i].Condition
		if c.hidesCondition(condition) && strings.Contains(text, " "+strings.ReplaceAll(condition, "_", " ")) {
			return true
		}
	}
	return false
}
