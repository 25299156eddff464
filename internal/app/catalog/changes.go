package catalog

import (
	"context"

	"stagger/internal/app"
	"stagger/internal/importer"
	"stagger/internal/rules"
)

// change runs one of the GM's changes to a catalog, once.
func (k *Kind) change(ctx context.Context, a *app.App, form Form, apply func(tx *app.Tx, c *Catalog) error) error {
	return a.WriteOnce(ctx, form.Key, func(tx *app.Tx) error {
		c, err := k.Open(tx, form.CampaignID)
		if err != nil {
			return err
		}
		return apply(tx, c)
	})
}

// Form says which campaign's catalog a form is for.
type Form struct {
	Key        app.IdempotencyKey
	CampaignID int64
}

// Store saves sheets, by key, as one change that Undo reverses. An empty sheet deletes its entry.
func (c *Catalog) Store(tx *app.Tx, label string, sheets map[string]rules.Values) error {
	count := len(c.Entries)
	for key, sheet := range sheets {
		count += min(1, len(sheet)) - min(1, len(c.byKey[key]))
	}
	if k := c.kind; count > k.Most && count > len(c.Entries) {
		return app.Fail(
			app.Conflict, "A %s holds at most %s, and that would make %d.", k.Name, rules.Count(k.Most, k.Item), count,
		)
	}
	return tx.DB.ChangeCatalog(c.kind.Tables, c.Campaign.ID, label, sheets)
}

// Edited says which entry a form was drawn for. It is zero for a new one.
type Edited struct{ Name, Version string }

// Save adds a sheet, or replaces the one that was being edited.
func (k *Kind) Save(ctx context.Context, a *app.App, form Form, edited Edited, values rules.Values) error {
	return k.change(ctx, a, form, func(tx *app.Tx, c *Catalog) error {
		sheet, err := k.ReadSheet(c.Campaign.Rules, values)
		if err != nil {
			return err
		}
		name, label, sheets := sheet["name"].Text(), "New: ", map[string]rules.Values{}
		if old, found := c.Named(edited.Name); found && old.Version() != edited.Version {
			const advice = "Save again to replace that change with this."
			return app.Fail(app.Stale, "“%s” was changed in another tab, so nothing was saved. %s", old.Name, advice)
		} else if found {
			label, sheets[rules.Fold(old.Name)] = "Edit: ", rules.Values{}
		}
		if other, taken := c.Named(name); taken && rules.Fold(name) != rules.Fold(edited.Name) {
			return rules.Invalid("name", "the "+k.Name+" already has “"+other.Name+"”")
		}
		sheets[rules.Fold(name)] = sheet
		return c.Store(tx, label+name, sheets)
	})
}

// Duplicate copies a sheet, under the next free number.
func (k *Kind) Duplicate(ctx context.Context, a *app.App, form Form, name string) error {
	return k.change(ctx, a, form, func(tx *app.Tx, c *Catalog) error {
		e, err := c.Get(name)
		if err != nil {
			return err
		}
		base, n := rules.SplitNumber(e.Name)
		for taken := true; taken; _, taken = c.Named(name) {
			n = max(n+1, 2)
			name = importer.Numbered(base, n)
		}
		sheet := e.Sheet.With(rules.Values{"name": rules.Text(name)})
		return c.Store(tx, "Duplicate: "+e.Name, map[string]rules.Values{rules.Fold(name): sheet})
	})
}

// Delete takes a sheet out. The copies of it that are in use stay as they are.
func (k *Kind) Delete(ctx context.Context, a *app.App, form Form, name string) error {
	return k.change(ctx, a, form, func(tx *app.Tx, c *Catalog) error {
		e, err := c.Get(name)
		if err != nil {
			return err
		}
		return c.Store(tx, "Delete: "+e.Name, map[string]rules.Values{rules.Fold(e.Name): {}})
	})
}

// Reverse undoes the catalog's Undo or redoes its Redo, whichever has that id.
func (k *Kind) Reverse(ctx context.Context, a *app.App, form Form, id int64, redo bool) error {
	return k.change(ctx, a, form, func(tx *app.Tx, c *Catalog) error {
		next := c.Undo
		if redo {
			next = c.Redo
		}
		if next.ID == 0 || next.ID != id {
			return app.Fail(
				app.Stale, "The %s changed in another tab, so nothing was done. This is how it stands now.", k.Name,
			)
		}
		return tx.DB.ReverseCatalogChange(k.Tables, form.CampaignID, id)
	})
}
