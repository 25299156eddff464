package cmdline

import (
	"slices"
	"strconv"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
)

// withoutVerb reads what follows the names in a line that has no verb.
func (p *parser) withoutVerb(named cast, rest []word) Reading {
	do := func(name string) Reading { return p.step(&verb{action: p.Fight.System.Action(name)}, &named, rest) }
	attacks := p.aimed && len(p.actors()) > 0 && p.Fight.System.Action(doAttack) != nil
	if len(rest) > 1 && (rest[0].is("is") || rest[0].is("are")) && !rest[1].amount() {
		rest = rest[1:]
	}
	if len(rest) == 0 && !attacks {
		return p.pick(named.targets)
	}
	if len(rest) == 0 || (attacks && rest[0].signed() && wholeNumber(rest[0])) {
		return do(doAttack)
	}
	if reading := p.readCount(named, rest); reading != nil {
		return *reading
	}
	if rest[0].amount() {
		return do(doHit)
	}
	condition := do(doCondition)
	if condition.Kind != Unread {
		return condition
	}
	if reading := p.readEnding(named, rest); reading != nil {
		return *reading
	}
	if p.spanIn(rest) >= 0 || p.isTrait(rest) {
		return p.step(&verb{action: p.Fight.System.Action(powers.DoEffect), implied: true}, &named, rest)
	}
	if reading := p.readDeedAfterTargets(named, rest); reading != nil {
		return *reading
	}
	if reading := p.readStance(named, rest); reading != nil {
		return *reading
	}
	if attacks && p.conditionAt(rest) == "" {
		return do(doAttack)
	}
	if condition.Choices == nil {
		condition.Choices = p.nearMisses(rest)
	}
	return condition
}

// readStance reads "sam kneeling" and "al crane": the one choice of a step that is named after it, such as a posture.
func (p *parser) readStance(named cast, words []word) *Reading {
	if p.aimed || len(named.targets) != 1 {
		return nil
	}
	for i := range p.Fight.System.Actions {
		action := &p.Fight.System.Actions[i]
		if action.By != rules.One || action.Target != rules.Nobody || action.Fields.Find(action.Do) == nil {
			continue
		}
		field := referee.OfferOf(p.Fight, action, named.targets[0], nil).Fields.Find(action.Do)
		if field == nil || field.Kind != rules.KindChoice {
			continue
		}
		if reading := p.step(&verb{action: action}, &named, words); reading.Kind == Step {
			return &reading
		}
	}
	return nil
}

// nearMisses offers the lines that "held 5", "sleep" and "level 5" come close to.
func (p *parser) nearMisses(words []word) (choices []Choice) {
	system, last := p.Fight.System, words[len(words)-1:]
	if p.conditionAt(words) != "" && last[0].amount() {
		return []Choice{{last[0].text + " rounds", p.with(last, last[0].text+" rounds")}}
	}
	if last[0].amount() && system.Sheet.Find(words[0].folded) != nil {
		return []Choice{{"Edit the sheet", p.with(words, "edit "+p.source(words))}}
	}
	for _, option := range system.Powers.Conditions {
		if name := plain(option.Value.Text()); suggests(joined(words), name, true) {
			choices = append(choices, Choice{name, p.with(words, name)})
		}
	}
	return choices
}

func wholeNumber(w word) bool {
	return strings.Trim(strings.TrimLeft(w.folded, "+-−"), "0123456789") == ""
}

func (p *parser) isTrait(words []word) bool {
	return slices.ContainsFunc(p.library().Traits, func(trait rules.EffectRecord) bool {
		return leads(words, trait.Name) > 0
	})
}

// readDeedAfterTargets reads "mara > lion bow" and "wolves fireball". Without ">", one name before a power is
// its user, unless only the chosen actor has that power.
func (p *parser) readDeedAfterTargets(named cast, rest []word) *Reading {
	if len(named.targets) == 0 {
		return nil
	}
	v, after, doubt := p.bind(nil, rest)
	if v == nil && doubt == nil {
		return nil
	}
	if !p.aimed {
		if v == nil || v.deed.power == nil || len(after) > 0 {
			return nil
		}
		ownsIt := named.targets[0].Who().Kit().Power(v.deed.name) != nil
		if ownsIt || (v.deed.library && len(named.targets) == 1) {
			return nil
		}
	}
	if doubt == nil {
		reading := p.step(v, &named, after)
		return &reading
	}
	return doubt
}

