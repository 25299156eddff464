package powers

import (
	"slices"

	"stagger/internal/rules"
)

// What a passed save does.
const (
	negates = "negates"
	halves  = "half"
)

const rounds = "rounds"

// OnHitField and AmmoField belong in a system's row of an attack or a weapon, as a *rules.Power and a string.
var (
	OnHitField = rules.Field{Name: "on_hit", Label: "On a hit", Kind: rules.KindPower, More: true}
	AmmoField  = rules.Field{Name: "ammo", Label: "Uses up", Max: maxEffectName, Placeholder: "a counter", More: true}
)

var (
	effectName = rules.Field{Name: "name", Label: "Effect", Required: true, Max: maxEffectName, Placeholder: "blessed"}
	unitField  = rules.Field{
		Name: "unit", Label: "In", Kind: rules.KindChoice, Default: rules.Text(rounds),
		Options: rules.Opts(rounds, "minutes", "hours", "days"),
	}
	onSaveField = rules.Field{
		Name: "on_save", Label: "A save", Kind: rules.KindChoice, Default: rules.Text(negates),
		Options: []rules.Option{rules.Opt(negates, "negates it"), rules.Opt(halves, "halves the damage")},
	}
	counterFields = rules.Fields{
		{Name: "name", Label: "Name", Required: true, Max: maxEffectName, Placeholder: "arrows"},
		{Name: "max", Label: "Most", Kind: rules.KindNumber, Required: true, Max: MaxCount},
		{Name: "left", Label: "Left", Kind: rules.KindNumber, Max: MaxCount, Placeholder: "all", Current: true},
		{
			Name: "refill", Label: "Refills", Kind: rules.KindChoice, Placeholder: "never",
			Options: []rules.Option{
				rules.Opt(rules.RefillNever, "never"), rules.Opt(rules.RefillFight, "after a fight"),
				rules.Opt(rules.RefillRest, "after a night's rest"),
			},
		},
	}
)

// A vocabulary is the fields of powers and effects in one system's words.
type vocabulary struct {
	system *rules.System
	effect rules.Fields // of an effect record
	blow   rules.Fields // those of "hit" that a power may have
	power  rules.Fields
}

func newVocabulary(system *rules.System) *vocabulary {
	v := &vocabulary{system: system}
	v.effect, v.blow = v.effectFields(), v.blowFields()
	v.power = v.powerFields()
	return v
}

func (v *vocabulary) amount(name, label, placeholder string) rules.Field {
	field := rules.Field{Name: name, Label: label, Kind: rules.KindFormula, Max: MaxAmount, Placeholder: placeholder}
	field.Levelled = v.system.Powers.Level != nil
	return field
}

func tagsField(name, label, placeholder string) rules.Field {
	return rules.Field{
		Name: name, Label: label, Kind: rules.KindTags, Max: MaxTags, Placeholder: placeholder, More: true,
		Reader: readTags,
	}
}

func (v *vocabulary) saveField(name string) rules.Field {
	field := rules.Field{
		Name: name, Label: "Save against", Kind: rules.KindChoice, Options: v.system.Powers.Saves,
	}
	if v.system.Powers.OtherSave != nil {
		field.Trait = rules.TraitOpenChoice
	}
	return field
}

func saveModifierField(name string) rules.Field {
	return rules.Field{
		Name: name, Label: "Modifier to the save", Kind: rules.KindNumber,
		Min: -maxModifier, Max: maxModifier, Placeholder: "+0",
	}
}

func more(field rules.Field) rules.Field {
	field.More = true
	return field
}

