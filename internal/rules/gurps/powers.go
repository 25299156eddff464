package gurps

import (
	_ "embed"
	"slices"

	"stagger/internal/rules"
)

//go:embed library.json
var library []byte

// unskilled is the penalty to DX for a save against a skill that the sheet lacks. It is a ruling.
const unskilled = -5

var powerRules = rules.PowerRules{
	Saves: []rules.Option{
		rules.Opt("ht", "HT"), rules.Opt("will", "Will"), rules.Opt("dodge", "Dodge"), rules.Opt("dx", "DX"),
		rules.Opt("st", "ST"), rules.Opt("iq", "IQ"), rules.Opt("per", "Perception"),
	},
	OtherSave: func(m rules.Member, skill string) bool { return fighter(m).findWeapon(skill) >= 0 },
	SaveRoll: func(f *rules.Fight, m rules.Member, against string, bonus rules.Sum) rules.Question {
		need, working := withinLimits(append(fighter(m).saveScore(f, against), bonus...))
		return rules.Question{Dice: threeDice, Need: need, Working: working, Limits: withinLimits}
	},
	Modifiers: rules.Fields{
		modifierField("attack", "Attack"), modifierField("damage", "Damage"), modifierField("defense", "Defences"),
		modifierField("dr", "DR"), modifierField("move", "Move"), modifierField("save", "Saves"),
	},
	Conditions:   conditionOptions(),
	HasCondition: func(m rules.Member, name string) bool { return conditionNamed(name).holds(fighter(m)) },
	SetCondition: func(t *rules.Table, m rules.Member, name string, on bool) {
		setCondition(t, fighter(m), conditionNamed(name), on)
	},
	MaskCondition: func(m rules.Member, name string) { *conditionNamed(name).flag(fighter(m)) = false },
	Harm: func(t *rules.Table, m rules.Member, damage int) {
		takeBlow(t, blow{target: fighter(m), damage: damage, kind: toxic, at: torso, inward: true})
	},
	Mend:       regenerate,
	BlowFields: []string{"type", "location", "divisor"},
	Library:    library,
}

func modifierField(name, label string) rules.Field {
	return rules.Field{Name: name, Label: label, Kind: rules.KindNumber, Min: -100, Max: 100, Placeholder: "+0"}
}

// conditionNamed takes a name that has passed conditionOptions.
func conditionNamed(name string) condition {
	return conditions[slices.IndexFunc(conditions, func(k condition) bool { return k.name == name })]
}

// saveScore is the target of a save. Shock always counts against DX, IQ and skills.
func (c *Fighter) saveScore(f *rules.Fight, against string) rules.Sum {
	switch against {
	case "ht":
		return c.health(f)
	case "dodge":
		return c.defenceScore(f, defences[0])
	case "st":
		return score("ST", c.ST).Plus("shock", -c.shockBeyondAttacks(f))
	case "will":
		return score("Will", c.orIQ(c.Will)).Plus("shock", -c.shockBeyondAttacks(f))
	case "per":
		return score("Perception", c.orIQ(c.Per)).Plus("shock", -c.shockBeyondAttacks(f))
	case "dx":
		return score("DX", c.DX).Plus("shock", -c.shock())
	case "iq":
		return score("IQ", c.IQ).Plus("shock", -c.shock())
	}
	if weapon := c.findWeapon(against); weapon >= 0 {
		return score("skill", c.Weapons[weapon].Skill).Plus("shock", -c.shock())
	}
	return score("DX", c.DX).Plus("unskilled", unskilled).Plus("shock", -c.shock())
}

func (c *Fighter) orIQ(own *int) int {
	if own != nil {
		return *own
	}
	return c.IQ
}

// regenerate is an effect's healing. Ruling: the point of death is −HP, where death rolls begin.
func regenerate(_ *rules.Fight, m rules.Member, points int) {
	c := fighter(m)
	c.HP = min(c.HP+points, c.MaxHP)
	if c.Dead && c.HP > -c.MaxHP {
		c.Dead, c.Unconscious = false, c.Holds("unconscious")
	}
}

// withoutSecretEffects returns a copy to work out the scores that a player may read.
func (c *Fighter) withoutSecretEffects() *Fighter {
	twin := *c
	twin.Effects = slices.DeleteFunc(slices.Clone(c.Effects), func(e rules.Effect) bool { return !c.Shows(e) })
	return &twin
}
