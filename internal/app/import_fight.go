package app

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// receive works out what each sheet would do to a fight, by itself: the GM may leave any other out.
func (w *work) receive(f *Fight, drafts []rules.Draft, side string) (arrivals []Arrival, err error) {
	party, err := w.party(f.Campaign)
	if err != nil {
		return nil, err
	}
	byName := map[string]rules.Member{}
	for _, m := range f.State.Members {
		byName[rules.Fold(m.Who().Name)] = m
	}
	for _, d := range drafts {
		for i, sheet := range importer.Members(d) {
			arrival := Arrival{Sheet: maps.Clone(sheet), Place: d.Place}
			if i == 0 {
				arrival.Warnings = d.Warnings
			}
			if named := sheet["side"]; f.Camp {
				if delete(arrival.Sheet, "side"); named.Given() && rules.Fold(named.Text()) != referee.Party {
					arrival.Remarks = []string{fmt.Sprintf("The file puts it on the side “%s”, which the party ignores.", named.Text())}
				}
				side = referee.Party
			}
			// In an encounter, "4 orcs" are four more, and never the Orc 1 to 4 who are there already.
			switch m := byName[rules.Fold(sheet["name"].Text())]; {
			case m == nil || d.Each != nil && !f.Camp:
				arrival = arrival.asNewcomer(f.State, side, d.Each == nil || f.Camp, m != nil)
			default:
				arrival = arrival.asUpdate(f.State, m)
				if hold, away := party.Away(m.Who().ID); f.Camp && away && arrival.Acts() {
					arrival = arrival.refused(fail(Conflict, "%s is away in “%s”. Import into that encounter, or again once it has ended.", m.Who().Name, hold.Title))
				}
			}
			arrivals = append(arrivals, arrival)
		}
	}
	return arrivals, nil
}

func (a Arrival) asNewcomer(f *rules.Fight, side string, exact, nameTaken bool) Arrival {
	sheet := importer.Fields(f.System).Pick(a.Sheet)
	a.command = rules.Command{Do: "add", Args: sheet.With(rules.Values{"side": cmp.Or(sheet["side"], rules.Text(side)), "exact": rules.Bool(exact)})}
	if _, err := referee.Run(f, a.command, lowestRolls); err != nil {
		return a.refused(err)
	}
	if nameTaken {
		a.Remarks = append(a.Remarks, "That name is taken, so it gets the next free number.")
	}
	return a
}

func (a Arrival) asUpdate(f *rules.Fight, m rules.Member) Arrival {
	system, before := f.System, referee.SheetOf(m)
	edits := keepNotes(before, importer.Fields(system).Pick(a.Sheet))
	delete(edits, "name")
	for _, field := range system.Sheet {
		// Dice are for a newcomer: this one has had its roll.
		if field.Current || field.Kind == rules.KindAmount && edits[field.Name].IsText() {
			delete(edits, field.Name)
		}
	}
	maps.Copy(edits, keptDamage(system, m, edits))
	edits["target"] = rules.Int(int(m.Who().ID))
	a.command = rules.Command{Do: "edit", Args: edits}
	result, err := referee.Run(f, a.command, lowestRolls)
	if err != nil {
		return a.refused(err)
	}
	after := result.Fight.Member(m.Who().ID)
	a.compare(importer.Fields(system), before, referee.SheetOf(after))

	now, most := after.HitPoints()
	if stated := a.Sheet[system.HP]; now < most {
		a.Remarks = append(a.Remarks, fmt.Sprintf("Keeps its wounds: %d of %d.", rules.Number(now), most))
	} else if stated.Given() && stated.Int() < most {
		a.Remarks = append(a.Remarks, fmt.Sprintf("Stays unhurt, although the file has it at %d of %d.", rules.Number(stated.Int()), most))
	}
	if after.Fate() > m.Fate() {
		a.Remarks = append(a.Remarks, "With the new sheet, those wounds "+map[rules.Fate]string{rules.Out: "put it out of the fight.", rules.Dead: "kill it."}[after.Fate()])
	}
	a.Sheet = referee.SheetOf(after)
	return a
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

// enlist plays each arrival's step, and closes with a note whose Undo goes back to before them all.
func (w *work) enlist(f *Fight, label string, arrivals []Arrival) error {
	if f.Pending != nil {
		return fail(Conflict, "An action in “%s” is waiting for an answer. Finish or cancel it, and import again.", f.Title)
	}
	room := rules.MaxCombatants - len(f.State.Members)
	if n := len(slices.DeleteFunc(slices.Clone(arrivals), func(a Arrival) bool { return a.Verdict != Adds })); n > room {
		return fail(Conflict, "There is room for %d more there, and %d new sheets are ticked. Leave some out, or send them to the bestiary.", room, n)
	}
	before, oldHead := f.State, f.HeadID
	for _, arrival := range arrivals {
		result, err := referee.Run(f.State, arrival.command, w.app.Dice)
		if err != nil {
			return fail(Conflict, "Nothing was imported, because of %s. %s", arrival.Sheet["name"].Text(), arrival.refused(err).Remarks[0])
		}
		if err := w.record(f, result); err != nil {
			return err
		}
	}
	if err := w.recordNote(f, label, "The GM imported "+rules.Count(len(arrivals), "sheet")+".", oldHead); err != nil {
		return err
	}
	return w.settle(f, before, byGM)
}
