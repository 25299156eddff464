package gurps

import "stagger/internal/rules"

const (
	deceptiveCost  = -2 // to hit, for each −1 to the defence
	leastDeceptive = 10 // effective skill
	rapidStrike    = -6
	rushedAttack   = -4
	mostRushed     = 9 // effective skill
	grappledAttack = -4
)

// plusMeleeTerms adds what only a melee attack or a feint has.
func (s swing) plusMeleeTerms(skill rules.Sum) rules.Sum {
	skill = s.by.plusCondition(skill, s.by.posture().name, s.by.posture().attack)
	skill = skill.Plus("Evaluate", s.by.Evaluation.against(s.target))
	if s.allOut == determined {
		skill = skill.Plus("All-Out Attack", determinedBonus)
	}
	if s.rushing {
		skill = skill.Plus("Move and Attack", rushedAttack)
	}
	return skill
}

// capRushed is the last step of a melee Move and Attack's working.
func capRushed(skill rules.Sum) rules.Sum {
	// A secret term gets a cap of its own, so that the players' working comes to 9 as well.
	open := min(0, mostRushed-skill.Public().Total())
	skill = skill.Plus("at most 9 on the move", open)
	whole := min(mostRushed, skill.Total()-open)
	if rest := whole - skill.Total(); rest != 0 {
		skill = append(skill, rules.Modifier{Reason: "at most 9 on the move", Amount: rest, Secret: true})
	}
	return skill
}

// mustCombine forbids the choices that rule each other out.
func mustCombine(t *rules.Table, s swing) {
	const rule = "melee-choices"
	meleeOnly := s.deceptive > 0 || s.rapid || s.mighty || s.allOut == strong || s.allOut == twoAttacks
	switch {
	case s.with().ranged() && meleeOnly:
		t.Forbid(rule, "A ranged attack cannot be deceptive, rapid, mighty, strong or double.")
	case s.rushing && (s.allOut != "" || s.rapid):
		t.Forbid(rule, "A Move and Attack cannot also be an All-Out Attack or a Rapid Strike.")
	case s.rapid && s.allOut == twoAttacks:
		t.Forbid(rule, "A Rapid Strike cannot also be a double All-Out Attack.")
	case s.deceptive > 0 && s.skill().Total() < leastDeceptive:
		t.Forbid(rule, "A Deceptive Attack may not take the skill below %d: %s.", leastDeceptive, s.skill())
	}
	if s.mighty {
		mustHaveFP(t, s.by)
	}
	if s.feverish {
		mustHaveFP(t, s.target)
	}
}
