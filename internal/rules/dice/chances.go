package dice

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
		for range max(t.count, -t.count) {
			spread = addDie(spread, int(t.sides))
		}
	}
	chances := make([]Chance, len(spread))
	for i, p := range spread {
		chances[i] = Chance{e.Min() + i*e.factor(), p}
	}
	return chances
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
