package gurps

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
)

const (
	stunnedDefence = -4
	proneDefence   = -3
)

type defenceKind string

const (
	dodge defenceKind = "dodge"
	parry defenceKind = "parry"
	block defenceKind = "block"
)

// A defence is one answer to an attack.
type defence struct {
	rules.Option
	kind    defenceKind
	retreat int // its bonus, or 0 for standing one's ground
	verb    string
}

var noDefence = &defence{Option: rules.Opt("none", "No defence")}

// defences are listed in the order that breaks ties.
var defences = []*defence{
	{rules.Opt(dodge, "Dodge"), dodge, 0, "dodges"},
	{rules.Opt(parry, "Parry"), parry, 0, "parries"},
	{rules.Opt(block, "Block"), block, 0, "blocks"},
	{rules.Opt("dodge_retreat", "Retreat and Dodge"), dodge, +3, "retreats and dodges"},
	{rules.Opt("parry_retreat", "Retreat and Parry"), parry, +1, "retreats and parries"},
	{rules.Opt("block_retreat", "Retreat and Block"), block, +1, "retreats and blocks"},
	noDefence,
}

func defenceOptions() (options []rules.Option) {
	for _, d := range defences {
		options = append(options, d.Option)
	}
	return options
}

// findDefence returns nil when none is named.
func findDefence(name rules.Value) *defence {
	if i := slices.IndexFunc(defences, func(d *defence) bool { return d.Value == name }); i >= 0 {
		return defences[i]
	}
	return nil
}

func (c *Fighter) dodge() int {
	if c.Dodge != nil {
		return c.afterReeling(*c.Dodge)
	}
	return c.afterReeling(int(c.speed()) + 3)
}

func (w Weapon) parry() int {
	if w.Parry != nil {
		return *w.Parry
	}
	return w.Skill/2 + 3
}

// parry is the best among the ready weapons, or 0.
func (c *Fighter) parry() int {
	best := 0
	for i := range c.Weapons {
		if c.Grips[i].usable() {
			best = max(best, c.Weapons[i].parry())
		}
	}
	return best
}

func (c *Fighter) has(kind defenceKind) bool {
	return (kind != parry || c.parry() > 0) && (kind != block || c.Block > 0)
}

func (c *Fighter) canDefend() bool { return c.conscious() && !c.AllOut }

// obstacle says why a defence cannot be used, or returns "".
func (c *Fighter) obstacle(d *defence) string {
	switch {
	case d == noDefence:
		return ""
	case d.kind == parry && !c.has(parry):
		return "has no ready weapon that can parry"
	case d.kind == block && !c.has(block):
		return "has no shield to block with"
	case d.retreat > 0 && c.Stunned:
		return "is stunned and cannot retreat"
	case c.AllOut:
		return "made an All-Out Attack, and has no defence until the next turn"
	}
	return ""
}

func mustHaveDefence(t *rules.Table, c *Fighter, d *defence) {
	if why := c.obstacle(d); why != "" {
		t.Forbid("defences", "%s %s.", c, why)
	}
}

// defenceScore is the target of a defence roll.
// Ruling: if the GM allows a parry or block with nothing to make it with, it is worked out from DX.
func (c *Fighter) defenceScore(f *rules.Fight, d *defence) rules.Sum {
	var sum rules.Sum
	switch {
	case !c.has(d.kind):
		sum = score("DX ÷ 2 + 3:", c.DX/2+3)
	case d.kind == parry:
		sum = score("Parry", c.parry())
	case d.kind == block:
		sum = score("Block", c.Block)
	case c.reeling():
		sum = score("reeling Dodge", c.dodge())
	default:
		sum = score("Dodge", c.dodge())
	}
	sum = sum.Plus("shock", -c.shockBeyondAttacks(f))
	if c.Stunned {
		sum = sum.Plus("stunned", stunnedDefence)
	}
	if c.Prone {
		sum = sum.Plus("prone", proneDefence)
	}
	if c.OffBalance {
		sum = sum.Plus("off balance", offBalanceDefence)
	}
	if c.Guard == d.kind {
		sum = sum.Plus("All-Out Defence", guardBonus)
	}
	return sum.PlusEffects(c.Who(), "defense").Plus("retreat", d.retreat)
}

// defenceChoices lists what a combatant can do, best first. Retreats follow the rest, since giving ground is
// for the defender to choose, and last comes no defence at all.
func (c *Fighter) defenceChoices(f *rules.Fight, withScores bool) []rules.Option {
	type choice struct {
		*defence
		score int
	}
	choices := make([]choice, 0, 6)
	for _, d := range defences {
		switch {
		case d == noDefence || c.obstacle(d) != "":
		case d.retreat == 0:
			choices = append(choices, choice{d, c.defenceScore(f, d).Total()})
		default:
			standing := choices[slices.IndexFunc(choices, func(o choice) bool { return o.kind == d.kind })]
			choices = append(choices, choice{d, standing.score + d.retreat})
		}
	}
	slices.SortStableFunc(choices, func(a, b choice) int {
		if (a.retreat == 0) != (b.retreat == 0) {
			return a.retreat - b.retreat
		}
		return b.score - a.score
	})
	options := make([]rules.Option, len(choices), len(choices)+1)
	for i, choice := range choices {
		options[i] = choice.Option
		if withScores {
			options[i].Label = fmt.Sprintf("%s %d", choice.Label, rules.Number(choice.score))
		}
	}
	return append(options, noDefence.Option)
}

func chooseDefence(t *rules.Table, c *Fighter) *defence {
	known := c
	if !t.Quiet {
		known = c.withoutSecretEffects() // its player reads the scores
	}
	options := known.defenceChoices(t.Fight, !t.Quiet)
	return findDefence(t.Choose(rules.Question{
		Name: "defense_choice", Label: "Active defence", Owner: c, Rule: "defences",
		Options: options, Default: options[0].Value,
	}))
}

// defends reports whether the target stops a hit that was not critical.
func defends(t *rules.Table, s swing) bool {
	c, d := s.target, s.defence
	if !c.conscious() {
		why, _ := c.hindrance()
		t.Log("defences", "%s is %s, and has no defence.", c, why)
		return false
	}
	if d == nil {
		d = chooseDefence(t, c)
	}
	switch {
	case d == noDefence && c.AllOut:
		t.Log("all-out", "%s made an All-Out Attack, and has no defence.", c).Public(c, "%s cannot defend.", c)
		return false
	case d == noDefence:
		t.Log("defences", "%s does not defend.", c).Public(c, "%s does not defend.", c)
		return false
	}
	target := c.defenceScore(t.Fight, d)
	roll, passed := successRoll(t, rules.Question{
		Name: "defense", Label: d.Label, Owner: c, Rule: "defences", Working: target,
	}, passes)
	if !t.Whether("defended", c, "stops the attack", passed) {
		t.Log("defences", "%s fails to %s: rolls %d against %s.", c, d.kind, roll, target).
			Public(c, "%s fails to %s.", c, d.kind)
		return false
	}
	t.Log("defences", "%s %s: rolls %d against %s. No damage.", c, d.verb, roll, target).
		Public(c, "%s %s.", c, d.verb).Tone(rules.ToneGood)
	return true
}
