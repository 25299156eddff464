package dice

import "slices"

// Chance is one total with its probability.
type Chance struct {
	Total int
	P     float64
}

// Chances lists every total that the dice can show, from the lowest.
func (e Expr) Chances() []Chance {
	// A die that is subtracted spreads the totals just as one that is added does.
	spread := []float64{1}
	for _, t := range e.terms {
		if t.drop == 0 {
			for range t.thrown() {
				spread = addDie(spread, int(t.sides))
			}
		}
	}
	// These come last, since they make the spread lopsided.
	for _, t := range e.terms {
		if t.drop != 0 {
			spread = combine(spread, t.keptSpread())
		}
	}
	lowest, _ := e.sums()
	chances := make([]Chance, 0, len(spread))
	for i, p := range spread {
		total := e.scale(lowest + i)
		if last := len(chances) - 1; last >= 0 && chances[last].Total == total {
			chances[last].P += p
		} else {
			chances = append(chances, Chance{total, p})
		}
	}
	return chances
}

// combine gives the spread of the sum of two spreads.
func combine(a, b []float64) []float64 {
	sum := make([]float64, len(a)+len(b)-1)
	for i, p := range a {
		for j, q := range b {
			sum[i+j] += p * q
		}
	}
	return sum
}

// keptSpread is the spread of a term that drops dice, from its lowest total. It goes down the faces from
// the highest, and counts the ways in which each number of dice can show each face.
func (t term) keptSpread() []float64 {
	thrown, kept, sides := t.thrown(), t.kept(), int(t.sides)
	// ways[n][sum] is the chance that n dice show the faces gone through so far, and those kept add up to sum.
	ways := make([][]float64, thrown+1)
	for n := range ways {
		ways[n] = make([]float64, kept*sides+1)
	}
	ways[0][0] = 1
	for face := sides; face >= 1; face-- {
		for n := thrown - 1; n >= 0; n-- {
			for sum, p := range ways[n] {
				for more := 1; p > 0 && n+more <= thrown; more++ {
					p *= float64(thrown-n-more+1) / float64(more*sides)
					ways[n+more][sum+face*min(more, max(kept-n, 0))] += p
				}
			}
		}
	}
	spread := ways[thrown][kept:]
	// Keeping the lowest mirrors keeping the highest, and so does subtracting.
	if (t.drop < 0) != (t.count < 0) {
		slices.Reverse(spread)
	}
	return spread
}

// addDie sums a sliding window over the lower half only. The spread is symmetrical, and in the upper
// half the running sum would lose its tiny tail to rounding.
func addDie(spread []float64, sides int) []float64 {
	next := make([]float64, len(spread)+sides-1)
	window := 0.0
	for i := range (len(next) + 1) / 2 {
		if i < len(spread) {
			window += spread[i]
		}
		if i >= sides {
			window -= spread[i-sides]
		}
		next[i] = window / float64(sides)
		next[len(next)-1-i] = next[i]
	}
	return next
}