// readCount reads "arrows -1" and "+12 arrows". It returns nil unless the words are a counter and a number.
func (p *parser) readCount(named cast, rest []word) *Reading {
	last := len(rest) - 1
	number, name := rest[last:], rest[:last]
	if rest[0].signed() {
		number, name = rest[:1], rest[1:]
	}
	if len(named.targets) == 0 || len(name) == 0 || !number[0].amount() || !wholeNumber(number[0]) {
		return nil
	}
	counters := named.targets[0].Who().Kit().Counters
	if counter, found := named.targets[0].Who().Kit().Counter(joined(name)); found {
		counters = []rules.Counter{counter}
	}
	counters = slices.DeleteFunc(slices.Clone(counters), func(c rules.Counter) bool {
		return plain(c.Name) != joined(name) && !suggests(joined(name), c.Name, false)
	})
	var reading Reading
	switch {
	case len(counters) == 0:
		return nil
	case len(counters) > 1:
		reading = unread("Which is “%s”?", p.source(name))
		for _, counter := range counters {
			reading.Choices = append(reading.Choices, Choice{counter.Name, p.with(name, counter.Name)})
		}
	case !number[0].signed():
		n := number[0].text
		reading = unread("Is that %s fewer, or %[1]s more?", n)
		reading.Choices = []Choice{{n + " fewer", p.with(number, "-"+n)}, {n + " more", p.with(number, "+"+n)}}
		if left, err := strconv.Atoi(n); err == nil && left != counters[0].Left {
			change := rules.Signed(left - counters[0].Left).String()
			reading.Choices = append(reading.Choices, Choice{n + " left", p.with(number, change)})
		}
	default:
		args := rules.Values{"counter": rules.Text(counters[0].Name), "change": rules.Text(number[0].text)}
		reading = p.step(&verb{action: p.Fight.System.Action(powers.DoCount), args: args}, &named, nil)
	}
	return &reading
}

// readEndFirst reads "end bless" and "end bless on party". It returns nil if nobody is under such an effect.
func (p *parser) readEndFirst(words []word) *Reading {
	for n := len(words); n > 1; n-- {
		sets, _ := p.meanings(p.withoutLeadIn(words[n:]))
		if n == len(words) {
			sets = [][]rules.Member{p.members}
		}
		if len(sets) != 1 {
			continue
		}
		if reading := p.readEnding(cast{targets: sets[0]}, words[:n]); reading != nil {
			return reading
		}
	}
	return nil
}

// readEnding reads "not blessed" and "end bless" as the end of an effect. It returns nil if no target is under it.
func (p *parser) readEnding(named cast, rest []word) *Reading {
	if len(rest) < 2 || !slices.ContainsFunc([]string{"not", "end"}, rest[0].is) {
		return nil
	}
	typed := joined(rest[1:])
	var names []string
	var bearers []rules.Member
	for _, exact := range []bool{true, false} {
		for _, m := range named.targets {
			for _, effect := range m.Who().Effects {
				name := plain(effect.Name)
				if name == typed || (!exact && (suggests(typed, name, false) || typed == name+"ed")) {
					names, bearers = append(names, effect.Name), append(bearers, m)
				}
			}
		}
		if names != nil {
			break
		}
	}
	slices.Sort(names)
	names = slices.Compact(names)
	if len(names) == 0 {
		return nil
	}
	reading := unread("Which is “%s”?", p.source(rest[1:]))
	for _, name := range names {
		reading.Choices = append(reading.Choices, Choice{name, p.with(rest[1:], name)})
	}
	if len(names) == 1 {
		v := &verb{action: p.Fight.System.Action(powers.DoEndEffect), args: rules.Values{"name": rules.Text(names[0])}}
		reading = p.step(v, &cast{targets: bearers}, nil)
	}
	return &reading
}
