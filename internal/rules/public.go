package rules

import (
	"slices"
	"strconv"
	"strings"
)

// Something is what the players call a hidden combatant.
const Something = "something"

// SplitNumber parts "Goblin 3" into "Goblin" and 3. A name without a number has 0.
func SplitNumber(name string) (base string, number int) {
	space := strings.LastIndexByte(name, ' ')
	last := name[space+1:]
	if space < 0 || last == "" || last[0] < '0' || last[0] > '9' {
		return name, 0
	}
	n, err := strconv.Atoi(last)
	if err != nil || n < 1 || n > 1_000_000 {
		return name, 0
	}
	return name[:space], n
}

func (c *Combatant) publicBase() string {
	name := c.Name
	if c.Alias != "" {
		name = c.Alias
	}
	if !c.Player {
		name, _ = SplitNumber(name)
	}
	return name
}

// countsAs is the name under which the players number a combatant, such as "Goblin", or "" if they do not count it.
func (c *Combatant) countsAs() string {
	if c.Hidden {
		return c.NumberedAs
	}
	return c.publicBase()
}

// PublicName is what the players call a combatant. Those that share a name are numbered in the order
// in which they appeared, so no number hints at one whom the players do not know of.
func (f *Fight) PublicName(c *Combatant) string {
	if c.Hidden {
		return Something
	}
	base, alike, earlier := c.publicBase(), 0, 0
	for _, m := range f.Members {
		if other := m.Who(); other.countsAs() == base {
			alike++
			if other.Seen < c.Seen {
				earlier++
			}
		}
	}
	return numbered(base, earlier+1, alike)
}

func numbered(base string, place, alike int) string {
	if alike < 2 {
		return base
	}
	return base + " " + strconv.Itoa(place)
}

// PublicNames gives PublicName for everyone who is not hidden, in one pass.
func (f *Fight) PublicNames() map[ID]string {
	alike := map[string]int{}
	counted := f.asTheyAppeared(func(c *Combatant) bool { return c.countsAs() != "" })
	for _, m := range counted {
		alike[m.Who().countsAs()]++
	}
	names, placed := make(map[ID]string, len(counted)), make(map[string]int, len(alike))
	for _, m := range counted {
		c := m.Who()
		base := c.countsAs()
		placed[base]++
		if !c.Hidden {
			names[c.ID] = numbered(base, placed[base], alike[base])
		}
	}
	return names
}

// Visible lists everyone who is not hidden, in the order in which they appeared.
func (f *Fight) Visible() []Member {
	return f.asTheyAppeared(func(c *Combatant) bool { return !c.Hidden })
}

func (f *Fight) asTheyAppeared(wanted func(*Combatant) bool) []Member {
	members := slices.DeleteFunc(slices.Clone(f.Members), func(m Member) bool { return !wanted(m.Who()) })
	slices.SortStableFunc(members, func(a, b Member) int { return a.Who().Seen - b.Who().Seen })
	return members
}

// Hide takes a combatant out of the players' sight. Later ones of the same name are renumbered to close the gap.
// If any of those involved has dealt or taken a blow, the players can tell them apart, so all keep their numbers.
func (f *Fight) Hide(c *Combatant) {
	base := c.publicBase()
	known := slices.ContainsFunc(f.Members, func(m Member) bool {
		other := m.Who()
		return other.countsAs() == base && other.Seen >= c.Seen && (other.Hidden || other.Tally != Tally{})
	})
	c.Hidden = true
	switch {
	case f.Round == 0:
		c.Seen = 0 // nobody has seen it, so it is numbered when it is revealed
	case known:
		c.NumberedAs = base
	}
}

// Reveal brings a combatant into the players' sight. One that was seen before gets its old place back.
func (f *Fight) Reveal(c *Combatant) {
	c.Hidden, c.NumberedAs = false, ""
	if c.Seen != 0 {
		return
	}
	last := 0
	for _, m := range f.Members {
		last = max(last, m.Who().Seen)
	}
	c.Seen = last + 1
}

// TellTurn lets the players know whose turn it is, unless only hidden combatants are acting.
func (f *Fight) TellTurn() {
	if f.InSight(f.Turn) {
		f.ToldRound, f.ToldTurn = f.Round, f.Turn
	}
}

// InSight reports whether the players can see anyone whose turn this is.
func (f *Fight) InSight(turn Turn) bool {
	for m := range All[Member](f) {
		if c := m.Who(); !c.Hidden && turn.Includes(c) {
			return true
		}
	}
	return false
}
