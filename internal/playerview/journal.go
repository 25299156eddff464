package playerview

import "stagger/internal/wiki"

// Journal is a stretch of the shared part of a campaign's journal.
type Journal struct {
	Campaign   string
	Now        string
	Entries    []Entry // the earliest first
	Experience []Experience

	// The places of the stretches on either side, as counts of shared entries. Each is 0 at its end of the journal.
	Earlier, Later int
}

// Entry is one shared entry. A fight's has only its time and its title.
type Entry struct {
	When, Title string
	Text        wiki.Text // Markdown, or for loot plain lines
	Loot, Fight bool
}

// Experience is one character's points.
type Experience struct {
	Name    string
	Points  int
	Bonuses []Bonus // those that are part of Points
}

// Bonus is experience that the GM added.
type Bonus struct {
	Points int
	Reason string
}
