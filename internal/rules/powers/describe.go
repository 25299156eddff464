package powers

import (
	"cmp"
	"fmt"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

func inWords(name string) string { return strings.ReplaceAll(name, "_", " ") }

func labelOf(options []rules.Option, word string) string {
	for _, option := range options {
		if option.Value.Text() == word {
			return option.Label
		}
	}
	return word
}

func saveLabel(system *rules.System, save string) string { return labelOf(system.Powers.Saves, save) }

func sentence(text string) string { return rules.Capital(text) + "." }

// modifiersInWords writes "+1 to hit and −2 to AC", or "".
func modifiersInWords(system *rules.System, modifiers map[string]int) string {
	var terms []string
	for _, field := range system.Powers.Modifiers {
		if amount := modifiers[field.Name]; amount != 0 {
			label, unit, _ := strings.Cut(field.Label, ", ")
			if label != strings.ToUpper(label) {
				label = strings.ToLower(label[:1]) + label[1:]
			}
			label = strings.TrimPrefix(label, "to ")
			terms = append(terms, fmt.Sprintf("%s%s to %s", rules.Signed(amount), unit, label))
		}
	}
	return rules.And(terms)
}

// workingsInWords lists what an effect does, a phrase for each thing.
func workingsInWords(system *rules.System, w rules.Workings) (parts []string) {
	if w.Condition != "" {
		parts = append(parts, labelOf(system.Powers.Conditions, w.Condition))
	}
	if modifiers := modifiersInWords(system, w.Modifiers); modifiers != "" {
		parts = append(parts, modifiers)
	}
	if w.Damage.Given() {
		parts = append(parts, w.Damage.String()+" damage a round")
	}
	if w.Revives {
		parts = append(parts, "heals "+w.Heal.String()+" a round, even after death")
	} else if w.Heal.Given() {
		parts = append(parts, "heals "+w.Heal.String()+" a round")
	}
	return parts
}

func spanInWords(record rules.EffectRecord) string {
	unit := cmp.Or(record.Unit, rounds)
	switch lasts := record.Lasts.String(); lasts {
	case "":
		return "until ended"
	case "1":
		return "for 1 " + strings.TrimSuffix(unit, "s")
	default:
		return "for " + lasts + " " + unit
	}
}

func recordInWords(system *rules.System, record rules.EffectRecord, name string) string {
	does := rules.And(workingsInWords(system, record.Workings))
	switch {
	case does == "":
		does = "“" + cmp.Or(record.Name, name) + "”"
	case record.Name != "" && record.Name != name:
		does = "“" + record.Name + "” (" + does + ")"
	}
	does += " " + spanInWords(record)
	if record.Secret {
		does += ", in secret"
	}
	return does
}

// Describe reads a power back to the GM, without its name or notes:
// "Save against poison or suffer 1d4 damage a round for 4 rounds."
func Describe(system *rules.System, p rules.Power) string {
	var results []string
	if p.Damage.Given() {
		results = append(results, p.Damage.String()+" damage"+blowInWords(system, p.Blow))
	}
	if p.Heal.Given() {
		results = append(results, "heals "+p.Heal.String())
	}
	if p.Effect != nil {
		results = append(results, recordInWords(system, *p.Effect, p.Name))
	}
	result := strings.Join(results, ", and ")
	save := "save against " + saveLabel(system, p.Save)
	if p.SaveModifier != 0 {
		save += " at " + rules.Signed(p.SaveModifier).String()
	}
	switch {
	case p.Save == "":
		result = cmp.Or(result, "does nothing by itself")
	case result == "":
		result = save
	case p.OnSave == halves && p.Effect != nil:
		result += "; " + save + " for half the damage and no effect"
	case p.OnSave == halves:
		result += "; " + save + " for half"
	default:
		result = save + ", or: " + result
	}
	return strings.Join(append([]string{sentence(result)}, circumstances(p)...), " ")
}

func blowInWords(system *rules.System, blow rules.Values) string {
	var parts []string
	for _, name := range system.Powers.BlowFields {
		field, v := system.Action("hit").Fields.Find(name), blow[name]
		label, _, _ := strings.Cut(strings.ToLower(field.Label), ",")
		label, _, _ = strings.Cut(label, " (")
		switch {
		case !v.Given():
		case field.Kind == rules.KindFlag:
			parts = append(parts, label)
		case field.Kind == rules.KindChoice:
			parts = append(parts, field.Say(v))
		default:
			parts = append(parts, label+" "+v.Say())
		}
	}
	if parts == nil {
		return ""
	}
	return " (" + strings.Join(parts, ", ") + ")"
}

// circumstances are the sentences on how a power is used.
func circumstances(p rules.Power) (sentences []string) {
	add := func(applies bool, text string) {
		if applies {
			sentences = append(sentences, sentence(text))
		}
	}
	add(p.Spell && p.Casting == 0, "a spell")
	add(p.Spell && p.Casting > 0, "a spell that takes "+rules.Count(p.Casting, "round")+" to cast")
	add(!p.Spell && p.Casting > 0, "takes "+rules.Count(p.Casting, "round")+" to prepare")
	if p.Range != nil {
		add(true, "range "+rules.Hexes(*p.Range).String())
	}
	add(p.Area.Shape != "", "a "+p.Area.Shape+" of "+rules.Hexes(p.Area.Size).String())
	add(p.Uses != "", "uses one of “"+p.Uses+"”")
	add(len(p.Tags) > 0, "counts as "+rules.And(p.Tags))
	formulas := levelledFormulas(p)
	add(strings.Contains(formulas, "L"), "L is the user's level")
	add(strings.Contains(formulas, "H"), "H is half the user's level, rounded up")
	return sentences
}

// levelledFormulas strings together those of a power's amounts that depend on a level.
func levelledFormulas(p rules.Power) (text string) {
	formulas := []dice.Formula{p.Damage, p.Heal}
	if p.Effect != nil {
		formulas = append(formulas, p.Effect.Lasts, p.Effect.Damage, p.Effect.Heal)
	}
	for _, formula := range formulas {
		if formula.Levelled() {
			text += strings.ToUpper(formula.String())
		}
	}
	return text
}

// DescribeTrait reads a trait back to the GM, without its name: "Heals 3 a round, even after death."
func DescribeTrait(system *rules.System, trait rules.EffectRecord) string {
	text := cmp.Or(rules.And(workingsInWords(system, trait.Workings)), "does nothing by itself")
	if trait.Lasts.Given() {
		text += ", " + spanInWords(trait)
	}
	if trait.Secret {
		text += ", in secret"
	}
	return sentence(text)
}

// DescribeEffect reads a running effect back to the GM: "venom: 1d4 damage a round, 3 rounds".
func DescribeEffect(f *rules.Fight, effect rules.Effect) string {
	parts := append(workingsInWords(f.System, effect.Workings), f.TimeLeft(effect))
	if effect.Secret {
		parts = append(parts, "secret")
	}
	return effect.Name + ": " + strings.Join(parts, ", ")
}

// DescribeToBearer tells a player what an effect does to their character:
// "Venom: you take 1d4 damage each round, for 3 rounds more." It returns "" for a secret one.
func DescribeToBearer(f *rules.Fight, effect rules.Effect) string {
	if effect.Secret {
		return ""
	}
	var parts []string
	if effect.Condition != "" {
		parts = append(parts, "are "+labelOf(f.System.Powers.Conditions, effect.Condition))
	}
	if modifiers := modifiersInWords(f.System, effect.Modifiers); modifiers != "" {
		parts = append(parts, "have "+modifiers)
	}
	if effect.Damage.Given() {
		parts = append(parts, "take "+effect.Damage.String()+" damage each round")
	}
	if effect.Revives {
		parts = append(parts, "heal "+effect.Heal.String()+" each round, even after death")
	} else if effect.Heal.Given() {
		parts = append(parts, "heal "+effect.Heal.String()+" each round")
	}
	text := effect.Name
	if parts != nil {
		text += ": you " + rules.And(parts)
	}
	switch left := f.TimeLeft(effect); {
	case effect.Endless:
		return sentence(text)
	case !f.Camp && effect.Seconds <= f.Game.RoundSeconds():
		return sentence(text + ", until the end of this round")
	default:
		return sentence(text + ", for " + left + " more")
	}
}
