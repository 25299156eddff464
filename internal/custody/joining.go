package custody

import "stagger/internal/rules"

// Candidate is one of the party who is not in a fight yet.
type Candidate struct {
	rules.Member
	Obstacle string // why it cannot join, or ""
}

// Usual reports whether the character comes along when the whole party is brought in.
func (c Candidate) Usual() bool { return c.Obstacle == "" && c.Fate() != rules.Dead }

// Candidates lists those of the party whom a fight lacks.
func (p Party) Candidates(f Fight) (candidates []Candidate) {
	for _, m := range p.Active() {
		candidate := Candidate{Member: m}
		hold, away := p.Away(m.Who().ID)
		switch {
		case away && hold.FightID == f.ID:
			continue
		case away:
			candidate.Obstacle = "is in “" + hold.Title + "”"
		case f.State.Named(m.Who().Name) != nil:
			candidate.Obstacle = "has the name of a combatant here"
		}
		candidates = append(candidates, candidate)
	}
	return candidates
}

// Keepable lists a fight's guests whom the party could take.
func (p Party) Keepable(f Fight) (members []rules.Member) {
	if f.State.Camp {
		return nil
	}
	for m := range rules.All[rules.Member](f.State) {
		if !isGuest(m) {
			continue
		}
		// A namesake in the very same state is this character, who was kept once before an Undo.
		name := m.Who().Name
		namesake := p.Camp.Named(name)
		if namesake == nil ||
			p.obstacle(f, rules.Tie{Character: namesake.Who().ID, Was: f.State.Fingerprint(m)}, name) == "" {
			members = append(members, m)
		}
	}
	return members
}
