package chaos

import (
	"slices"

	"stagger/internal/rules"
)

// A careLevel is an index into careOptions. Only one level applies at a time.
type careLevel int

const (
	noCare careLevel = iota
	medicalCare
	paramedicCare
	emergencyCare
)

var careOptions = []rules.Option{
	noCare:        rules.Opt("none", "no medical care"),
	medicalCare:   rules.Opt("medical", "medical attention, +20"),
	paramedicCare: rules.Opt("paramedic", "paramedic care, +30"),
	emergencyCare: rules.Opt("emergency", "emergency care, +50"),
}

func (level careLevel) bonus() int { return [...]int{0, 20, 30, 50}[level] }

func (level careLevel) String() string {
	return [...]string{"no medical care", "medical attention", "paramedic care", "emergency care"}[level]
}

var careField = rules.Field{
	Name: "level", Label: "Care", Kind: rules.KindChoice, Options: careOptions, Placeholder: "as it is",
}

// careIn returns the level that a step names, or else the present one.
func (c *Character) careIn(level rules.Value) careLevel {
	if i := slices.IndexFunc(careOptions, func(o rules.Option) bool { return o.Value == level }); i >= 0 {
		return careLevel(i)
	}
	return c.Care
}

type careArgs struct {
	Level     rules.Value `json:"level"`
	KeptAwake *bool       `json:"kept_awake"`
}

var careAction = rules.Action{
	Do: "care", Label: "Care", Rule: "care", By: rules.Optional, Target: rules.Several, Acts: true,
	Args:   rules.Takes[careArgs](),
	Fields: rules.Fields{careField, {Name: "kept_awake", Label: "Someone keeps them awake, +10", Kind: rules.KindFlag}},
	Check:  func(t *rules.Table, call rules.Call) { mustBeAwake(t, character(call.By), "care", "give care") },
	Tailor: func(_ *rules.Fight, call rules.Call, form *rules.Form) {
		c := character(call.Target)
		if c == nil {
			return
		}
		form.Fields.Find("level").Default = careOptions[max(c.Care, medicalCare)].Value
		form.Fields.Find("kept_awake").Default = rules.Bool(c.KeptAwake)
		form.Hints = []string{"now has " + c.Care.String()}
		if c.Bleeding > 0 {
			form.Hints = append(form.Hints, "medical care of any level stops the bleeding")
		}
		if c.Status == dying {
			form.Hints = append(form.Hints, "care alone gives no re-roll: use Rescue")
		}
	},
	Run: func(t *rules.Table, call rules.Call) {
		c, args := character(call.Target), rules.ArgsOf[careArgs](call)
		if c.Status == dead {
			t.Log("care", "%s is dead, and care changes nothing.", c)
			return
		}
		if args.Level.Given() {
			giveCare(t, c, c.careIn(args.Level))
		} else {
			t.Log("care", "%s still has %s.", c, c.Care)
		}
		if args.KeptAwake != nil && *args.KeptAwake != c.KeptAwake {
			keepAwake(t, c, *args.KeptAwake)
		}
	},
}

// mustBeAwake takes nil for a helper who is not named.
func mustBeAwake(t *rules.Table, helper *Character, rule, deed string) {
	if helper != nil && !helper.conscious() {
		t.ForbidLive(rule, "%s is %s and cannot %s.", helper, helper.Status, deed)
	}
}

func giveCare(t *rules.Table, c *Character, level careLevel) {
	c.Care = level
	if level == noCare {
		t.Log("care", "%s has no medical care.", c)
		return
	}
	t.Log("care", "%s gets %s: %s to resist knockout and death.", c, level, rules.Signed(level.bonus())).
		Tone(rules.ToneGood).
		Public(c, "%s gets %s.", c, level)
	if c.Bleeding > 0 && t.Whether("staunched", c, "stops bleeding", true) {
		staunch(t, c)
	}
}

func keepAwake(t *rules.Table, c *Character, helped bool) {
	c.KeptAwake = helped
	if helped {
		t.Log("care", "Someone is keeping %s awake: +10 to resist knockout and death.", c).
			Public(c, "Someone is keeping %s awake.", c)
	} else {
		t.Log("care", "Nobody is keeping %s awake now.", c)
	}
}
