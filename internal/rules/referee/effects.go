package referee

import (
	"slices"

	"stagger/internal/rules"
)

const maxEffects = 20

var effectName = rules.Field{Name: "name", Label: "Effect", Required: true, Max: 40, Placeholder: "blessed"}

var effectSteps = []rules.Action{
	{
		Do: "effect", Label: "Effect", Target: rules.Several, Check: roomForEffect, Run: startEffect,
		Fields: rules.Fields{
			effectName,
			{Name: "lasts", Label: "Lasts", Kind: rules.KindAmount, Required: true, Min: 1, Max: 3650},
			{Name: "unit", Label: "In", Kind: rules.KindChoice, Default: rules.Text("rounds"), Options: rules.Opts("rounds", "minutes", "hours", "days")},
			{Name: "secret", Label: "Secret", Kind: rules.KindFlag},
		},
	},
	{
		Do: "end_effect", Label: "End effect", Place: rules.PlaceWhenOK, Target: rules.One, Fields: rules.Fields{effectName}, Run: endEffect,
		Tailor: func(_ *rules.Fight, c rules.Call, form *rules.Form) {
			var options []rules.Option
			if c.Target != nil {
				for _, effect := range c.Target.Who().Effects {
					options = append(options, rules.Opt(effect.Name, effect.Name))
				}
			}
			form.Offer("name", options)
		},
		Check: func(t *rules.Table, c rules.Call) {
			if findEffect(c) < 0 {
				t.Refuse("%s is under no effect called “%s”.", c.Target, c.Args["name"].Text())
			}
		},
	},
}

func findEffect(c rules.Call) int {
	name := rules.Fold(c.Args["name"].Text())
	return slices.IndexFunc(c.Target.Who().Effects, func(e rules.Effect) bool { return rules.Fold(e.Name) == name })
}

func roomForEffect(t *rules.Table, c rules.Call) {
	if len(c.Target.Who().Effects) >= maxEffects && findEffect(c) < 0 {
		t.Refuse("%s already has %d effects, which is the limit.", c.Target, maxEffects)
	}
}

// startEffect replaces any effect of the same name.
func startEffect(t *rules.Table, c rules.Call) {
	m, who := c.Target, c.Target.Who()
	lasts, unit := c.Args["lasts"].Int(), c.Args["unit"].Text()
	size := map[string]int{"rounds": t.Fight.Game.RoundSeconds(), "minutes": rules.Minute, "hours": rules.Hour, "days": rules.Day}[unit]
	effect := rules.Effect{Name: c.Args["name"].Text(), Seconds: lasts * size, Secret: c.Args["secret"].Bool()}
	if i := findEffect(c); i >= 0 {
		who.Effects[i] = effect
	} else {
		who.Effects = append(who.Effects, effect)
	}
	span := rules.Count(lasts, unit[:len(unit)-1])
	if entry := t.Log("", "%s: “%s” for %s.", m, effect.Name, span); !effect.Secret {
		entry.Public(m, "%s: “%s”.", m, effect.Name).Numbers(m, "%s: “%s” for %s.", m, effect.Name, span)
	}
}

func endEffect(t *rules.Table, c rules.Call) {
	m, who, i := c.Target, c.Target.Who(), findEffect(c)
	effect := who.Effects[i]
	who.Effects = slices.Delete(who.Effects, i, i+1)
	if entry := t.Log("", "%s: “%s” ends.", m, effect.Name); !effect.Secret {
		entry.Public(m, "%s: “%s” ends.", m, effect.Name)
	}
}
