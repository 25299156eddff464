package multiverser

import (
	_ "embed"

	"stagger/internal/rules"
)

//go:embed library.json
var library []byte

var powerRules = rules.PowerRules{
	Saves: rules.Opts("stamina"),
	SaveRoll: func(f *rules.Fight, m rules.Member, _ string, bonus rules.Sum) rules.Question {
		return game(f).difficultCheck(fighter(m), bonus)
	},
	Modifiers: rules.Fields{
		{Name: "attack", Label: "Attack", Kind: rules.KindNumber, Min: -100, Max: 100, Placeholder: "+0"},
		{Name: "save", Label: "Saves", Kind: rules.KindNumber, Min: -100, Max: 100, Placeholder: "+0"},
	},
	Conditions:      rules.Opts(stunned, incapacitated),
	ConditionsApart: true,
	HasCondition:    func(m rules.Member, kind string) bool { return fighter(m).is(affliction(kind)) },
	SetCondition: func(t *rules.Table, m rules.Member, kind string, on bool) {
		text, tone := "%s is no longer %s.", rules.ToneGood
		if on {
			text, tone = "%s is %s.", affliction(kind).tone()
		}
		t.Log("durations", text, m, kind).Public(m, text, m, kind).Tone(tone)
	},
	MaskCondition: func(rules.Member, string) {}, // it goes with the effect
	Harm:          func(t *rules.Table, m rules.Member, damage int) { takeDamage(t, nil, fighter(m), damage) },
	Mend: func(_ *rules.Fight, m rules.Member, points int) {
		c := fighter(m)
		c.Left = min(c.Left+points, c.MaxDamageValue)
	},
	Library: library,
}

func (c *Fighter) is(kind affliction) bool { return c.Suffers.Kind == kind || c.Holds(string(kind)) }

// suffering is the greatest of the fighter's own stun or incapacitation and those that running effects hold.
func (c *Fighter) suffering() Effect {
	worst := c.Suffers
	for i := range c.Effects {
		running := &c.Effects[i]
		held := Effect{affliction(running.Condition), running.Seconds}
		if running.Endless {
			held.Seconds = endless
		}
		if held.Kind != none && held.outweighs(worst) {
			worst = held
		}
	}
	return worst
}
