package chaos

import (
	"cmp"
	"slices"

	"stagger/internal/rules"
)

// Jolt is the latest hit of this round, as Resist Stun and Resist Distraction need it.
type Jolt struct {
	Red        int  `json:"red,omitempty"`
	Fallen     bool `json:"fallen,omitempty"`
	StunFailed bool `json:"stun_failed,omitempty"`
}

// joltIn is the latest hit, with whatever a step says of it instead.
func (c *Character) joltIn(args rules.Values) Jolt {
	return Jolt{
		Red:        cmp.Or(args["red"], rules.Int(c.LastHit.Red)).Int(),
		Fallen:     cmp.Or(args["fallen"], rules.Bool(c.LastHit.Fallen)).Bool(),
		StunFailed: cmp.Or(args["stun_failed"], rules.Bool(c.LastHit.StunFailed)).Bool(),
	}
}

func (hit Jolt) penalties() rules.Sum {
	return rules.Sum{}.Plus("Red from the hit", -30*hit.Red).Plus("knocked back or fallen", when(hit.Fallen, -10))
}

var joltFields = rules.Fields{
	{Name: "red", Label: "Red from the hit, −30 each", Kind: rules.KindNumber, Max: maxHP},
	{Name: "fallen", Label: "Knocked back or fallen, −10", Kind: rules.KindFlag},
}

// An otherResist is one of the five resists besides Knockout/Death.
type otherResist struct {
	do, against string
	fields      rules.Fields
	value       func(*Stats) int
	modifiers   func(c *Character, args rules.Values) rules.Sum // nil where there is only the GM's own
	condition   string                                          // what a failure offers, unless the step's "threat" says
	secret      bool                                            // its modifiers are not the victim's to know
}

const (
	resistStun        = "resist_stun"
	resistDistraction = "resist_distraction"
)

var stunResist = otherResist{
	do: resistStun, against: "Stun", condition: string(stunned), fields: joltFields,
	value:     func(s *Stats) int { return s.ResistStun },
	modifiers: func(c *Character, args rules.Values) rules.Sum { return c.joltIn(args).penalties() },
}

var distractionResist = otherResist{
	do: resistDistraction, against: "Distraction", condition: "distracted",
	fields: slices.Concat(joltFields, rules.Fields{
		{Name: "stun_failed", Label: "Failed to resist Stun", Kind: rules.KindFlag, More: true},
		{Name: "noise", Label: "Noise, −10", Kind: rules.KindFlag},
		{Name: "exhausted", Label: "Exhausted, −20", Kind: rules.KindFlag},
		{Name: "awkward", Label: "Awkward position, −20", Kind: rules.KindFlag},
		{Name: "shaken", Label: "Shaken, −30", Kind: rules.KindFlag},
	}),
	value: func(s *Stats) int { return s.ResistDistraction },
	modifiers: func(c *Character, args rules.Values) rules.Sum {
		return c.joltIn(args).penalties().
			Plus("noise", when(args["noise"].Bool(), -10)).
			Plus("exhausted", when(args["exhausted"].Bool(), -20)).
			Plus("awkward position", when(args["awkward"].Bool(), -20)).
			Plus("shaken", when(args["shaken"].Bool(), -30))
	},
}

var poisonResist = otherResist{
	do: "resist_poison", against: "Poison", condition: "poisoned", secret: true,
	fields: rules.Fields{
		{Name: "potency", Label: "Potency", Kind: rules.KindChoice, Default: rules.Int(0), Options: []rules.Option{
			{Value: rules.Int(0), Label: "0"}, {Value: rules.Int(-10), Label: "−10"},
			{Value: rules.Int(-20), Label: "−20"}, {Value: rules.Int(-30), Label: "−30"},
		}},
		{Name: "injected", Label: "Injected, −30", Kind: rules.KindFlag},
		{Name: "extra_servings", Label: "Extra servings, −10 each", Kind: rules.KindNumber, Max: 99, Placeholder: "0"},
		{Name: "recent_exposure", Label: "Recent exposure, +10", Kind: rules.KindFlag, More: true},
		{Name: "tolerance", Label: "Tolerance, +20", Kind: rules.KindFlag, More: true},
	},
	value: func(s *Stats) int { return s.ResistPoison },
	modifiers: func(_ *Character, args rules.Values) rules.Sum {
		return rules.Sum{}.Plus("potency", args["potency"].Int()).
			Plus("injected", when(args["injected"].Bool(), -30)).
			Plus("extra servings", -10*args["extra_servings"].Int()).
			Plus("recent exposure", when(args["recent_exposure"].Bool(), +10)).
			Plus("tolerance", when(args["tolerance"].Bool(), +20))
	},
}

