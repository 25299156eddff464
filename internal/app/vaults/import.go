package vaults

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"stagger/internal/app"
	"stagger/internal/app/pages"
	"stagger/internal/app/pictures"
	"stagger/internal/db"
	"stagger/internal/picture"
	"stagger/internal/vault"
	"stagger/internal/wiki"
)

// Choice is what the GM said on a preview.
type Choice struct {
	Key        app.IdempotencyKey
	CampaignID int64
	Token      string
	Replace    bool // the pages that differ; what they replace goes to the bin
}

// An importing is a vault with all its slow work done, ready to be stored.
type importing struct {
	Choice
	Outcome
	pictures []picture.Info
	pages    []db.PreparedPage
	replaces []db.PageRecord
	entries  []db.PreparedEntry
}

// Import stores a waiting vault a little at a time, so that play goes on.
// If that is cut off, importing it again adds only what is missing.
func (u *Uploads) Import(ctx context.Context, a *app.App, choice Choice) error {
	err := u.slot.Take(choice.Token, func(up *upload) error {
		if up.campaignID != choice.CampaignID {
			return app.ErrUploadGone
		}
		in := importing{Choice: choice, Outcome: Outcome{token: choice.Token}}
		if err := in.store(ctx, a, up); err != nil {
			return err
		}
		outcome := in.Outcome // a pointer into the importing would keep every note in memory
		u.latest.Store(&outcome)
		return nil
	})
	if errors.Is(err, app.ErrUploadGone) {
		return a.FailUnlessRepeated(ctx, choice.Key, err)
	}
	return err
}

func (in *importing) store(ctx context.Context, a *app.App, up *upload) error {
	chosen, err := app.ReadCampaign(ctx, a, in.CampaignID, func(tx *app.Tx, c app.Campaign) (texts, error) {
		return in.choose(tx, c, up)
	})
	if err != nil {
		return err
	}
	tiles := pictures.NewTileWriter(ctx, a)
	defer tiles.Close()
	names, err := in.storePictures(ctx, a, shownIn(up.vault, chosen.bodies()), tiles)
	if err != nil {
		return err
	}
	in.prepare(chosen, names)
	if err := a.Write(ctx, in.checkSpace); err != nil {
		return err
	}
	if err := a.WriteEach(ctx, in.writes()); err != nil {
		return &app.Error{Code: app.Conflict, Message: cutOff, Cause: err}
	}
	return a.WriteOnce(ctx, in.Key, func(tx *app.Tx) error { tx.Wake(in.CampaignID); return nil })
}

// texts are the notes that an import will store. They still name their pictures by stand-ins.
type texts struct {
	added, replacing []db.PageRecord
	entries          []db.Entry
}

func (t texts) bodies() (bodies []string) {
	for _, p := range slices.Concat(t.added, t.replacing) {
		bodies = append(bodies, p.Body)
	}
	for _, e := range t.entries {
		bodies = append(bodies, e.Body)
	}
	return bodies
}

func (in *importing) choose(tx *app.Tx, c app.Campaign, up *upload) (chosen texts, err error) {
	camp, err := tx.OpenFightOf(c, c.CampID)
	if err != nil {
		return chosen, err
	}
	p, err := up.plan(tx)
	if err != nil {
		return chosen, err
	}
	for i, note := range up.vault.Pages {
		record := db.PageRecord{
			Title: note.Title, Kind: string(note.Kind), Shared: note.Shared, Tags: note.Tags, Aliases: note.Aliases,
			Properties: note.Properties, Sheet: note.Sheet, Body: note.Body,
		}
		if p.pages[i] == New {
			chosen.added = append(chosen.added, record)
		} else if p.pages[i] == Differs && in.Replace {
			chosen.replacing = append(chosen.replacing, record)
		}
	}
	for i, note := range up.vault.Entries {
		e := db.Entry{
			CampaignID: c.ID, Kind: db.KindEntry, At: int64(camp.State.Clock), Title: note.Title, Body: note.Body, Shared: note.Shared,
		}
		if note.Dated {
			e.At = int64(note.At)
		}
		if note.Kind == vault.KindLoot {
			e.Kind = db.KindLoot
		}
		if p.entries[i] == New {
			chosen.entries = append(chosen.entries, e)
		}
	}
	return chosen, nil
}

// prepare gives the texts their pictures' stored names, and indexes them.
func (in *importing) prepare(chosen texts, names map[string]string) {
	named := func(text string) string {
		return wiki.ReplacePictures(text, func(standIn string) string { return wiki.PictureScheme + cmp.Or(names[standIn], standIn) })
	}
	for _, p := range chosen.added {
		p.Body = named(p.Body)
		in.pages = append(in.pages, db.PreparePage(p))
	}
	for _, p := range chosen.replacing {
		p.Body = named(p.Body)
		in.replaces = append(in.replaces, p)
	}
	for _, e := range chosen.entries {
		e.Body = named(e.Body)
		in.entries = append(in.entries, db.PrepareEntry(e))
	}
	in.Added, in.Replaced, in.Entries = len(in.pages), len(in.replaces), len(in.entries)
}

const cutOff = "The import stopped part of the way, since a page changed meanwhile or the disk is full. " +
	"Import it again to add the rest."

var errChanged = errors.New("a page changed during the import")

func (in *importing) writes() (writes []func(*db.Tx) error) {
	for _, info := range in.pictures {
		writes = append(writes, func(tx *db.Tx) error { return tx.AddPicture(in.CampaignID, info) })
	}
	for _, p := range in.pages {
		writes = append(writes, func(tx *db.Tx) error { return addPage(tx, in.CampaignID, p) })
	}
	for _, record := range in.replaces {
		writes = append(writes, func(tx *db.Tx) error { return replace(tx, in.CampaignID, record) })
	}
	for _, e := range in.entries {
		writes = append(writes, func(tx *db.Tx) error { _, err := tx.AddEntry(e); return err })
	}
	return writes
}

func addPage(tx *db.Tx, campaignID int64, p db.PreparedPage) error {
	if _, err := tx.PageTitled(campaignID, p.Title()); !errors.Is(err, db.ErrNotFound) {
		return cmp.Or(err, errChanged)
	}
	_, err := tx.AddPage(campaignID, p)
	return err
}

// checkSpace keeps a campaign within what its own file may hold.
func (in *importing) checkSpace(tx *app.Tx) error {
	if _, err := tx.Campaign(in.CampaignID); err != nil {
		return err
	}
	count, err := tx.DB.CountEntries(db.Shelf{CampaignID: in.CampaignID})
	if err != nil {
		return err
	}
	if in.Entries > 0 && count+in.Entries > maxEntries {
		return app.Fail(app.Conflict, "An import can bring a journal to at most %d entries.", maxEntries)
	}
	return pages.CheckSpace(tx, in.CampaignID, in.Added+in.Replaced)
}

const maxEntries = 40_000

// replace keeps the page's id, so that it stays its encounters' place, and puts a copy of what it was in the bin.
func replace(tx *db.Tx, campaignID int64, record db.PageRecord) error {
	p, err := tx.PageTitled(campaignID, record.Title)
	if errors.Is(err, db.ErrNotFound) {
		return errChanged
	} else if err != nil {
		return err
	}
	old := p.PageRecord
	old.Binned = true
	if _, err := tx.AddPage(campaignID, db.PreparePage(old)); err != nil {
		return err
	}
	record.FormerTitles = old.FormerTitles
	if record.Sheet == nil {
		record.Sheet = old.Sheet
	}
	p.PageRecord = record
	return tx.SavePage(p)
}
