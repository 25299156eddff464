package rules

// Leveller is a Game whose characters gain levels.
type Leveller interface {
	// Rank returns the zero Rank for a member who has no levels.
	Rank(m Member) Rank
	// Raise gives a member who has a Rank its next level, and so many more hit points.
	Raise(m Member, hitPoints int)
}

// Rank is where a character stands in its class.
type Rank struct {
	Class   string
	Level   int
	Next    int      // the experience to pass for the next level; 0 if there is none
	HitDie  string   // what a new level usually adds
	Figures []Meter  // the numbers that change with a level, such as its saves; they have no Max
	Typed   []string // the sheet's fields that the GM may want to type afresh at a new level
}

// Rank is a member's class and level, if its system has them.
func (f *Fight) Rank(m Member) Rank {
	leveller, ok := f.Game.(Leveller)
	if !ok {
		return Rank{}
	}
	return leveller.Rank(m)
}

// Passed reports whether so much experience has earned the next level.
func (r Rank) Passed(experience int) bool { return r.Next > 0 && experience > r.Next }
