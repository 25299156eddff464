package playerview

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

// Sheet is a character's sheet, for its own player. It has neither the GM's notes nor any secret effect.
type Sheet struct {
	Key, Name string
	Parts     []SheetPart
}

// SheetPart is one group of a sheet's entries.
type SheetPart struct {
	Title   string
	Entries []SheetEntry
	Worded  bool // its values are phrases, and not figures
}

// SheetEntry is one line of a sheet.
type SheetEntry struct{ Label, Value string }

func sheetOf(s seat) Sheet {
	f := s.source.Truth.In
	m := f.Apparent(s.source.Truth.Member)
	sheet := Sheet{Key: s.Key, Name: s.own.Name}
	if playable, ok := f.Game.(rules.Playable); ok {
		for _, part := range playable.PlayerSheet(f, m) {
			var entries []SheetEntry
			for _, entry := range part.Entries {
				entries = append(entries, SheetEntry(entry))
			}
			sheet.add(part.Title, entries)
		}
	}
	sheet.add("Saves", saves(f, m))
	sheet.add("Weapons", weapons(f, m))
	kit := m.Who().Kit()
	var own, counters, effects, defences []SheetEntry
	for _, p := range kit.Powers {
		own = append(own, SheetEntry{p.Name, describe(f.System, p)})
	}
	for _, counter := range kit.Counters {
		counters = append(counters, SheetEntry{counter.Name, fmt.Sprintf("%d of %d", counter.Left, counter.Max)})
	}
	for _, effect := range m.Who().Effects {
		effects = append(effects, SheetEntry{effect.Name, f.TimeLeft(effect)})
	}
	if len(kit.Immune) > 0 {
		defences = append(defences, SheetEntry{"Immune to", rules.And(kit.Immune)})
	}
	if len(kit.Resists) > 0 {
		defences = append(defences, SheetEntry{"Takes half from", rules.And(kit.Resists)})
	}
	sheet.add("Powers", own)
	sheet.add("Counters", counters)
	sheet.add("Effects", effects)
	sheet.add("Resistances", defences)
	if s.source.InParty {
		sheet.add("Experience", []SheetEntry{{"Points", rules.Number(s.source.XP).String()}})
	}
	return sheet
}

func (sheet *Sheet) add(title string, entries []SheetEntry) {
	const longestFigure, longestLine = 10, 17
	worded := slices.ContainsFunc(entries, func(entry SheetEntry) bool {
		return len(entry.Value) > longestFigure || len(entry.Label)+len(entry.Value) > longestLine
	})
	if len(entries) > 0 {
		sheet.Parts = append(sheet.Parts, SheetPart{title, entries, worded})
	}
}

func saves(f *rules.Fight, m rules.Member) (entries []SheetEntry) {
	system := &f.System.Powers
	if system.SaveRoll == nil {
		return nil
	}
	for _, save := range system.Saves {
		q := system.SaveRoll(f, m, save.Value.Text(), rules.Sum{}.PlusEffects(m.Who(), "save"))
		need := rules.Number(q.Need.Target).String() + "+"
		if q.Need.Way < 0 {
			need = "≤ " + rules.Number(q.Need.Target).String()
		}
		entries = append(entries, SheetEntry{rules.Capital(save.Label), need})
	}
	return entries
}

func weapons(f *rules.Fight, m rules.Member) (entries []SheetEntry) {
	for _, arm := range f.Arms(m) {
		figures := arm.Figures
		if arm.OnHit != nil && !isSecret(arm.OnHit) {
			figures += ". On a hit: " + powers.Describe(f.System, *arm.OnHit)
		}
		entries = append(entries, SheetEntry{arm.Label, figures})
	}
	return entries
}

func isSecret(p *rules.Power) bool { return p.Effect != nil && p.Effect.Secret }

// describe reads a power back to its user, as if it had no secret effect.
func describe(system *rules.System, p rules.Power) string {
	if isSecret(&p) {
		p.Effect = nil
		if !p.Damage.Given() && !p.Heal.Given() {
			p.Save = ""
		}
	}
	return powers.Describe(system, p)
}
