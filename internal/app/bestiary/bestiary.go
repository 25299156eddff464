// Package bestiary keeps a campaign's reusable sheets.
package bestiary

import (
	"context"
	"maps"
	"slices"

	"stagger/internal/app"
	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Creature is one sheet of a bestiary.
type Creature struct {
	Name  string
	Sheet rules.Values // with its name, and with no side and no wounds
}

// Version changes whenever the sheet does.
func (c Creature) Version() string { return app.Digest(string(rules.Encode(c.Sheet))) }

// Add is the step that adds a creature to a fight. More holds the step's other fields, such as count, side and hidden.
func (c Creature) Add(more rules.Values) rules.Command {
	return referee.AddCommand(c.Sheet.With(more), referee.Adding{})
}

// Fields are what a bestiary's sheet holds.
func Fields(system *rules.System) rules.Fields {
	return slices.DeleteFunc(importer.Fields(system), func(f rules.Field) bool {
		return f.Current || slices.Contains([]string{"side", "player", "hidden"}, f.Name)
	})
}

// Change is an edit of a bestiary that can be undone or redone.
type Change struct {
	ID    int64
	Label string
}

// Bestiary is a campaign's reusable sheets.
type Bestiary struct {
	Campaign   app.Campaign
	Creatures  []Creature // in order of name
	Undo, Redo Change     // zero if there is none

	byKey map[string]rules.Values
}

// Read reads a campaign's bestiary.
func Read(ctx context.Context, a *app.App, campaignID int64) (*Bestiary, error) {
	return app.Read(ctx, a, func(tx *app.Tx) (*Bestiary, error) { return Open(tx, campaignID) })
}

// Open is Read within a transaction.
func Open(tx *app.Tx, campaignID int64) (*Bestiary, error) {
	c, err := tx.Campaign(campaignID)
	if err != nil {
		return nil, err
	}
	b := &Bestiary{Campaign: c}
	if b.byKey, err = tx.DB.BestiaryRows(c.ID); err != nil {
		return nil, err
	}
	for _, shipped := range importer.Shipped(c.Rules) {
		if key := rules.Fold(shipped["name"].Text()); b.byKey[key] == nil {
			if b.byKey[key], err = ReadSheet(c.Rules, shipped); err != nil {
				return nil, err
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(b.byKey)) {
		if creature, found := b.at(key); found {
			b.Creatures = append(b.Creatures, creature)
		}
	}
	changes, err := tx.DB.BestiaryChanges(c.ID)
	for _, change := range changes {
		if !change.Undone {
			b.Undo = Change{change.ID, change.Label}
		} else if b.Redo.ID == 0 {
			b.Redo = Change{change.ID, change.Label}
		}
	}
	return b, err
}

// ReadSheet checks a sheet and returns it in its plain form.
func ReadSheet(system *rules.System, values rules.Values) (rules.Values, error) {
	fields := Fields(system)
	sheet, problems := fields.Read(fields.Pick(values))
	if problems == nil {
		problems = importer.Try(system, sheet)
	}
	if problems != nil {
		return nil, problems
	}
	maps.DeleteFunc(sheet, func(_ string, v rules.Value) bool { return len(v.List()) == 0 })
	return sheet, nil
}

func (b *Bestiary) at(key string) (c Creature, found bool) {
	sheet := b.byKey[key]
	return Creature{sheet["name"].Text(), sheet}, len(sheet) > 0
}

// Named finds the creature of that name, whatever its case and accents.
func (b *Bestiary) Named(name string) (c Creature, found bool) { return b.at(rules.Fold(name)) }

// Get is Named with an error for a name that is not there.
func (b *Bestiary) Get(name string) (Creature, error) {
	c, found := b.Named(name)
	if !found {
		return c, app.Fail(app.Conflict, "The bestiary has no “%.60s”. It may have been renamed or deleted.", name)
	}
	return c, nil
}
