package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"stagger/internal/db"
	"stagger/internal/roster"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Import is sheets that have been read, and where they are to go.
type Import struct {
	CampaignID int64
	Drafts     []rules.Draft
	FightID    int64  // the camp or an open encounter; 0 for the bestiary
	Side       string // in an encounter, for the sheets that name none
}

// Verdict is what importing one sheet would do.
type Verdict int

// The verdicts.
const (
	Adds Verdict = iota
	Updates
	Repeats // the sheet is there already, just as the file has it
	Refused
)

// Arrival is one sheet of an import.
type Arrival struct {
	Sheet    rules.Values
	Place    string
	Warnings []string
	Verdict  Verdict
	Changes  []SheetChange
	Remarks  []string // what else follows, or why it is refused

	command rules.Command
}

// Acts reports whether importing the sheet would change anything.
func (a Arrival) Acts() bool { return a.Verdict == Adds || a.Verdict == Updates }

// SheetChange is one field that an import would change.
type SheetChange struct{ Label, From, To string }

// Preview is what an import would come to.
type Preview struct {
	Campaign Campaign
	Fight    *Fight // nil for the bestiary
	Arrivals []Arrival

	bestiary *Bestiary
}

// Version changes whenever the import would come to something else.
func (p *Preview) Version() string { return Digest(string(rules.Encode(p.Arrivals))) }

// PreviewImport works an import out, and stores nothing.
func (a *App) PreviewImport(ctx context.Context, in Import) (p *Preview, err error) {
	err = a.read(ctx, func(w *work) error { p, err = w.preview(in); return err })
	return p, err
}

func (w *work) preview(in Import) (p *Preview, err error) {
	if n := roster.Count(in.Drafts); n > rules.MaxDrafts {
		return nil, fail(Conflict, "One import takes at most %d sheets, and these files hold %d.", rules.MaxDrafts, n)
	}
	drafts := slices.Clone(in.Drafts)
	for i, d := range drafts {
		drafts[i].Sheet, drafts[i].Warnings = rules.Values{}, slices.Clone(d.Warnings)
		if maps.Copy(drafts[i].Sheet, d.Sheet); in.FightID == 0 {
			drafts[i].Each = nil // a group is one sheet there
		}
	}
	roster.Distinguish(drafts)
	p = &Preview{}
	if in.FightID == 0 {
		if p.bestiary, err = w.bestiary(in.CampaignID); err != nil {
			return nil, err
		}
		p.Campaign = p.bestiary.Campaign
		for _, d := range drafts {
			p.Arrivals = append(p.Arrivals, p.bestiary.receive(d))
		}
		return p, nil
	}
	switch p.Fight, err = w.open(in.FightID); {
	case err != nil:
		return nil, err
	case p.Fight.CampaignID != in.CampaignID:
		return nil, fail(NotFound, "That encounter is not in this campaign.")
	case p.Fight.Ended:
		return nil, fail(Conflict, "“%s” has ended, so it takes no more sheets.", p.Fight.Title)
	}
	p.Campaign = p.Fight.Campaign
	p.Arrivals, err = w.receive(p.Fight, drafts, cmp.Or(in.Side, referee.Foes))
	return p, err
}

// receive lays a draft over the creature of its name, if there is one.
func (b *Bestiary) receive(d rules.Draft) Arrival {
	system := b.Campaign.Rules
	arrival := Arrival{Sheet: d.Sheet, Place: d.Place, Warnings: d.Warnings}
	old, found := b.Named(d.Name())
	given := keepNotes(old.Sheet, d.Sheet)
	if hp := given[system.HP]; !found && !given[system.MaxHP].Given() && hp.Int() > 0 {
		given[system.MaxHP] = hp
	}
	sheet, err := readCreature(system, old.Sheet.With(given))
	if err != nil {
		return arrival.refused(err)
	}
	if arrival.Sheet = sheet; found {
		arrival.compare(CreatureFields(system), old.Sheet, sheet)
	}
	return arrival
}