var magicResist = otherResist{
	do: "resist_magic", against: "Magic", condition: "enchanted",
	value: func(s *Stats) int { return s.ResistMagic },
}

var primalResist = otherResist{
	do: "resist_primal", against: "Primal Nature",
	fields: rules.Fields{{Name: "threat", Label: "Against", Kind: rules.KindChoice, Default: rules.Text("fear"), Options: rules.Opts("fear", "charm", "torture")}},
	value:  func(s *Stats) int { return s.ResistPrimal },
}

var threatConditions = map[string]string{"fear": "afraid", "charm": "charmed", "torture": "broken"}

func (o otherResist) action() rules.Action {
	return rules.Action{
		Do: o.do, Label: "Resist " + o.against, Rule: "other-resists", Place: rules.PlaceWhenOK, Target: rules.Several,
		Fields: slices.Concat(o.fields, ownFields(o.modifiers != nil)),
		Check:  func(t *rules.Table, call rules.Call) { mustStillRoll(t, character(call.Target), "other-resists") },
		Tailor: func(f *rules.Fight, call rules.Call, form *rules.Form) {
			o.tailor(f, call, form)
			form.Seldom = true
		},
		Run: o.run,
	}
}

func (o otherResist) resist(f *rules.Fight, c *Character, args rules.Values) resist {
	r := resist{name: o.do, label: "Resist " + o.against, rule: "other-resists", who: c, working: game(f).lessRed(c, o.value(&c.Stats)), secret: o.secret}
	if o.modifiers != nil {
		r.working = append(r.working, o.modifiers(c, args)...)
	}
	return r.with(ownModifier(args))
}

func (o otherResist) failsOutright(c *Character, args rules.Values) bool {
	return o.do == resistDistraction && c.joltIn(args).StunFailed
}

func (o otherResist) tailor(f *rules.Fight, call rules.Call, form *rules.Form) {
	c := character(call.Target)
	if c == nil {
		return
	}
	known := rules.ValuesOf(c.LastHit)
	for i := range form.Fields {
		form.Fields[i].Default = cmp.Or(known[form.Fields[i].Name], form.Fields[i].Default)
	}
	if o.failsOutright(c, call.Args) {
		form.Hints = []string{"fails with no roll, since Resist Stun failed"}
		return
	}
	o.resist(f, c, call.Args).show(form)
}

func (o otherResist) run(t *rules.Table, call rules.Call) {
	c, passes := character(call.Target), false
	if o.failsOutright(c, call.Args) {
		t.Log("other-resists", "%s failed to resist Stun, and so fails to resist Distraction.", c)
	} else {
		_, passes = o.resist(t.Fight, c, call.Args).roll(t)
	}
	passes = t.Whether("resists", c, "resists "+o.against, passes)
	if o.do == resistStun {
		c.LastHit = c.joltIn(call.Args)
		c.LastHit.StunFailed = !passes
	}
	if passes {
		t.Mark("resists")
		t.Log("other-resists", "%s resists %s.", c, o.against).Numbers(c, "%s resists %s.", c, o.against).Tone(rules.ToneGood)
		return
	}
	t.Mark("fails")
	if condition := cmp.Or(threatConditions[call.Args["threat"].Text()], o.condition); t.Whether("condition", c, "is "+condition, true) {
		addCondition(t, c, condition)
	}
}
