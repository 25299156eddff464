package gurps

import (
	_ "embed"
	"slices"

	"stagger/internal/rules"
)

//go:embed library.json
var library []byte

var powerRules = rules.PowerRules{
	Saves: []rules.Option{
		rules.Opt("ht", "HT"), rules.Opt("will", "Will"), rules.Opt("dodge", "Dodge"), rules.Opt("dx", "DX"),
		rules.Opt("st", "ST"), rules.Opt("iq", "IQ"), rules.Opt("per", "Perception"),
	},
	OtherSave: func(m rules.Member, skill string) bool {
		_, found := fighter(m).findSkill(skill)
		return found
	},
	SaveRoll: func(f *rules.Fight, m rules.Member, against string, bonus rules.Sum) rules.Question {
		need, working := withinLimits(append(fighter(m).scoreFor(f, against), bonus...))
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

// regenerate is an effect's healing. Ruling: the point of death is −HP, where death rolls begin.
func regenerate(_ *rules.Fight, m rules.Member, points int) {
	c := fighter(m)
	c.HP = min(c.HP+points, c.MaxHP)
	if c.Dead && c.HP > -c.MaxHP {
		c.Dead, c.Unconscious = false, c.Holds("unconscious")
	}
}
