package vaults

import (
	"cmp"
	"context"
	"errors"

	"stagger/internal/app"
	"stagger/internal/app/pages"
	"stagger/internal/app/pictures"
	"stagger/internal/db"
	"stagger/internal/picture"
	"stagger/internal/rules"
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
	u.mu.Lock()
	defer u.mu.Unlock()
	if !u.has(choice.CampaignID, choice.Token) {
		return a.FailUnlessRepeated(ctx, choice.Key, errGone)
	}
	tiles := pictures.NewTileWriter(ctx, a)
	defer tiles.Close()
	in := importing{Choice: choice, Outcome: Outcome{token: choice.Token}}
	names, err := in.preparePictures(ctx, a, u.waiting.vault, tiles)
	if err != nil {
		return err
	}
	if err := in.prepareTexts(ctx, a, u.waiting.vault, names); err != nil {
		return err
	}
	if err := a.Write(ctx, in.checkSpace); err != nil {
		return err
	}
	if err := a.WriteEach(ctx, in.writes()); err != nil {
		return &app.Error{Code: app.Conflict, Message: cutOff, Cause: err}
	}
	if err := a.WriteOnce(ctx, choice.Key, func(tx *app.Tx) error { tx.Wake(in.CampaignID); return nil }); err != nil {
		return err
	}
	u.empty()
	u.latest = in.Outcome
	return nil
}

// preparePictures stores the pictures' tiles, and gives their names by their stand-ins.
func (in *importing) preparePictures(
	ctx context.Context, a *app.App, v *vault.Vault, tiles *pictures.TileWriter,
) (map[string]string, error) {
	size, err := app.Read(ctx, a, func(tx *app.Tx) (int64, error) { return tx.DB.PictureBytes(in.CampaignID) })
	if err != nil {
		return nil, err
	}
	names := map[string]string{}
	for _, file := range v.Pictures {
		if _, err := pictures.Find(ctx, a, in.CampaignID, file.StandIn); err == nil {
			continue
		}
		prepared, err := preparePicture(ctx, file)
		if refusal, refused := errors.AsType[*rules.Refusal](err); refused {
			in.Failed = append(in.Failed, Row{Name: file.Path, Text: refusal.Reason})
			continue
		} else if err != nil {
			return nil, err
		}
		size += int64(len(prepared.Tiles[0]))
		if size > pictures.MaxCampaignBytes {
			return nil, app.Fail(
				app.Conflict, "A campaign holds at most %d MB of pictures, and these would pass that.", pictures.MaxCampaignBytes>>20,
			)
		}
		if err := tiles.AddAll(prepared); err != nil {
			return nil, err
		}
		names[file.StandIn], in.pictures = prepared.Name, append(in.pictures, prepared.Info)
	}
	return names, nil
}

func preparePicture(ctx context.Context, file *vault.Picture) (*picture.Picture, error) {
	opened, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = opened.Close() }()
	return pictures.Prepare(ctx, opened, picture.ForPage)
}

func (in *importing) prepareTexts(ctx context.Context, a *app.App, v *vault.Vault, names map[string]string) error {
	var now rules.Moment
	p, err := app.ReadCampaign(ctx, a, in.CampaignID, func(tx *app.Tx, c app.Campaign) (plan, error) {
		camp, err := tx.OpenFightOf(c, c.CampID)
		if err != nil {
			return plan{}, err
		}
		now = rules.Moment(camp.State.Clock)
		return makePlan(tx, c.ID, v)
	})
	if err != nil {
		return err
	}
	named := func(text string) string {
		return wiki.ReplacePictures(text, func(standIn string) string { return wiki.PictureScheme + cmp.Or(names[standIn], standIn) })
	}
	for i, note := range v.Pages {
		record := db.PageRecord{
			Title: note.Title, Kind: string(note.Kind), Shared: note.Shared, Tags: note.Tags, Aliases: note.Aliases,
			Properties: note.Properties, Sheet: note.Sheet, Body: named(note.Body),
		}
		if p.pages[i] == New {
			in.pages = append(in.pages, db.PreparePage(record))
		} else if p.pages[i] == Differs && in.Replace {
			in.replaces = append(in.replaces, record)
		}
	}
	for i, note := range v.Entries {
		e := db.Entry{CampaignID: in.CampaignID, Kind: db.KindEntry, At: int64(now), Title: note.Title, Body: named(note.Body), Shared: note.Shared}
		if note.Dated {
			e.At = int64(note.At)
		}
		if note.Kind == vault.KindLoot {
			e.Kind = db.KindLoot
		}
		if p.entries[i] == New {
			in.entries = append(in.entries, db.PrepareEntry(e))
		}
	}
	in.Added, in.Replaced, in.Entries = len(in.pages), len(in.replaces), len(in.entries)
	return nil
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
