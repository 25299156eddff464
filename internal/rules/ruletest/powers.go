package ruletest

import (
	"errors"
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
)

// powerValue is a random value of one of the kinds that powers add.
func (p *Player) powerValue(f *rules.Fight, field rules.Field) rules.Value {
	switch field.Kind {
	case rules.KindTags:
		tags := slices.Concat(rules.Opts("fire", "cold"), f.System.Powers.Saves, f.System.Powers.Conditions)
		return rules.Encode([]rules.Value{pick(p, tags).Value})
	case rules.KindPower:
		return p.record(f, powers.PowerForm(f.System), "zap")
	case rules.KindPowers:
		form := powers.PowerForm(f.System)
		return rules.Encode([]rules.Value{p.record(f, form, "zap"), p.record(f, form, "hex")})
	case rules.KindTraits:
		return rules.Encode([]rules.Value{p.record(f, powers.TraitForm(f.System), "knack")})
	}
	return rules.Text(pick(p, []string{"1", "3", "1d4", "2d6"}))
}

// record fills in a power's or a trait's form until it is accepted.
func (p *Player) record(f *rules.Fight, form powers.Form, name string) rules.Value {
	for {
		typed := p.fill(f, form.Fields).With(rules.Values{
			"name": rules.Text(name), "save_skill": rules.Null, "effect_name": rules.Null, "area_size": rules.Null,
			"area_shape": rules.Null,
		})
		if typed["secret"].Bool() && form.Fields.Find("effect_name") != nil {
			typed["effect_name"] = rules.Text(Secret + " curse")
		} else if typed["secret"].Bool() {
			typed["name"] = rules.Text(Secret + " curse")
		}
		if record, problems := form.Record(typed); problems == nil {
			return record
		}
	}
}

// keepSecret gives a Secret name to the secret effect of a "save" step.
func keepSecret(args rules.Values) {
	if effect := args["effect"].Record(); effect["secret"].Bool() {
		args["effect"] = rules.Encode(effect.With(rules.Values{"name": rules.Text(Secret + " curse")}))
	}
}

// withSecretNames renames a foe's powers, traits and counters. An effect that is seen keeps a name of its own.
func withSecretNames(field rules.Field, v rules.Value) rules.Value {
	if field.Kind != rules.KindPowers && field.Kind != rules.KindTraits && field.Name != "counters" {
		return v
	}
	records := rules.As[[]rules.Values](v)
	for i, record := range records {
		if effect := record["effect"].Record(); effect != nil {
			record["effect"] = rules.Encode(rules.Values{"name": record["name"]}.With(effect))
		}
		record["name"] = rules.Text(fmt.Sprintf("%s gift%d", Secret, i))
	}
	return rules.Encode(records)
}

// kitFits reports whether a member takes the shared part of a sheet, and has room for its traits.
func kitFits(m rules.Member, sheet rules.Values) bool {
	return powers.SetKit(m.Clone(), sheet) == nil &&
		len(m.Who().Effects)+len(sheet["traits"].List()) <= powers.MaxEffects
}

// allowingPowers overrules the refusals that a form cannot foresee: an immunity, an empty counter, a power's range,
// or two choices that rule each other out.
func allowingPowers(f *rules.Fight, command rules.Command) rules.Command {
	_, err := referee.Run(f, command, nil)
	if refusal, refused := errors.AsType[*rules.Refusal](err); refused && refusal.Overrulable {
		usesPower := command.Args["power"].Given()
		refits := f.System.Action(command.Do).Refits
		command.Anyway = usesPower || refits || refusal.Rule == "powers" || refusal.Rule == "counters"
	}
	return command
}

// secretEffect has every modifier of the system, and may harm and hold a condition that changes nothing else.
func (p *Player) secretEffect(f *rules.Fight, m rules.Member, name rules.Value) rules.Command {
	args := rules.Values{"name": name, "lasts": rules.Int(2), "secret": rules.Bool(true)}
	if system := f.System.Powers; system.Harm != nil {
		modifiers := rules.Values{}
		for _, field := range system.Modifiers {
			modifiers[field.Name] = rules.Int(pick(p, []int{-2, 3}))
		}
		args["modifiers"], args["damage"] = rules.Encode(modifiers), rules.Int(p.random.IntN(2))
		for _, option := range system.Conditions {
			quiet := slices.Contains([]string{"charmed", "off_balance"}, option.Value.Text())
			immune := slices.Contains(m.Who().Kit().Immune, option.Value.Text())
			if quiet && !immune && m.Fate() == rules.Able && !isBusy(f, m) && p.oneIn(2) {
				args["condition"] = option.Value
			}
		}
	}
	return step(powers.DoEffect, m, args)
}

// isBusy reports whether a combatant is at some work that anyone would see a condition break off.
func isBusy(f *rules.Fight, m rules.Member) bool {
	return slices.ContainsFunc(f.Game.Status(f, m).Tags, func(tag rules.Tag) bool {
		return tag.Rule == "binding" || tag.Seen == "casting"
	})
}

// secretKit is a change to a foe's powers, immunities and counters.
func (p *Player) secretKit(f *rules.Fight) rules.Values {
	field := *f.System.Sheet.Find("powers")
	return rules.Values{
		"powers": withSecretNames(field, p.powerValue(f, field)), "immune": rules.Text(Secret + ", fire"),
		"counters": rules.Encode([]rules.Values{{"name": rules.Text(Secret), "max": rules.Int(3)}}),
	}
}
