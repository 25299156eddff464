package rules

import "slices"

// Effect is a timed effect of the GM's own.
type Effect struct {
	Name    string `json:"name"`
	Seconds int    `json:"seconds"` // left to run
	Secret  bool   `json:"secret,omitempty"`
}

// Pass moves the game clock, and runs down the GM's timed effects.
func (t *Table) Pass(seconds int) {
	t.Fight.Clock += seconds
	for _, m := range t.Fight.Members {
		c := m.Who()
		for i := range c.Effects {
			effect := &c.Effects[i]
			effect.Seconds -= seconds
			if effect.Seconds > 0 || c.Standing == Removed {
				continue
			}
			if entry := t.Log("", "%s: “%s” has run out.", m, effect.Name); !effect.Secret {
				entry.Public(m, "%s: “%s” has run out.", m, effect.Name)
			}
		}
		c.Effects = slices.DeleteFunc(c.Effects, func(e Effect) bool { return e.Seconds <= 0 })
	}
}

// TimeLeft says how long an effect has to run: in rounds while that is a handy number, else in time.
func (f *Fight) TimeLeft(effect Effect) string {
	const mostRounds = 30
	length := f.Game.RoundSeconds()
	switch rounds := (effect.Seconds + length - 1) / length; {
	case f.Camp || rounds > mostRounds:
		return Seconds(effect.Seconds).String()
	case rounds == 1:
		return "ends this round"
	default:
		return Count(rounds, "round")
	}
}
