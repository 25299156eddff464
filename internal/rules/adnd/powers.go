package adnd

import (
	_ "embed"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

//go:embed library.json
var library []byte

// powerRules says what the words of a power mean in AD&D.
var powerRules = rules.PowerRules{
	Saves: saveOptions(), SaveRoll: saveRoll,
	Modifiers: rules.Fields{
		effectModifier("to_hit", "To hit", ""),
		effectModifier("damage", "Damage", ""),
		effectModifier("ac", "AC", "It is added, so −2 is better."),
		effectModifier("save", "Saves", ""),
		effectModifier("morale", "Morale", ""),
	},

	Conditions:   conditionOptions,
	HasCondition: func(m rules.Member, condition string) bool { return fighter(m).is(condition) },
	SetCondition: func(t *rules.Table, m rules.Member, condition string, on bool) {
		setCondition(t, fighter(m), condition, on)
		if on {
			interrupt(t, fighter(m))
		}
	},
	MaskCondition: func(m rules.Member, condition string) { fighter(m).set(condition, false) },

	Harm: func(t *rules.Table, m rules.Member, damage int) {
		engage(nil, fighter(m))
		takeHit(t, blow{target: fighter(m), damage: damage, noWound: true, noPush: true})
	},
	Mend:       mend,
	BlowFields: []string{"no_wound"},

	Level:  func(m rules.Member) int { return fighter(m).rank() },
	MayUse: mayUse, Prepared: isPrepared, Release: release,
	Library: library,
}

func effectModifier(name, label, help string) rules.Field {
	field := modifierField
	field.Name, field.Label, field.Help = name, label, help
	return field
}

func saveOptions() (options []rules.Option) {
	for _, category := range categories {
		options = append(options, rules.Opt(category.name, category.name))
	}
	return options
}

// saveFigure is the start of a save's working.
func (g *Game) saveFigure(c *Fighter, against string) rules.Sum {
	return rules.Sum{{Reason: "save", Amount: g.save(c, against)}}
}

func saveRoll(f *rules.Fight, m rules.Member, against string, bonus rules.Sum) rules.Question {
	g, c := game(f), fighter(m)
	working := g.saveFigure(c, against)
	if c.Class == "paladin" && g.options.SaveTable != smolensk {
		working = working.Plus("paladin", -2)
	}
	working = working.Minus(bonus)
	return rules.Question{Dice: dice.D20, Need: rules.AtLeast(working.Total()), Working: working}
}

// mend is an effect's healing. One who gets up again is over the stuns from before its death.
func mend(f *rules.Fight, m rules.Member, points int) {
	c := fighter(m)
	c.HP = min(c.HP+points, c.MaxHP)
	if c.Dead && c.HP > game(f).deadAt(c) {
		c.Dead, c.LostNow, c.LostNext, c.Push = false, 0, 0, nil
	}
}
