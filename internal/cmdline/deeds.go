package cmdline

import (
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
)

// A deed is a weapon or a power that some words name. It can stand in for its verb: "mara bow lion".
type deed struct {
	name    string
	power   *rules.Power // nil for a weapon
	library bool
	words   int
}

// armsOf lists the attacks and weapons on some sheets, each name once.
func armsOf(members []rules.Member) (arms []rules.Values) {
	for _, m := range members {
		sheet := m.Sheet()
		for _, row := range slices.Concat(sheet["attacks"].List(), sheet["weapons"].List()) {
			arm := row.Record()
			same := func(other rules.Values) bool { return rules.SameName(other["name"].Text(), arm["name"].Text()) }
			if arm["name"].Given() && !slices.ContainsFunc(arms, same) {
				arms = append(arms, arm)
			}
		}
	}
	return arms
}

// weaponField is the field in which an action takes the name of a weapon, or nil.
func weaponField(action *rules.Action) *rules.Field {
	if field := action.Fields.Find("with"); field != nil && field.Kind == rules.KindText {
		return field
	}
	return nil
}

func powerField(action *rules.Action) *rules.Field {
	return action.Fields.WithTrait(rules.TraitPowerOrName)
}

// deeds lists what an action can be done with. With no action it lists weapons and powers alike.
func (p *parser) deeds(action *rules.Action) (all []deed) {
	if (action == nil && p.Fight.System.Action(doAttack) != nil) || (action != nil && weaponField(action) != nil) {
		for _, arm := range armsOf(p.actors()) {
			all = append(all, deed{name: arm["name"].Text()})
		}
	}
	if action != nil && powerField(action) == nil {
		return all
	}
	listed := map[string]bool{}
	list := func(found []rules.Power, library bool) {
		for i, power := range found {
			if !listed[plain(power.Name)] {
				listed[plain(power.Name)] = true
				all = append(all, deed{name: power.Name, power: &found[i], library: library})
			}
		}
	}
	for _, m := range p.actors() {
		list(m.Who().Kit().Powers, false)
	}
	list(p.library().Powers, true)
	return all
}

// deedsAt finds what the first words name. A whole name on the sheet comes first, and a shortened one in the
// library last. A shortened name on the sheet and a whole one in the library are in doubt.
func (p *parser) deedsAt(words []word, action *rules.Action) []deed {
	if len(words) == 0 || words[0].amount() {
		return nil
	}
	all := p.deeds(action)
	for n := min(len(words), longestName); n > 0; n-- {
		typed := joined(words[:n])
		mayBeShort := !words[0].quoted && !words[n-1].amount() && !p.namesSomeone(words[n-1])
		var ranks [3][]deed
		for _, d := range all {
			d.words = n
			kind, sort, _ := strings.Cut(plain(d.name), " of ")
			whole := plain(d.name) == typed || sort+" "+kind == typed // "healing potion"
			switch {
			case whole && !d.library:
				ranks[0] = append(ranks[0], d)
			case !whole && (!mayBeShort || !suggests(typed, d.name, d.power == nil)):
			case whole || !d.library:
				ranks[1] = append(ranks[1], d)
			case len(typed) > shortestPart+1 || slices.Contains(apart(plain(d.name)), typed):
				ranks[2] = append(ranks[2], d)
			}
		}
		for _, found := range ranks {
			if found != nil {
				return found
			}
		}
	}
	return nil
}

// bind takes a weapon or a power from the start of some words. v is the verb typed before them, or nil.
// It returns the verb unchanged if they name none.
func (p *parser) bind(v *verb, words []word) (bound *verb, rest []word, doubt *Reading) {
	var action *rules.Action
	named := words
	if v != nil {
		action = v.action
		if v.deed != nil || (weaponField(action) == nil && powerField(action) == nil) {
			return v, words, nil
		}
	}
	for len(named) > 1 && slices.ContainsFunc(articles, named[0].is) {
		named = named[1:]
	}
	found := p.deedsAt(named, action)
	if len(found) == 0 {
		return v, words, nil
	}
	d := found[0]
	if len(found) > 1 {
		return v, words, p.askWhichDeed(v, named[:d.words], found)
	}
	bound = &verb{action: p.Fight.System.Action(verbOf(d))}
	if v != nil {
		*bound = *v
	}
	bound.deed = &d
	if d.power == nil {
		bound.args = bound.args.With(rules.Values{"with": rules.Text(d.name)})
	} else {
		bound.args = bound.args.With(rules.Values{powerField(bound.action).Name: p.powerValue(d)})
	}
	return bound, named[d.words:], nil
}

