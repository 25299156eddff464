package odds

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// The limits of a forecast.
const (
	MaxRuns   = 1_000_000
	MaxRounds = 200 // a fight that goes on longer is called unfinished
)

// The tactics by which targets are picked.
const (
	FocusFire = "focus"
	SpreadOut = "spread"
)

// PlanFields are the choices that every forecast has. A system's Tactics add their own.
var PlanFields = rules.Fields{
	{Name: "runs", Label: "Fights", Kind: rules.KindNumber, Min: 1, Max: MaxRuns, Default: rules.Int(2000)},
	{Name: "tactic", Label: "Targets", Kind: rules.KindChoice, Default: rules.Text(FocusFire), Options: []rules.Option{
		rules.Opt(FocusFire, "focus fire on the weakest enemy"),
		rules.Opt(SpreadOut, "spread out over the enemies in turn"),
	}},
}

// Plan is a forecast to be made.
type Plan struct {
	Fight   *rules.Fight
	Values  rules.Values    // of PlanFields and the system's assumptions, unchecked
	Changes []rules.Command // played before each fight, so that a newcomer's hit points are rolled anew
	Seed    uint64
	Workers int
	Done    *atomic.Int64 // counts the fights played, if it is not nil
}

// Fields are all that a forecast of this system can be told.
func Fields(system *rules.System) rules.Fields {
	return slices.Concat(PlanFields, system.Tactics.Assumptions)
}

// Forecast plays the fight to its end many times. Each run has dice of its own and adds only to
// whole-number counts, so a seed gives the same result on any number of workers.
func (p Plan) Forecast(ctx context.Context) (*Forecast, error) {
	stage, err := p.stage()
	if err != nil {
		return nil, err
	}
	var next atomic.Int64
	var workers sync.WaitGroup
	parts := make([]*Forecast, max(p.Workers, 1))
	faults := make([]error, len(parts))
	for w := range parts {
		parts[w] = newForecast(stage.cast)
		workers.Go(func() {
			// A fault in a rule must not bring the server down.
			defer func() {
				if caught := recover(); caught != nil {
					faults[w] = fmt.Errorf("a forecast panicked: %v", caught)
				}
			}()
			b := newBout(stage)
			for run := next.Add(1); run <= int64(stage.runs) &&
				ctx.Err() == nil && faults[w] == nil; run = next.Add(1) {
				faults[w] = b.play(p.Seed, uint64(run))
				if faults[w] == nil {
					parts[w].count(b.table.Fight, b.rounds())
				}
				if p.Done != nil {
					p.Done.Add(1)
					runtime.Gosched() // a fight in progress comes first
				}
			}
		})
	}
	workers.Wait()
	for _, part := range parts[1:] {
		parts[0].merge(part)
	}
	return parts[0], cmp.Or(ctx.Err(), errors.Join(faults...))
}

// Check reports what would stop the forecast from starting, and how many fights it is.
func (p Plan) Check() (runs int, err error) {
	stage, err := p.stage()
	if err != nil {
		return 0, err
	}
	return stage.runs, nil
}

// A stage is what all the runs share.
type stage struct {
	start   *rules.Fight
	opening []*referee.Step
	cast    *rules.Fight // the start after the opening steps, for its sides and names
	runs    int
	spread  bool
	assumed rules.Values
}

func (p Plan) stage() (*stage, error) {
	fields := Fields(p.Fight.System)
	values, problems := fields.Read(p.Values)
	if problems != nil {
		return nil, problems
	}
	values = fields.WithDefaults(values)
	s := &stage{
		start: p.Fight.Clone(), runs: values["runs"].Int(),
		spread: values["tactic"].Text() == SpreadOut, assumed: values,
	}

	// Nobody moves in a forecast, so everyone is in reach.
	s.start.Map, s.start.Fog, s.start.Arrows, s.start.Ended = nil, nil, nil, false
	for _, m := range s.start.Members {
		m.Who().At = nil
	}
	commands := slices.Clone(p.Changes)
	if s.start.Round == 0 {
		opener := rules.Command{Do: referee.DoStart}
		if offers := referee.Offers(s.start, nil, nil, rules.PlaceStart); len(offers) > 0 {
			opener.Do = offers[0].Action.Do
		}
		commands = append(commands, referee.FromPage(s.start, opener))
	}
	s.cast = s.start
	for _, command := range commands {
		step, err := referee.Prepare(s.cast, command)
		if err != nil {
			return nil, err
		}
		t := &rules.Table{Fight: s.cast.Clone(), Source: Unattended(Seeded(0)), Quiet: true}
		if err := step.Play(t); err != nil {
			return nil, err
		}
		s.cast, s.opening = t.Fight, append(s.opening, step)
	}
	s.cast = s.cast.Clone()
	// The sides are listed as the GM has them, not as one roll of initiative happened to order them.
	slices.SortStableFunc(s.cast.Sides, func(a, b string) int {
		return cmp.Compare(uint(slices.Index(s.start.Sides, a)), uint(slices.Index(s.start.Sides, b)))
	})
	return s, nil
}
