package gurps

import (
	"cmp"
	"fmt"
	"strings"
)

// thresholds lists the basic damage that would cripple, wound or kill at the location aimed at.
// It gives each for the blow's own damage type, and then for the others named.
func thresholds(b blow, aim string, others ...damageType) []string {
	c := b.target
	if c.Dead {
		return []string{c.Name + " is dead"}
	}
	aimed := cmp.Or(findLocation(aim), torso)
	b.at = c.landingOn(aimed, b.kind)
	hints := []string{fmt.Sprintf("DR %d", c.armour(b.at))}
	if b.at != torso || aim == randomLocation {
		hints[0] = "on the " + b.at.name + ": " + hints[0]
	}
	if b.kind == fatigue {
		return append(hints, "fatigue costs no HP")
	}
	if c.Tolerance == diffuse {
		return append(hints, "diffuse: a blow does at most 2, or 1 if it impales or pierces")
	}
	if b.at.name != aimed.name || aimed == eye {
		others = nil // they would land elsewhere
	}
	kinds := append([]damageType{b.kind}, others...)
	hint := func(effect string, injury int) {
		amounts := make([]string, len(kinds))
		for i, kind := range kinds {
			b.kind = kind
			amounts[i] = fmt.Sprintf("%d+ %s", b.leastDamageFor(injury), kind)
		}
		hints = append(hints, effect+" at "+strings.Join(amounts, ", "))
	}

	deadly, certain := c.injuryToRiskDeath()
	survivable := func(injury int) bool { return !certain || injury < deadly }
	if b.at.crippling > 0 {
		most := c.cripplingInjury(b.at)
		if survivable(most) {
			hint("crippled", most)
		}
		if deadly > most {
			return hints // no blow to a limb does more
		}
	} else if c.conscious() && survivable(c.majorInjury()) {
		hint("major wound", c.majorInjury())
	}
	if certain {
		hint("dies", deadly)
	} else {
		hint("death roll", deadly)
	}
	if b.at.tender && c.conscious() && !c.HighPain {
		hints = append(hints, "any shock calls for a knockdown roll")
	}
	return hints
}

func (b blow) leastDamageFor(injury int) int {
	if injury == 1 {
		return b.dr() + 1
	}
	m := b.wounding()
	return b.dr() + (injury*m.under+m.over-1)/m.over
}

// injuryToRiskDeath is the injury that reaches the next multiple of −HP, and whether that one allows no roll.
func (c *Fighter) injuryToRiskDeath() (injury int, certain bool) {
	multiple := min(max(0, -c.HP)/c.MaxHP+1, certainDeath)
	return max(1, c.HP+multiple*c.MaxHP), multiple == certainDeath
}
