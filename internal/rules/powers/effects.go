package powers

import (
	"cmp"
	"slices"
	"strings"

	"stagger/internal/rules"
)

// An origin is how an effect came about.
type origin struct {
	lasts int // in the record's unit; 0 for no end
	level int // L in its amounts
	trait bool
}

// Start puts an effect on a combatant for so many of the record's units, or with 0 until it is ended.
// It is for a system's own rules, such as turning undead.
func Start(t *rules.Table, m rules.Member, record rules.EffectRecord, lasts int) {
	start(t, m, record, origin{lasts: min(lasts, maxLasts), level: levelOf(t.Fight, m)})
}

func hasRoom(m rules.Member, name string) bool {
	return len(m.Who().Effects) < MaxEffects || m.Who().FindEffect(name) >= 0
}

func needRoom(t *rules.Table, m rules.Member, name string) {
	if !hasRoom(m, name) {
		t.Refuse("%s already has %d effects, which is the limit.", m, MaxEffects)
	}
}

func unitSeconds(f *rules.Fight, unit string) int {
	switch unit {
	case "minutes":
		return rules.Minute
	case "hours":
		return rules.Hour
	case "days":
		return rules.Day
	}
	return f.Game.RoundSeconds()
}

// start replaces any effect of the same name.
func start(t *rules.Table, m rules.Member, record rules.EffectRecord, from origin) {
	who := m.Who()
	t.EndLapsedEffects(m)
	if !hasRoom(m, record.Name) {
		t.Log("effects", "%s already has %d effects, which is the limit, so “%s” is not added.",
			m, MaxEffects, record.Name).Tone(rules.ToneWarning)
		return
	}
	effect := rules.Effect{
		Name: record.Name, Seconds: from.lasts * unitSeconds(t.Fight, record.Unit), Endless: from.lasts == 0,
		Secret: record.Secret, Trait: from.trait, Workings: record.Workings,
	}
	effect.Heal, effect.Damage = effect.Heal.Fix(from.level), effect.Damage.Fix(from.level)
	logStart(t, m, effect, from.lasts, record.Unit)
	takeCondition(t, m, &effect)

	i := who.FindEffect(effect.Name)
	if i < 0 {
		who.Effects = append(who.Effects, effect)
		return
	}
	old := who.Effects[i]
	who.Effects[i] = effect
	t.LiftCondition(m, old)
}

// takeCondition gives the bearer the condition of an effect that is about to start.
func takeCondition(t *rules.Table, m rules.Member, effect *rules.Effect) {
	system, condition := &t.Fight.System.Powers, effect.Condition
	if condition == "" {
		return
	}
	if m.Who().Holds(condition) || (system.HasCondition(m, condition) && !system.ConditionsApart) {
		effect.AlsoSet = !m.Who().HeldOnlyByEffects(condition)
		return
	}
	first := len(t.Lines)
	system.SetCondition(t, m, condition, true)
	if effect.Secret {
		t.Withhold(first, len(t.Lines))
	}
}

func logStart(t *rules.Table, m rules.Member, effect rules.Effect, lasts int, unit string) {
	if t.Quiet {
		return
	}
	span, rule, does := "until it is ended", "", ""
	if lasts > 0 {
		span = "for " + rules.Count(lasts, strings.TrimSuffix(cmp.Or(unit, rounds), "s"))
	}
	if parts := workingsInWords(t.Fight.System, effect.Workings); parts != nil {
		rule, does = "effects", ": "+strings.Join(parts, "; ")
	}
	entry := t.Log(rule, "%s: “%s” %s%s.", m, effect.Name, span, does)
	if m.Who().Shows(effect) && !effect.Trait {
		entry.Public(m, "%s: “%s”.", m, effect.Name).Numbers(m, "%s: “%s” %s.", m, effect.Name, span)
	}
}