// keepNotes returns a copy of a file's sheet that spares what the GM may have added to the old notes.
// A line such as "Gold: 12" replaces only the line with that label. New prose replaces them all.
func keepNotes(old, given rules.Values) rules.Values {
	given = maps.Clone(given)
	lines := strings.Split(old["notes"].Text(), "\n")
	for line := range strings.SplitSeq(given["notes"].Text(), "\n") {
		label, _, labelled := strings.Cut(line, ": ")
		switch i := slices.IndexFunc(lines, func(l string) bool { return strings.HasPrefix(l, label+": ") }); {
		case line == "" || slices.Contains(lines, line):
		case !labelled:
			return given
		case i >= 0 && !slices.Contains(strings.Split(given["notes"].Text(), "\n"), lines[i]):
			lines[i] = line
		default:
			lines = append(lines, line)
		}
	}
	if notes := strings.TrimSpace(strings.Join(lines, "\n")); notes == old["notes"].Text() {
		delete(given, "notes")
	} else if utf8.RuneCountInString(notes) <= rules.MaxNote {
		given["notes"] = rules.Text(notes)
	}
	return given
}

func (a Arrival) refused(err error) Arrival {
	a.Verdict, a.Changes, a.Remarks = Refused, nil, []string{err.Error()}
	if problems, ok := errors.AsType[rules.Problems](err); ok {
		a.Remarks[0] = fmt.Sprintf("Its %s cannot be used: %s.", strings.ReplaceAll(problems[0].Field, "_", " "), problems[0].Message)
	}
	return a
}

// compare lists the changes to a sheet that is there already.
func (a *Arrival) compare(fields rules.Fields, before, after rules.Values) {
	before, after = fields.WithDefaults(before), fields.WithDefaults(after)
	for _, field := range fields {
		if field.Kind == rules.KindFlag {
			before[field.Name], after[field.Name] = rules.Bool(before[field.Name].Bool()), rules.Bool(after[field.Name].Bool())
		}
		if from, to := roster.Cell(field, before[field.Name]), roster.Cell(field, after[field.Name]); from != to {
			a.Changes = append(a.Changes, SheetChange{field.Label, cmp.Or(from, "none"), cmp.Or(to, "none")})
		}
	}
	if a.Verdict = Updates; a.Changes == nil {
		a.Verdict = Repeats
	}
}

// ApplyImport imports the arrivals at these places in a preview of that version, as one change with one Undo.
func (a *App) ApplyImport(ctx context.Context, once Once, in Import, version string, taken []int) error {
	_, err := a.once(ctx, once, func(w *work) (int64, error) {
		p, err := w.preview(in)
		if err != nil {
			return 0, err
		}
		if p.Version() != version {
			return 0, fail(Stale, "This would not have done what the preview showed, so nothing was imported. Check the preview as it is now, and import again.")
		}
		var arrivals []Arrival
		for i, arrival := range p.Arrivals {
			if arrival.Acts() && slices.Contains(taken, i) {
				arrivals = append(arrivals, arrival)
			}
		}
		if arrivals == nil {
			return 0, fail(Conflict, "No sheet is ticked, so nothing was imported.")
		}
		label := "Import: " + rules.Count(len(arrivals), "sheet")
		if p.Fight != nil {
			return 0, w.enlist(p.Fight, label, arrivals)
		}
		rows := db.BestiaryRows{}
		for _, arrival := range arrivals {
			rows[rules.Fold(arrival.Sheet["name"].Text())] = arrival.Sheet
		}
		return 0, w.shelve(p.bestiary, label, rows)
	})
	return err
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
	text := rules.Text("The GM imported " + rules.Count(len(arrivals), "sheet") + ".")
	note, err := referee.Run(f.State, rules.Command{Do: "note", Args: rules.Values{"text": text}}, nil)
	if err != nil {
		return err
	}
	note.Label = label
	if err := w.recordUndoingTo(f, note, oldHead); err != nil {
		return err
	}
	return w.settle(f, before, byGM)
}
