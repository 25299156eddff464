package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"runtime"
	"strings"
	"text/tabwriter"

	"stagger/internal/odds"
	"stagger/internal/rules"
)

var forecastCommand = command{
	name: "forecast", operand: "FILE", summary: "fight a scenario to its end many times",
	prepare: func(flags *flag.FlagSet) runner {
		asJSON := flags.Bool("json", false, "print the result as JSON")
		runs := flags.String("runs", odds.PlanFields.Find("runs").Default.Text(), "how many fights: a `NUMBER`")
		seed := flags.Int64("seed", 1, "the `NUMBER` that the dice start from")
		tactic := flags.String("tactic", odds.FocusFire, "how targets are picked: a `NAME`, focus or spread")
		values := rules.Values{}
		flags.Func("assume", "a `NAME=VALUE` that the system's tactics ask for; may be repeated",
			func(text string) error {
				name, value, ok := strings.Cut(text, "=")
				values[name] = rules.Text(value)
				if !ok {
					return errors.New("write it as NAME=VALUE")
				}
				return nil
			})
		return func(ctx context.Context, console console, path string) error {
			values["runs"], values["tactic"] = rules.Text(*runs), rules.Text(*tactic)
			return printForecast(ctx, console, path, odds.Plan{
				Values: values, Seed: uint64(*seed), Workers: runtime.GOMAXPROCS(0),
			}, *asJSON)
		}
	},
}

func printForecast(ctx context.Context, console console, path string, plan odds.Plan, asJSON bool) error {
	s, err := readScenario(path)
	if err != nil {
		return err
	}
	plan.Fight, err = playSteps(console, s)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	forecast, err := plan.Forecast(ctx)
	switch {
	case err != nil:
		return err
	case asJSON:
		return printJSON(console.out, forecastReportOf(forecast))
	}
	_, err = io.WriteString(console.out, forecastText(forecast))
	return err
}

type forecastReport struct {
	Runs       int                `json:"runs"`
	Wins       map[string]float64 `json:"wins"`
	Nobody     float64            `json:"nobody"`
	Unfinished float64            `json:"unfinished"`
	Deaths     map[string]float64 `json:"deaths"`
	Out        map[string]float64 `json:"out"`
	Rounds     *roundsReport      `json:"rounds"`
	Intervals  struct {
		Wins   map[string][2]float64 `json:"wins"`
		Deaths map[string][2]float64 `json:"deaths"`
		Out    map[string][2]float64 `json:"out"`
	} `json:"intervals"`
}

type roundsReport struct {
	Mean     float64    `json:"mean"`
	Interval [2]float64 `json:"interval"`
	Median   int        `json:"median"`
	Counts   []int      `json:"counts"` // of the fights that took 1 round, 2 rounds and so on
}

func forecastReportOf(f *odds.Forecast) forecastReport {
	report := forecastReport{Runs: f.Runs, Nobody: f.Share(f.Nobody).Value, Unfinished: f.Share(f.Unfinished).Value}
	shares := func(counts map[string]int) (map[string]float64, map[string][2]float64) {
		values, intervals := map[string]float64{}, map[string][2]float64{}
		for name, count := range counts {
			share := f.Share(count)
			values[name], intervals[name] = share.Value, [2]float64{share.Low, share.High}
		}
		return values, intervals
	}
	wins, deaths, out := map[string]int{}, map[string]int{}, map[string]int{}
	for _, side := range f.Sides {
		wins[side.Name] = side.Wins
	}
	for _, m := range f.Members {
		deaths[m.Name], out[m.Name] = m.Dead, m.Out
	}
	report.Wins, report.Intervals.Wins = shares(wins)
	report.Deaths, report.Intervals.Deaths = shares(deaths)
	report.Out, report.Intervals.Out = shares(out)
	if mean, ok := f.MeanRounds(); ok {
		report.Rounds = &roundsReport{
			mean.Value, [2]float64{mean.Low, mean.High}, f.RoundsBy(0.5), f.Rounds[1 : f.RoundsBy(1)+1],
		}
	}
	return report
}

func forecastText(f *odds.Forecast) string {
	var b strings.Builder
	table := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
	row := func(cells ...string) { _, _ = fmt.Fprintln(table, strings.Join(cells, "\t")) }
	share := func(count int) string {
		return odds.Percent(f.Share(count).Value) + " (" + f.Share(count).Interval() + ")"
	}
	row(rules.Count(f.Runs, "fight") + ", with 95% intervals in brackets.\n")
	for _, side := range f.Sides {
		row(side.Name+" wins", share(side.Wins))
	}
	if f.Nobody > 0 {
		row("nobody is left", share(f.Nobody))
	}
	if f.Unfinished > 0 {
		row(fmt.Sprintf("unfinished after %d rounds", odds.MaxRounds), share(f.Unfinished))
	}
	if mean, ok := f.MeanRounds(); ok {
		row("rounds", fmt.Sprintf("%.1f (%.1f–%.1f)", mean.Value, mean.Low, mean.High))
	}
	row()
	row("", "dies", "is put out")
	for _, m := range f.Members {
		row(m.Name, share(m.Dead), share(m.Out))
	}
	_ = table.Flush()
	return b.String()
}
