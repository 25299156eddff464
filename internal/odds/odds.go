// Package odds works out chances by running the rules themselves: exactly for one action, and by
// many random fights for a whole encounter.
package odds

import (
	"cmp"
	"context"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// An Ending is one way that an action can turn out.
type Ending struct {
	P        float64
	Fight    *rules.Fight // the fight as it was, if the action was refused
	Outcomes []string
	Refusal  error
}

// A Tally gathers endings. It is made afresh if the walk is given up for sampling.
type Tally interface{ Add(Ending) }

// Method says how the odds were come by.
type Method struct {
	Exact    bool
	Branches int      // walked or sampled
	Rolled   bool     // there are dice to roll, even if they can change nothing
	Assumed  []string // choices that are nobody's roll, where the default or else the first was taken
}

// Walk goes through every way that a command's missing rolls can fall, or samples them if there are too many.
// It fails only for a command that is malformed, or when ctx ends.
func Walk[T Tally](ctx context.Context, f *rules.Fight, command rules.Command, newTally func() T) (T, Method, error) {
	return walk(ctx, f, command, thorough.forTargets(command), newTally)
}

func walk[T Tally](
	ctx context.Context, f *rules.Fight, command rules.Command, limit budget, newTally func() T,
) (T, Method, error) {
	tally, method := newTally(), Method{Exact: true}
	step, err := referee.Prepare(f, command)
	if err != nil {
		return tally, method, err
	}
	w := &walker{}
	play := func() Ending {
		t := &rules.Table{Fight: f.Clone(), Source: w, Quiet: true}
		if command.Answers != nil {
			t.Source = referee.Scripted(command.Answers, w)
		}
		if err := step.Play(t); err != nil {
			return Ending{Fight: f, Refusal: err}
		}
		return Ending{Fight: t.Fight, Outcomes: t.Outcomes}
	}

	method.Exact = w.estimate(func() { play() }) <= limit.hopeless
	for more := true; more && method.Exact && ctx.Err() == nil; more = w.advance() {
		ending := play()
		ending.P = w.chance()
		tally.Add(ending)
		method.Branches++
		method.Rolled = method.Rolled || len(w.path) > 0
		method.Exact = !w.tooDeep && method.Branches <= limit.branches
	}
	if !method.Exact {
		// The seed is fixed, so that the same question gets the same answer.
		tally, method.Branches, w.sampler = newTally(), limit.samples, Unattended(Seeded(1))
		method.Rolled = true
		for i := 0; i < limit.samples && ctx.Err() == nil; i++ {
			ending := play()
			ending.P = 1 / float64(limit.samples)
			tally.Add(ending)
		}
	}
	method.Assumed = w.assumed
	return tally, method, ctx.Err()
}

// Chance is the probability of one outcome, named in the rule system's terms.
type Chance struct {
	Outcome string
	P       float64
}

// Chances is a Tally of the outcomes that the rules mark.
type Chances struct {
	List    []Chance
	Refused float64
	refusal error
}

// AlwaysRefused returns the reason if the action is refused however the dice fall, and otherwise nil.
func (c *Chances) AlwaysRefused() error {
	if c.Refused < 1-slack {
		return nil
	}
	return c.refusal
}

// Add implements Tally.
func (c *Chances) Add(ending Ending) {
	if ending.Refusal != nil {
		c.Refused, c.refusal = c.Refused+ending.P, ending.Refusal
	}
	for _, outcome := range ending.Outcomes {
		i := slices.IndexFunc(c.List, func(c Chance) bool { return c.Outcome == outcome })
		if i < 0 {
			i, c.List = len(c.List), append(c.List, Chance{Outcome: outcome})
		}
		c.List[i].P += ending.P
	}
}

// Likeliest lists the chances in that order.
func (c *Chances) Likeliest() []Chance {
	return slices.SortedStableFunc(slices.Values(c.List), func(a, b Chance) int { return cmp.Compare(b.P, a.P) })
}

// Of gives the chance of each of a command's outcomes, the likeliest first. It samples sooner than Walk,
// since the GM is waiting.
func Of(ctx context.Context, f *rules.Fight, command rules.Command) ([]Chance, Method, error) {
	chances, method, err := walk(ctx, f, command, quick.forTargets(command), func() *Chances { return &Chances{} })
	return WithAim(f, command, chances.Likeliest()), method, cmp.Or(err, chances.AlwaysRefused())
}

// WithAim adds what a command is for, at 0%, if that can never happen. So an attack that cannot hit says so.
func WithAim(f *rules.Fight, command rules.Command, chances []Chance) []Chance {
	action := f.System.Action(command.Do)
	if action == nil || action.Aim == "" {
		return chances
	}
	if slices.ContainsFunc(chances, func(c Chance) bool { return c.Outcome == action.Aim }) {
		return chances
	}
	return append(chances, Chance{Outcome: action.Aim})
}
