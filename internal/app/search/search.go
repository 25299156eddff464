// Package search finds things in a campaign by their words, and finds what mentions a page.
// Pages, entries and encounters are in SQLite's index. The sheets are few, or shipped and not stored, and are in memory.
package search

import (
	"context"
	"slices"

	"stagger/internal/app"
	"stagger/internal/app/pages"
	"stagger/internal/db"
	"stagger/internal/wiki"
)

// Kind is the sort of thing that was found.
type Kind string

// The kinds.
const (
	Page      Kind = "pages"
	Character Kind = "characters"
	Encounter Kind = "encounters"
	Entry     Kind = "journal"
	Creature  Kind = "bestiary"
	Power     Kind = "powers"
)

// Kinds lists them in the order in which equally good matches come.
var Kinds = []Kind{Page, Character, Encounter, Entry, Creature, Power}

var itemKinds = map[Kind]db.ItemKind{Page: db.PageItem, Encounter: db.EncounterItem, Entry: db.EntryItem}

// Hit is one thing that was found, for the GM.
type Hit struct {
	Kind    Kind
	ID      int64 // of a page, an entry, an encounter or a character
	Title   string
	What    string // such as "person", or an entry's time
	Shared  bool
	Snippet []wiki.Piece
}

// Request is what the GM asked for.
type Request struct {
	Typed  string
	In     Kind // or "" for all
	Number int  // of the leaf
}

// Results are a leaf of what was found.
type Results struct {
	app.Paged[Hit]
	Request  Request
	Campaign app.Campaign
}

// A search reads all the leaves before the one that it wants, so it goes no further than LastLeaf.
const (
	LeafSize = 20
	LastLeaf = 100
)

// LeafAt is the leaf of results with this number.
func LeafAt(number int) app.Leaf { return app.LeafAt(min(number, LastLeaf), LeafSize) }

// How well something matches, the best first.
const (
	sameTitle = iota
	inTitle
	asWholeWords
	inText
)

// A match is an item of the index, or else a sheet.
type match struct {
	rank  int
	item  db.Item
	sheet *sheet
}

func (m match) kind() Kind {
	if m.sheet != nil {
		return m.sheet.Kind
	}
	return map[db.ItemKind]Kind{db.PageItem: Page, db.EncounterItem: Encounter, db.EntryItem: Entry}[m.item.Kind]
}

func sortMatches(matches []match) {
	order := make(map[match]int, len(matches))
	for _, m := range matches {
		order[m] = m.rank*len(Kinds) + slices.Index(Kinds, m.kind())
	}
	slices.SortStableFunc(matches, func(a, b match) int { return order[a] - order[b] })
}

// Find searches all that the GM has in a campaign.
func (f *Finder) Find(ctx context.Context, campaignID int64, request Request) (Results, error) {
	return app.ReadCampaign(ctx, f.app, campaignID, func(tx *app.Tx, c app.Campaign) (Results, error) {
		results, leaf := Results{Request: request, Campaign: c}, LeafAt(request.Number)
		query := wiki.ReadQuery(request.Typed)
		if len(query) == 0 {
			return results, nil
		}
		matches, err := f.matchSheets(tx, c, request)
		if err != nil {
			return results, err
		}
		if kind, indexed := itemKinds[request.In]; indexed || request.In == "" {
			found, err := matchItems(tx, db.Search{CampaignID: c.ID, Kind: kind, Query: query}, request.Typed, leaf)
			if err != nil {
				return results, err
			}
			matches = append(matches, found...)
		}
		sortMatches(matches)
		results.Paged, err = describe(tx, c, app.Cut(leaf, matches), query)
		results.More = results.More && leaf.Number < LastLeaf
		return results, err
	})
}

// matchItems lists the index's matches, the best first, as far as the end of a leaf.
func matchItems(tx *app.Tx, s db.Search, typed string, leaf app.Leaf) (matches []match, err error) {
	var exact db.Item
	if s.Kind == 0 || s.Kind == db.PageItem {
		exact, err = titled(tx, s, typed)
		if err != nil {
			return nil, err
		}
	}
	if exact.ID != 0 {
		matches = append(matches, match{rank: sameTitle, item: exact})
	}
	wanted := leaf.Range().Offset + leaf.Range().Limit
	seen := map[db.Item]bool{exact: true}
	for i, find := range []func(db.Search, int) ([]db.Item, error){tx.DB.FindByTitle, tx.DB.FindByWords, tx.DB.FindByText} {
		if len(matches) >= wanted {
			break
		}
		items, err := find(s, wanted)
		if err != nil {
			return nil, err
		}
		for _, item := range items {
			if !seen[item] {
				seen[item] = true
				matches = append(matches, match{rank: inTitle + i, item: item})
			}
		}
	}
	return matches, nil
}

