package rules

// Arm is one attack or weapon, as a stat block lists it.
type Arm struct {
	With    string // what the step "attack" takes for it
	Label   string
	Figures string // such as "1d6+1" or "skill 14, 1d+2 cut"
	OnHit   *Power
	Routine bool // one of several that are all made in a turn
	Spent   bool // used in this turn, or lost for it
}

// Armed is a Game whose combatants have attacks to choose from.
type Armed interface {
	Arms(m Member) []Arm
}

// Arms lists a combatant's attacks, those of its routine first.
func (f *Fight) Arms(m Member) []Arm {
	if armed, ok := f.Game.(Armed); ok {
		return armed.Arms(m)
	}
	return nil
}

// Guard is the one figure that best tells how hard a combatant is to hurt, such as its armour class.
type Guard struct {
	Label string
	Value int
}
