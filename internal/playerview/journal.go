package playerview

// Journal is the shared part of a campaign's journal.
type Journal struct {
	Campaign   string
	Now        string
	Entries    []Entry // the earliest first
	Experience []Experience
}

// Entry is one shared entry. A fight's has only its time and its title.
type Entry struct {
	When, Title string
	Body        string // Markdown, or for loot plain lines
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