// titled finds the page whose title is just what was typed, if the searcher may read it.
func titled(tx *app.Tx, s db.Search, typed string) (db.Item, error) {
	key := wiki.Key(typed)
	found, err := tx.DB.Resolve(s.CampaignID, []string{key})
	p, exists := found[key]
	if !exists || wiki.Key(p.Title) != key || (s.ForPlayers && !p.Shared) {
		return db.Item{}, err
	}
	return db.Item{Kind: db.PageItem, ID: p.ID}, err
}

// Shared searches only what the players can read.
func Shared(tx *app.Tx, campaignID int64, typed string, number int) (app.Paged[db.Item], error) {
	leaf := LeafAt(number)
	matches, err := matchItems(tx, db.Search{CampaignID: campaignID, ForPlayers: true, Query: wiki.ReadQuery(typed)}, typed, leaf)
	matches = matches[min(len(matches), leaf.Range().Offset):]
	found := app.PagedOf(leaf, matches, func(m match) db.Item { return m.item })
	found.More = found.More && leaf.Number < LastLeaf
	return found, err
}

const suggestions = 8

// Suggest lists titles that complete a link.
func Suggest(tx *app.Tx, campaignID int64, typed string, forPlayers bool) ([]string, error) {
	s := db.Search{CampaignID: campaignID, ForPlayers: forPlayers, Kind: db.PageItem, Query: wiki.ReadQuery(typed)}
	titles := []string{}
	if len(s.Query) == 0 {
		first, err := tx.DB.ListPages(campaignID, db.PageFilter{OnlyShared: forPlayers}, db.Range{Limit: suggestions})
		for _, p := range first {
			titles = append(titles, p.Title)
		}
		return titles, err
	}
	exact, err := titled(tx, s, typed)
	if err != nil {
		return nil, err
	}
	items, err := tx.DB.FindByTitle(s, suggestions)
	if err != nil {
		return nil, err
	}
	if exact.ID != 0 {
		items = slices.Insert(items, 0, exact)
	}
	for _, item := range items {
		p, err := tx.DB.Page(campaignID, item.ID)
		if err != nil {
			return nil, err
		}
		titles = append(titles, p.Title)
	}
	return wiki.Distinct(titles), nil
}

// Suggest lists titles that complete one of the GM's links.
func (f *Finder) Suggest(ctx context.Context, campaignID int64, typed string) ([]string, error) {
	return app.ReadCampaign(ctx, f.app, campaignID, func(tx *app.Tx, c app.Campaign) ([]string, error) {
		return Suggest(tx, c.ID, typed, false)
	})
}

// Mentions lists a leaf of all that links to a page: sheets first, and then pages, encounters and entries.
func (f *Finder) Mentions(ctx context.Context, campaignID, pageID int64, number int) (app.Paged[Hit], error) {
	return app.ReadCampaign(ctx, f.app, campaignID, func(tx *app.Tx, c app.Campaign) (none app.Paged[Hit], err error) {
		p, err := tx.DB.Page(c.ID, pageID)
		if err != nil {
			return none, err
		}
		keys, err := pages.Keys(tx, p)
		if err != nil {
			return none, err
		}
		matches, err := f.sheetsLinking(tx, c, keys)
		if err != nil {
			return none, err
		}
		leaf := app.LeafAt(number, LeafSize)
		stretch := leaf.Range()
		skipped := min(stretch.Offset, len(matches))
		matches, stretch.Offset = matches[skipped:], stretch.Offset-skipped
		items, err := tx.DB.Mentions(p, keys, false, stretch)
		if err != nil {
			return none, err
		}
		for _, item := range items {
			matches = append(matches, match{item: item})
		}
		return describe(tx, c, app.PagedOf(leaf, matches, func(m match) match { return m }), wiki.ReadQuery(p.Title))
	})
}
