package powers

import (
	"slices"
	"strings"

	"stagger/internal/rules"
)

// Form is one flat form that edits a record with parts, such as a power and its effect.
type Form struct {
	Fields rules.Fields

	paths map[string]string // where each field goes in the record, such as "effect.lasts"
	read  func(rules.Values) (rules.Value, rules.Problems)
}

// place adds the field of the record at a path, under a name of its own.
func (form *Form) place(record rules.Fields, path, name string, adjust ...func(*rules.Field)) {
	var field rules.Field
	for step := range strings.SplitSeq(path, ".") {
		found := record.Find(step)
		if found == nil {
			return
		}
		field, record = *found, found.Fields
	}
	field.Name = name
	for _, change := range adjust {
		change(&field)
	}
	form.Fields, form.paths[name] = append(form.Fields, field), path
}

func tucked(field *rules.Field) { field.More = true }

func shown(field *rules.Field) { field.More = false }

func needed(field *rules.Field) { field.Required = true }

func labelled(label, placeholder string) func(*rules.Field) {
	return func(field *rules.Field) { field.Label, field.Placeholder = label, placeholder }
}

func (form *Form) placeModifiers(system *rules.System, record rules.Fields, path string) {
	for _, modifier := range system.Powers.Modifiers {
		form.place(record, path+"."+modifier.Name, "modifier_"+modifier.Name,
			tucked, labelled("While it lasts: "+modifier.Label, "+0"))
	}
}

// PowerForm is the form of one power.
func PowerForm(system *rules.System) Form {
	v := newVocabulary(system)
	form := Form{paths: map[string]string{}, read: func(record rules.Values) (rules.Value, rules.Problems) {
		p, problems := v.readPower(record)
		return rules.Encode(p), problems
	}}
	form.place(v.power, "name", "name", needed, labelled("Name", "spider venom"))
	form.place(v.power, "save", "save", labelled("Save against", "no save"))
	form.place(v.power, "on_save", "on_save")
	form.place(v.power, "damage", "damage", labelled("Damage at once", ""))
	form.place(v.power, "effect.damage", "effect_damage", shown)
	form.place(v.power, "effect.condition", "condition")
	form.place(v.power, "effect.lasts", "lasts")
	form.place(v.power, "effect.unit", "unit")

	form.place(v.power, "heal", "heal", tucked, labelled("Healing at once", ""))
	form.place(v.power, "effect.heal", "effect_heal")
	form.place(v.power, "effect.revives", "revives")
	form.placeModifiers(system, v.power, "effect.modifiers")
	form.place(v.power, "effect.name", "effect_name", tucked, labelled("The effect's name", "the power's"))
	form.place(v.power, "effect.secret", "secret", tucked, labelled("The effect is secret", ""))
	if system.Powers.OtherSave != nil {
		form.Fields = append(form.Fields, rules.Field{Name: saveSkill, Label: "Or save against a skill", More: true})
	}
	for _, name := range slices.Concat([]string{"save_modifier", "tags", "range"}, system.Powers.BlowFields) {
		form.place(v.power, name, name)
	}
	form.place(v.power, "area.shape", "area_shape", tucked)
	form.place(v.power, "area.size", "area_size", tucked)
	for _, name := range []string{"uses", "spell", "casting", "notes"} {
		form.place(v.power, name, name)
	}
	form.Fields.Find("save").Trait = rules.TraitNone
	return form
}

// saveSkill is the field for a save that is not on the list, in a system that has such saves.
const saveSkill = "save_skill"

// TraitForm is the form of one trait.
func TraitForm(system *rules.System) Form {
	v := newVocabulary(system)
	form := Form{paths: map[string]string{}, read: func(record rules.Values) (rules.Value, rules.Problems) {
		trait, problems := v.readTrait(record)
		return rules.Encode(trait), problems
	}}
	form.place(v.effect, "name", "name", needed, labelled("Name", "regeneration"))
	for _, name := range []string{"heal", "revives", "damage"} {
		form.place(v.effect, name, name, shown)
	}
	form.placeModifiers(system, v.effect, "modifiers")
	for _, name := range []string{"condition", "lasts", "unit", "secret"} {
		form.place(v.effect, name, name, tucked)
	}
	return form
}

// Record checks what was typed, and returns the record to store. Each problem names a field of the form.
func (form Form) Record(typed rules.Values) (rules.Value, rules.Problems) {
	values, problems := form.Fields.Read(typed)
	if problems != nil {
		return "", problems
	}
	if skill := values[saveSkill]; skill.Given() {
		if values["save"].Given() {
			return "", rules.Invalid(saveSkill, "give a save or a skill, not both")
		}
		values["save"] = skill
	}
	record := rules.Values{}
	for name, path := range form.paths {
		if values[name].Given() {
			put(record, path, values[name])
		}
	}
	stored, problems := form.read(record)
	if problems == nil {
		return stored, nil
	}
	for i := range problems {
		problems[i].Field = form.nameOf(problems[i].Field)
	}
	return "", problems
}

func (form Form) nameOf(path string) string {
	for name, its := range form.paths {
		if its == path {
			return name
		}
	}
	return path
}

func put(record rules.Values, path string, v rules.Value) {
	first, rest, nested := strings.Cut(path, ".")
	if nested {
		part := record[first].Record().With(nil)
		put(part, rest, v)
		v = rules.Encode(part)
	}
	record[first] = v
}

// Values fills the form from a stored record.
func (form Form) Values(record rules.Value) rules.Values {
	values := rules.Values{}
	for name, path := range form.paths {
		v := record
		for step := range strings.SplitSeq(path, ".") {
			v = v.Record()[step]
		}
		if v.IsList() {
			v = rules.Text(strings.Join(rules.As[[]string](v), ", "))
		}
		values[name] = v
	}
	save := values["save"]
	if form.Fields.Find(saveSkill) != nil && !isListed(form.Fields.Find("save").Options, save.Text()) {
		values[saveSkill], values["save"] = save, ""
	}
	return values.With(nil)
}
