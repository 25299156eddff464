package ruletest

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

// fill gives a form every value that it needs, and some that it does not.
func (p *Player) fill(f *rules.Fight, fields rules.Fields) rules.Values {
	// A form that requires no field in particular, such as "condition", may still need one of them.
	blank := !slices.ContainsFunc(fields, func(field rules.Field) bool { return field.Required })
	values := rules.Values{}
	for i, field := range fields {
		if field.Unlisted {
			continue
		}
		if field.Required || (blank && i == 0) || p.oneIn(3) {
			values[field.Name] = p.value(f, field)
		} else {
			values[field.Name] = field.Default
		}
	}
	if values["revives"].Bool() && !values["heal"].Given() {
		delete(values, "revives")
	}
	return values.With(nil)
}

// value is a random value that a field takes.
func (p *Player) value(f *rules.Fight, field rules.Field) rules.Value {
	switch field.Kind {
	case rules.KindNumber, rules.KindDecimal:
		return rules.Int(p.number(field))
	case rules.KindAmount:
		if p.oneIn(6) && field.Max >= 12 {
			return rules.Text("2d6")
		}
		return rules.Int(p.number(field))
	case rules.KindDice:
		return rules.Text(pick(p, []string{"1d4", "1d6-1", "1d8+1", "2d6", "3d6+2"}))
	case rules.KindFlag:
		return rules.Bool(p.oneIn(2))
	case rules.KindChoice, rules.KindChoices:
		if len(field.Options) == 0 {
			return ""
		}
		return pick(p, field.Options).Value
	case rules.KindRange:
		return pick(p, []rules.Value{"[2,4]", "[0,30]", "[20,250]"})
	case rules.KindScores:
		return rules.Encode(map[string]int{pick(p, []string{"First Aid", "Stealth"}): p.number(field)})
	case rules.KindWho:
		return idOf(pick(p, present(f)))
	case rules.KindHex:
		return rules.Encode(p.hex(f))
	case rules.KindHexes:
		return rules.Encode([]hex.Hex{p.hex(f)})
	case rules.KindFormula, rules.KindTags, rules.KindPower, rules.KindPowers, rules.KindTraits:
		return p.powerValue(f, field)
	case rules.KindGroup:
		return rules.Encode(p.fill(f, field.Fields))
	case rules.KindRows:
		rows := make([]rules.Values, 1+p.random.IntN(min(field.Max, 3)))
		for i := range rows {
			rows[i] = p.fill(f, field.Fields)
		}
		return rules.Encode(rows)
	}
	return rules.Text(pick(p, []string{"ash", "Élan", "100%d", `<b>"oak"`, "reed"}))
}

// number keeps near the field's default or near 0, where fights are played.
func (p *Player) number(field rules.Field) int {
	centre := min(max(field.Default.Int(), field.Min), field.Max)
	reach := pick(p, []int{3, 8, 8, 25})
	low, high := max(field.Min, centre-reach), min(field.Max, centre+reach)
	return low + p.random.IntN(high-low+1)
}

// hex is a place near the middle of the map, so that tokens meet.
func (p *Player) hex(f *rules.Fight) hex.Hex {
	reach := 3
	if f.Map != nil {
		reach = min(reach, f.Map.Radius())
	}
	var h hex.Hex
	for range reach {
		h = h.Step(p.random.IntN(6))
	}
	return h
}

// sheet returns random changes that a member's sheet accepts. With secret set, the names in its rows are Secret.
func (p *Player) sheet(f *rules.Fight, m rules.Member, base rules.Values, secret bool) rules.Values {
	system, changes := f.System, rules.Values{}
	for _, field := range system.Sheet {
		secretRows := secret && field.Kind == rules.KindRows && field.Fields.Find("name") != nil && !field.More
		wanted := secretRows || (p.oneIn(3) && (!field.Current || p.oneIn(3)))
		if !wanted || field.Unlisted || field.Name == system.HP || field.Name == system.MaxHP {
			continue
		}
		v := p.value(f, field)
		if field.Kind == rules.KindAmount {
			v = rules.Int(p.number(field))
		}
		if secretRows {
			rows := rules.As[[]rules.Values](v)
			for i, row := range rows {
				row["name"] = rules.Text(Secret + " " + string(rune('a'+i)))
			}
			v = rules.Encode(rows)
		}
		changed := changes.With(rules.Values{field.Name: v})
		if secret {
			changed[field.Name] = withSecretNames(field, v)
		}
		if read, problems := system.Sheet.Read(base.With(changed)); problems == nil &&
			m.Clone().SetSheet(system.Sheet.WithDefaults(read)) == nil && kitFits(m, read) {
			changes = changed
		}
	}
	return changes
}
