package forecastpage

import (
	"fmt"
	"slices"

	"stagger/internal/odds"
)

// A bar is one column of the chart of rounds, in the chart's own units.
type bar struct {
	x, y, width, height float64
	label, title        string
}

const barsWidth, barsHeight = 400.0, 100.0

// roundBars charts a trial on the scales that all the trials share. The rare long fights go in the last bar.
func roundBars(result *odds.Forecast, trials []Trial) []bar {
	const mostBars = 30
	last := 5
	for _, trial := range trials {
		last = max(last, trial.Result.RoundsBy(0.99))
	}
	span := (last + mostBars - 1) / mostBars
	count := (last + span - 1) / span
	sums := func(f *odds.Forecast) []int {
		sums := make([]int, count)
		for rounds, n := range f.Rounds[1:] {
			sums[min(rounds/span, count-1)] += n
		}
		return sums
	}
	tallest := 1
	for _, trial := range trials {
		tallest = max(tallest, slices.Max(sums(trial.Result)))
	}
	bars, width := make([]bar, count), barsWidth/float64(count)
	for i, n := range sums(result) {
		height, from := barsHeight*float64(n)/float64(tallest), fmt.Sprint(i*span+1)
		if i == count-1 {
			from += "+"
		}
		bars[i] = bar{
			float64(i)*width + 1, barsHeight - height, width - 2, height, "",
			"From round " + from + ": " + odds.Percent(result.Share(n).Value),
		}
		if (count-1-i)%((count+9)/10) == 0 {
			bars[i].label = from
		}
	}
	return bars
}

func unit(n float64) string { return fmt.Sprintf("%.1f", n) }
