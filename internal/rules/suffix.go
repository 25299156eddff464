package rules

import (
	"maps"
	"regexp"
	"strings"
)

// suffixShape takes "2d+2(2) cut" apart into the amount, the number in brackets and the word.
var suffixShape = regexp.MustCompile(`^(.*?[\d%dD])\s*(?:\(([^()]*)\))?(?:\s+(\pL{2,}[-+]{0,2}))?\s*$`)

// spreadSuffixes hands what is written after an amount to the fields that it belongs to: a number in brackets
// to the armour divisor, and a word to the choice that offers it. Any other word stays with the dice as a label.
func (fields Fields) spreadSuffixes(values Values) (Values, Problems) {
	var problems Problems
	for i := range fields {
		field := &fields[i]
		if field.Kind != KindAmount && field.Kind != KindDice && field.Kind != KindFormula {
			continue
		}
		typed := values[field.Name].Text()
		if !strings.ContainsAny(typed, "( ") {
			continue
		}
		parts := suffixShape.FindStringSubmatch(typed)
		if parts == nil {
			continue
		}
		amount, bracketed, word := parts[1], parts[2], parts[3]
		divisor, choice := fields.WithTrait(TraitDivisor), fields.choiceFor(word)
		if field.Kind == KindFormula {
			choice = fields.damageTypeFor(word)
		}
		if (bracketed != "" && divisor == nil) || (bracketed == "" && choice == nil) {
			continue
		}
		values = maps.Clone(values)
		values[field.Name] = Text(amount)
		if bracketed != "" {
			problems = append(problems, divisor.takeSuffix(values, bracketed, field.Name)...)
		}
		if choice != nil {
			problems = append(problems, choice.takeSuffix(values, word, field.Name)...)
		} else if word != "" {
			values[field.Name] = Text(amount + " " + word)
		}
	}
	return values, problems
}

// choiceFor returns the field that a word after an amount is meant for, or nil.
func (fields Fields) choiceFor(word string) *Field {
	if word == "" {
		return nil
	}
	for i, field := range fields {
		if _, problems := field.readChoice(Text(word)); field.Kind == KindChoice && problems == nil {
			return &fields[i]
		}
	}
	return fields.WithTrait(TraitDamageType)
}

// damageTypeFor is choiceFor after a power's dice, where any word but a type of damage is a tag.
func (fields Fields) damageTypeFor(word string) *Field {
	field := fields.WithTrait(TraitDamageType)
	if field == nil || word == "" {
		return nil
	}
	if _, problems := field.readChoice(Text(word)); problems != nil {
		return nil
	}
	return field
}

// takeSuffix sets the field from what followed an amount, unless the field has been set to something else.
// Any problem is reported beside the amount, where it was typed.
func (f Field) takeSuffix(values Values, suffix, amountField string) Problems {
	v, problems := f.Read(Text(suffix))
	if problems != nil {
		problems[0].Field = amountField
		return problems
	}
	own, _ := f.Read(values[f.Name])
	if own.Given() && own != v && own != f.Default {
		return Invalid(amountField, "this says "+f.Say(v)+", but “"+f.Label+"” says "+f.Say(own))
	}
	values[f.Name] = v
	return nil
}
