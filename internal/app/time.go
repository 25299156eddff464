package app

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// TimeFields are the form for passing time between fights.
var TimeFields = rules.Fields{
	{Name: "days", Label: "Days", Kind: rules.KindNumber, Max: referee.MaxWait / rules.Day},
	{Name: "hours", Label: "Hours", Kind: rules.KindNumber, Max: 9999},
	{Name: "minutes", Label: "Minutes", Kind: rules.KindNumber, Max: 9999},
	{Name: "seconds", Label: "Seconds", Kind: rules.KindNumber, Max: 9999},
	{Name: "rest", Label: "They rest", Kind: rules.KindFlag},
	{Name: "server_rolls", Label: "The server makes any rolls that fall due", Kind: rules.KindFlag, Default: rules.Bool(true)},
}

// PassTime lets time pass for the party. If someone could die of it, it fails with a refusal that
// names them, unless the GM has said to go on anyway.
func (a *App) PassTime(ctx context.Context, ref Ref, values rules.Values, anyway bool) error {
	return a.change(ctx, ref, func(w *work, f *Fight) error {
		if !f.Camp {
			return fail(Conflict, "A fight has its own clock. Let time pass from its menu.")
		}
		values, problems := TimeFields.Read(values)
		if problems != nil {
			return problems
		}
		if values = TimeFields.WithDefaults(values); referee.Span(values) == 0 {
			return rules.Invalid("days", "say how much time passes")
		}
		p, err := w.party(f.Campaign)
		if err != nil {
			return err
		}
		command := p.timeCommand(values)
		if peril := p.peril(command); !anyway && peril.Any() {
			return &rules.Refusal{Reason: fmt.Sprintf("Within %s, %s.", rules.Seconds(referee.Span(values)), peril), Overrulable: true}
		}
		dice, err := w.tableDice(f)
		if err != nil {
			return err
		}
		if values["server_rolls"].Bool() {
			dice.serverRolls, dice.phones = true, nil
		}
		return w.play(f, command, dice)
	})
}

// timeCommand pins the rate of rest and who is away, so that the step means the same when it is played again.
func (p Party) timeCommand(values rules.Values) rules.Command {
	command := rules.Command{Do: "wait", Args: values.With(rules.Values{"rest": rules.Null, "server_rolls": rules.Null})}
	if c := p.Camp.Campaign; values["rest"].Bool() {
		command.Do, command.Args["points"], command.Args["every"] = "rest", c.Setting("rest_points"), c.Setting("rest_hours")
	}
	away := make([]rules.ID, len(p.Holds))
	for i, hold := range p.Holds {
		away[i] = hold.Character
	}
	command.Args["away"] = rules.Encode(away)
	return command
}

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
		parts = append(parts, names(p.Certain)+" will die")
	}
	if p.Possible != nil {
		parts = append(parts, names(p.Possible)+" may die, depending on the dice")
	}
	return strings.Join(parts, ", and ")
}

// Peril says who would die if a day passed with nothing done for them.
func (p Party) Peril() Peril { return p.peril(p.timeCommand(rules.Values{"days": rules.Int(1)})) }

const perilTrials = 24

// peril plays the time out on copies: with every die at its lowest, at its highest, and then at random.
// The extremes find a death that is too rare for the random trials.
func (p Party) peril(command rules.Command) (peril Peril) {
	camp := p.Camp.State
	step, err := referee.Prepare(camp, command)
	if err != nil {
		return peril
	}
	dice := []rules.Dice{func(int) int { return 0 }, func(n int) int { return n - 1 }, rand.New(rand.NewPCG(1, 1)).IntN}
	deaths, trials := map[rules.ID]int{}, 0
	for i := range perilTrials {
		source := &trialDice{roll: dice[min(i, len(dice)-1)]}
		t := &rules.Table{Fight: camp.Clone(), Source: source, Quiet: true}
		if step.Play(t) == nil {
			trials++
			for _, m := range t.Fight.Members {
				if m.Fate() == rules.Dead {
					deaths[m.Who().ID]++
				}
			}
		}
		if !source.asked {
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

// trialDice answers every question, choices included.
type trialDice struct {
	roll  rules.Dice
	asked bool
}

func (d *trialDice) Answer(q *rules.Question) (rules.Value, rules.Origin, bool) {
	if d.asked = true; q.Options != nil {
		return q.Options[d.roll(len(q.Options))].Value, rules.FromServer, true
	}
	return d.roll.Answer(q)
}
