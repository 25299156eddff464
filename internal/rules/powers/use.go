package powers

import (
	"cmp"
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

// Find returns the power that a PowerField gives: its record, or the one of that name on the user's sheet, or nil.
func Find(by rules.Member, given rules.Value) *rules.Power {
	switch {
	case given.IsRecord():
		return rules.As[*rules.Power](given)
	case by == nil:
		return nil
	}
	return by.Who().Kit().Power(given.Text())
}

// MustFind is Find for a Check. It refuses a name that is not on the sheet.
func MustFind(t *rules.Table, by rules.Member, given rules.Value) *rules.Power {
	p := Find(by, given)
	switch {
	case p != nil:
	case !given.Given():
		t.Refuse("%s has no powers.", by)
	default:
		t.Refuse("%s has no power called “%s”.", by, given.Text())
	}
	return p
}

type useArgs struct {
	Power rules.Value `json:"power"`
	At    *hex.Hex    `json:"at"`
}

func (v *vocabulary) useAction() rules.Action {
	return rules.Action{
		Do: DoUse, Label: "Use a power", Rule: "powers", Place: rules.PlaceWhenOK,
		By: rules.One, Target: rules.Several, Together: true, Acts: true,
		Args: rules.Takes[useArgs](),
		Fields: rules.Fields{
			PowerField,
			{Name: "at", Label: "Aimed at", Kind: rules.KindHex, Trait: rules.TraitInsteadOfTarget, Unlisted: true},
		},
		Applies: func(c rules.Call) bool { return c.By != nil && len(c.By.Who().Kit().Powers) > 0 },
		Tailor:  tailorUse, Check: checkUse, Run: use,
	}
}

func prepared(f *rules.Fight, by rules.Member, p *rules.Power) bool {
	return f.System.Powers.Prepared != nil && f.System.Powers.Prepared(by, p)
}

// Options lists those of a combatant's powers that pass a test, each with what is left of its counter.
// One that has been cast comes first, and those that are used up come last.
func Options(f *rules.Fight, by rules.Member, wanted func(*rules.Power) bool) []rules.Option {
	var cast, ready, spent []rules.Option
	kit := by.Who().Kit()
	for i := range kit.Powers {
		p := &kit.Powers[i]
		option := rules.Opt(p.Name, p.Name)
		if counter, found := kit.Counter(p.Uses); found {
			option.Label += fmt.Sprintf(" (%d left)", counter.Left)
		}
		switch {
		case !wanted(p):
		case prepared(f, by, p):
			cast = append(cast, rules.Opt(p.Name, p.Name+" (cast)"))
		case CanSpend(by, p.Uses):
			ready = append(ready, option)
		default:
			spent = append(spent, option)
		}
	}
	return slices.Concat(cast, ready, spent)
}

func tailorUse(f *rules.Fight, c rules.Call, form *rules.Form) {
	if c.By == nil {
		return
	}
	options := Options(f, c.By, func(*rules.Power) bool { return true })
	given := rules.ArgsOf[useArgs](c).Power
	if len(options) > 0 {
		form.Offer("power", options)
		if !given.Given() {
			given = options[0].Value
		}
	}
	p := Find(c.By, given)
	if p == nil {
		return
	}
	form.Summary = Describe(f.System, *p)
	if c.Target != nil {
		preview(f, c.By, c.Target, p, form)
	}
}

func checkUse(t *rules.Table, c rules.Call) {
	f := t.Fight
	p := MustFind(t, c.By, rules.ArgsOf[useArgs](c).Power)
	if c.Target == nil {
		checkAim(t, c.By, p, rules.ArgsOf[useArgs](c).At)
	}
	if mayUse := f.System.Powers.MayUse; mayUse != nil {
		mayUse(t, c.By, p)
	} else if f.Game.Status(f, c.By).Unable {
		t.Forbid("powers", "%s cannot act now, and so cannot use %s.", c.By, title(p))
	}
	if !prepared(f, c.By, p) {
		MustHave(t, c.By, p.Uses)
	}
	if c.Target == nil {
		checkArea(t, c.By, p, *rules.ArgsOf[useArgs](c).At)
		return
	}
	if hexes, mapped := f.Distance(c.By, c.Target); mapped && p.Range != nil && hexes > reachOf(p) {
		t.Forbid("powers", "%s is %s away, and %s reaches %s.",
			c.Target, rules.Hexes(hexes), title(p), rules.Hexes(reachOf(p)))
	}
	mustHaveSave(t, c.Target, p.Save)
}

// reachOf is the farthest that a named target can be. The edge of an area lies beyond the point that it is aimed at.
func reachOf(p *rules.Power) int { return *p.Range + p.Area.Size }

func use(t *rules.Table, c rules.Call) {
	f, by := t.Fight, c.By
	args := rules.ArgsOf[useArgs](c)
	p, targets := Find(by, args.Power), c.Targets
	if c.Target == nil {
		targets = Caught(f, Covered(f, by, p, *args.At))
	}
	switch entry := t.Log("powers", "%s uses %s on %s.", by, title(p), cmp.Or(rules.Names(targets), "nobody")); {
	case p.Effect != nil && p.Effect.Secret:
	case by.Who().Player:
		entry.Public(by, "%s uses %s.", by, title(p))
	default:
		entry.Public(by, "%s uses a power.", by)
	}
	if !prepared(f, by, p) {
		Spend(t, by, p.Uses)
	}
	if release := f.System.Powers.Release; release != nil {
		release(t, by, p)
	}
	resolve(t, by, targets, p, "damage")
}
