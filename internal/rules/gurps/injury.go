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

// takeBlow settles one blow. Its shock comes last, so that its own death and knockdown rolls do not suffer it.
func takeBlow(t *rules.Table, b blow) {
	c, before := b.target, b.target.HP
	injury := t.HowMany("injury", c, "injury", b.injury(), maxHP)
	if injury == 0 {
		if b.kind == fatigue && b.damage > b.dr() {
			t.Log("damage", "%s takes %s: no injury, but that many FP, which the GM keeps count of.", c, b).
				Public(c, "%s is wearied.", c)
		} else {
			t.Log("damage", "%s takes %s: no injury.", c, b).Public(c, "%s is unharmed.", c)
		}
		return
	}
	loseHP(t, b, injury)
	if c.Dead || dies(t, b, before) {
		return
	}
	crippled := cripple(t, b, injury)
	major := majorWound(t, b, injury, crippled)
	shock := shockOf(t, b, injury)
	if c.conscious() && (major || (b.at.tender && shock.Points > 0)) {
		rollKnockdown(t, b, major)
	}
	sufferShock(t, c, injury, shock)
	noteReeling(t, c, before)
	noteZero(t, c, before)
}

func loseHP(t *rules.Table, b blow, injury int) {
	c, before := b.target, b.target.HP
	c.HP = max(before-injury, minHP)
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
