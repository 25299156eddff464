package chaos

import (
	_ "embed"
	"slices"

	"stagger/internal/rules"
)

//go:embed library.json
var library []byte

var powerRules = rules.PowerRules{
	Saves: []rules.Option{
		rules.Opt("poison", "poison"), rules.Opt("magic", "magic"), rules.Opt("stun", "stun"),
		rules.Opt("distraction", "distraction"), rules.Opt("primal", "primal nature"),
	},
	SaveRoll: func(f *rules.Fight, m rules.Member, against string, bonus rules.Sum) rules.Question {
		c := character(m)
		need, working := withinLimits(append(game(f).lessRed(c, c.resistAgainst(against)), bonus...))
		return rules.Question{Dice: percentile, Die: percentileName, Need: need, Working: working, Limits: withinLimits}
	},
	Modifiers: rules.Fields{
		bonusField("attack", "Attack"), bonusField("defense", "Defence"), bonusField("save", "Saves, %"),
	},
	Conditions:   conditionOptions,
	HasCondition: func(m rules.Member, condition string) bool { return character(m).is(condition) },
	SetCondition: holdCondition,
	MaskCondition: func(m rules.Member, condition string) {
		c := character(m)
		if c.Status == status(condition) {
			c.Status = up
		}
		c.Conditions = slices.DeleteFunc(c.Conditions, func(held string) bool { return held == condition })
	},
	Harm:       suffer,
	Mend:       regenerate,
	BlowFields: []string{"location", "bleed", "red", "knockout_blow", "sacrificed", "ambush"},
	Library:    library,
}

func (s *Stats) resistAgainst(save string) int {
	switch save {
	case "stun":
		return s.ResistStun
	case "distraction":
		return s.ResistDistraction
	case "poison":
		return s.ResistPoison
	case "magic":
		return s.ResistMagic
	}
	return s.ResistPrimal
}

// holdCondition starts no timer for a stun or a knockout, since the effect has its own.
func holdCondition(t *rules.Table, m rules.Member, condition string, on bool) {
	switch c, s := character(m), status(condition); {
	case !on:
		removeCondition(t, c, condition)
	case s != stunned && s != out:
		addCondition(t, c, condition)
	case c.Status.worseThan(s):
		t.Log("conditions", "%s is already %s, so being %s adds nothing.", c, c.Status, s)
	default:
		c.become(s, 0)
		logCondition(t, c, "%s is %s.", condition).Tone(rules.ToneStun)
	}
}

// suffer is an effect's damage: a hit that does no Red, and lands in neither the head nor the chest.
func suffer(t *rules.Table, m rules.Member, damage int) {
	c := character(m)
	had := vitals{c.HP, c.shockNow(), c.Red}
	c.HP = max(had.hp-damage, 0)
	c.Tally.Taken += had.hp - c.HP
	entry := t.Log("sheet", "%s takes %d, and no Red: %d → %d hp.", c, damage, had.hp, c.HP)
	if c.HP < had.hp {
		entry.Public(c, "%s is hurt.", c).Numbers(c, "%s takes %d damage.", c, damage)
	}
	if damage > 0 {
		stopFightingOn(t, c)
	}
	if c.Status == doomed {
		return
	}
	if due, why := callFor(blow{target: c, damage: damage, where: abdomen}, had, 0); due != noRoll {
		meetCall(t, c, due, why, nil, rules.Modifier{})
	}
}

// regenerate is an effect's healing. Ruling: the dead get up once they have hit points and nothing dooms them.
func regenerate(_ *rules.Fight, m rules.Member, points int) {
	c := character(m)
	c.HP = min(c.HP+points, c.fullHP())
	if c.Status == dead && c.HP > 0 && c.doomCause() == "" {
		c.become(up, 0)
	}
}
