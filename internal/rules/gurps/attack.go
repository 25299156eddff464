package gurps

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

// A swing is one attack, before its rolls.
type swing struct {
	by, target *Fighter
	weapon     int
	modifier   int
	distance   int
	shots      int
	aim        *location // nil for a random one
	allOut     allOut
	deceptive  int
	rapid      bool // a Rapid Strike
	rushing    bool // a Move and Attack
	mighty     bool

	defence         *defence // nil leaves the choice to the defender
	defenceModifier int
	from            arc
	feverish        bool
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
	With            string      `json:"with"`
	Modifier        int         `json:"modifier"`
	Defence         rules.Value `json:"defense"`
	Distance        int         `json:"distance"`
	Shots           int         `json:"shots"`
	Location        string      `json:"location"`
	AllOut          allOut      `json:"all_out"`
	Deceptive       int         `json:"deceptive"`
	From            arc         `json:"from"`
	DefenceModifier int         `json:"defense_modifier"`
	RapidStrike     bool        `json:"rapid_strike"`
	MoveAndAttack   bool        `json:"move_and_attack"`
	Effort          []effort    `json:"effort"`
}

var attackFields = rules.Fields{
	withField,
	modifierField("modifier", "Modifier"),
	{
		Name: "defense", Label: "Defence", Kind: rules.KindChoice,
		Options: defenceOptions(), Placeholder: "ask after a hit",
	},
	{
		Name: "distance", Label: "Distance, yards", Kind: rules.KindNumber, Max: 2 * maxYards,
		Placeholder: "in reach", More: true,
	},
	{Name: "shots", Label: "Shots", Kind: rules.KindNumber, Min: 1, Max: maxShots, Placeholder: "1"},
	locationField(true),
	{
		Name: "all_out", Label: "All-Out Attack", Kind: rules.KindChoice,
		Options: allOutOptions, Placeholder: "no", More: true,
	},
	{Name: "deceptive", Label: "Deceptive", Kind: rules.KindNumber, Max: maxScore / 2, Placeholder: "0", More: true},
	{Name: "from", Label: "From", Kind: rules.KindChoice, Options: arcOptions, Default: rules.Text("front"), More: true},
	{
		Name: "defense_modifier", Label: "Defence modifier", Kind: rules.KindNumber, Min: -100, Max: 100,
		Placeholder: "+0", More: true,
	},
	{Name: "rapid_strike", Label: "Rapid Strike", Kind: rules.KindFlag, More: true},
	{Name: "move_and_attack", Label: "Move and Attack", Kind: rules.KindFlag, More: true},
	{Name: "effort", Label: "Extra effort, 1 FP each", Kind: rules.KindChoices, Options: effortOptions, More: true},
}

var attackAction = rules.Action{
	Do: "attack", Label: "Attack", Aim: "hits", Rule: "attacking",
	By: rules.One, Target: rules.One, Acts: true, Refits: true,
	Args:   rules.Takes[attackArgs](),
	Fields: attackFields,
	Tailor: tailorAttack,
	Check: func(t *rules.Table, call rules.Call) {
		mustBeAble(t, fighter(call.By), "attack")
		mustHaveWeapon(t, fighter(call.By), rules.ArgsOf[attackArgs](call).With)
		s := swingOf(t.Fight, call)
		mustBeUsable(t, s.by, s.weapon)
		powers.MustHave(t, s.by, s.with().Ammo)
		mustHaveShots(t, s)
		mustReach(t, s)
		mustCombine(t, s)
		if s.defence != nil {
			mustHaveDefence(t, s.target, s.defence, s.threat())
		}
	},
	Run: func(t *rules.Table, call rules.Call) {
		s := swingOf(t.Fight, call)
		noteStep(t, s)
		commit(t, s)
		attack(t, s)
		if s.allOut == twoAttacks || s.rapid {
			attackAgain(t, s)
		}
	},
}

func swingOf(f *rules.Fight, call rules.Call) swing {
	by, args := fighter(call.By), rules.ArgsOf[attackArgs](call)
	return swing{
		by: by, target: fighter(call.Target), weapon: by.findWeapon(args.With), modifier: args.Modifier,
		distance: distanceOf(f, call), shots: max(args.Shots, 1), aim: findLocation(args.Location),
		allOut: args.AllOut, deceptive: args.Deceptive, rapid: args.RapidStrike, rushing: args.MoveAndAttack,
		mighty: slices.Contains(args.Effort, mighty), feverish: slices.Contains(args.Effort, feverish),
		defence: findDefence(args.Defence), defenceModifier: args.DefenceModifier, from: args.From,
	}
}

