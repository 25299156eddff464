package referee

import (
	"slices"
	"strings"

	"stagger/internal/rules"
)

const maxEffects = 20

var effectName = rules.Field{Name: "name", Label: "Effect", Required: true, Max: 40, Placeholder: "blessed"}

type effectArgs struct {
	Name   string `json:"name"`
	Lasts  int    `json:"lasts"`
	Unit   string `json:"unit"`
	Secret bool   `json:"secret"`
}

type endEffectArgs struct {
	Name string `json:"name"`
}

var effectSteps = []rules.Action{
	{
		Do: "effect", Label: "Effect", Target: rules.Several, Check: roomForEffect, Run: startEffect,
		Args: rules.Takes[effectArgs](),
		Fields: rules.Fields{
			effectName,
			{Name: "lasts", Label: "Lasts", Kind: rules.KindAmount, Required: true, Min: 1, Max: 3650},
			{
				Name: "unit", Label: "In", Kind: rules.KindChoice, Default: rules.Text("rounds"),
				Options: rules.Opts("rounds", "minutes", "hours", "days"),
			},
			{Name: "secret", Label: "Secret", Kind: rules.KindFlag},
		},
	},
	{
		Do: "end_effect", Label: "End effect", Place: rules.PlaceWhenOK, Target: rules.One,
		Fields: rules.Fields{effectName}, Run: endEffect,
		Args: rules.Takes[endEffectArgs](),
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
			if name := rules.ArgsOf[endEffectArgs](c).Name; findEffect(c.Target, name) < 0 {
				t.Refuse("%s is under no effect called “%s”.", c.Target, name)
			}
		},
	},
}

// findEffect returns the index of a member's effect of that name, or -1.
func findEffect(m rules.Member, name string) int {
	name = rules.Fold(name)
	return slices.IndexFunc(m.Who().Effects, func(e rules.Effect) bool { return rules.Fold(e.Name) == name })
}

func roomForEffect(t *rules.Table, c rules.Call) {
	if len(c.Target.Who().Effects) >= maxEffects && findEffect(c.Target, rules.ArgsOf[effectArgs](c).Name) < 0 {
		t.Refuse("%s already has %d effects, which is the limit.", c.Target, maxEffects)
	}
}

// startEffect replaces any effect of the same name.
func startEffect(t *rules.Table, c rules.Call) {
	m, who := c.Target, c.Target.Who()
	args := rules.ArgsOf[effectArgs](c)
	seconds := map[string]int{
		"rounds": t.Fight.Game.RoundSeconds(), "minutes": rules.Minute, "hours": rules.Hour, "days": rules.Day,
	}
	effect := rules.Effect{Name: args.Name, Seconds: args.Lasts * seconds[args.Unit], Secret: args.Secret}
	if i := findEffect(m, args.Name); i >= 0 {
		who.Effects[i] = effect
	} else {
		who.Effects = append(who.Effects, effect)
	}
	span := rules.Count(args.Lasts, strings.TrimSuffix(args.Unit, "s"))
	if entry := t.Log("", "%s: “%s” for %s.", m, effect.Name, span); !effect.Secret {
		entry.Public(m, "%s: “%s”.", m, effect.Name).Numbers(m, "%s: “%s” for %s.", m, effect.Name, span)
	}
}

func endEffect(t *rules.Table, c rules.Call) {
	m, who := c.Target, c.Target.Who()
	i := findEffect(m, rules.ArgsOf[endEffectArgs](c).Name)
	effect := who.Effects[i]
	who.Effects = slices.Delete(who.Effects, i, i+1)
	if entry := t.Log("", "%s: “%s” ends.", m, effect.Name); !effect.Secret {
		entry.Public(m, "%s: “%s” ends.", m, effect.Name)
	}
}
