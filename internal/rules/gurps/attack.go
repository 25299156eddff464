package gurps

import (
	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

const proneAttack = -4

// A swing is one attack, before its rolls.
type swing struct {
	by, target *Fighter
	weapon     int
	modifier   int
	aim        *location // nil for a random one
	allOut     allOut
	defence    *defence // nil leaves the choice to the defender
}

type attackResult string

const (
	criticalHit  attackResult = "critical_hit"
	plainHit     attackResult = "hit"
	plainMiss    attackResult = "miss"
	criticalMiss attackResult = "critical_miss"
)

var attackResults = []rules.Option{
	rules.Opt(criticalHit, "a critical hit"), rules.Opt(plainHit, "a hit"),
	rules.Opt(plainMiss, "a miss"), rules.Opt(criticalMiss, "a critical miss"),
}

type attackArgs struct {
	With     string      `json:"with"`
	Modifier int         `json:"modifier"`
	Defence  rules.Value `json:"defense"`
	Location string      `json:"location"`
	AllOut   allOut      `json:"all_out"`
	Distance int         `json:"distance"`
}

var attackAction = rules.Action{
	Do: "attack", Label: "Attack", Aim: "hits", Rule: "attacking", By: rules.One, Target: rules.One, Acts: true,
	Args: rules.Takes[attackArgs](),
	Fields: rules.Fields{
		withField,
		{Name: "modifier", Label: "Modifier", Kind: rules.KindNumber, Min: -100, Max: 100, Placeholder: "+0"},
		{
			Name: "defense", Label: "Defence", Kind: rules.KindChoice,
			Options: defenceOptions(), Placeholder: "ask after a hit",
		},
		locationField(true),
		{
			Name: "all_out", Label: "All-Out Attack", Kind: rules.KindChoice,
			Options: allOutOptions, Placeholder: "no", More: true,
		},
		{
			Name: "distance", Label: "Distance, yards", Kind: rules.KindNumber, Max: 2 * maxYards,
			Placeholder: "in reach", More: true,
		},
	},
	Tailor: tailorAttack,
	Check: func(t *rules.Table, call rules.Call) {
		mustBeAble(t, fighter(call.By), "attack")
		mustHaveWeapon(t, fighter(call.By), rules.ArgsOf[attackArgs](call).With)
		s := swingOf(call)
		mustBeUsable(t, s.by, s.weapon)
		powers.MustHave(t, s.by, s.with().Ammo)
		mustReach(t, s.by, s.target, s.weapon, distanceOf(t.Fight, call))
		if s.defence != nil {
			mustHaveDefence(t, s.target, s.defence)
		}
	},
	Run: func(t *rules.Table, call rules.Call) {
		s := swingOf(call)
		noteStep(t, s.by, s.weapon, distanceOf(t.Fight, call))
		commit(t, s)
		attack(t, s)
		if s.allOut == twoAttacks {
			attackAgain(t, s)
		}
	},
}

func swingOf(call rules.Call) swing {
	by, args := fighter(call.By), rules.ArgsOf[attackArgs](call)
	return swing{
		by: by, target: fighter(call.Target), weapon: by.findWeapon(args.With), modifier: args.Modifier,
		aim: findLocation(args.Location), allOut: args.AllOut, defence: findDefence(args.Defence),
	}
}

func (s swing) with() *Weapon { return &s.by.Weapons[s.weapon] }

func mustBeUsable(t *rules.Table, c *Fighter, weapon int) {
	name, grip := c.Weapons[weapon].Name, c.Grips[weapon]
	switch grip.Hold {
	case unready:
		t.Forbid("ready", "%s's %s is not ready. Readying it takes a turn.", c, name)
	case dropped:
		t.Forbid("ready", "%s has dropped the %s. Readying it takes a turn.", c, name)
	case broken:
		t.Forbid("critical-misses", "%s's %s is broken.", c, name)
	}
	if grip.Strain > 0 {
		t.Forbid("critical-misses", "The arm that holds %s's %s is useless for another %s.",
			c, name, rules.Seconds(grip.Strain))
	}
}

// skill is the effective skill.
func (s swing) skill() rules.Sum {
	skill := score("skill", s.with().Skill).Plus("shock", -s.by.shock())
	if s.by.Prone {
		skill = skill.Plus("prone", proneAttack)
	}
	if s.aim != nil {
		skill = skill.Plus(s.aim.name, s.aim.toHit)
	}
	if s.allOut == determined {
		skill = skill.Plus("All-Out Attack", determinedBonus)
	}
	return skill.PlusEffects(s.by.Who(), "attack").Plus("modifier", s.modifier)
}

func judgeAttack(roll, skill int) attackResult {
	switch {
	case roll <= 4, roll == 5 && skill >= 15, roll == 6 && skill >= 16:
		return criticalHit
	case roll == 18, roll == 17 && skill <= 15, roll >= skill+10:
		return criticalMiss
	case passes(roll, skill):
		return plainHit
	}
	return plainMiss
}

// attack settles one swing: the roll against skill, then a critical table or the defence, then the damage.
func attack(t *rules.Table, s swing) {
	powers.Spend(t, s.by, s.with().Ammo)
	switch rollToHit(t, s) {
	case criticalMiss:
		missCritically(t, s)
	case criticalHit:
		land(t, s, rollCriticalHit(t, s))
	case plainHit:
		if !defends(t, s) {
			land(t, s, nothingExtra)
		}
	}
}

func rollToHit(t *rules.Table, s swing) attackResult {
	skill := s.skill()
	roll, result := successRoll(t, rules.Question{
		Name: "attack", Label: "Attack roll", Owner: s.by, Rule: "attacking", Working: skill,
		// The GM's modifier against a foe who is out of sight tells something about that foe.
		Secret: s.modifier != 0 && s.target.Hidden,
	}, judgeAttack)
	result = which(t, "attack", s.by, "the attack is", result, attackResults)
	if !t.Quiet {
		verdict := labelOf(attackResults, result)
		t.Log("attacking", "%s attacks %s with the %s: rolls %d against %s. That is %s.",
			s.by, s.target, s.with().Name, roll, skill, verdict).
			Public(s.target, "%s attacks %s: %s.", s.by, s.target, verdict)
	}
	return result
}

// land deals the damage of a swing that got through.
func land(t *rules.Table, s swing, critical hitEffect) {
	t.Mark("hits")
	b := s.blowOn(s.target)
	b.at, b.critical = settleLocation(t, s.by, s.target, s.aim), critical
	b.damage = t.HowMany("damage", s.target, "damage before DR", rollDamage(t, s, critical), maxHP)
	takeBlow(t, b)
	if critical == dropsAll && !s.target.Dead {
		dropEverything(t, s.target, "critical-hits")
	}
	powers.OnHit(t, s.by, s.target, s.with().OnHit)
}

func (s swing) blowOn(victim *Fighter) blow {
	return blow{by: s.by, target: victim, kind: s.with().Type, divisor: s.with().Divisor, at: torso}
}

// rollDamage is the basic damage, before DR.
func rollDamage(t *rules.Table, s swing, critical hitEffect) int {
	w := s.with()
	var damage rules.Sum
	if critical == maximumDamage {
		damage = score("maximum", w.Damage.Max())
	} else {
		rolled := t.Roll(rules.Question{Name: "damage", Label: "Damage", Owner: s.by, Rule: "damage", Dice: w.Damage})
		damage = score("rolled", rolled)
	}
	if s.allOut == strong {
		damage = damage.Plus("All-Out Attack", strongBonus)
	}
	damage = damage.PlusEffects(s.by.Who(), "damage")
	damage = damage.Plus("raised to the minimum", max(0, w.Type.leastDamage()-damage.Total()))
	if times := critical.multiplier(); times > 1 {
		t.Log("damage", "Damage on %s: %s, × %d = %d.", w.Damage, damage, times, times*damage.Total())
		return times * damage.Total()
	}
	t.Log("damage", "Damage on %s: %s.", w.Damage, damage)
	return damage.Total()
}
