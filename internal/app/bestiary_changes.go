package app

import (
	"cmp"
	"context"
	"strings"

	"stagger/internal/db"
	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

const maxCreatures = 5000

// changeBestiary runs one of the GM's changes to a bestiary, once.
func (a *App) changeBestiary(ctx context.Context, once Once, campaignID int64, change func(w *work, b *Bestiary) error) error {
	return a.doOnce(ctx, once, func(w *work) error {
		b, err := w.bestiary(campaignID)
		if err != nil {
			return err
		}
		return change(w, b)
	})
}

// shelve stores sheets as one change that Undo reverses. An empty sheet deletes its creature.
func (w *work) shelve(b *Bestiary, label string, rows db.BestiaryRows) error {
	count := len(b.Creatures)
	for key, sheet := range rows {
		count += min(1, len(sheet)) - min(1, len(b.byKey[key]))
	}
	if count > maxCreatures {
		return fail(Conflict, "A bestiary holds at most %d sheets, and that would make %d.", maxCreatures, count)
	}
	return w.ChangeBestiary(b.Campaign.ID, label, rows)
}

// Edited says which creature a form was drawn for. It is zero for a new one.
type Edited struct{ Name, Version string }

// SaveCreature adds a sheet to a bestiary, or replaces the one that was being edited.
func (a *App) SaveCreature(ctx context.Context, once Once, campaignID int64, edited Edited, values rules.Values) error {
	return a.changeBestiary(ctx, once, campaignID, func(w *work, b *Bestiary) error {
		sheet, err := readCreature(b.Campaign.Rules, values)
		if err != nil {
			return err
		}
		name, label, rows := sheet["name"].Text(), "New: ", db.BestiaryRows{}
		if old, found := b.Named(edited.Name); found && old.Version() != edited.Version {
			return fail(Stale, "“%s” was changed in another tab, so nothing was saved. Save again to replace that change with this.", old.Name)
		} else if found {
			label, rows[rules.Fold(old.Name)] = "Edit: ", rules.Values{}
		}
		if other, taken := b.Named(name); taken && rules.Fold(name) != rules.Fold(edited.Name) {
			return rules.Invalid("name", "the bestiary already has “"+other.Name+"”")
		}
		rows[rules.Fold(name)] = sheet
		return w.shelve(b, label+name, rows)
	})
}

// DuplicateCreature copies a sheet, under the next free number.
func (a *App) DuplicateCreature(ctx context.Context, once Once, campaignID int64, name string) error {
	return a.changeBestiary(ctx, once, campaignID, func(w *work, b *Bestiary) error {
		c, err := b.Get(name)
		if err != nil {
			return err
		}
		base, n := rules.SplitNumber(c.Name)
		for taken := true; taken; _, taken = b.Named(name) {
			n = max(n+1, 2)
			name = importer.Numbered(base, n)
		}
		return w.shelve(b, "Duplicate: "+c.Name, db.BestiaryRows{rules.Fold(name): c.Sheet.With(rules.Values{"name": rules.Text(name)})})
	})
}

// DeleteCreature takes a sheet out of a bestiary. Combatants that were made from it stay as they are.
func (a *App) DeleteCreature(ctx context.Context, once Once, campaignID int64, name string) error {
	return a.changeBestiary(ctx, once, campaignID, func(w *work, b *Bestiary) error {
		c, err := b.Get(name)
		if err != nil {
			return err
		}
		return w.shelve(b, "Delete: "+c.Name, db.BestiaryRows{rules.Fold(c.Name): {}})
	})
}

// ReverseBestiaryChange undoes the bestiary's Undo or redoes its Redo, whichever has that id.
func (a *App) ReverseBestiaryChange(ctx context.Context, once Once, campaignID, id int64, redo bool) error {
	return a.changeBestiary(ctx, once, campaignID, func(w *work, b *Bestiary) error {
		next := b.Undo
		if redo {
			next = b.Redo
		}
		if next.ID == 0 || next.ID != id {
			return fail(Stale, "The bestiary changed in another tab, so nothing was done. This is how it stands now.")
		}
		return w.ReverseBestiaryChange(campaignID, id)
	})
}

// CreatureName is what a combatant is called in the bestiary, unless the GM says otherwise: Goblin 3 is a Goblin.
func CreatureName(m rules.Member) string {
	base, _ := rules.SplitNumber(m.Who().Name)
	return base
}

// Capture says which combatant to save into the bestiary, and how.
type Capture struct {
	FightID int64
	Member  rules.ID
	Name    string // its CreatureName if empty
	Replace bool   // a sheet of that name
}

// CaptureCreature saves a combatant's sheet into its campaign's bestiary, without its wounds.
func (a *App) CaptureCreature(ctx context.Context, once Once, capture Capture) error {
	return a.doOnce(ctx, once, func(w *work) error {
		f, err := w.open(capture.FightID)
		if err != nil {
			return err
		}
		m := f.State.Member(capture.Member)
		if m == nil {
			return rules.Invalid("member", "pick a combatant")
		}
		b, err := w.bestiary(f.CampaignID)
		if err != nil {
			return err
		}
		name := rules.Text(cmp.Or(strings.TrimSpace(capture.Name), CreatureName(m)))
		sheet, err := readCreature(f.Campaign.Rules, referee.FreshSheet(f.Campaign.Rules, m).With(rules.Values{"name": name}))
		if err != nil {
			return err
		}
		if other, taken := b.Named(name.Text()); taken && !capture.Replace {
			return rules.Invalid("name", "the bestiary already has “"+other.Name+"”: give another name, or tick Replace")
		}
		return w.shelve(b, "Save from a fight: "+sheet["name"].Text(), db.BestiaryRows{rules.Fold(name.Text()): sheet})
	})
}
