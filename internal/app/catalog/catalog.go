// Package catalog is what a bestiary and a library of powers have in common: named sheets that a rule system ships,
// with the campaign's own laid over them, and with Undo. A new release's sheets appear, and the GM's edits stay.
package catalog

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/rules"
)

// Kind is one sort of catalog.
type Kind struct {
	Name string // as in "the bestiary"
	Item string // what it holds, as in "3 sheets"
	Most int

	Shipped   func(system *rules.System) []rules.Values
	ReadSheet func(system *rules.System, values rules.Values) (rules.Values, error) // checks one, and makes it plain
	Summary   func(system *rules.System, sheet rules.Values) string

	Tables db.Catalog

	shippedBySystem sync.Map
}

// Entry is one sheet of a catalog.
type Entry struct {
	Name  string
	Sheet rules.Values // with its name
}

// Version changes whenever the sheet does.
func (e Entry) Version() string { return app.Digest(string(rules.Encode(e.Sheet))) }

// Change is an edit of a catalog that can be undone or redone.
type Change struct {
	ID    int64
	Label string
}

// Catalog is one campaign's sheets of one kind.
type Catalog struct {
	Campaign app.Campaign
	Entries  []Entry // in order of name
	Version

	kind  *Kind
	byKey map[string]rules.Values
}

// Read reads a campaign's catalog.
func (k *Kind) Read(ctx context.Context, a *app.App, campaignID int64) (*Catalog, error) {
	return app.Read(ctx, a, func(tx *app.Tx) (*Catalog, error) { return k.Open(tx, campaignID) })
}

// Open is Read within a transaction.
func (k *Kind) Open(tx *app.Tx, campaignID int64) (*Catalog, error) {
	campaign, err := tx.Campaign(campaignID)
	if err != nil {
		return nil, err
	}
	c := &Catalog{Campaign: campaign, kind: k}
	c.byKey, err = tx.DB.CatalogRows(k.Tables, campaignID)
	if err != nil {
		return nil, err
	}
	shipped, err := k.shipped(campaign.Rules)
	if err != nil {
		return nil, err
	}
	for key, sheet := range shipped {
		if c.byKey[key] == nil {
			c.byKey[key] = sheet
		}
	}
	for _, key := range slices.Sorted(maps.Keys(c.byKey)) {
		if entry, found := c.at(key); found {
			c.Entries = append(c.Entries, entry)
		}
	}
	c.Version, err = k.Version(tx, campaignID)
	return c, err
}

// Version tells one state of a campaign's catalog from every other, since no change's id is used again.
type Version struct {
	Undo, Redo Change // zero if there is none
}

// Version reads a catalog's version without its sheets.
func (k *Kind) Version(tx *app.Tx, campaignID int64) (v Version, err error) {
	changes, err := tx.DB.CatalogChanges(k.Tables, campaignID)
	for _, change := range changes {
		if !change.Undone {
			v.Undo = Change{change.ID, change.Label}
		} else if v.Redo.ID == 0 {
			v.Redo = Change{change.ID, change.Label}
		}
	}
	return v, err
}

// shipped reads a system's own sheets, by key. They are checked once and then shared, so none may be changed.
func (k *Kind) shipped(system *rules.System) (map[string]rules.Values, error) {
	if sheets, ok := k.shippedBySystem.Load(system.ID); ok {
		return sheets.(map[string]rules.Values), nil
	}
	sheets := map[string]rules.Values{}
	for _, values := range k.Shipped(system) {
		sheet, err := k.ReadSheet(system, values)
		if err != nil {
			return nil, fmt.Errorf("the shipped %s %s: %w", k.Item, values["name"], err)
		}
		sheets[rules.Fold(sheet["name"].Text())] = sheet
	}
	k.shippedBySystem.Store(system.ID, sheets)
	return sheets, nil
}

func (c *Catalog) at(key string) (e Entry, found bool) {
	sheet := c.byKey[key]
	return Entry{sheet["name"].Text(), sheet}, len(sheet) > 0
}

// Named finds the entry of that name, whatever its case and accents.
func (c *Catalog) Named(name string) (e Entry, found bool) { return c.at(rules.Fold(name)) }

// Get is Named with an error for a name that is not there.
func (c *Catalog) Get(name string) (Entry, error) {
	e, found := c.Named(name)
	if !found {
		return e, app.Fail(app.Conflict, "The %s has no “%.60s”. It may have been renamed or deleted.", c.kind.Name, name)
	}
	return e, nil
}

// Item is what the catalog calls one of its entries.
func (c *Catalog) Item() string { return c.kind.Item }

// Summary tells of an entry in a line.
func (c *Catalog) Summary(e Entry) string { return c.kind.Summary(c.Campaign.Rules, e.Sheet) }
