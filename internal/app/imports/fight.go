package imports

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"stagger/internal/app"
	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// fightRows works out what each sheet would do to a fight, by itself: the GM may leave any other out.
func fightRows(tx *app.Tx, f *app.Fight, drafts []rules.Draft, side string) (rows []Row, err error) {
	_, party, err := tx.Party(f.Campaign)
	if err != nil {
		return nil, err
	}
	byName := map[string]rules.Member{}
	for _, m := range f.State.Members {
		byName[rules.Fold(m.Who().Name)] = m
	}
	for n, d := range drafts {
		for i, sheet := range importer.Members(d) {
			row := Row{Sheet: maps.Clone(sheet), Draft: n, Place: d.Place}
			if i == 0 {
				row.Warnings = d.Warnings
			}
			if named := sheet["side"]; f.Camp {
				delete(row.Sheet, "side")
				if named.Given() && rules.Fold(named.Text()) != referee.Party {
					row.Remarks = []string{
						fmt.Sprintf("The file puts it on the side “%s”, which the party ignores.", named.Text()),
					}
				}
				side = referee.Party
			}
			// In an encounter, "4 orcs" are four more, and never the Orc 1 to 4 who are there already.
			switch m := byName[rules.Fold(sheet["name"].Text())]; {
			case m == nil || d.Each != nil && !f.Camp:
				row = row.asNewcomer(f.State, side, d.Each == nil || f.Camp, m != nil)
				if f.Camp && row.Importable() {
					row = row.bringing(f, d)
				}
			default:
				row = row.asUpdate(f.State, m)
				if hold, away := party.Away(m.Who().ID); f.Camp && away && row.Importable() {
					row = row.refused(
						app.Fail(
							app.Conflict, "%s is away in “%s”. Import into that encounter, or again once it has ended.", m.Who().Name,
							hold.Title,
						),
					)
				}
			}
			rows = append(rows, row)
		}
	}
	return rows, nil
}

func (r Row) asNewcomer(f *rules.Fight, side string, exact, nameTaken bool) Row {
	sheet := importer.Fields(f.System).Pick(r.Sheet)
	r.command = referee.AddCommand(sheet, referee.Adding{Side: cmp.Or(sheet["side"].Text(), side), Exact: exact})
	if _, err := referee.Run(f, r.command, app.LowestRolls); err != nil {
		return r.refused(err)
	}
	if nameTaken {
		r.Remarks = append(r.Remarks, "That name is taken, so it gets the next free number.")
	}
	return r
}

func (r Row) asUpdate(f *rules.Fight, m rules.Member) Row {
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

// addToFight plays each row's step, and closes with a note whose Undo goes back to before them all.
func addToFight(tx *app.Tx, f *app.StoredFight, label string, rows []Row) error {
	if f.Pending != nil {
		return app.Fail(
			app.Conflict, "An action in “%s” is waiting for an answer. Finish or cancel it, and import again.", f.Title,
		)
	}
	room := rules.MaxCombatants - len(f.State.Members)
	if n := len(slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return r.Verdict != Adds })); n > room {
		return app.Fail(
			app.Conflict,
			"There is room for %d more there, and %d new sheets are ticked. Leave some out, or send them to the bestiary.",
			room, n,
		)
	}
	before, oldHead := f.State, f.HeadID
	for _, row := range rows {
		result, err := tx.Try(f, row.command, tx.App.Dice)
		if err != nil {
			return app.Fail(
				app.Conflict, "Nothing was imported, because of %s. %s", row.Sheet["name"].Text(), row.refused(err).Remarks[0],
			)
		}
		if err := tx.Record(f, result); err != nil {
			return err
		}
		if err := handOver(tx, f, row); err != nil {
			return err
		}
	}
	if err := tx.RecordNote(f, label, "The GM imported "+rules.Count(len(rows), "sheet")+".", oldHead); err != nil {
		return err
	}
	return tx.Settle(f, before, app.ByGM)
}
