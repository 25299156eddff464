package cmdline

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

// A puzzle is why some words cannot be used, as a sentence for the GM.
type puzzle string

func (p puzzle) Error() string { return string(p) }

func puzzled(format string, args ...any) error { return puzzle(fmt.Sprintf(format, args...)) }

// A doubt is a puzzle with the lines that would settle it.
type doubt struct {
	problem string
	choices []Choice
}

func (d doubt) Error() string { return d.problem }

// fill gives each remaining word to a field:
//
//	bleed 2, 5 minutes, ac=4   a field by its name, with its value
//	secret, no wound           a flag
//	cut, left arm, asleep      one of a field's options; "not asleep" or "-asleep" removes a condition
//	11, 2d6+1                  the first number that the action needs
//	+2                         its modifier
//
// Any other words are its text.
func (p *parser) fill(args rules.Values, fields rules.Fields, words []word) error {
	text := textField(fields)
	var loose []word
	var previous word
	for len(words) > 0 {
		// A note is all text: only its last word can be a keyword. A number that is needed comes before it.
		isLong := text != nil && text.Max > rules.MaxName && text.Trait != rules.TraitNameOnSheet
		isNote := isLong && text.Required && !lacksNumber(args, fields)
		if isNote && (len(words) > 1 || !isFlag(fields, words)) {
			loose, words = append(loose, words[0]), words[1:]
			continue
		}
		used, err := p.takeAfterName(args, fields, words)
		if used == 0 && err == nil {
			used, err = take(args, fields, words)
		}
		if used == 0 && err == nil && text == nil {
			if len(words) == 1 && p.labelDice(args, fields, previous, words[0]) {
				return nil
			}
			used, err = p.takeLoosely(args, fields, words)
			used = cmp.Or(used, filler(previous, words))
		}
		switch {
		case err != nil:
			return err
		case used > 0:
		case words[0].is(","):
			used = 1
		case text == nil || args[text.Name].Given() || (isOnSheet(text) && p.namesSomeone(words[0])):
			return p.notUnderstood(words[0], args, fields)
		default:
			loose, used = append(loose, words[0]), 1
		}
		previous, words = words[used-1], words[used:]
	}
	if len(loose) == 1 {
		args[text.Name] = rules.Text(loose[0].text)
	} else if loose != nil {
		args[text.Name] = rules.Text(p.spaced(loose))
	}
	return nil
}

// labelDice adds a last word to the dice just before it, as in "1d8+2 fire". A name is never taken for a label.
func (p *parser) labelDice(args rules.Values, fields rules.Fields, roll, label word) bool {
	labelled := roll.text + " " + label.text
	if e, err := dice.Parse(labelled); err != nil || e.Word() == "" {
		return false
	}
	if p.namesSomeone(label) || p.isVerb([]word{label}) {
		return false
	}
	field := fields.WithTrait(rules.TraitHalvable)
	if field == nil || args[field.Name] != rules.Text(roll.text) {
		return false
	}
	args[field.Name] = rules.Text(labelled)
	return true
}

// spaced joins words as they were typed, with one space wherever something lay between them.
func (p *parser) spaced(words []word) string {
	var b strings.Builder
	for i, w := range words {
		if i > 0 && w.start > words[i-1].end {
			b.WriteByte(' ')
		}
		b.WriteString(p.text[w.start:w.end])
	}
	return b.String()
}

func textField(fields rules.Fields) *rules.Field {
	for i, field := range fields {
		// An edit's name must be asked for by name: a stray word is not a renaming.
		isText := field.Kind == rules.KindText || field.Trait == rules.TraitNameOnSheet
		if isText && (field.Required || field.Name == "for" || len(fields) == 1) {
			return &fields[i]
		}
	}
	return nil
}

// isOnSheet reports whether a text names a weapon or a skill, and so is never a combatant's name.
func isOnSheet(text *rules.Field) bool {
	return text.Name == "with" || text.Trait == rules.TraitNameOnSheet
}

func lacksNumber(args rules.Values, fields rules.Fields) bool {
	return slices.ContainsFunc(fields, func(f rules.Field) bool {
		return f.Required && numeric(f) && !args[f.Name].Given()
	})
}

func isFlag(fields rules.Fields, words []word) bool {
	return slices.ContainsFunc(fields, func(f rules.Field) bool {
		return f.Kind == rules.KindFlag && leads(words, f.Name) > 0
	})
}