// threat is the swing as its target meets it.
func (s swing) threat() threat {
	return threat{
		missile: s.with().missile(), from: s.from, feint: s.by.feintAgainst(s.target),
		deceptive: s.deceptive, modifier: s.defenceModifier, feverish: s.feverish,
	}
}

// tellsOfHidden reports whether the working would tell something about a foe who is out of sight.
func (s swing) tellsOfHidden() bool { return s.target.Hidden && (s.modifier != 0 || s.with().ranged()) }

func (s swing) with() *Weapon { return &s.by.Weapons[s.weapon] }

func mustBeUsable(t *rules.Table, c *Fighter, weapon int) {
	name, grip := c.Weapons[weapon].Name, c.Grips[weapon]
	switch grip.Hold {
	case unready:
		t.Forbid("ready", "%s's %s is not ready. Readying it takes a turn.", c, name)
	case dropped:
		t.Forbid("ready", "%s has dropped the %s. Readying it takes a turn.", c, name)
	case gone:
		t.Forbid("loading", "%s has thrown the %s, and no longer has it.", c, c.Weapons[weapon].object())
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
	if s.with().ranged() {
		skill = s.plusRangedTerms(skill)
	} else {
		skill = s.plusMeleeTerms(skill)
	}
	if s.by.Grappled {
		skill = s.by.plusCondition(skill, "grappled", grappledAttack)
	}
	if s.aim != nil {
		skill = skill.Plus(s.aim.name, s.aim.toHit)
	}
	if s.rapid {
		skill = skill.Plus("Rapid Strike", rapidStrike)
	}
	skill = skill.Plus("Deceptive Attack", deceptiveCost*s.deceptive)
	skill = skill.PlusEffects(s.by.Who(), "attack").Plus("modifier", s.modifier)
	if s.rushing && s.with().melee() {
		return capRushed(skill)
	}
	return skill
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
	spendShots(t, s)
	noteSwing(t.Fight, s.by, s.weapon)
	result, hits := rollToHit(t, s)
	s.by.Aim = Aim{}
	switch result {
	case criticalMiss:
		missCritically(t, s)
	case criticalHit:
		landAll(t, s, hits, rollCriticalHit(t, s))
	case plainHit:
		landAll(t, s, hits-defend(t, s, hits), nothingExtra)
	}
	letGo(t, s)
	if s.mighty {
		payForEffort(t, s.by)
	}
}

// A strike is what an attack roll comes to.
type strike struct {
	result attackResult
	hits   int // if it is a hit, or is ruled to be one
}

func rollToHit(t *rules.Table, s swing) (result attackResult, hits int) {
	skill := s.skill()
	roll, rolled := successRoll(t, rules.Question{
		Name: "attack", Label: "Attack roll", Owner: s.by, Rule: "attacking", Working: skill, Secret: s.tellsOfHidden(),
	}, func(roll, target int) strike { return strike{judgeAttack(roll, target), s.hits(roll, target)} })
	result, hits = which(t, "attack", s.by, "the attack is", rolled.result, attackResults), rolled.hits
	if !t.Quiet {
		verdict := labelOf(attackResults, result)
		t.Log("attacking", "%s attacks %s with the %s: rolls %d against %s. That is %s.",
			s.by, s.target, s.with().Name, roll, skill, verdict).
			Public(s.target, "%s attacks %s: %s.", s.by, s.target, verdict)
	}
	if shots := s.projectiles(); shots > 1 && (result == plainHit || result == criticalHit) {
		hits = max(1, t.HowMany("hits", s.by, "shots that hit", hits, min(shots, maxShots)))
		t.Log("rapid-fire", "%d of %d shots hit: one, and another for each %d of the margin.",
			hits, shots, max(s.with().Recoil, 1))
	}
	return result, hits
}

// landAll makes each hit its own injury. Ruling: only the first is critical, and none is rolled once one has killed.
func landAll(t *rules.Table, s swing, hits int, critical hitEffect) {
	for hit := range hits {
		if hit > 0 && s.target.Dead {
			return
		}
		land(t, s, critical)
		critical = nothingExtra
	}
}

// land deals the damage of a swing that got through.
func land(t *rules.Table, s swing, critical hitEffect) {
	t.Mark("hits")
	b := s.blowOn(s.target)
	b.at, b.critical = settleLocation(t, s.by, s.target, s.aim), critical
	b.damage = t.HowMany("damage", s.target, "damage before DR", afterRange(t, s, rollDamage(t, s, critical)), maxHP)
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
	if s.mighty {
		damage = damage.Plus("mighty blow", effortBonus)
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
