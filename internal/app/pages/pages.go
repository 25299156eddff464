// Package pages keeps a campaign's people, places, factions, things and notes, each encounter's room,
// and what the players are being shown.
package pages

import (
	"context"
	"errors"
	"slices"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/wiki"
)

// Page is one page, as the GM wrote it.
type Page struct {
	ID, CampaignID int64
	Title          string
	Kind           wiki.Kind
	Tags, Aliases  []string
	Body           string
	Properties     string       // from an imported note's front matter
	Sheet          rules.Values // as the bestiary's are; empty without one
	Shared, Binned bool
	Revision       int64
}

func pageOf(row db.Page) Page {
	return Page{
		ID: row.ID, CampaignID: row.CampaignID, Title: row.Title, Kind: wiki.Kind(row.Kind),
		Tags: row.Tags, Aliases: row.Aliases, Body: row.Body, Properties: row.Properties, Sheet: row.Sheet,
		Shared: row.Shared, Binned: row.Binned, Revision: row.Revision,
	}
}

// Name is a page as a list shows it.
type Name struct {
	ID     int64
	Title  string
	Kind   wiki.Kind
	Shared bool
	Tags   []string
}

// Filter picks pages. What is zero picks all.
type Filter struct {
	Kind wiki.Kind
	Tag  string
}

// List is a leaf of a campaign's pages, in order of title.
type List struct {
	app.Paged[Name]
	Filter
	Campaign app.Campaign
	Tags     []string // the campaign's first
	MoreTags bool
}

const (
	listLeaf   = 50
	fightsLeaf = 20
	listedTags = 60
)

// ReadList reads the leaf with this number.
func ReadList(ctx context.Context, a *app.App, campaignID int64, filter Filter, number int) (List, error) {
	return app.ReadCampaign(ctx, a, campaignID, func(tx *app.Tx, c app.Campaign) (List, error) {
		leaf := app.LeafAt(number, listLeaf)
		rows, err := tx.DB.ListPages(c.ID, db.PageFilter{Kind: string(filter.Kind), Tag: filter.Tag}, leaf.Range())
		if err != nil {
			return List{}, err
		}
		list := List{Campaign: c, Filter: filter}
		list.Paged = app.PagedOf(leaf, rows, func(row db.PageName) Name {
			return Name{row.ID, row.Title, wiki.Kind(row.Kind), row.Shared, row.Tags}
		})
		tags, err := tx.DB.Tags(c.ID, listedTags+1)
		list.Tags, list.MoreTags = tags[:min(len(tags), listedTags)], len(tags) > listedTags
		return list, err
	})
}

// Find finds a page, even in the bin, and its campaign.
func Find(ctx context.Context, a *app.App, campaignID, id int64) (c app.Campaign, p Page, err error) {
	p, err = app.ReadCampaign(ctx, a, campaignID, func(tx *app.Tx, campaign app.Campaign) (Page, error) {
		c = campaign
		row, err := tx.DB.Page(c.ID, id)
		return pageOf(row), err
	})
	return c, p, err
}

// Reading is a page as the GM reads it.
type Reading struct {
	Page
	Campaign app.Campaign
	Text     wiki.Text
	Fights   app.Paged[app.ListedEncounter]
	Open     []app.ListedEncounter // the latest encounters that its sheet could join
}

// Read reads a page, even in the bin, with the leaf of its fights that has this number.
func Read(ctx context.Context, a *app.App, campaignID, id int64, fights int) (Reading, error) {
	return app.ReadCampaign(ctx, a, campaignID, func(tx *app.Tx, c app.Campaign) (Reading, error) {
		row, err := tx.DB.Page(c.ID, id)
		if err != nil {
			return Reading{}, err
		}
		r := Reading{Page: pageOf(row), Campaign: c}
		r.Text, err = tx.TextForGM(c.ID, row.Body)
		if err != nil {
			return r, err
		}
		r.Fights, err = fightsOf(tx, row, app.LeafAt(fights, fightsLeaf))
		if err != nil || len(row.Sheet) == 0 {
			return r, err
		}
		leaf := app.LeafAt(1, listLeaf)
		latest, err := tx.DB.ListFights(c.ID, c.OnTable, false, leaf.Range())
		r.Open = slices.DeleteFunc(app.PagedEncounters(leaf, latest).Items, func(e app.ListedEncounter) bool { return e.Ended })
		return r, err
	})
}

// fightsOf lists the encounters that are set in a page, or have a combatant with one of its names or its sheet's.
func fightsOf(tx *app.Tx, row db.Page, leaf app.Leaf) (app.Paged[app.ListedEncounter], error) {
	keys, err := Keys(tx, row)
	if err != nil {
		return app.Paged[app.ListedEncounter]{}, err
	}
	if len(row.Sheet) > 0 {
		keys = append(keys, wiki.Key(row.Sheet["name"].Text()))
	}
	fights, err := tx.DB.FightsOf(row, keys, leaf.Range())
	return app.PagedEncounters(leaf, fights), err
}

// Keys lists the keys of a page's names that lead to it, and not to another page that has the same name.
func Keys(tx *app.Tx, row db.Page) ([]string, error) {
	var keys []string
	for _, name := range slices.Concat([]string{row.Title}, row.Aliases, row.FormerTitles) {
		keys = append(keys, wiki.Key(name))
	}
	found, err := tx.DB.Resolve(row.CampaignID, keys)
	return slices.DeleteFunc(keys, func(key string) bool { return found[key].ID != row.ID }), err
}

// Named finds the id of the page that a link leads to, or 0.
func Named(ctx context.Context, a *app.App, campaignID int64, name string) (int64, error) {
	return app.ReadCampaign(ctx, a, campaignID, func(tx *app.Tx, c app.Campaign) (int64, error) {
		return named(tx, c.ID, name)
	})
}

func named(tx *app.Tx, campaignID int64, name string) (int64, error) {
	key := wiki.Key(name)
	found, err := tx.DB.Resolve(campaignID, []string{key})
	return found[key].ID, err
}

// titleOwner is the id of the page that has a title now, or 0.
func titleOwner(tx *app.Tx, campaignID int64, title string) (int64, error) {
	other, err := tx.DB.PageTitled(campaignID, title)
	if errors.Is(err, db.ErrNotFound) {
		return 0, nil
	}
	return other.ID, err
}