func (v *vocabulary) effectFields() rules.Fields {
	name := effectName
	name.Required, name.Placeholder = false, ""
	lasts := v.amount("lasts", "Lasts", "until ended")
	lasts.Min, lasts.Max = 1, maxLasts
	unit := unitField
	unit.Default, unit.Placeholder = "", rounds
	fields := rules.Fields{
		name, lasts, unit,
		{
			Name: "condition", Label: "Condition", Kind: rules.KindChoice,
			Options: v.system.Powers.Conditions, Placeholder: "none",
		},
		{Name: "secret", Label: "Secret", Kind: rules.KindFlag},
		more(v.amount("damage", "Damage each round", "")),
		more(v.amount("heal", "Healing each round", "")),
		{Name: "revives", Label: "Heals after death too", Kind: rules.KindFlag, More: true},
		{Name: "modifiers", Label: "Modifiers", Kind: rules.KindGroup, Fields: v.system.Powers.Modifiers, More: true},
	}
	if v.system.Powers.Harm == nil {
		return slices.DeleteFunc(fields, func(f rules.Field) bool { return f.More || f.Name == "condition" })
	}
	return fields
}

// blowFields have no defaults, so that a power stores only what its author chose.
func (v *vocabulary) blowFields() (fields rules.Fields) {
	for _, name := range v.system.Powers.BlowFields {
		field := more(*v.system.Action("hit").Fields.Find(name))
		if field.Default.Given() {
			field.Placeholder, field.Default = field.Say(field.Default), ""
		}
		fields = append(fields, field)
	}
	return fields
}

func (v *vocabulary) powerFields() rules.Fields {
	fields := rules.Fields{
		{Name: "name", Label: "Name", Max: maxEffectName},
		v.saveField("save"), onSaveField, more(saveModifierField("save_modifier")),
		v.amount("damage", "Damage", ""), v.amount("heal", "Healing", ""),
		{Name: "effect", Label: "Effect", Kind: rules.KindGroup, Fields: v.effect},
		tagsField("tags", "Tags", "fire, sleep"),
		{Name: "range", Label: "Range, hexes", Kind: rules.KindNumber, Max: maxRange, Placeholder: "any", More: true},
		{Name: "area", Label: "Area", Kind: rules.KindGroup, More: true, Fields: rules.Fields{
			{Name: "shape", Label: "Area", Kind: rules.KindChoice, Options: rules.Opts(circle, line, cone)},
			{Name: "size", Label: "Its size, hexes", Kind: rules.KindNumber, Max: maxRange},
		}},
		{Name: "uses", Label: "Uses up", Max: maxEffectName, Placeholder: "a counter", More: true},
		{Name: "spell", Label: "A spell", Kind: rules.KindFlag, More: true},
		{Name: "casting", Label: "Casting, rounds", Kind: rules.KindNumber, Max: maxCasting, More: true},
	}
	if v.system.Powers.Prepared == nil {
		fields.Find("spell").Unlisted, fields.Find("casting").Unlisted = true, true
	}
	notes := rules.Field{Name: "notes", Label: "Notes", Kind: rules.KindLongText, Max: maxNotes, More: true}
	return slices.Concat(fields, v.blow, rules.Fields{notes})
}

func (v *vocabulary) kitFields() rules.Fields {
	return rules.Fields{
		{Name: "powers", Label: "Powers", Kind: rules.KindPowers, Max: MaxPowers, More: true, Reader: v.readPowers},
		{Name: "traits", Label: "Traits", Kind: rules.KindTraits, Max: MaxTraits, More: true, Reader: v.readTraits},
		tagsField("immune", "Immune to", "poison, asleep"),
		tagsField("resists", "Takes half from", "fire"),
		{
			Name: "counters", Label: "Counters", Kind: rules.KindRows,
			Max: MaxCounters, Fields: counterFields, More: true,
		},
	}
}

// bind returns fields in which every power, in rows and groups too, is read in this system's words.
func (v *vocabulary) bind(fields rules.Fields) rules.Fields {
	fields = slices.Clone(fields)
	for i := range fields {
		fields[i].Fields = v.bind(fields[i].Fields)
		if fields[i].Kind == rules.KindPower {
			fields[i].Reader = v.readOnePower
		}
	}
	return fields
}

// PowerField is a field that takes a power as a record, or the name of one. A system's own steps get it bound.
var PowerField = rules.Field{
	Name: "power", Label: "Power", Kind: rules.KindPower, Trait: rules.TraitPowerOrName, Required: true,
}
