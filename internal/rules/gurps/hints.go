package gurps

import (
	"fmt"
	"slices"
	"strings"

	"stagger/internal/rules"
)

func tailorAttack(f *rules.Fight, call rules.Call, form *rules.Form) {
	by, target, args := fighter(call.By), fighter(call.Target), rules.ArgsOf[attackArgs](call)
	if by == nil || target == nil {
		form.Drop("with", "defense")
		return
	}
	distance, mapped := f.Distance(by, target)
	inReach := func(i int) bool { return by.Grips[i].usable() && by.reaches(i, distance) }
	form.Offer("with", by.weaponOptions(inReach))
	first, covered := -1, 2*maxYards
	for i, w := range slices.Backward(by.Weapons) {
		if inReach(i) {
			first, covered = i, min(covered, w.Reach+by.stepLeft())
		}
	}
	if mapped {
		form.Drop("distance")
		form.Hints = append(form.Hints, yards(distance).String()+" away")
	} else {
		// Whatever the form offers must be accepted, whichever weapon is picked.
		form.Fields.Find("distance").Max = covered
	}
	offerDefences(f, target, form)

	b := blow{target: target, kind: crushing}
	if first >= 0 {
		s := swingOf(call)
		if args.With == "" || s.weapon < 0 {
			s.weapon = first
		}
		form.Working, b = s.skill(), s.blowOn(target)
	}
	form.Hints = append(form.Hints, thresholds(b, args.Location)...)
}

// offerDefences gives the field no default, so that the defender is asked once the attack has hit.
func offerDefences(f *rules.Fight, target *Fighter, form *rules.Form) {
	if !target.canDefend() {
		form.Drop("defense")
		form.Hints = append(form.Hints, "no defence")
		return
	}
	options := target.defenceChoices(f, true)
	form.Fields.Find("defense").Options = options
	var scores []string
	for _, option := range options {
		if standsGround(option) {
			scores = append(scores, option.Label)
		}
	}
	form.Hints = append(form.Hints, strings.Join(scores, ", "))
}

func tailorHit(_ *rules.Fight, call rules.Call, form *rules.Form) {
	if target := fighter(call.Target); target != nil {
		args := rules.ArgsOf[hitArgs](call)
		b := blow{target: target, kind: crushing, divisor: args.Divisor}
		if args.Type != "" && args.Type != crushing {
			b.kind = args.Type
			form.Hints = thresholds(b, args.Location)
		} else {
			form.Hints = thresholds(b, args.Location, cutting, impaling)
		}
	}
	if by := fighter(call.By); by != nil {
		if why, _ := by.hindrance(); why != "" {
			form.Hints = append(form.Hints, by.Name+" is "+why)
		}
	}
}

func tailorHeal(_ *rules.Fight, call rules.Call, form *rules.Form) {
	switch c := fighter(call.Target); {
	case c == nil:
	case c.Dead:
		form.Hints = []string{c.Name + " is dead"}
	default:
		form.Hints = []string{fmt.Sprintf("%d HP lost", c.MaxHP-c.HP)}
		if c.reeling() {
			form.Hints = append(form.Hints, fmt.Sprintf("%d+ ends the reeling", (c.MaxHP+2)/3-c.HP))
		}
		if c.Unconscious {
			form.Hints = append(form.Hints, "healing does not wake the unconscious")
		}
	}
}
