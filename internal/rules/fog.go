package rules

import (
	"slices"

	"stagger/internal/rules/hex"
)

// HiddenByGM reports whether a combatant would be hidden even with no fog.
func (c *Combatant) HiddenByGM() bool { return c.Hidden && !c.Fogged }

// looks reports whether a combatant shows the players what it sees. Ruling: a hidden character does not, since
// that would tell the others where it is.
func looks(m Member) bool {
	c := m.Who()
	return c.Player && !c.Hidden && c.At != nil && c.Standing != Removed
}

// OutOfSight reports whether the fog keeps a combatant from the players. It never keeps their own characters,
// and keeps an ally only where the map is covered.
func (f *Fight) OutOfSight(c *Combatant) bool {
	if f.Fog == nil || c.Player {
		return false
	}
	ally := slices.ContainsFunc(f.Members, func(m Member) bool { return looks(m) && m.Who().Side == c.Side })
	switch {
	case c.At == nil:
		return f.Fog.Sight > 0 && !ally
	case ally:
		return f.Fog.Covers(*c.At)
	}
	return !f.Fog.Watches(*c.At)
}

// Look brings the fog up to date, and with it who is hidden. Walked are hexes that a character has just passed through.
func (t *Table) Look(walked ...hex.Hex) {
	f := t.Fight
	if f.Fog != nil {
		var living, dead []hex.Hex
		for _, m := range f.Members {
			if looks(m) && m.Fate() == Dead {
				dead = append(dead, *m.Who().At)
			} else if looks(m) {
				living = append(living, *m.Who().At)
			}
		}
		f.Fog = f.Fog.Looking(f.Map, hex.Party{Seeing: living, Blind: dead, Walked: walked})
	}
	var newcomers []Member
	for _, m := range f.Members {
		switch c := m.Who(); {
		case !c.Hidden && f.OutOfSight(c):
			f.befog(c)
		case c.Fogged && !f.OutOfSight(c):
			if c.Seen == 0 && c.Standing != Removed {
				newcomers = append(newcomers, m)
			}
			c.Fogged = false
			f.Reveal(c)
		}
	}
	if newcomers != nil && !t.Quiet && f.Round > 0 {
		names := make([]string, len(newcomers))
		for i, m := range newcomers {
			names[i] = f.PublicName(m.Who())
		}
		t.Log("", "In sight for the first time: %s.", Names(newcomers)).Public(nil, "In sight: %s.", And(names))
	}
}

// befog hides a combatant until it is seen. Once the fight has begun it keeps its number, since it may soon be back.
func (f *Fight) befog(c *Combatant) {
	c.Hidden, c.Fogged = true, true
	if f.Round == 0 {
		c.Seen = 0
	}
	if c.Seen != 0 {
		c.NumberedAs = c.publicBase()
	}
}

// AsKnown returns a copy of the fight in which the map has only what the players know of it, and on which nobody
// stands whom they cannot see. One combatant, which may be nil, keeps its place even if it is hidden.
func (f *Fight) AsKnown(own Member) *Fight {
	known := f.Clone()
	if f.Map != nil {
		known.Map, known.Fog = f.Map.AsKnown(f.Fog), nil
	}
	for _, m := range known.Members {
		if c := m.Who(); c.Hidden && (own == nil || c.ID != own.Who().ID) {
			c.At, c.Fogged = nil, false
		}
	}
	return known
}
