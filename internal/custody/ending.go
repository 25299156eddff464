package custody

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Ending is what an ended fight has written into the camp.
type Ending struct {
	Seconds  int // added to the camp's clock
	Awarded  bool
	Earnings []Earning
	Returns  []Return
}

// Earning is one character's experience from one fight.
type Earning struct {
	Character rules.ID      `json:"character"`
	Name      string        `json:"name"`
	Points    int           `json:"points"` // by the rules
	Working   string        `json:"working,omitempty"`
	Bonuses   []rules.Bonus `json:"bonuses,omitempty"`
}

// Total is the points with the bonuses.
func (e Earning) Total() int { return rules.WithBonuses(e.Points, e.Bonuses) }

// Return is one character's coming back from a fight, with all that it takes to reverse that.
type Return struct {
	rules.Tie
	Before string `json:"before"` // the state that it replaced in the camp
	Sent   string `json:"sent"`   // the fingerprint of the character in the fight
	After  string `json:"after"`  // and in the camp, once it was back
}

func earnings(f *rules.Fight) (list []Earning) {
	for _, e := range referee.Ledger(f) {
		if e.InParty() {
			list = append(list, Earning{e.Tie.Character, e.Name, e.Points, e.Working, e.Bonuses})
		}
	}
	return list
}

// compare sorts an ended fight's characters by whether the camp already has them as they now are.
// Returns that are still right are kept, the others are stale, and the characters without a right one are owed.
func (e Ending) compare(f Fight) (kept, stale []Return, owed []rules.Member) {
	stale = slices.Clone(e.Returns)
	for _, m := range f.Tied() {
		i := slices.IndexFunc(
			stale,
			func(r Return) bool { return r.Tie == m.Who().Tie && r.Sent == f.State.Fingerprint(m) },
		)
		if i < 0 {
			owed = append(owed, m)
			continue
		}
		kept = append(kept, stale[i])
		stale = slices.Delete(stale, i, i+1)
	}
	return kept, stale, owed
}

// nameOf finds a character's name, even if it has left the party.
func (e Ending) nameOf(camp *rules.Fight, character rules.ID) string {
	if m := camp.Member(character); m != nil {
		return m.Who().Name
	}
	if i := slices.IndexFunc(e.Earnings, func(earning Earning) bool { return earning.Character == character }); i >= 0 {
		return e.Earnings[i].Name
	}
	return "one of its characters"
}
