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
		form.Drop("with", "defense", "shots")
		return
	}
	s := swingOf(f, call)
	_, mapped := f.Distance(by, target)
	if mapped {
		form.Drop("distance")
		form.Hints = append(form.Hints, yards(s.distance).String()+" away")
	}
	s.weapon = offerWeapons(f, s, args.With, form)
	if s.weapon < 0 {
		form.Drop("shots")
		offerDefences(f, target, threat{}, form)
		form.Hints = append(form.Hints, thresholds(blow{target: target, kind: crushing}, args.Location)...)
		return
	}
	if s.with().ranged() {
		fitRanged(s, form)
	} else {
		form.Drop("shots")
	}
	offerEfforts(s, form)
	offerDefences(f, target, s.threat(), form)
	form.Working = s.skill()
	form.Hints = append(form.Hints, thresholds(s.blowOn(target), args.Location)...)
}

// offerWeapons lists those that can make the attack, and returns the chosen one, or else the first, or -1.
func offerWeapons(f *rules.Fight, s swing, chosen string, form *rules.Form) int {
	c, sighted := s.by, inSight(f, s.by, s.target)
	if _, mapped := f.Distance(c, s.target); !mapped {
		s.distance = 0 // a distance half typed must not take the chosen weapon off the list
	}
	canAttack := func(weapon int) bool {
		s.weapon = weapon
		blocked := s.with().ranged() && !sighted
		return c.Grips[weapon].usable() && c.loaded(weapon) > 0 && s.distance <= s.farthest() && !blocked
	}
	options := c.weaponOptions(canAttack)
	form.Offer("with", options)
	if weapon := c.findWeapon(chosen); chosen != "" && weapon >= 0 && canAttack(weapon) {
		return weapon
	}
	if options == nil {
		return -1
	}
	return c.weaponThat(canAttack, "")
}

// fitRanged brings the distance and the shots forward, and leaves out what only melee has.
func fitRanged(s swing, form *rules.Form) {
	w := s.with()
	form.Drop("deceptive", "rapid_strike")
	form.Fields.Find("all_out").Options = w.allOutOptions("")
	if distance := form.Fields.Find("distance"); distance != nil {
		distance.More, distance.Placeholder = false, "2 or less"
	}
	if most := s.by.mostShots(s.weapon); most > 1 {
		form.Fields.Find("shots").Placeholder = fmt.Sprintf("1, up to %d", most)
	} else {
		form.Drop("shots")
	}
	if w.Capacity > 0 {
		form.Hints = append(form.Hints, fmt.Sprintf("%d of %d loaded", s.by.loaded(s.weapon), w.Capacity))
	}
	if w.halfRange() > 0 && s.distance >= w.halfRange() {
		form.Hints = append(form.Hints, "half damage at this range")
	}
}

func offerEfforts(s swing, form *rules.Form) {
	possible := map[effort]bool{
		mighty: s.by.hasFP() && s.with().melee(), feverish: s.target.hasFP() && s.target.canDefend(),
	}
	field := form.Fields.Find("effort")
	field.Options = slices.DeleteFunc(slices.Clone(field.Options), func(o rules.Option) bool {
		return !possible[effort(o.Value.Text())]
	})
	if len(field.Options) == 0 {
		form.Drop("effort")
	}
}

// offerDefences gives the field no default, so that the defender is asked once the attack has hit.
func offerDefences(f *rules.Fight, target *Fighter, against threat, form *rules.Form) {
	if !target.canDefend() || against.from == rear {
		form.Drop("defense")
		form.Hints = append(form.Hints, "no defence")
		return
	}
	form.Fields.Find("defense").Options = target.defenceOffers(f, against, forGM)
	var scores []string
	for _, choice := range target.legalDefences(f, against, forGM) {
		if choice.retreat == 0 {
			scores = append(scores, choice.withScore())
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
