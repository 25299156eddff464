// Package custody decides who holds each of the party's characters: the camp, or one open fight.
// Only the holder may change a character, so no wound is ever overwritten or counted twice.
//
// Its functions are pure. They compare states and return what must change, whatever the GM did to get there.
package custody

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
)

// Party is a campaign's lasting characters, as they stood when they were last between fights.
type Party struct {
	Camp  *rules.Fight
	Holds []Hold // in order of character
}

// Hold says that an open fight has one of the party.
type Hold struct {
	rules.Tie
	FightID int64
	Title   string // of the fight
}

// Fight is an encounter in the state that is being judged.
type Fight struct {
	ID     int64
	Title  string
	Binned bool
	State  *rules.Fight
}

// Conflict is the error for a change that would overwrite a character. Its text is for the GM.
type Conflict string

func (c Conflict) Error() string { return string(c) }

func conflict(format string, args ...any) error { return Conflict(fmt.Sprintf(format, args...)) }

// Tied lists the fight's combatants who are of the party.
func (f Fight) Tied() []rules.Member {
	return slices.DeleteFunc(slices.Clone(f.State.Members), func(m rules.Member) bool { return !m.Who().InParty() })
}

// Held lists those whom the fight keeps from the camp. A fight that has ended or is in the bin keeps nobody.
func (f Fight) Held() []rules.Member {
	if f.State.Ended || f.Binned {
		return nil
	}
	return f.Tied()
}

// Ties lists the ties of those whom the fight holds, in order of character.
func (f Fight) Ties() (ties []rules.Tie) {
	for _, m := range f.Held() {
		ties = append(ties, m.Who().Tie)
	}
	slices.SortFunc(ties, func(a, b rules.Tie) int { return int(a.Character - b.Character) })
	return ties
}

// Matches reports whether the stored holds already agree with the fight.
func (f Fight) Matches(holds []Hold) bool {
	var stored []rules.Tie
	for _, hold := range holds {
		if hold.FightID == f.ID {
			stored = append(stored, hold.Tie)
		}
	}
	return slices.Equal(stored, f.Ties())
}

// Away finds the open fight that has a character.
func (p Party) Away(character rules.ID) (hold Hold, away bool) {
	i := slices.IndexFunc(p.Holds, func(h Hold) bool { return h.Character == character })
	if i < 0 {
		return Hold{}, false
	}
	return p.Holds[i], true
}

// Absent lists the characters who are away in any fight.
func (p Party) Absent() []rules.ID {
	absent := make([]rules.ID, len(p.Holds))
	for i, hold := range p.Holds {
		absent[i] = hold.Character
	}
	return absent
}

// Active lists the characters who have not retired.
func (p Party) Active() []rules.Member { return slices.Collect(rules.All[rules.Member](p.Camp)) }

// obstacle says why a fight cannot have a character in the state that the tie names, or returns "".
func (p Party) obstacle(f Fight, tie rules.Tie, name string) string {
	atHome := p.Camp.Member(tie.Character)
	hold, away := p.Away(tie.Character)
	switch {
	case away && hold.FightID != f.ID:
		return fmt.Sprintf("%s is now in “%s”", name, hold.Title)
	case away && hold.Tie == tie:
		return ""
	case atHome == nil:
		return name + " has left the party"
	case atHome.Who().Standing == rules.Removed:
		return name + " has retired"
	case p.Camp.Fingerprint(atHome) != tie.Was:
		return name + " has changed, between fights or in another one, and that would be overwritten"
	}
	return ""
}

// checkFree fails unless the party can give all of these combatants to the fight.
func (p Party) checkFree(f Fight, members []rules.Member) error {
	for _, m := range members {
		if why := p.obstacle(f, m.Who().Tie, m.Who().Name); why != "" {
			return conflict("That cannot be done, since %s.", why)
		}
	}
	return nil
}

// Outdated lists the combatants of a binned fight whose characters have moved on without it.
func (p Party) Outdated(f Fight) (members []rules.ID) {
	for _, m := range f.Tied() {
		if p.obstacle(f, m.Who().Tie, m.Who().Name) != "" {
			members = append(members, m.Who().ID)
		}
	}
	return members
}

// CheckCamp fails if the camp's next state would change, retire or drop a character who is away.
func (p Party) CheckCamp(next *rules.Fight) error {
	for _, hold := range p.Holds {
		was, now := p.Camp.Member(hold.Character), next.Member(hold.Character)
		if was == nil {
			continue
		}
		gone := now == nil || now.Who().Standing == rules.Removed
		if gone || next.Fingerprint(now) != p.Camp.Fingerprint(was) {
			return conflict("%s is in “%s”, and can be changed only there until that fight ends.", was.Who().Name, hold.Title)
		}
	}
	return nil
}
