package app

import (
	"context"
	"maps"
	"slices"

	"stagger/internal/db"
	"stagger/internal/importer"
	"stagger/internal/rules"
)

// Creature is one sheet of a bestiary.
type Creature struct {
	Name  string
	Sheet rules.Values // with its name, and with no side and no wounds
}

// Version changes whenever the sheet does.
func (c Creature) Version() string { return Digest(string(rules.Encode(c.Sheet))) }

// Add is the step that adds a creature to a fight. More holds the step's other fields, such as count, side and hidden.
func (c Creature) Add(more rules.Values) rules.Command {
	return rules.Command{Do: "add", Args: c.Sheet.With(more)}
}

// CreatureFields are what a bestiary's sheet holds.
func CreatureFields(system *rules.System) rules.Fields {
	return slices.DeleteFunc(importer.Fields(system), func(f rules.Field) bool {
		return f.Current || slices.Contains([]string{"side", "player", "hidden"}, f.Name)
	})
}

// Bestiary is a campaign's reusable sheets.
type Bestiary struct {
	Campaign   Campaign
	Creatures  []Creature        // in order of name
	Undo, Redo db.BestiaryChange // zero if there is none

	byKey map[string]rules.Values
}

// Bestiary reads a campaign's bestiary.
func (a *App) Bestiary(ctx context.Context, campaignID int64) (b *Bestiary, err error) {
	err = a.read(ctx, func(w *work) error { b, err = w.bestiary(campaignID); return err })
	return b, err
}

func (w *work) bestiary(campaignID int64) (*Bestiary, error) {
	c, err := w.campaign(campaignID)
	if err != nil {
		return nil, err
	}
	b := &Bestiary{Campaign: c}
	if b.byKey, err = w.BestiaryRows(c.ID); err != nil {
		return nil, err
	}
	for _, shipped := range importer.Shipped(c.Rules) {
		if key := rules.Fold(shipped["name"].Text()); b.byKey[key] == nil {
			if b.byKey[key], err = readCreature(c.Rules, shipped); err != nil {
				return nil, err
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(b.byKey)) {
		if creature, found := b.at(key); found {
			b.Creatures = append(b.Creatures, creature)
		}
	}
	changes, err := w.BestiaryChanges(c.ID)
	for _, change := range changes {
		if !change.Undone {
			b.Undo = change
		} else if b.Redo.ID == 0 {
			b.Redo = change
		}
	}
	return b, err
}

// readCreature checks a sheet and returns it in its plain form.
func readCreature(system *rules.System, values rules.Values) (rules.Values, error) {
	fields := CreatureFields(system)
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
		return c, fail(Conflict, "The bestiary has no “%.60s”. It may have been renamed or deleted.", name)
	}
	return c, nil
}
