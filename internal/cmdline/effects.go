package cmdline

import (
	"cmp"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

var units = map[string]string{
	"round": "rounds", "rd": "rounds", "rnd": "rounds", "minute": "minutes", "min": "minutes",
	"hour": "hours", "hr": "hours", "day": "days",
}

// unitAt returns the unit of a span that the words start with, such as "6 rounds", or "".
func (p *parser) unitAt(words []word) string {
	if len(words) < 2 || !words[0].amount() || words[0].signed() {
		return ""
	}
	unit := strings.TrimSuffix(words[1].folded, "s")
	if (unit == "second" || unit == "sec") && p.Fight.Game.RoundSeconds() == 1 {
		return "rounds"
	}
	return units[unit]
}

// spanIn finds where some words give a span of time, or returns -1.
func (p *parser) spanIn(words []word) int {
	for i := range words {
		if p.unitAt(words[i:]) != "" {
			return i
		}
	}
	return -1
}

// conditionAt returns the condition that the words start with, or "".
func (p *parser) conditionAt(words []word) string {
	for _, option := range p.Fight.System.Powers.Conditions {
		name := option.Value.Text()
		if leads(words, name) > 0 || leads(words, option.Label) > 0 || spellings[words[0].folded] == name {
			return name
		}
	}
	return ""
}

// modifierAt returns the modifier that the words start with, such as "to hit", and the number of its words.
func (p *parser) modifierAt(words []word) (name string, n int) {
	for _, field := range p.Fight.System.Powers.Modifiers {
		for _, phrase := range []string{field.Name, field.Label, "to " + field.Name, "to " + field.Label} {
			if length := leads(words, phrase); length > n {
				name, n = field.Name, length
			}
		}
	}
	return name, n
}

var eachRound = map[string]string{"damage": "damage", "heal": "heal", "heals": "heal", "healing": "heal"}

// takeWorking reads one thing that an effect does, or how long it lasts, and returns how many words it used.
func (p *parser) takeWorking(args rules.Values, words []word) (used int, err error) {
	w, next := words[0], word{}
	if len(words) > 1 {
		next = words[1]
	}
	set := func(name string, value rules.Value, used int) (int, error) {
		if args[name].Given() {
			return 0, puzzled("“%s” is one figure too many.", p.source(words[:used]))
		}
		args[name] = value
		return used, nil
	}
	modify := func(name string, figure word, used int) (int, error) {
		args["modifiers"] = rules.Encode(args["modifiers"].Record().With(rules.Values{name: rules.Text(figure.text)}))
		return used, nil
	}
	before, beforeLength := p.modifierAt(words)
	after, afterLength := p.modifierAt(words[1:])
	switch {
	case p.unitAt(words) != "":
		args["unit"] = rules.Text(p.unitAt(words))
		return set("lasts", rules.Text(w.text), 2)
	case w.is("secret"), w.is("revives"):
		return set(w.folded, rules.Bool(true), 1)
	case w.signed() && after != "":
		return modify(after, w, 1+afterLength)
	case before != "" && beforeLength < len(words) && words[beforeLength].signed():
		return modify(before, words[beforeLength], beforeLength+1)
	case w.signed():
		var names []string
		for _, field := range p.Fight.System.Powers.Modifiers {
			names = append(names, plain(field.Name))
		}
		return 0, puzzled("Say what %s applies to: %s.", w.text, strings.Join(names, ", "))
	case eachRound[w.folded] != "" && next.amount() && p.unitAt(words[1:]) == "":
		return set(eachRound[w.folded], rules.Text(next.text), 2)
	case w.amount() && eachRound[next.folded] != "":
		return set(eachRound[next.folded], rules.Text(w.text), 2)
	case w.amount() && next.text != "" && !next.amount() && !isEffectFiller(words[1:]):
		return 0, puzzled("“%s” is not understood here. An effect lasts rounds, minutes, hours or days.",
			p.source(words[:2]))
	case w.amount():
		return set(bareAmount, rules.Text(w.text), 1)
	case next.is("round") && slices.ContainsFunc([]string{"a", "each", "per"}, w.is):
		return 2, nil
	case w.is("for"), w.is(","), w.is("and") && len(args) > 0:
		return 1, nil
	}
	return 0, nil
}

// bareAmount holds the 1d4 of "poison 1d4 6 rounds" until the name has said whether it harms or heals.
const bareAmount = "each round"

func isEffectFiller(words []word) bool {
	return slices.ContainsFunc([]string{"a", "each", "per", "for", ",", "and", "secret"}, words[0].is)
}

// readEffect reads "poison 1d4 6 rounds", "held 5 rounds" or "aided +1 to hit 1 hour" into an effect's fields.
func (p *parser) readEffect(words []word) (rules.Values, error) {
	args := rules.Values{}
	var name []word
	for len(words) > 0 {
		used, err := p.takeWorking(args, words)
		switch w := words[0]; {
		case err != nil:
			return nil, err
		case used > 0:
		case w.is("not"), name != nil && len(args) > 0, !w.quoted && len(w.folded) >= shortestPart && p.namesSomeone(w):
			return nil, p.notUnderstood(w, nil, nil)
		default:
			name, used = append(name, w), 1
		}
		words = words[used:]
	}
	for i := range name {
		condition := p.conditionAt(name[i:])
		if condition != "" && args["condition"].Given() {
			return nil, puzzled("An effect holds one condition. Give “%s” a line of its own.", name[i].text)
		} else if condition != "" {
			args["condition"] = rules.Text(condition)
		}
	}
	text := p.spaced(name)
	if len(name) == 1 {
		text = name[0].text
	}
	known := p.knownEffect(text)
	if amount := args[bareAmount]; amount.Given() {
		field := "damage"
		if known["heal"].Given() || strings.Contains(plain(text), "regen") || strings.Contains(plain(text), "heal") {
			field = "heal"
		}
		if args[field].Given() {
			return nil, puzzled("“%s” is one figure too many.", amount.Text())
		}
		args = args.With(rules.Values{field: amount, bareAmount: rules.Null})
	}
	if text != "" {
		args["name"] = rules.Text(text)
	}
	return known.With(args), nil
}

// knownEffect returns what the library's trait or power of that name does, without its span, or nil.
func (p *parser) knownEffect(name string) rules.Values {
	spanless := rules.Values{"lasts": rules.Null, "unit": rules.Null}
	for _, trait := range p.library().Traits {
		if rules.SameName(trait.Name, name) {
			return rules.ValuesOf(trait).With(spanless)
		}
	}
	for _, d := range p.deeds(p.Fight.System.Action(powers.DoUse)) {
		if d.power.Effect != nil && rules.SameName(d.name, name) {
			return rules.ValuesOf(d.power.Effect).With(spanless)
		}
	}
	return nil
}

// saysMoreThanASpan reports whether the words after "effect" hold a figure besides how long it lasts.
func (p *parser) saysMoreThanASpan(words []word) bool {
	for i, w := range words {
		_, modifier := p.modifierAt(words[i+1:])
		if w.amount() && (i < p.spanIn(words) || (w.signed() && modifier > 0)) {
			return true
		}
	}
	return false
}

// readSave reads "breath 6d6 half", "spell -2 or held 5 rounds" and "poison or 1d4 4 rounds".
func (p *parser) readSave(s *plan, fields rules.Fields, words []word) error {
	var effectWords []word
	for i := 1; i < len(words) && effectWords == nil; i++ {
		rest := words[i:]
		timed := p.spanIn(rest) >= 0
		switch {
		case rest[0].is("or") && timed:
			words, effectWords = words[:i], rest[1:]
		case p.conditionAt(rest) != "" && !p.isSave(rest), p.spanIn(rest) == 1 && rest[0].amount() && !rest[0].signed():
			words, effectWords = words[:i], rest
		}
	}
	var own []word
	var tags []string
	var number []word
	for i, w := range words {
		afterName := i > 0 && fields.Find(words[i-1].folded) != nil
		switch {
		case afterName:
			own = append(own, w)
		case w.is("or"), w.is("take"), w.is("be"), w.is("damage") && s.args["damage"].Given():
		case w.amount() && !w.signed() && !s.args["damage"].Given():
			s.args["damage"] = rules.Text(w.text)
			if !strings.Contains(w.folded, "d") && !strings.Contains(w.folded, "-") && i == len(words)-1 {
				number = words[i:]
			}
		case s.args["damage"].Given() && p.isTag(w):
			tags = append(tags, w.folded)
		default:
			own = append(own, w)
		}
	}
	if err := p.fill(s.args, fields, own); err != nil {
		return err
	}
	if tags != nil {
		s.args["tags"] = rules.Encode(tags)
	}
	if s.args["damage"].Given() && !s.args["on_save"].Given() {
		if number != nil && effectWords == nil {
			return p.askAboutNumber(number)
		}
		s.args["on_save"] = fields.Find("on_save").Default
	}
	if effectWords == nil {
		return nil
	}
	for len(effectWords) > 1 && (effectWords[0].is("take") || effectWords[0].is("be")) {
		effectWords = effectWords[1:]
	}
	effect, err := p.readEffect(effectWords)
	name := cmp.Or(effect["name"], s.args["against"])
	s.args["effect"] = rules.Encode(effect.With(rules.Values{"name": name}))
	return err
}

// askAboutNumber keeps the 14 of "pip save poison 14", which may be what the die showed, from being dealt as damage.
func (p *parser) askAboutNumber(number []word) error {
	n := number[0].text
	return doubt{"Is " + n + " the damage? The roll to save is asked for afterwards.", []Choice{
		{"No damage", strings.TrimSpace(p.with(number, ""))},
		{n + " damage, halved by a save", p.with(number, n+" half")},
		{n + " damage, negated by a save", p.with(number, n+" negates")},
	}}
}

func (p *parser) isSave(words []word) bool {
	return slices.ContainsFunc(p.Fight.System.Powers.Saves, func(o rules.Option) bool {
		return leads(words, o.Value.Text()) > 0
	})
}

// isTag reports whether a word, such as "fire", is a tag of a power or one that someone is proof against.
func (p *parser) isTag(w word) bool {
	if w.is("half") || p.isSave([]word{w}) {
		return false
	}
	for _, m := range p.members {
		if kit := m.Who().Kit(); slices.ContainsFunc(slices.Concat(kit.Immune, kit.Resists), w.is) {
			return true
		}
	}
	return slices.ContainsFunc(p.library().Powers, func(power rules.Power) bool {
		return slices.ContainsFunc(power.Tags, w.is)
	})
}
