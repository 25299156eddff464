package powers

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"stagger/internal/rules"
)

// ReadPower checks a power's record, and returns it in its plain form. A problem's path is within the record.
func ReadPower(system *rules.System, record rules.Values) (rules.Power, rules.Problems) {
	return newVocabulary(system).readPower(record)
}

// ReadTrait is ReadPower for a trait.
func ReadTrait(system *rules.System, record rules.Values) (rules.EffectRecord, rules.Problems) {
	return newVocabulary(system).readTrait(record)
}

func (v *vocabulary) readPower(record rules.Values) (rules.Power, rules.Problems) {
	values, problems := v.power.Read(record)
	if problems != nil {
		return rules.Power{}, problems
	}
	p := rules.As[rules.Power](rules.Encode(values.With(nil)))
	if area := values["area"].Record(); len(area) == 1 {
		missing := map[bool]string{true: "area.size", false: "area.shape"}[area["shape"].Given()]
		problems = rules.Invalid(missing, "an area needs a shape and a size")
	}
	problems = append(problems, tidyPower(&p)...)
	return p, problems
}

// tidyPower drops what a form sends for a field that was left alone, and finds the fields that contradict others.
func tidyPower(p *rules.Power) (problems rules.Problems) {
	maps.DeleteFunc(p.Blow, func(_ string, v rules.Value) bool { return v == rules.Bool(false) })
	if p.OnSave == negates {
		p.OnSave = ""
	}
	if p.Save == "" && (p.OnSave != "" || p.SaveModifier != 0) {
		problems = rules.Invalid("save", "say what the save is against")
	}
	if p.Effect == nil {
		return problems
	}
	problems = append(problems, within("effect", tidyEffect(p.Effect))...)
	if rules.Encode(p.Effect) == "{}" {
		p.Effect = nil
	}
	return problems
}

func tidyEffect(record *rules.EffectRecord) rules.Problems {
	maps.DeleteFunc(record.Modifiers, func(_ string, amount int) bool { return amount == 0 })
	if len(record.Modifiers) == 0 {
		record.Modifiers = nil
	}
	if record.Unit == rounds || !record.Lasts.Given() {
		record.Unit = ""
	}
	if record.Revives && !record.Heal.Given() {
		return rules.Invalid("heal", "to revive, it must heal something each round")
	}
	return nil
}

func within(path string, problems rules.Problems) rules.Problems {
	for i := range problems {
		problems[i].Field = path + "." + problems[i].Field
	}
	return problems
}

func (v *vocabulary) readTrait(record rules.Values) (rules.EffectRecord, rules.Problems) {
	values, problems := v.effect.Read(record)
	if problems != nil {
		return rules.EffectRecord{}, problems
	}
	trait := rules.As[rules.EffectRecord](rules.Encode(values.With(nil)))
	problems = tidyEffect(&trait)
	if trait.Name == "" {
		problems = append(problems, rules.Invalid("name", "this is needed")...)
	}
	return trait, problems
}

// unwrap takes JSON that a form sent as text. Any other value comes back as it is.
func unwrap(v rules.Value) rules.Value {
	if inner := rules.As[rules.Value](rules.Value(v.Text())); v.IsText() && (inner.IsList() || inner.IsRecord()) {
		return inner
	}
	return v
}

func malformed(field rules.Field, got rules.Value, wanted string) rules.Problems {
	return rules.Problems{{
		Field: field.Name, Message: fmt.Sprintf("“%.40s” is not %s", got.Text(), wanted), Malformed: true,
	}}
}

// beside moves a record's problems to the one field that holds the record, since no input stands for its parts.
func beside(field rules.Field, title string, problems rules.Problems) rules.Problems {
	for i, p := range problems {
		problems[i].Field = field.Name
		problems[i].Message = fmt.Sprintf("in “%.40s”, %s: %s", title, p.Field, p.Message)
	}
	return problems
}

func (v *vocabulary) readOnePower(field rules.Field, given rules.Value) (rules.Value, rules.Problems) {
	given = unwrap(given)
	switch {
	case given.IsRecord():
		record := given.Record()
		p, problems := v.readPower(record)
		return rules.Encode(p), beside(field, cmp.Or(record["name"].Text(), field.Label), problems)
	case field.Trait == rules.TraitPowerOrName && !strings.HasPrefix(given.Text(), "{"):
		return rules.Field{Name: field.Name}.Read(given)
	}
	return "", malformed(field, given, "a power's record in { }")
}

func (v *vocabulary) readPowers(field rules.Field, given rules.Value) (rules.Value, rules.Problems) {
	return readNamed(field, given, func(record rules.Values) (rules.Value, rules.Problems) {
		p, problems := v.readPower(record)
		if problems == nil && p.Name == "" {
			problems = rules.Invalid("name", "this is needed")
		}
		return rules.Encode(p), problems
	})
}

func (v *vocabulary) readTraits(field rules.Field, given rules.Value) (rules.Value, rules.Problems) {
	return readNamed(field, given, func(record rules.Values) (rules.Value, rules.Problems) {
		trait, problems := v.readTrait(record)
		return rules.Encode(trait), problems
	})
}

// readNamed reads a list of records, no two of which may share a name. Blank items are passed over.
func readNamed(
	field rules.Field, given rules.Value, read func(rules.Values) (rules.Value, rules.Problems),
) (rules.Value, rules.Problems) {
	records, taken := []rules.Value{}, map[string]bool{}
	for i, item := range unwrap(given).List() {
		item = unwrap(item)
		switch {
		case item.Text() == "":
			continue
		case !item.IsRecord():
			return "", malformed(field, item, "a record in { }")
		case len(records) == field.Max:
			return "", rules.Invalid(field.Name, fmt.Sprintf("give at most %d", field.Max))
		}
		values := item.Record()
		name := values["name"].Text()
		record, problems := read(values)
		if problems != nil {
			return "", beside(field, cmp.Or(name, "number "+strconv.Itoa(i+1)), problems)
		}
		if taken[rules.Fold(name)] {
			return "", rules.Invalid(field.Name, fmt.Sprintf("two are called “%s”", name))
		}
		records, taken[rules.Fold(name)] = append(records, record), true
	}
	return rules.Encode(records), nil
}

// readTags takes a list, or one line with commas.
func readTags(field rules.Field, given rules.Value) (rules.Value, rules.Problems) {
	tags := []string{}
	for _, item := range unwrap(given).List() {
		if item.IsList() || item.IsRecord() {
			return "", malformed(field, item, "a word")
		}
		for word := range strings.SplitSeq(item.Text(), ",") {
			tag, problems := rules.Field{Name: field.Name, Max: maxTag}.Read(rules.Text(strings.ToLower(word)))
			if problems != nil {
				return "", problems
			}
			if tag.Given() && !slices.Contains(tags, tag.Text()) {
				tags = append(tags, tag.Text())
			}
			if len(tags) > field.Max {
				return "", rules.Invalid(field.Name, fmt.Sprintf("give at most %d", field.Max))
			}
		}
	}
	return rules.Encode(tags), nil
}
