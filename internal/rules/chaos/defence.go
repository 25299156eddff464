package chaos

import (
	"fmt"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

// A defence is how a target meets an attack.
type defence string

const (
	parry      defence = "parry"
	dodge      defence = "dodge"
	quickParry defence = "quick_parry"
	evade      defence = "evade"
	noDefence  defence = "none"
)

func (d defence) String() string { return strings.ReplaceAll(string(d), "_", " ") }

func (s *Combat) bonusTo(d defence) int {
	switch d {
	case parry:
		return s.Parry
	case dodge:
		return s.Dodge
	case quickParry:
		return s.QuickParry
	}
	return s.Evade
}

// defencesAgainst lists the two defences that suit an attack, the better first.
func (s *Combat) defencesAgainst(a Attack) [2]defence {
	suited := [2]defence{parry, dodge}
	if a.Ranged {
		suited = [2]defence{quickParry, evade}
	}
	if s.bonusTo(suited[1]) > s.bonusTo(suited[0]) {
		slices.Reverse(suited[:])
	}
	return suited
}

// defenceOptions names each defence that suits an attack, with its bonus.
func (c *Character) defenceOptions(a Attack) (options []rules.Option) {
	for _, d := range c.defencesAgainst(a) {
		options = append(options, rules.Opt(d, fmt.Sprintf("%s, %s", d, rules.Signed(c.defenceBonus(d).Total()))))
	}
	return append(options, rules.Opt(noDefence, "none"))
}

func (c *Character) defenceBonus(d defence) rules.Sum {
	return rules.Sum{{Reason: d.String(), Amount: c.bonusTo(d)}}.PlusEffects(c.Who(), "defense")
}

// defends makes the defender's roll against the attacker's total. A tie goes to the defender.
func defends(t *rules.Table, s swing, attackTotal int) bool {
	c := s.target
	switch {
	case !c.conscious():
		t.Log("attacks", "%s is %s, and cannot defend.", c, c.Status)
		return false
	case s.defence == noDefence:
		t.Log("attacks", "%s does not defend.", c)
		return false
	}
	bonus := c.defenceBonus(s.defence)
	working := rules.Sum{{Reason: "the attack", Amount: attackTotal}}.Minus(bonus)
	need := rules.AtLeast(working.Total())
	roll := t.Roll(rules.Question{
		Name: "defense", Label: rules.Capital(s.defence.String()), Owner: c, Rule: "attacks", Dice: dice.D20,
		Need: need, Working: working, Bands: []int{need.Target},
		Secret: !c.Open() || !s.by.Open() || s.modifier != 0 || s.bonus().HasSecret(),
	})
	if !t.Quiet {
		t.Log("attacks", "%s defends: %s, against %d.", c, withRoll(roll, bonus), attackTotal)
	}
	return need.Met(roll)
}

// withRoll is the working of a total: the die, and then each bonus that is not 0.
func withRoll(roll int, bonus rules.Sum) rules.Sum {
	total := rules.Sum{{Reason: "rolls", Amount: roll}}
	for _, term := range bonus {
		total = total.Plus(term.Reason, term.Amount)
	}
	return total
}
