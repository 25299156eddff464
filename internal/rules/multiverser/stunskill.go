package multiverser

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

// The stun skill's relative success for each minute stunned, and for each hour incapacitated.
const (
	rsPerMinute = 20
	rsPerHour   = 25
)

// carriesStun reports whether the stun skill can ride on an attack, in the style now active.
func (s *Stats) carriesStun(a Attack) bool {
	skill := s.StunSkill
	if skill == nil {
		return false
	}
	return (skill.Style != "" && sameName(skill.Style, s.Style)) ||
		slices.ContainsFunc(skill.Maneuvers, func(name string) bool { return sameName(name, a.Name) })
}

// misfit says why an attack cannot carry the stun skill.
func (s swing) misfit() string {
	if style := s.by.StunSkill.Style; style != "" {
		return fmt.Sprintf("its style, %s, is not active, and %s is not one of its manoeuvres", style, s.with.Name)
	}
	return s.with.Name + " is not one of its manoeuvres"
}

// stunSkillApplies goes through the three conditions, and logs the first that fails.
func stunSkillApplies(t *rules.Table, s swing, rs int, hit bool) bool {
	const line = "The stun skill is not checked: "
	threshold, applies := game(t.Fight).options.StunThreshold, false
	switch {
	case !hit:
		t.Log("stun-skill", line+"the attack missed.")
	case s.target.down():
		t.Log("stun-skill", line+"%s is down.", s.target)
	case !s.by.carriesStun(s.with):
		if !t.Quiet {
			t.Log("stun-skill", line+"%s.", s.misfit())
		}
	case rs < threshold:
		t.Log("stun-skill", line+"RS %d is under %d.", rs, threshold)
	default:
		t.Log("stun-skill", "The stun skill rides on the %s: RS %d is at least %d.", s.with.Name, rs, threshold)
		applies = true
	}
	return t.Whether("stun_skill", s.by, "checks the stun skill", applies)
}

func useStunSkill(t *rules.Table, by, c *Fighter) {
	g, need := game(t.Fight), rules.AtMost(by.StunSkill.Chance)
	rs := t.Roll(rules.Question{
		Name: "stun_skill", Label: "Stun skill", Owner: by, Rule: "stun-skill", Dice: dice.D100,
		Need: need, Working: rules.Sum{{Reason: "chance", Amount: need.Target}}, Secret: !by.Open(),
		Bands: skillBands(need.Target, func(rs int) bool {
			return g.skillEffect(stunned, rs) != g.skillEffect(stunned, rs-1) ||
				g.skillEffect(incapacitated, rs) != g.skillEffect(incapacitated, rs-1)
		}),
	})
	const line = "Stun skill: %s rolls %d, against chance %d. "
	if !t.Whether("skill_succeeds", by, "the stun skill succeeds", need.Met(rs)) {
		t.Log("stun-skill", line+"Fails.", by, rs, need.Target)
		return
	}
	t.Log("stun-skill", line+"Succeeds, with RS %d.", by, rs, need.Target, rs)
	if staminaHolds(t, c, stunned) {
		return
	}
	kind, divisor, unit := incapacitated, rsPerHour, "hours"
	if staminaHolds(t, c, incapacitated) {
		kind, divisor, unit = stunned, rsPerMinute, "minutes"
	}
	effect, rounding := g.skillEffect(kind, rs), ""
	if g.options.RoundDurations {
		rounding = ", rounded up,"
	}
	t.Log("stun-skill", "RS %d ÷ %d %s%s is %s.", rs, divisor, unit, rounding, rules.Seconds(effect.Seconds))
	inflict(t, c, effect)
}

// staminaHolds makes a difficult stamina check against one effect.
func staminaHolds(t *rules.Table, c *Fighter, against affliction) bool {
	label := "Difficult stamina check"
	if against == incapacitated {
		label = "Second difficult stamina check"
	}
	check := game(t.Fight).difficultCheck(c, nil)
	check.Name, check.Label, check.Owner, check.Rule = "stamina", label, c, "stun-skill"
	check.Secret, check.Bands = !c.Open(), []int{check.Need.Target + 1}
	roll := t.Roll(check)
	holds := !t.Whether(string(against), c, "fails the check and is "+string(against), !check.Need.Met(roll))
	verdict := "Fails"
	if holds {
		verdict = "Passes"
	}
	t.Log("stun-skill", "%s: %s rolls %d on %s, against %s. %s.", label, c, roll, check.Dice, check.Working, verdict)
	return holds
}

// skillEffect is how long the stun skill stuns or incapacitates, for the relative success of its own check.
func (g *Game) skillEffect(kind affliction, rs int) Effect {
	unit, divisor := rules.Minute, rsPerMinute
	if kind == incapacitated {
		unit, divisor = rules.Hour, rsPerHour
	}
	if g.options.RoundDurations {
		return Effect{kind, divideUp(rs, divisor) * unit}
	}
	return Effect{kind, rs * unit / divisor}
}
