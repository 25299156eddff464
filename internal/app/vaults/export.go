// Package vaults exports a campaign's pages and journal as an Obsidian vault, and imports one through a preview.
package vaults

import (
	"context"
	"errors"
	"io"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/vault"
	"stagger/internal/wiki"
)

func noteOf(p db.PageRecord) vault.Page {
	return vault.Page{
		Title: p.Title, Kind: wiki.Kind(p.Kind), Tags: p.Tags, Aliases: p.Aliases, FormerTitles: p.FormerTitles,
		Shared: p.Shared, Properties: p.Properties, Body: p.Body, Sheet: p.Sheet,
	}
}

var entryKinds = map[db.EntryKind]string{
	db.KindEntry: vault.KindEntry, db.KindLoot: vault.KindLoot, db.KindFight: vault.KindFight,
}

// Export streams one snapshot of the pages and the journal, with their secrets and without the bin.
func Export(ctx context.Context, a *app.App, campaignID int64, to io.Writer) error {
	return a.ReadLong(ctx, func(tx *app.Tx) error {
		c, err := tx.Campaign(campaignID)
		if err != nil {
			return err
		}
		w := vault.NewWriter(to, a.Now(), func(name string) ([]byte, error) { return wholePicture(tx, c.ID, name) })
		eachPage := func(visit func(vault.Page) error) error {
			return tx.DB.EachPage(c.ID, func(p *db.Page) error {
				if p.Binned {
					return nil
				}
				return visit(noteOf(p.PageRecord))
			})
		}
		if err := eachPage(func(p vault.Page) error { w.Name(p); return nil }); err != nil {
			return err
		}
		if err := eachPage(w.Page); err != nil {
			return err
		}
		if err := tx.DB.EachEntry(c.ID, func(e *db.Entry) error { return w.Entry(entryNote(e)) }); err != nil {
			return err
		}
		return w.Close()
	})
}

func entryNote(e *db.Entry) vault.Entry {
	note := vault.Entry{Kind: entryKinds[e.Kind], At: rules.Moment(e.At), Shared: e.Shared, Title: e.Title, Body: e.Body}
	if e.Kind == db.KindFight {
		note.Body = "A fight of " + rules.Count(e.Rounds, "round") + "."
	}
	return note
}

func wholePicture(tx *app.Tx, campaignID int64, name string) ([]byte, error) {
	stored, err := tx.DB.Picture(campaignID, name)
	if errors.Is(err, db.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return tx.DB.Tile(name, stored.Count()-1)
}
