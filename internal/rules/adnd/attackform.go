package adnd

import (
	"cmp"
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

func tailorAttack(f *rules.Fight, c rules.Call, form *rules.Form) {
	by, target, args := fighter(c.By), fighter(c.Target), rules.ArgsOf[attackArgs](c)
	if by == nil || target == nil {
		form.Drop("with", "try", "distance")
		return
	}
	with := offerAttacks(f, by, target, form)
	if named, _ := by.findAttack(args.With, true); named != nil && args.With != "" {
		with = named
	}
	if !by.sneaky() || !target.helpless() {
		form.Drop("try")
	}
	offerDistance(f, by, target, form)

	s := args.swing(f, by, target, with)
	if target.helpless() {
		least, most := percentOf(by, target, 1), percentOf(by, target, 6)
		form.Hints = []string{fmt.Sprintf("helpless: no roll to hit, and %d–%d damage", least, most)}
	} else {
		s.try = ""
		hintRoll(f, s, form)
	}
	form.Hints = slices.Concat(form.Hints, []string{game(f).damageHint(target)}, circumstances(s), spellHints(target))
	if with.OnHit != nil {
		form.Summary = "On a hit: " + powers.Describe(f.System, *with.OnHit)
	}
	hintReopening(f, by, form)
	previewPush(f, by, target, form)
}

// offerAttacks lists what can be used on the target, and returns the default. That is the next attack of the
// routine, or at the start of the routine a weapon that suits the distance better.
func offerAttacks(f *rules.Fight, by, target *Fighter, form *rules.Form) *Attack {
	reaches := func(a *Attack) bool { return attackArgs{}.swing(f, by, target, a).reaches(f) }
	loaded := func(a *Attack) bool { return powers.CanSpend(by, a.Ammo) }
	apt := func(a *Attack) bool { return reaches(a) && loaded(a) }
	blocked := func(a *Attack) bool { return a.missile() && !reaches(a) }

	next, _ := by.findAttack("", true)
	if midRoutine := by.Used != 0 && !next.missile(); !apt(next) && !midRoutine {
		// With nothing in reach a missile is the likelier wish, and its refusal says what is in the way.
		shootable := func(a *Attack) bool { return a.missile() && loaded(a) }
		next = cmp.Or(by.firstArm(apt), by.firstArm(shootable), next)
	}
	var options []rules.Option
	for _, a := range by.arms() {
		// A name that several attacks share stands for the one that it would pick.
		if picked, _ := by.findAttack(a.Name, true); picked == a && (!blocked(a) || blocked(next)) {
			options = append(options, rules.Opt(a.Name, fmt.Sprintf("%s, %s", a.label(), a.Damage)))
		}
	}
	form.Offer("with", options)
	if field := form.Fields.Find("with"); field != nil {
		if i := slices.IndexFunc(options, func(o rules.Option) bool { return next.called(o.Value.Text()) }); i >= 0 {
			field.Default = options[i].Value
		}
	}
	return next
}

// offerDistance asks for the distance of a shot that the map does not measure.
func offerDistance(f *rules.Fight, by, target *Fighter, form *rules.Form) {
	longest := 0
	for _, a := range by.arms() {
		longest = max(longest, a.Range.longest())
	}
	if _, mapped := f.Distance(by, target); mapped || longest < 2 {
		form.Drop("distance")
		return
	}
	field := form.Fields.Find("distance")
	field.Min, field.Max, field.More = 2, longest, by.firstArm(func(a *Attack) bool { return !a.missile() }) != nil
}

// arms lists the attacks that are not lost, and then the weapons.
func (c *Fighter) arms() []*Attack {
	arms := make([]*Attack, 0, len(c.Attacks)+len(c.Weapons))
	for slot := range c.Attacks {
		if !c.lost().has(slot) {
			arms = append(arms, &c.Attacks[slot])
		}
	}
	for i := range c.Weapons {
		arms = append(arms, &c.Weapons[i])
	}
	return arms
}

// firstArm returns the first of arms that passes a test, or nil.
func (c *Fighter) firstArm(wanted func(*Attack) bool) *Attack {
	arms := c.arms()
	if i := slices.IndexFunc(arms, wanted); i >= 0 {
		return arms[i]
	}
	return nil
}

// hintRoll gives the number for the d20, and its working once that holds more than the GM can see on the form.
func hintRoll(f *rules.Fight, s *swing, form *rules.Form) {
	working, lowest := s.needed(f, nil), 1
	if game(f).options.Criticals {
		lowest = 2 // a 1 is a fumble
	}
	form.Hints = []string{fmt.Sprintf("hits on %d+", max(working.Total(), lowest))}
	plain := rules.Sum{{}}.Plus("", s.target.AC).Plus("", s.with.Bonus).Plus("", s.modifier)
	if len(working) > len(plain) {
		form.Working = working
	}
}

// circumstances are the hints on an attack that are neither its roll to hit nor its target's thresholds.
func circumstances(s *swing) (hints []string) {
	bonus, _ := s.damageBonus()
	for _, term := range bonus {
		hints = append(hints, fmt.Sprintf("%s damage for %s", rules.Signed(term.Amount), term.Reason))
	}
	switch {
	case s.with.missile() && s.distance == unknownDistance:
		hints = append(hints, s.with.Range.band(s.distance).name)
	case s.with.missile() && s.distance <= s.with.Range.longest():
		hints = append(hints, fmt.Sprintf("%s, %s", s.with.Range.band(s.distance).name, rules.Hexes(s.distance)))
	case !s.with.missile() && s.distance > 1:
		hints = append(hints, fmt.Sprintf("not adjacent: %s away", rules.Hexes(s.distance)))
	}
	if counter, found := s.by.Kit().Counter(s.with.Ammo); found {
		hints = append(hints, fmt.Sprintf("%s: %d left", counter.Name, counter.Left))
	}
	if s.by.Used != 0 {
		hints = append(hints, "has used "+rules.And(s.by.labelsOutside(^s.by.Used)))
	}
	return hints
}