func verbOf(d deed) string {
	if d.power == nil {
		return doAttack
	}
	return powers.DoUse
}

// powerValue is a power's name if it is on the sheet, and else its record.
// One from the library uses up a counter of the user's that is named after it.
func (p *parser) powerValue(d deed) rules.Value {
	if !d.library {
		return rules.Text(d.name)
	}
	power := *d.power
	if p.By != nil && power.Uses == "" {
		for _, counter := range p.By.Who().Kit().Counters {
			if referee.Singular(plain(counter.Name)) == referee.Singular(plain(power.Name)) {
				power.Uses = counter.Name
			}
		}
	}
	return rules.Encode(power)
}

func (p *parser) askWhichDeed(v *verb, words []word, found []deed) *Reading {
	reading := unread("Which is “%s”?", p.source(words))
	for _, d := range found {
		label, text := d.name, `"`+d.name+`"`
		if d.library {
			label += ", from the library"
		}
		if v == nil && slices.ContainsFunc(found, func(other deed) bool { return verbOf(other) != verbOf(d) }) {
			label, text = verbOf(d)+": "+label, verbOf(d)+" "+text
		}
		reading.Choices = append(reading.Choices, Choice{label, p.with(words, text)})
	}
	return &reading
}

// aimPower settles what a line with a power leaves unsaid: whether a spell is begun or released, and on whom.
func (p *parser) aimPower(v *verb, s *plan) *Reading {
	if v.deed == nil || v.deed.power == nil || s.by == nil {
		return nil
	}
	power, system := v.deed.power, p.Fight.System
	actor, name := p.spelt(s.by), `"`+power.Name+`"`
	prepared := system.Powers.Prepared != nil && system.Powers.Prepared(s.by, power)
	slow := power.Casting > 0 && !prepared && system.Action(doCast) != nil
	begin := Choice{"Begin casting", actor + " > cast " + name}
	harmless := power.Save == "" && !power.Damage.Given()

	switch casts := s.action.Do == doCast; {
	case casts && slow && s.targetsNamed:
		reading := unread("%s takes %s to cast. Begin it, or release it now?",
			rules.Capital(power.Name), rules.Count(power.Casting, "round"))
		reading.Choices = []Choice{begin, {"Release it now", actor + " > use " + name + " " + p.speltAll(s.targets)}}
		return &reading
	case casts && slow:
		return nil
	case s.targetsNamed:
	case v.onSelf || (harmless && (!power.Spell || power.Heal.Given()) && len(s.targets) == 0):
		s.targets = []rules.Member{s.by}
	case len(s.targets) == 0 || casts:
		reading := unread("Name the targets of %s.", power.Name)
		if slow {
			reading.Choices = append(reading.Choices, begin)
		}
		for _, whom := range append([]string{actor}, p.Fight.Sides...) {
			choice := Choice{"on " + strings.Trim(whom, `"`), actor + " > use " + name + " " + whom}
			reading.Choices = append(reading.Choices, choice)
		}
		return &reading
	}
	s.action = system.Action(powers.DoUse)
	return nil
}

// offerArms lets an action's weapon be any on the actors' sheets. The rules then say why one cannot be used now.
func offerArms(fields rules.Fields, actors []rules.Member) {
	field := fields.Find("with")
	for _, arm := range armsOf(actors) {
		name := arm["name"].Text()
		same := func(o rules.Option) bool { return rules.SameName(o.Value.Text(), name) }
		if !slices.ContainsFunc(field.Options, same) {
			field.Kind, field.Options = rules.KindChoice, append(slices.Clip(field.Options), rules.Opt(name, name))
		}
	}
}

// chooseWeapon fills in the weapon of an attack that names none: a missile for "shoots", and else the form's default.
func (p *parser) chooseWeapon(v *verb, s *plan, offered rules.Fields) error {
	if s.args["with"].Given() {
		return nil
	}
	if !v.shoots {
		if field := offered.Find("with"); field != nil && len(field.Options) > 1 && s.action.Do == doAttack {
			s.args = s.args.With(rules.Values{"with": field.Default})
		}
		return nil
	}
	doubt := doubt{problem: "Say with which weapon."}
	for _, arm := range armsOf(p.actors()) {
		if name := arm["name"].Text(); len(arm["range"].List()) > 0 {
			s.args["with"] = arm["name"]
			doubt.choices = append(doubt.choices, Choice{name, strings.TrimSpace(p.text) + ` "` + name + `"`})
		}
	}
	switch len(doubt.choices) {
	case 0:
		return puzzled("%s: no weapon on the sheet has a range.", roster(p.actors()))
	case 1:
		return nil
	}
	return doubt
}
