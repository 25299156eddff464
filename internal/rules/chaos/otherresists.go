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
	StunRolled bool `json:"stun_rolled,omitempty"`
}

// joltArgs say what to take for the latest hit. Whatever is nil stays as it happened.
type joltArgs struct {
	ownArgs
	Red    *int  `json:"red"`
	Fallen *bool `json:"fallen"`
}

type distractionArgs struct {
	joltArgs
	StunFailed *bool `json:"stun_failed"`
	Noise      bool  `json:"noise"`
	Exhausted  bool  `json:"exhausted"`
	Awkward    bool  `json:"awkward"`
	Shaken     bool  `json:"shaken"`
}

type poisonArgs struct {
	ownArgs
	Potency        int  `json:"potency"`
	Injected       bool `json:"injected"`
	ExtraServings  int  `json:"extra_servings"`
	RecentExposure bool `json:"recent_exposure"`
	Tolerance      bool `json:"tolerance"`
}

type primalArgs struct {
	ownArgs
	Threat string `json:"threat"`
}

// A threat is what one of these resists is rolled against, as its step describes it.
type threat struct {
	jolt      Jolt
	modifiers rules.Sum
	own       rules.Modifier
	condition string // what a failure brings
}

func (args joltArgs) threat(c *Character, condition string) threat {
	jolt := c.LastHit
	if args.Red != nil {
		jolt.Red = *args.Red
	}
	if args.Fallen != nil {
		jolt.Fallen = *args.Fallen
	}
	return threat{jolt: jolt, modifiers: jolt.penalties(), own: args.own(), condition: condition}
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
	args        rules.ArgsType
	value       func(*Stats) int
	threat      func(c *Character, call rules.Call) threat
	plain       bool // it has no modifiers but the GM's own
	secret      bool // its modifiers are not the victim's to know
}

const (
	resistStun        = "resist_stun"
	resistDistraction = "resist_distraction"
)

var stunResist = otherResist{
	do: resistStun, against: "Stun", fields: joltFields, args: rules.Takes[joltArgs](),
	value: func(s *Stats) int { return s.ResistStun },
	threat: func(c *Character, call rules.Call) threat {
		return rules.ArgsOf[joltArgs](call).threat(c, string(stunned))
	},
}

var distractionResist = otherResist{
	do: resistDistraction, against: "Distraction", args: rules.Takes[distractionArgs](),
	fields: slices.Concat(joltFields, rules.Fields{
		{Name: "stun_failed", Label: "Failed to resist Stun", Kind: rules.KindFlag, More: true},
		{Name: "noise", Label: "Noise, −10", Kind: rules.KindFlag},
		{Name: "exhausted", Label: "Exhausted, −20", Kind: rules.KindFlag},
		{Name: "awkward", Label: "Awkward position, −20", Kind: rules.KindFlag},
		{Name: "shaken", Label: "Shaken, −30", Kind: rules.KindFlag},
	}),
	value: func(s *Stats) int { return s.ResistDistraction },
	threat: func(c *Character, call rules.Call) threat {
		args := rules.ArgsOf[distractionArgs](call)
		faced := args.threat(c, "distracted")
		if args.StunFailed != nil {
			faced.jolt.StunFailed = *args.StunFailed
		}
		faced.modifiers = faced.modifiers.
			Plus("noise", when(args.Noise, -10)).
			Plus("exhausted", when(args.Exhausted, -20)).
			Plus("awkward position", when(args.Awkward, -20)).
			Plus("shaken", when(args.Shaken, -30))
		return faced
	},
}

var poisonResist = otherResist{
	do: "resist_poison", against: "Poison", args: rules.Takes[poisonArgs](), secret: true,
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
	threat: func(_ *Character, call rules.Call) threat {
		args := rules.ArgsOf[poisonArgs](call)
		modifiers := rules.Sum{}.Plus("potency", args.Potency).
			Plus("injected", when(args.Injected, -30)).
			Plus("extra servings", -10*args.ExtraServings).
			Plus("recent exposure", when(args.RecentExposure, +10)).
			Plus("tolerance", when(args.Tolerance, +20))
		return threat{modifiers: modifiers, own: args.own(), condition: "poisoned"}
	},
}

var magicResist = otherResist{
	do: "resist_magic", against: "Magic", args: rules.Takes[ownArgs](), plain: true,
	value: func(s *Stats) int { return s.ResistMagic },
	threat: func(_ *Character, call rules.Call) threat {
		return threat{own: rules.ArgsOf[ownArgs](call).own(), condition: "enchanted"}
	},
}

var primalResist = otherResist{
	do: "resist_primal", against: "Primal Nature", args: rules.Takes[primalArgs](), plain: true,
	fields: rules.Fields{{
		Name: "threat", Label: "Against", Kind: rules.KindChoice, Default: rules.Text("fear"),
		Options: rules.Opts("fear", "charm", "torture"),
	}},
	value: func(s *Stats) int { return s.ResistPrimal },
	threat: func(_ *Character, call rules.Call) threat {
		args := rules.ArgsOf[primalArgs](call)
		return threat{own: args.own(), condition: threatConditions[args.Threat]}
	},
}

var threatConditions = map[string]string{"fear": "afraid", "charm": "charmed", "torture": "broken"}

func (o otherResist) action() rules.Action {
	return rules.Action{
		Do: o.do, Label: "Resist " + o.against, Rule: "other-resists", Place: rules.PlaceWhenOK, Target: rules.Several,
		Fields: slices.Concat(o.fields, ownFields(!o.plain)), Args: o.args,
		Check: func(t *rules.Table, call rules.Call) { mustStillRoll(t, character(call.Target), "other-resists") },
		Tailor: func(f *rules.Fight, call rules.Call, form *rules.Form) {
			o.tailor(f, call, form)
			form.Seldom = true
		},
		Run: o.run,
	}
}

func (o otherResist) resist(f *rules.Fight, c *Character, faced threat) resist {
	r := resist{name: o.do, label: "Resist " + o.against, rule: "other-resists", who: c, secret: o.secret}
	r.working = game(f).lessRed(c, o.value(&c.Stats))
	r.working = append(r.working, faced.modifiers...).PlusEffects(c.Who(), "save")
	return r.with(faced.own)
}

func (o otherResist) failsOutright(faced threat) bool {
	return o.do == resistDistraction && faced.jolt.StunFailed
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
	faced := o.threat(c, call)
	if o.failsOutright(faced) {
		form.Hints = []string{"fails with no roll, since Resist Stun failed"}
		return
	}
	o.resist(f, c, faced).show(form)
}

func (o otherResist) run(t *rules.Table, call rules.Call) {
	c, passes := character(call.Target), false
	faced := o.threat(c, call)
	if o.failsOutright(faced) {
		t.Log("other-resists", "%s failed to resist Stun, and so fails to resist Distraction.", c)
	} else {
		_, passes = o.resist(t.Fight, c, faced).roll(t)
	}
	passes = t.Whether("resists", c, "resists "+o.against, passes)
	if o.do == resistStun {
		c.LastHit = faced.jolt
		c.LastHit.StunRolled, c.LastHit.StunFailed = true, !passes
	}
	if passes {
		t.Mark("resists")
		t.Log("other-resists", "%s resists %s.", c, o.against).
			Numbers(c, "%s resists %s.", c, o.against).Tone(rules.ToneGood)
		return
	}
	t.Mark("fails")
	if t.Whether("condition", c, "is "+faced.condition, true) {
		addCondition(t, c, faced.condition)
	}
}
