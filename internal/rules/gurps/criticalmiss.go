package gurps

import "stagger/internal/rules"

const (
	offBalanceDefence = -2
	strainSeconds     = 30 * rules.Minute
)

// A mishap is a row of the critical miss table.
type mishap string

const (
	weaponBreaks  mishap = "breaks"
	hitsSelf      mishap = "hits_self"
	grazesSelf    mishap = "hits_self_half"
	losesBalance  mishap = "off_balance"
	weaponUnready mishap = "unready"
	weaponDropped mishap = "dropped"
	weaponFlies   mishap = "flies"
	armStrained   mishap = "useless_arm"
	fallsDown     mishap = "falls"
)

var mishaps = []rules.Option{
	rules.Opt(weaponBreaks, "the weapon breaks"),
	rules.Opt(hitsSelf, "hits own arm or leg"),
	rules.Opt(grazesSelf, "hits own arm or leg, at half damage"),
	rules.Opt(losesBalance, "off balance, at −2 to defend until the next turn"),
	rules.Opt(weaponUnready, "the weapon becomes unready"),
	rules.Opt(weaponDropped, "the weapon is dropped"),
	rules.Opt(weaponFlies, "the weapon is dropped, and flies 1d yards if it was swung"),
	rules.Opt(armStrained, "the arm is useless for 30 minutes"),
	rules.Opt(fallsDown, "falls down"),
}

func criticalMissTable(roll int) mishap {
	switch roll {
	case 3, 4, 17, 18:
		return weaponBreaks
	case 5:
		return hitsSelf
	case 6:
		return grazesSelf
	case 7, 13:
		return losesBalance
	case 8, 12:
		return weaponUnready
	case 14:
		return weaponFlies
	case 15:
		return armStrained
	case 16:
		return fallsDown
	}
	return weaponDropped
}

// mishap looks a roll up for this weapon. Ruling: what would cost a natural weapon costs its owner's balance.
func (w *Weapon) mishap(roll int) mishap {
	m := criticalMissTable(roll)
	if w.Natural && (m == weaponBreaks || m == weaponUnready || m == weaponDropped || m == weaponFlies) {
		return losesBalance
	}
	return m
}

func missCritically(t *rules.Table, s swing) {
	c := s.by
	t.Mark("misses critically")
	roll, m := tableRoll(t, rules.Question{
		Name: "critical_miss", Label: "Critical miss table", Owner: c, Rule: "critical-misses",
	}, s.with().mishap)
	m = which(t, "critical_miss", c, "the critical miss gives", m, mishaps)
	line := t.Log("critical-misses", "%s rolls %d on the critical miss table: %s.", c, roll, labelOf(mishaps, m)).
		Tone(rules.ToneWarning)
	switch m {
	case weaponBreaks:
		c.setHold(s.weapon, broken)
		line.Public(c, "%s's weapon breaks.", c)
	case hitsSelf, grazesSelf:
		line.Public(c, "%s's blow comes back on its owner.", c)
		hitSelf(t, s, m == grazesSelf)
	case losesBalance:
		c.OffBalance = true
		line.Public(c, "%s is off balance.", c)
	case weaponUnready:
		c.setHold(s.weapon, unready)
		line.Public(c, "%s's weapon is no longer ready.", c)
	case weaponDropped, weaponFlies:
		c.setHold(s.weapon, dropped)
		line.Public(c, "%s drops a weapon.", c)
	case armStrained:
		c.strainArm(s.weapon)
		line.Public(c, "%s strains an arm.", c)
	case fallsDown:
		c.fall()
		line.Public(c, "%s falls down.", c)
	}
}

func (c *Fighter) strainArm(weapon int) {
	for i := range c.Grips {
		if c.sameItem(weapon, i) {
			c.Grips[i].Strain = strainSeconds
		}
	}
}

var ownLimbs = []rules.Option{
	rules.Opt(torso.name, "an ordinary wound"), rules.Opt(arm.name, "an arm"), rules.Opt(leg.name, "a leg"),
}

// hitSelf turns a swing on its maker. Ruling: hit locations count only when the GM picks them, so the
// limb's own rules apply only if this attack was using them.
func hitSelf(t *rules.Table, s swing, half bool) {
	b := s.blowOn(s.by)
	b.backfired = true
	if s.aim != torso {
		b.at = arm
	}
	b.at = findLocation(t.Which("location", s.by, "the blow counts as", b.at.name, ownLimbs))
	damage := rollDamage(t, s, nothingExtra)
	if half {
		t.Log("critical-misses", "Half of %d, rounded down, is %d.", damage, damage/2)
		damage /= 2
	}
	b.damage = t.HowMany("damage", s.by, "damage before DR", damage, maxHP)
	takeBlow(t, b)
}
