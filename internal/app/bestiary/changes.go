package bestiary

import (
	"cmp"
	"context"
	"strings"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// MaxCreatures is the most sheets that one bestiary holds.
const MaxCreatures = 5000

// change runs one of the GM's changes to a bestiary, once.
func change(ctx context.Context, a *app.App, key app.IdempotencyKey, campaignID int64, apply func(tx *app.Tx, b *Bestiary) error) error {
	return a.WriteOnce(ctx, key, func(tx *app.Tx) error {
		b, err := Open(tx, campaignID)
		if err != nil {
			return err
		}
		return apply(tx, b)
	})
}

// Store stores sheets as one change that Undo reverses. An empty sheet deletes its creature.
func Store(tx *app.Tx, b *Bestiary, label string, rows db.BestiaryRows) error {
	count := len(b.Creatures)
	for key, sheet := range rows {
		count += min(1, len(sheet)) - min(1, len(b.byKey[key]))
	}
	if count > MaxCreatures {
		return app.Fail(app.Conflict, "A bestiary holds at most %d sheets, and that would make %d.", MaxCreatures, count)
	}
	return tx.DB.ChangeBestiary(b.Campaign.ID, label, rows)
}

// Edited says which creature a form was drawn for. It is zero for a new one.
type Edited struct{ Name, Version string }

// Save adds a sheet to a bestiary, or replaces the one that was being edited.
func Save(ctx context.Context, a *app.App, key app.IdempotencyKey, campaignID int64, edited Edited, values rules.Values) error {
	return change(ctx, a, key, campaignID, func(tx *app.Tx, b *Bestiary) error {
		sheet, err := ReadSheet(b.Campaign.Rules, values)
		if err != nil {
			return err
		}
		name, label, rows := sheet["name"].Text(), "New: ", db.BestiaryRows{}
		if old, found := b.Named(edited.Name); found && old.Version() != edited.Version {
			return app.Fail(app.Stale, "“%s” was changed in another tab, so nothing was saved. Save again to replace that change with this.", old.Name)
		} else if found {
			label, rows[rules.Fold(old.Name)] = "Edit: ", rules.Values{}
		}
		if other, taken := b.Named(name); taken && rules.Fold(name) != rules.Fold(edited.Name) {
			return rules.Invalid("name", "the bestiary already has “"+other.Name+"”")
		}
		rows[rules.Fold(name)] = sheet
		return Store(tx, b, label+name, rows)
	})
}

// Duplicate copies a sheet, under the next free number.
func Duplicate(ctx context.Context, a *app.App, key app.IdempotencyKey, campaignID int64, name string) error {
	return change(ctx, a, key, campaignID, func(tx *app.Tx, b *Bestiary) error {
		c, err := b.Get(name)
		if err != nil {
			return err
		}
		base, n := rules.SplitNumber(c.Name)
		for taken := true; taken; _, taken = b.Named(name) {
			n = max(n+1, 2)
			name = importer.Numbered(base, n)
		}
		return Store(tx, b, "Duplicate: "+c.Name, db.BestiaryRows{rules.Fold(name): c.Sheet.With(rules.Values{"name": rules.Text(name)})})
	})
}

// Delete takes a sheet out of a bestiary. Combatants that were made from it stay as they are.
func Delete(ctx context.Context, a *app.App, key app.IdempotencyKey, campaignID int64, name string) error {
	return change(ctx, a, key, campaignID, func(tx *app.Tx, b *Bestiary) error {
		c, err := b.Get(name)
		if err != nil {
			return err
		}
		return Store(tx, b, "Delete: "+c.Name, db.BestiaryRows{rules.Fold(c.Name): {}})
	})
}

// Reverse undoes the bestiary's Undo or redoes its Redo, whichever has that id.
func Reverse(ctx context.Context, a *app.App, key app.IdempotencyKey, campaignID, id int64, redo bool) error {
	return change(ctx, a, key, campaignID, func(tx *app.Tx, b *Bestiary) error {
		next := b.Undo
		if redo {
			next = b.Redo
		}
		if next.ID == 0 || next.ID != id {
			return app.Fail(app.Stale, "The bestiary changed in another tab, so nothing was done. This is how it stands now.")
		}
		return tx.DB.ReverseBestiaryChange(campaignID, id)
	})
}

// CreatureName is what a combatant is called in the bestiary, unless the GM says otherwise: Goblin 3 is a Goblin.
func CreatureName(m rules.Member) string {
	base, _ := rules.SplitNumber(m.Who().Name)
	return base
}

// Capturing says which combatant to save into the bestiary, and how.
type Capturing struct {
	FightID int64
	Member  rules.ID
	Name    string // its CreatureName if empty
	Replace bool   // a sheet of that name
}

// Capture saves a combatant's sheet into its campaign's bestiary, without its wounds.
func Capture(ctx context.Context, a *app.App, key app.IdempotencyKey, capture Capturing) error {
	return a.WriteOnce(ctx, key, func(tx *app.Tx) error {
		f, err := tx.OpenFight(capture.FightID)
		if err != nil {
			return err
		}
		m := f.State.Member(capture.Member)
		if m == nil {
			return rules.Invalid("member", "pick a combatant")
		}
		b, err := Open(tx, f.CampaignID)
		if err != nil {
			return err
		}
		name := rules.Text(cmp.Or(strings.TrimSpace(capture.Name), CreatureName(m)))
		sheet, err := ReadSheet(f.Campaign.Rules, referee.FreshSheet(f.Campaign.Rules, m).With(rules.Values{"name": name}))
		if err != nil {
			return err
		}
		if other, taken := b.Named(name.Text()); taken && !capture.Replace {
			return rules.Invalid("name", "the bestiary already has “"+other.Name+"”: give another name, or tick Replace")
		}
		return Store(tx, b, "Save from a fight: "+sheet["name"].Text(), db.BestiaryRows{rules.Fold(name.Text()): sheet})
	})
}
