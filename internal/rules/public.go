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

// PublicName is what the players call a combatant. Those that share a name are numbered in the order
// in which they appeared, counting only the ones in sight, so no number hints at a hidden one.
func (f *Fight) PublicName(c *Combatant) string {
	if c.Hidden {
		return Something
	}
	base, alike, earlier := c.publicBase(), 0, 0
	for _, m := range f.Members {
		if other := m.Who(); !other.Hidden && other.publicBase() == base {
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
	visible := f.Visible()
	for _, m := range visible {
		alike[m.Who().publicBase()]++
	}
	names, placed := make(map[ID]string, len(visible)), make(map[string]int, len(alike))
	for _, m := range visible {
		base := m.Who().publicBase()
		placed[base]++
		names[m.Who().ID] = numbered(base, placed[base], alike[base])
	}
	return names
}

// Visible lists everyone who is not hidden, in the order in which they appeared.
func (f *Fight) Visible() []Member {
	visible := slices.DeleteFunc(slices.Clone(f.Members), func(m Member) bool { return m.Who().Hidden })
	slices.SortStableFunc(visible, func(a, b Member) int { return a.Who().Seen - b.Who().Seen })
	return visible
}

// Reveal brings a combatant into the players' sight. One that was seen before gets its old place back.
func (f *Fight) Reveal(c *Combatant) {
	c.Hidden = false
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
