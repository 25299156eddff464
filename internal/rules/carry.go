package rules

import (
	"crypto/sha256"
	"fmt"
	"slices"
)

// Carried returns a copy of what a member takes to a fight, or brings back from one.
func (f *Fight) Carried(m Member) Member {
	twin := m.Clone()
	f.Game.Leave(twin)
	c := twin.Who()
	*c = Combatant{
		Name: c.Name, Side: c.Side, Player: c.Player, Notes: c.Notes, HPDice: c.HPDice,
		Hidden: c.HiddenByGM(), Alias: c.Alias, Show: c.Show, Effects: c.Effects, Fights: c.Fights,
		OwnKit: c.OwnKit, Portrait: c.Portrait,
	}
	c.Effects = slices.DeleteFunc(slices.Clone(c.Effects), func(e Effect) bool { return f.lapsed(twin, e) })
	return twin
}

// Fingerprint is a hash of what Carried returns. It tells whether a character has changed.
func (f *Fight) Fingerprint(m Member) string {
	return fmt.Sprintf("%.12x", sha256.Sum256([]byte(Encode(f.Carried(m)))))
}

// Within reports whether each number is from 0 to most.
func Within(most int, numbers ...int) bool {
	for _, n := range numbers {
		if n < 0 || n > most {
			return false
		}
	}
	return true
}

// Bound returns an error that names what was counted, unless each number is from 0 to most.
func Bound(what string, most int, numbers ...int) error {
	for _, n := range numbers {
		if !Within(most, n) {
			return fmt.Errorf("its %s is %d, which is not from 0 to %d", what, n, most)
		}
	}
	return nil
}

// MaxTimer bounds any count of seconds or rounds that a member carries.
const MaxTimer = 1<<31 - 1
