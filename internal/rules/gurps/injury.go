package gurps

import "stagger/internal/rules"

type hitArgs struct {
	Damage   int        `json:"damage"`
	Type     damageType `json:"type"`
	Location string     `json:"location"`
	Divisor  float64    `json:"divisor"`
}

var hitAction = rules.Action{
	Do: "hit", Label: "Hit", Rule: "damage", By: rules.Optional, Target: rules.Several, Acts: true,
	Args: rules.Takes[hitArgs](),
	Check: func(t *rules.Table, call rules.Call) {
		if by := fighter(call.By); by != nil {
			if why, rule := by.hindrance(); why != "" {
				t.ForbidLive(rule, "%s is %s and cannot attack.", by, why)
			}
		}
	},
	Fields: rules.Fields{
		{
			Name: "damage", Label: "Damage, before DR", Kind: rules.KindAmount,
			Trait: rules.TraitHalvable, Required: true, Max: maxHP,
		},
		damageTypeField, locationField(false), divisorField,
	},
	Tailor: tailorHit,
	Run: func(t *rules.Table, call rules.Call) {
		target, args := fighter(call.Target), rules.ArgsOf[hitArgs](call)
		if least := args.Type.leastDamage(); call.Rolled && args.Damage < least {
			t.Log("damage", "Rolled damage of this type is at least %d.", least)
			args.Damage = least
		}
		takeBlow(t, blow{
			by: fighter(call.By), target: target, damage: args.Damage, kind: args.Type,
			divisor: args.Divisor, at: settleLocation(t, call.By, target, findLocation(args.Location)),
		})
	},
}

// takeBlow settles one blow. Its shock comes last, so that its own rolls do not suffer it.
func takeBlow(t *rules.Table, b blow) {
	c, before := b.target, b.target.HP
	b.at = c.landingOn(b.at, b.kind)
	injury := t.HowMany("injury", c, "injury", b.injury(), maxHP)
	if injury == 0 {
		takeNoInjury(t, b)
		knockBack(t, b)
		return
	}
	loseHP(t, b, injury)
	if c.Dead || dies(t, b, before) {
		return
	}
	crippled := cripple(t, b, injury)
	blind(t, b, injury)
	major := majorWound(t, b, injury, crippled)
	shock := shockOf(t, b, injury)
	if c.conscious() && (major || (b.at.tender && shock.Points > 0)) {
		rollKnockdown(t, b, major)
	}
	knockBack(t, b)
	holdAim(t, c)
	sufferShock(t, c, injury, shock)
	openWound(t, b)
	noteReeling(t, c, before)
	noteZero(t, c, before)
}

func takeNoInjury(t *rules.Table, b blow) {
	c := b.target
	switch through := b.damage - b.dr(); {
	case b.kind != fatigue || through <= 0:
		t.Log("damage", "%s takes %s: no injury.", c, b).Public(c, "%s is unharmed.", c)
	case optionsOf(t.Fight).FatigueDamage:
		b.mark(t, "tires")
		t.Log("damage", "%s takes %s.", c, b).Public(c, "%s is wearied.", c)
		loseFP(t, c, through, "the blow")
	default:
		t.Log("damage", "%s takes %s: no injury, but that many FP, which the GM keeps count of.", c, b).
			Public(c, "%s is wearied.", c)
	}
}

// waste takes HP that no blow struck off. It brings death rolls, but no shock or knockdown.
func waste(t *rules.Table, c *Fighter, injury int, rule, cause string) {
	before := c.HP
	c.HP = max(before-injury, minHP)
	rules.CountBlow(nil, c, injury)
	t.Log(rule, "%s loses %d HP to %s: %d → %d HP.", c, injury, cause, before, c.HP).Tone(rules.ToneBlood).
		Numbers(c, "%s loses %d HP to %s.", c, injury, cause)
	if !dies(t, blow{target: c}, before) {
		noteReeling(t, c, before)
		noteZero(t, c, before)
	}
}

func loseHP(t *rules.Table, b blow, injury int) {
	c, before := b.target, b.target.HP
	c.HP = max(before-injury, minHP)
	if t.Fight.Camp {
		c.Care = Care{} // an injury between fights calls for first aid of its own
	}
	if !c.Dead {
		b.mark(t, "injures")
		rules.CountBlow(b.by, c, injury)
	}
	if t.Quiet {
		return
	}
	where := ""
	if b.at != torso {
		where = " in the " + b.at.name
	}
	if b.by == nil || b.by == c {
		t.Log("damage", "%s takes %s. Injury %d: %d → %d HP.", c, b, injury, before, c.HP).Tone(rules.ToneBlood).
			Public(c, "%s is injured%s.", c, where).Numbers(c, "%s is injured%s, and loses %d HP.", c, where, injury)
		return
	}
	t.Log("damage", "%s hits %s for %s. Injury %d: %d → %d HP.", b.by, c, b, injury, before, c.HP).
		Tone(rules.ToneBlood).
		Public(c, "%s injures %s%s.", b.by, c, where).Numbers(c, "%s injures %s%s, for %d HP.", b.by, c, where, injury)
}

// majorInjury is the least injury that is more than half of HP.
func (c *Fighter) majorInjury() int { return c.MaxHP/2 + 1 }

func majorWound(t *rules.Table, b blow, injury int, crippled bool) bool {
	c := b.target
	if !t.Whether("major_wound", c, "takes a major wound", injury >= c.majorInjury() ||
		crippled || b.critical == alwaysMajor) {
		return false
	}
	c.Tally.Wounds++
	b.mark(t, "deals a major wound")
	switch {
	case injury >= c.majorInjury():
		t.Log("knockdown", "A major wound: %d is more than half of %s's %d HP.", injury, c, c.MaxHP)
	case crippled:
		t.Log("crippling", "A crippled %s counts as a major wound.", b.at.name)
	case b.critical == alwaysMajor:
		t.Log("critical-hits", "The critical hit makes an injury of %d a major wound.", injury)
	}
	return true
}