type effectArgs struct {
	Name     string       `json:"name"`
	Lasts    int          `json:"lasts"`
	Unit     string       `json:"unit"`
	Secret   bool         `json:"secret"`
	Workings rules.Values `json:"-"`
}

func (args effectArgs) record() (rules.EffectRecord, rules.Problems) {
	record := rules.EffectRecord{Name: args.Name, Secret: args.Secret}
	record.Workings = rules.As[rules.Workings](rules.Encode(args.Workings.With(nil)))
	problems := tidyEffect(&record)
	record.Unit = args.Unit
	return record, problems
}

// effectAction has the fields of an effect record, but rolls "lasts" once for all its targets.
func (v *vocabulary) effectAction() rules.Action {
	fields := slices.Clone(v.effect)
	for i := range fields {
		switch field := &fields[i]; field.Name {
		case "name":
			*field = effectName
		case "lasts":
			field.Kind, field.Trait = rules.KindAmount, rules.TraitMain
		case "unit":
			*field = unitField
		case "secret":
		default:
			field.Trait = rules.TraitByName
		}
	}
	return rules.Action{
		Do: DoEffect, Label: "Effect", Rule: "effects", Target: rules.Several,
		Fields: fields, Args: rules.Takes[effectArgs](), Tailor: tailorEffect,
		Check: func(t *rules.Table, c rules.Call) {
			record, _ := rules.ArgsOf[effectArgs](c).record()
			needRoom(t, c.Target, record.Name)
			mustBeOpenTo(t, c.Target, record.Condition)
		},
		Run: func(t *rules.Table, c rules.Call) {
			args := rules.ArgsOf[effectArgs](c)
			record, problems := args.record()
			t.Reject(problems)
			Start(t, c.Target, record, args.Lasts)
		},
	}
}

func tailorEffect(f *rules.Fight, c rules.Call, form *rules.Form) {
	if c.Target == nil {
		return
	}
	record, _ := rules.ArgsOf[effectArgs](c).record()
	if i := c.Target.Who().FindEffect(record.Name); i >= 0 {
		form.Hints = append(form.Hints, "replaces "+DescribeEffect(f, c.Target.Who().Effects[i]))
	}
	form.Hints = append(form.Hints, defencesOf(c.Target)...)
}

type endEffectArgs struct {
	Name string `json:"name"`
}

var endEffectAction = rules.Action{
	Do: DoEndEffect, Label: "End effect", Rule: "effects", Place: rules.PlaceWhenOK, Target: rules.Several,
	Fields: rules.Fields{effectName}, Args: rules.Takes[endEffectArgs](),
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
		if name := rules.ArgsOf[endEffectArgs](c).Name; c.Target.Who().FindEffect(name) < 0 {
			t.Refuse("%s is under no effect called “%s”.", c.Target, name)
		}
	},
	Run: func(t *rules.Table, c rules.Call) { t.EndEffect(c.Target, rules.ArgsOf[endEffectArgs](c).Name) },
}

func mustBeOpenTo(t *rules.Table, m rules.Member, condition string) {
	if tag := firstShared(m.Who().Kit().Immune, []string{condition}); tag != "" {
		t.Forbid("powers", "%s is immune to being %s.", m, inWords(condition))
	}
}

// heedEffects makes a system's "condition" step respect immunities, and outlast the effects that it doubles.
func heedEffects(action *rules.Action) {
	check, run := action.Check, action.Run
	action.Check = func(t *rules.Table, c rules.Call) {
		for _, condition := range c.Args.AddedConditions() {
			mustBeOpenTo(t, c.Target, condition)
		}
		if check != nil {
			check(t, c)
		}
	}
	action.Run = func(t *rules.Table, c rules.Call) {
		if !t.Fight.System.Powers.ConditionsApart {
			for _, condition := range c.Args.AddedConditions() {
				c.Target.Who().AlsoSet(condition, true)
			}
		}
		run(t, c)
	}
}
