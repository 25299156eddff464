package gurps

import "stagger/internal/rules"

// A hitEffect is a row of the critical hit table.
type hitEffect string

const (
	tripleDamage  hitEffect = "triple_damage"
	doubleDamage  hitEffect = "double_damage"
	maximumDamage hitEffect = "maximum_damage"
	halfDR        hitEffect = "half_dr"
	alwaysMajor   hitEffect = "major_wound"
	doubleShock   hitEffect = "double_shock"
	dropsAll      hitEffect = "drop"
	nothingExtra  hitEffect = "nothing"
)

var hitEffects = []rules.Option{
	rules.Opt(tripleDamage, "triple damage"),
	rules.Opt(doubleDamage, "double damage"),
	rules.Opt(maximumDamage, "maximum damage"),
	rules.Opt(halfDR, "DR is halved"),
	rules.Opt(alwaysMajor, "any injury is a major wound"),
	rules.Opt(doubleShock, "double shock, up to −8"),
	rules.Opt(dropsAll, "the victim drops what they hold"),
	rules.Opt(nothingExtra, "nothing extra"),
}

func criticalHitTable(roll int) hitEffect {
	switch roll {
	case 3, 18:
		return tripleDamage
	case 5, 16:
		return doubleDamage
	case 6, 15:
		return maximumDamage
	case 4, 17:
		return halfDR
	case 7, 13, 14:
		return alwaysMajor
	case 8:
		return doubleShock
	case 12:
		return dropsAll
	}
	return nothingExtra
}

func (e hitEffect) multiplier() int {
	switch e {
	case tripleDamage:
		return 3
	case doubleDamage:
		return 2
	}
	return 1
}

func rollCriticalHit(t *rules.Table, s swing) hitEffect {
	t.Mark("hits critically")
	roll, effect := tableRoll(t, rules.Question{
		Name: "critical_hit", Label: "Critical hit table", Owner: s.by, Rule: "critical-hits",
	}, criticalHitTable)
	effect = which(t, "critical_hit", s.by, "the critical hit gives", effect, hitEffects)
	t.Log("critical-hits", "A critical hit allows no defence. %d on the table: %s.", roll, labelOf(hitEffects, effect))
	return effect
}
