package odds

import (
	"fmt"
	"strings"
)

// slack is the rounding error that a sum of probabilities may have.
const slack = 1e-9

// Percent writes a probability. It says 0% and 100% only of what is so.
func Percent(p float64) string {
	switch {
	case p > slack && p < 0.005:
		return "<1%"
	case p >= 0.995 && p < 1-slack:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*p+slack)
}

// Say writes chances as "hits 55% · stuns 31%".
func Say(chances []Chance) string {
	parts := make([]string, len(chances))
	for i, chance := range chances {
		parts[i] = chance.Outcome + " " + Percent(chance.P)
	}
	return strings.Join(parts, " · ")
}

// Interval writes a chance's confidence interval, as "69–73%".
func (e Estimate) Interval() string {
	if e.High-e.Low < 0.02 {
		return fmt.Sprintf("%.1f–%.1f%%", 100*e.Low, 100*e.High)
	}
	return fmt.Sprintf("%.0f–%.0f%%", 100*e.Low, 100*e.High)
}
