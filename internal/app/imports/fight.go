package imports

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"stagger/internal/app"
	"stagger/internal/app/party"
	"stagger/internal/custody"
	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// rowsOf makes a row for each combatant of a draft, which is at that place in the import.
func rowsOf(d rules.Draft, place int) (rows []Row) {
	for _, sheet := range importer.Members(d) {
		rows = append(rows, Row{Sheet: maps.Clone(sheet), Draft: place, Place: d.Place})
	}
	if rows != nil {
		rows[0].Warnings = d.Warnings
	}
	return rows
}

func membersByName(f *rules.Fight) map[string]rules.Member {
	byName := map[string]rules.Member{}
	for _, m := range f.Members {
		byName[rules.Fold(m.Who().Name)] = m
	}
	return byName
}

// encounterRows works out what each sheet would do to an encounter, by itself: the GM may leave any other out.
func encounterRows(f *rules.Fight, drafts []rules.Draft, side string) (rows []Row) {
	byName := membersByName(f)
	for n, d := range drafts {
		for _, row := range rowsOf(d, n) {
			namesake := byName[rules.Fold(row.Sheet["name"].Text())]
			// "4 orcs" are four more, and never the Orc 1 to 4 who are there already.
			if namesake != nil && d.Each == nil {
				rows = append(rows, row.asUpdate(f, namesake, d))
				continue
			}
			row = row.asNewcomer(f, referee.Adding{Side: side, Exact: d.Each == nil, Carried: d.Carried})
			if namesake != nil && row.Importable() {
				row.Remarks = append(row.Remarks, "That name is taken, so it gets the next free number.")
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// partyRows is encounterRows for the camp, where characters also have experience and belongings.
func partyRows(roster party.Roster, away map[rules.ID]string, drafts []rules.Draft) (rows []Row) {
	camp := roster.Camp.State
	byName := membersByName(camp)
	experience := map[rules.ID]int{}
	for _, character := range slices.Concat(roster.Characters, roster.Retired) {
		experience[character.ID] = character.XP
	}
	for n, whole := range drafts {
		for _, row := range rowsOf(whole, n) {
			if side := row.Sheet["side"]; side.Given() && rules.Fold(side.Text()) != referee.Party {
				row.Remarks = []string{fmt.Sprintf("The file puts it on the side “%s”, which the party ignores.", side.Text())}
			}
			delete(row.Sheet, "side")
			d := row.usable(roster.Camp.Campaign, whole)
			m := byName[rules.Fold(row.Sheet["name"].Text())]
			if m == nil {
				row = row.asNewcomer(camp, referee.Adding{Side: referee.Party, Exact: true, Carried: d.Carried})
				if row.Importable() {
					row = row.bringing(d)
				}
				rows = append(rows, row)
				continue
			}
			id := m.Who().ID
			row = row.asUpdate(camp, m, d)
			if row.Verdict != Refused {
				row = row.catchingUp(camp, id, experience[id], d)
			}
			if title, isAway := away[id]; isAway && row.Importable() {
				row = row.refused(app.Fail(
					app.Conflict, "%s is away in “%s”. Import into that encounter, or again once it has ended.", m.Who().Name, title,
				))
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// awayFrom gives the title of the fight that each absent character is in.
func awayFrom(p custody.Party) map[rules.ID]string {
	titles := map[rules.ID]string{}
	for _, m := range p.Camp.Members {
		if hold, away := p.Away(m.Who().ID); away {
			titles[m.Who().ID] = hold.Title
		}
	}
	return titles
}

func (r Row) asNewcomer(f *rules.Fight, how referee.Adding) Row {
	sheet := importer.Fields(f.System).Pick(r.Sheet)
	how.Side = cmp.Or(sheet["side"].Text(), how.Side)
	r.command = referee.AddCommand(sheet, how)
	if _, err := referee.Run(f, r.command, app.LowestRolls); err != nil {
		return r.refused(err)
	}
	return r
}

func (r Row) asUpdate(f *rules.Fight, m rules.Member, d rules.Draft) Row {
	system, before := f.System, referee.SheetOf(m)
	edits := keepNotes(before, importer.KeepOnHit(system, before, importer.Fields(system).Pick(r.Sheet)))
	delete(edits, "name")
	for _, field := range system.Sheet {
		// Dice are for a newcomer: this one has had its roll.
		if field.Current || field.Kind == rules.KindAmount && edits[field.Name].IsText() {
			delete(edits, field.Name)
		}
	}
	maps.Copy(edits, keptDamage(system, m, edits))
	maps.Copy(edits, importer.EditedConditions(before, d.Conditions))
	r.command = referee.EditCommand(m.Who().ID, edits)
	result, err := referee.Run(f, r.command, app.LowestRolls)
	if err != nil {
		return r.refused(err)
	}
	after := result.Fight.Member(m.Who().ID)
	r.compare(importer.Fields(system), before, referee.SheetOf(after))

	now, most := after.HitPoints()
	if stated := r.Sheet[system.HP]; now < most {
		r.Remarks = append(r.Remarks, fmt.Sprintf("Keeps its wounds: %d of %d.", rules.Number(now), most))
	} else if stated.Given() && stated.Int() < most {
		r.Remarks = append(
			r.Remarks, fmt.Sprintf("Stays unhurt, although the file has it at %d of %d.", rules.Number(stated.Int()), most),
		)
	}
	stated, kept := rules.As[[]string](r.Sheet["conditions"]), rules.As[[]string](after.Sheet()["conditions"])
	if slices.ContainsFunc(stated, func(condition string) bool { return !slices.Contains(kept, condition) }) {
		r.Remarks = append(r.Remarks, "Keeps its own conditions, although the file has it "+rules.And(stated)+".")
	}
	if after.Fate() > m.Fate() {
		r.Remarks = append(
			r.Remarks,
			"With the new sheet, those wounds "+map[rules.Fate]string{rules.Out: "put it out of the fight.", rules.Dead: "kill it."}[after.Fate()],
		)
	}
	r.Sheet = referee.SheetOf(after)
	return r
}

// keptDamage moves each number that runs down from a maximum by as much as the edits move that maximum.
// It finds the maxima by making the combatant afresh, since a system may work them out from other fields.
func keptDamage(system *rules.System, m rules.Member, edits rules.Values) rules.Values {
	present, fresh := m.Sheet(), m.Sheet()
	maps.DeleteFunc(fresh, func(name string, _ rules.Value) bool { return system.Sheet.Find(name).Current })
	old, oldProblems := importer.Build(system, fresh)
	edited, problems := importer.Build(system, fresh.With(edits))
	if oldProblems != nil || problems != nil {
		return nil // the edit itself will say what is wrong
	}
	moved, oldFull, newFull := rules.Values{}, old.Sheet(), edited.Sheet()
	for _, field := range system.Sheet {
		shift := newFull[field.Name].Int() - oldFull[field.Name].Int()
		if !field.Current || shift == 0 {
			continue
		}
		if m.Fate() == rules.Dead {
			shift = min(shift, 0) // a higher maximum raises nobody
		}
		moved[field.Name] = rules.Int(max(field.Min, present[field.Name].Int()+shift))
	}
	return moved
}
