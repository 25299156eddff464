package gurps

import (
	"fmt"
	"slices"
	"strings"

	"stagger/internal/rules"
)

// Either of these adds to the defence, and the defender is then asked again.
var (
	addFever    = rules.Opt(feverish, "Feverish: +2 for 1 FP…")
	addModifier = rules.Opt("modifier", "With a modifier…")
)

// A defenceChoice is a defence that is legal now.
type defenceChoice struct {
	*defence
	working rules.Sum
}

// detail is how much a list of defences tells.
type detail int

const (
	namesOnly  detail = iota // for a table that nobody reads
	forPlayers               // the working, without secret terms
	forGM
)

// legalDefences lists what a combatant can do, best first. Retreats and drops follow the rest, since giving ground
// is for the defender to choose.
func (c *Fighter) legalDefences(f *rules.Fight, against threat, shown detail) []defenceChoice {
	choices := make([]defenceChoice, 0, 6)
	for _, d := range defences {
		switch {
		case d == noDefence || c.obstacle(d, against) != "":
		case shown == namesOnly && d.retreat > 0:
			choices = append(choices, defenceChoice{d, nil})
		case shown == forPlayers:
			choices = append(choices, defenceChoice{d, c.defenceScore(f, d, against).Public()})
		default:
			choices = append(choices, defenceChoice{d, c.defenceScore(f, d, against)})
		}
	}
	slices.SortStableFunc(choices, func(a, b defenceChoice) int {
		if (a.retreat == 0) != (b.retreat == 0) {
			return a.retreat - b.retreat
		}
		return b.working.Total() - a.working.Total()
	})
	return choices
}

// defenceOffers is legalDefences as options, with no defence at all as the last.
func (c *Fighter) defenceOffers(f *rules.Fight, against threat, shown detail) []rules.Option {
	choices := c.legalDefences(f, against, shown)
	options := make([]rules.Option, len(choices), len(choices)+3)
	for i, choice := range choices {
		options[i] = choice.Option
		if shown != namesOnly {
			options[i].Label = choice.withWorking()
		}
	}
	return append(options, noDefence.Option)
}

// withScore is such as "Parry 6".
func (d defenceChoice) withScore() string {
	return fmt.Sprintf("%s %d", d.Label, rules.Number(d.working.Total()))
}

// withWorking is such as "Parry 6 (10, second parry −4)".
func (d defenceChoice) withWorking() string {
	working, _, _ := strings.Cut(d.working.String(), " = "+rules.Number(d.working.Total()).String())
	if working == d.withScore() {
		return working
	}
	return fmt.Sprintf("%s (%s)", d.withScore(), strings.TrimPrefix(working, rules.Capital(string(d.kind))+" "))
}

// chooseDefence asks the defender, who may first add extra effort or a modifier to the threat.
func chooseDefence(t *rules.Table, c *Fighter, against threat) (*defence, threat) {
	shown, modified := forPlayers, false
	if t.Quiet {
		shown = namesOnly
	}
	for {
		options := c.defenceOffers(t.Fight, against, shown)
		if len(options) > 1 && !against.feverish && c.hasFP() {
			options = append(options, addFever)
		}
		if len(options) > 1 && !modified {
			options = append(options, addModifier)
		}
		switch answer := t.Choose(rules.Question{
			Name: "defense_choice", Label: "Active defence", Owner: c, Rule: "defences",
			Options: options, Default: options[0].Value,
		}); answer {
		case addFever.Value:
			against.feverish = true
		case addModifier.Value:
			against.chosen, modified = chooseModifier(t, c), true
		default:
			return findDefence(answer), against
		}
	}
}

func chooseModifier(t *rules.Table, c *Fighter) int {
	const largest = 6
	options := []rules.Option{{Value: rules.Int(0), Label: "None"}}
	for n := -largest; n <= largest; n++ {
		if n != 0 {
			options = append(options, rules.Option{Value: rules.Int(n), Label: rules.Signed(n).String()})
		}
	}
	return t.Choose(rules.Question{
		Name: "defense_modifier", Label: "Modifier to the defence", Owner: c, Rule: "defences",
		Options: options, Default: options[0].Value,
	}).Int()
}
