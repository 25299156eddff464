package referee

import "stagger/internal/rules"

// DoLevel is the step that gains a level.
const DoLevel = "gain_level"

// GainField is the hit points that come with a level.
var GainField = rules.Field{Name: "gain", Label: "Hit points gained", Kind: rules.KindAmount, Required: true, Max: 999}

type levelArgs struct {
	Gain int `json:"gain"`
}

var levelStep = rules.Action{
	Do: DoLevel, Label: "Gain a level", Place: rules.PlaceOwn, Target: rules.One, NotCopied: true,
	Fields: rules.Fields{GainField}, Args: rules.Takes[levelArgs](), Check: canRise, Run: rise,
}

func canRise(t *rules.Table, c rules.Call) {
	switch {
	case t.Fight.Rank(c.Target).Figures == nil:
		t.Refuse("%s has no class or level.", c.Target)
	case c.Target.Fate() == rules.Dead:
		t.Refuse("%s is dead.", c.Target)
	}
}

func rise(t *rules.Table, c rules.Call) {
	f, m, before := t.Fight, c.Target, c.Target.Clone()
	f.Game.(rules.Leveller).Raise(m, rules.ArgsOf[levelArgs](c).Gain)
	_, was := before.HitPoints()
	_, most := m.HitPoints()
	level := f.Rank(m).Level
	t.Log("", "%s reaches level %d: %d + %d = %d %s.", m, level, was, most-was, most, unitOf(t, m)).
		Tone(rules.ToneGood).Numbers(m, "%s reaches level %d, with %d %s.", m, level, most, unitOf(t, m))
	f.Game.Changed(t, m, before)
}

// LevelCommand gains a level, with hit points that may be dice.
func LevelCommand(target rules.ID, gain rules.Value) rules.Command {
	return commandOn(DoLevel, []rules.ID{target}, rules.Values{"gain": gain})
}
