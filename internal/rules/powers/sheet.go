package powers

import (
	"errors"
	"fmt"
	"slices"

	"stagger/internal/rules"
)

// SheetOf returns the shared part of a combatant's sheet. A counter that is full does not say what is left.
func SheetOf(m rules.Member) rules.Values {
	if m.Who().OwnKit == nil {
		return nil
	}
	kit := m.Who().Kit()
	sheet := rules.ValuesOf(kit)
	var rows []rules.Values
	for _, counter := range kit.Counters {
		row := rules.ValuesOf(counter)
		if counter.Left == counter.Max {
			delete(row, "left")
		}
		if counter.Refill == rules.RefillNever {
			delete(row, "refill")
		}
		rows = append(rows, row)
	}
	if rows != nil {
		sheet["counters"] = rules.Encode(rows)
	}
	return sheet
}

// Refreshed returns a sheet with its counters full.
func Refreshed(sheet rules.Values) rules.Values {
	rows := rules.As[[]rules.Values](sheet["counters"])
	if len(rows) == 0 {
		return sheet
	}
	for _, row := range rows {
		delete(row, "left")
	}
	return sheet.With(rules.Values{"counters": rules.Encode(rows)})
}

// SetKit gives a combatant the shared part of a sheet that the system's fields have read. It starts no trait.
func SetKit(m rules.Member, sheet rules.Values) rules.Problems {
	kit := rules.Kit{
		Powers: rules.As[[]rules.Power](sheet["powers"]), Traits: rules.As[[]rules.EffectRecord](sheet["traits"]),
		Immune: rules.As[[]string](sheet["immune"]), Resists: rules.As[[]string](sheet["resists"]),
	}
	for i, row := range rules.As[[]rules.Values](sheet["counters"]) {
		counter := rules.Counter{Name: row["name"].Text(), Max: row["max"].Int(), Refill: rules.RefillNever}
		if row["refill"].Given() {
			counter.Refill = rules.Refill(row["refill"].Text())
		}
		was, _ := m.Who().Kit().Counter(counter.Name)
		left, problems := rules.ReadPool(row, "left", was.Left, counter.Max)
		if _, taken := kit.Counter(counter.Name); taken {
			problems = rules.Invalid("name", "another counter has that name")
		}
		if problems != nil {
			return within(fmt.Sprintf("counters.%d", i), problems)
		}
		counter.Left = left
		kit.Counters = append(kit.Counters, counter)
	}
	m.Who().SetKit(kit)
	return nil
}

// StartTraits follows a new or edited sheet. It starts the traits that are new or changed, and ends those that are
// gone. A trait that the GM has ended stays ended while the sheet says the same of it.
func StartTraits(t *rules.Table, m rules.Member, before []rules.EffectRecord) {
	who := m.Who()
	traits := who.Kit().Traits
	for _, old := range before {
		stays := slices.ContainsFunc(traits, func(r rules.EffectRecord) bool {
			return rules.SameName(r.Name, old.Name)
		})
		if i := who.FindEffect(old.Name); !stays && i >= 0 && who.Effects[i].Trait {
			t.EndEffect(m, old.Name)
		}
	}
	for _, trait := range traits {
		same := func(r rules.EffectRecord) bool { return rules.Encode(r) == rules.Encode(trait) }
		if slices.ContainsFunc(before, same) {
			continue
		}
		needRoom(t, m, trait.Name)
		level := levelOf(t.Fight, m)
		start(t, m, trait, origin{level: level, trait: true, lasts: rollLasts(t, nil, trait, level)})
	}
}

// VetEffects checks the running effects of a state from outside.
func VetEffects(system *rules.System, m rules.Member) error {
	effects := m.Who().Effects
	if len(effects) > MaxEffects {
		return errors.New("it has too many effects")
	}
	for _, effect := range effects {
		_, problems := effectName.Read(rules.Text(effect.Name))
		if workings := rules.ValuesOf(effect.Workings); problems == nil && len(workings) > 0 {
			problems = vetWorkings(system, workings)
		}
		timed := effect.Seconds >= 1 && effect.Seconds <= maxLasts*rules.Day
		if problems != nil || timed == effect.Endless || (effect.Endless && effect.Seconds != 0) {
			return fmt.Errorf("its effect “%.40s” is out of bounds", effect.Name)
		}
	}
	return nil
}

func vetWorkings(system *rules.System, workings rules.Values) rules.Problems {
	read, problems := system.Action(DoEffect).Fields.Optional().Read(workings)
	if problems == nil && read["condition"] != workings["condition"] {
		return rules.Invalid("condition", "it is not spelt as the rules spell it")
	}
	return problems
}
