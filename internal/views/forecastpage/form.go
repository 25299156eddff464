package forecastpage

import (
	"fmt"
	"slices"
	"strings"

	"stagger/internal/odds"
	"stagger/internal/rules"
)

// Fields is the forecast's form: the plan, and a change to compare it with.
func Fields(f *rules.Fight) rules.Fields {
	try := rules.Field{Name: "try", Label: "Compare with", Kind: rules.KindChoice, Placeholder: "nothing"}
	var series []string
	for m := range rules.All[rules.Member](f) {
		c := m.Who()
		if base, _ := rules.SplitNumber(c.Name); !slices.Contains(series, base) {
			series = append(series, base)
			try.Options = append(try.Options, rules.Opt(fmt.Sprint("more:", c.ID), "more: "+base))
		}
	}
	for m := range rules.All[rules.Member](f) {
		if c := m.Who(); rules.Fighting(m) {
			try.Options = append(try.Options, rules.Opt(fmt.Sprint("without:", c.ID), "without "+c.Name))
		}
	}
	count := rules.Field{
		Name: "count", Label: "How many more", Kind: rules.KindNumber, Min: 1, Max: 100, Default: rules.Int(1),
	}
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
	m := plan.Fight.Member(rules.ID(rules.Value(id).Int()))
	if how == "more" {
		base, _ := rules.SplitNumber(m.Who().Name)
		plan.Changes = odds.More(plan.Fight, m, values["count"].Int())
		return append(trials, Trial{Name: fmt.Sprintf("With %s more: %s", values["count"], base), Plan: plan})
	}
	plan.Changes = odds.Without(m)
	return append(trials, Trial{Name: "Without " + m.Who().Name, Plan: plan})
}
