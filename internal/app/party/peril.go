package party

import (
	"slices"
	"strings"

	"stagger/internal/app"
	"stagger/internal/custody"
	"stagger/internal/odds"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Peril is who would not live through some time.
type Peril struct {
	Certain  []rules.Member // whatever the dice show
	Possible []rules.Member
}

// Any reports whether there is anyone to warn of.
func (p Peril) Any() bool { return p.Certain != nil || p.Possible != nil }

func (p Peril) String() string {
	var parts []string
	if p.Certain != nil {
		parts = append(parts, rules.Names(p.Certain)+" will die")
	}
	if p.Possible != nil {
		parts = append(parts, rules.Names(p.Possible)+" may die, depending on the dice")
	}
	return strings.Join(parts, ", and ")
}

// PerilInADay says who would die if a day passed with nothing done for them.
func PerilInADay(p custody.Party) Peril {
	day := referee.WaitCommand(referee.Duration{Days: 1})
	step, err := referee.Prepare(p.Camp, referee.WithAway(day, p.Absent()))
	if err != nil {
		return Peril{}
	}
	return perilOf(p.Camp, step)
}

const perilTrials = 24

// perilOf plays the time out on copies: with every die at its lowest, at its highest, and then at random.
// The extremes find a death that is too rare for the random trials.
func perilOf(camp *rules.Fight, step *referee.Step) (peril Peril) {
	dice := []rules.Dice{app.LowestRolls, func(n int) int { return n - 1 }, odds.Seeded(1)}
	deaths, trials := map[rules.ID]int{}, 0
	for i := range perilTrials {
		rolled := false
		source := odds.Unattended(func(n int) int {
			rolled = true
			return dice[min(i, len(dice)-1)](n)
		})
		t := &rules.Table{Fight: camp.Clone(), Source: source, Quiet: true}
		if step.Play(t) == nil {
			trials++
			for _, m := range t.Fight.Members {
				if m.Fate() == rules.Dead {
					deaths[m.Who().ID]++
				}
			}
		}
		if !rolled {
			break
		}
	}
	for _, m := range slices.DeleteFunc(slices.Clone(camp.Members), func(m rules.Member) bool { return m.Fate() == rules.Dead }) {
		if n := deaths[m.Who().ID]; n > 0 && n == trials {
			peril.Certain = append(peril.Certain, m)
		} else if n > 0 {
			peril.Possible = append(peril.Possible, m)
		}
	}
	return peril
}
