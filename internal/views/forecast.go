package views

import (
	"fmt"
	"slices"
	"strings"

	"stagger/internal/odds"
	"stagger/internal/rules"
)

// ForecastFields is the forecast's form: the plan, and a change to compare it with.
func ForecastFields(f *rules.Fight) rules.Fields {
	try := rules.Field{Name: "try", Label: "Compare with", Kind: rules.KindChoice, Placeholder: "nothing"}
	var series []string
	for m := range rules.All[rules.Member](f) {
		c := m.Who()
		if base, _ := rules.SplitNumber(c.Name); !slices.Contains(series, base) {
			series, try.Options = append(series, base), append(try.Options, rules.Opt(fmt.Sprint("more:", c.ID), "more: "+base))
		}
	}
	for m := range rules.All[rules.Member](f) {
		if c := m.Who(); rules.Fighting(m) {
			try.Options = append(try.Options, rules.Opt(fmt.Sprint("without:", c.ID), "without "+c.Name))
		}
	}
	count := rules.Field{Name: "count", Label: "How many more", Kind: rules.KindNumber, Min: 1, Max: 100, Default: rules.Int(1)}
	return append(odds.Fields(f.System), try, count)
}

// Trial is one column of a forecast.
type Trial struct {
	Name   string
	Plan   odds.Plan
	Runs   int
	Result *odds.Forecast
}

// Trials makes the columns that ForecastFields' values ask for.
func Trials(plan odds.Plan, values rules.Values) []Trial {
	trials := []Trial{{Name: "As it stands", Plan: plan}}
	how, id, tried := strings.Cut(values["try"].Text(), ":")
	if !tried {
		return trials
	}
	name := plan.Fight.Member(rules.ID(rules.Value(id).Int())).Who().Name
	if how == "more" {
		base, _ := rules.SplitNumber(name)
		plan.Changes = []rules.Command{{Do: "copy", Args: rules.Values{"target": rules.Value(id), "count": values["count"]}}}
		return append(trials, Trial{Name: fmt.Sprintf("With %s more: %s", values["count"], base), Plan: plan})
	}
	plan.Changes = []rules.Command{{Do: "standing", Args: rules.Values{"target": rules.Value(id), "as": rules.Text(string(rules.Removed))}}}
	return append(trials, Trial{Name: "Without " + name, Plan: plan})
}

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
		bars[i] = bar{float64(i)*width + 1, barsHeight - height, width - 2, height, "", "From round " + from + ": " + odds.Percent(result.Share(n).Value)}
		if (count-1-i)%((count+9)/10) == 0 {
			bars[i].label = from
		}
	}
	return bars
}

func unit(n float64) string { return fmt.Sprintf("%.1f", n) }