// take gives the first words to a field, and returns how many it used.
func take(args rules.Values, fields rules.Fields, words []word) (used int, err error) {
	if name, value, ok := strings.Cut(words[0].text, "="); ok && !words[0].quoted {
		for _, field := range fields {
			if plain(field.Name) == plain(name) {
				args[field.Name] = rules.Text(value)
				return 1, nil
			}
		}
	}
	fields = slices.DeleteFunc(slices.Clone(fields), func(f rules.Field) bool { return f.Trait == rules.TraitByName })
	if used, err := takeOption(args, fields, words); used > 0 || err != nil {
		return used, err
	}
	if used := takeNamed(args, fields, words); used > 0 {
		return used, nil
	}
	if words[0].amount() || strings.Contains(words[0].text, ",") && len(words[0].text) > 1 {
		return takeNumber(args, fields, words), nil
	}
	return 0, nil
}

func takeNamed(args rules.Values, fields rules.Fields, words []word) int {
	var field rules.Field
	n := 0
	for _, f := range fields {
		if length := leads(words, f.Name); length > n && !words[0].quoted && !args[f.Name].Given() {
			field, n = f, length
		}
	}
	rest := words[n:]
	switch {
	case n == 0:
		return 0
	case field.Kind == rules.KindFlag:
		args[field.Name] = rules.Bool(true)
		return n
	case len(rest) == 0 || !fitsALine(field) || field.Kind == rules.KindWho:
		return 0
	case field.Options != nil:
		if used, err := takeOption(args, rules.Fields{field}, rest); used > 0 && err == nil {
			return n + used
		}
	case field.Kind == rules.KindText && (field.Required || field.Name == "for"):
		return n // what follows is loose text, and goes here anyway
	}
	args[field.Name] = rules.Text(rest[0].text)
	return n + 1
}

func numeric(field rules.Field) bool {
	if field.Kind == rules.KindChoice && field.Required && len(field.Options) > 0 {
		return !field.Options[0].Value.IsText()
	}
	kinds := []rules.Kind{rules.KindNumber, rules.KindDecimal, rules.KindAmount, rules.KindDice, rules.KindFormula}
	return slices.Contains(kinds, field.Kind)
}

func takeNumber(args rules.Values, fields rules.Fields, words []word) int {
	free := func(fits func(rules.Field) bool) int {
		return slices.IndexFunc(fields, func(f rules.Field) bool { return !args[f.Name].Given() && fits(f) })
	}
	w, used := words[0], 1
	i := free(func(f rules.Field) bool { return (f.Required || f.Trait == rules.TraitMain) && numeric(f) })
	// In "5 minutes" the name follows its number, unless a number of its own follows the name.
	unit := free(func(f rules.Field) bool {
		if !numeric(f) || len(words) < 2 {
			return false
		}
		named := words[1].is(f.Name) || words[1].folded+"s" == f.Name ||
			strings.HasSuffix(f.Label, ", "+words[1].folded)
		return named && (len(words) == 2 || !words[2].amount() || i < 0)
	})
	switch {
	case !w.amount():
		i = free(func(f rules.Field) bool { return f.Kind == rules.KindHex })
	case unit >= 0:
		i, used = unit, 2
	case w.signed() && i < 0:
		i = free(func(f rules.Field) bool { return f.Name == "modifier" })
	}
	if i < 0 {
		return 0
	}
	args[fields[i].Name] = rules.Text(w.text)
	return used
}

// takeOption finds the longest option that the words spell. If two fields offer it, the GM must say which.
func takeOption(args rules.Values, fields rules.Fields, words []word) (used int, err error) {
	removing := 0
	if rest, dashed := strings.CutPrefix(words[0].folded, "-"); dashed && !words[0].amount() {
		words, removing = append([]word{{folded: rest}}, words[1:]...), 1
	} else if words[0].is("not") && len(words) > 1 {
		words, removing, used = words[1:], 1, 1
	}
	if fields.Find("add") != nil && fields.Find("remove") != nil {
		fields = rules.Fields{*fields.Find([]string{"add", "remove"}[removing])}
	} else if removing > 0 {
		return 0, nil
	}

	var takers []rules.Field
	var value rules.Value
	longest := 0
	for _, field := range fields {
		if field.Kind == rules.KindChoice && args[field.Name].Given() {
			continue
		}
		for _, option := range field.Options {
			text := option.Value.Text()
			n := max(leads(words, text), leads(words, option.Label))
			if field.Name == "unit" {
				n = max(n, leads(words, strings.TrimSuffix(text, "s")))
			}
			switch {
			case n == 0 || n < longest || words[0].amount():
			case n > longest:
				takers, value, longest = []rules.Field{field}, option.Value, n
			case takers[len(takers)-1].Name != field.Name:
				takers = append(takers, field)
			}
		}
	}
	switch {
	case longest == 0:
		return 0, nil
	case len(takers) > 1:
		return 0, puzzled("Say which: “%[1]s %[3]s” or “%[2]s %[3]s”.",
			plain(takers[0].Name), plain(takers[1].Name), value.Text())
	case takers[0].Kind == rules.KindChoices:
		value = rules.Encode(append(args[takers[0].Name].List(), value))
	}
	args[takers[0].Name] = value
	return used + longest, nil
}
