package players

import (
	"cmp"
	"context"
	"errors"

	"stagger/internal/app"
	"stagger/internal/app/pages"
	finding "stagger/internal/app/search"
	"stagger/internal/db"
	"stagger/internal/picture"
	"stagger/internal/playerview"
	"stagger/internal/wiki"
)

const pagesLeaf = 50

// SharedPages lists a leaf of the shared pages, in order of title.
func SharedPages(ctx context.Context, a *app.App, link string, number int) (playerview.PageList, error) {
	return readByLink(ctx, a, link, func(tx *app.Tx, c app.Campaign) (playerview.PageList, error) {
		leaf := app.LeafAt(number, pagesLeaf)
		rows, err := tx.DB.ListPages(c.ID, db.PageFilter{OnlyShared: true}, leaf.Range())
		paged := app.PagedOf(leaf, rows, func(row db.PageName) playerview.Page {
			return playerview.Page{Title: row.Title, Kind: wiki.Kind(row.Kind)}
		})
		return playerview.PageList{Leaf: leafOf(paged), Campaign: c.Name, Pages: paged.Items}, err
	})
}

func leafOf[T any](paged app.Paged[T]) playerview.Leaf {
	return playerview.Leaf{Number: paged.Number, More: paged.More}
}

// errNoSuchPage is the same for a page that is private and for one that does not exist.
var errNoSuchPage = app.Fail(app.NotFound, "The GM has shared no page with that title.")

// SharedPage reads a shared page by its present title, with the leaf of its mentions that has this number.
func SharedPage(ctx context.Context, a *app.App, link, title string, number int) (playerview.Reading, error) {
	return readByLink(ctx, a, link, func(tx *app.Tx, c app.Campaign) (r playerview.Reading, err error) {
		row, err := tx.DB.PageTitled(c.ID, title)
		if errors.Is(err, db.ErrNotFound) || (err == nil && !row.Shared) {
			return r, errNoSuchPage
		} else if err != nil {
			return r, err
		}
		r.Campaign = c.Name
		r.Page, err = publicPage(tx, row)
		if err != nil {
			return r, err
		}
		keys, err := pages.Keys(tx, row)
		if err != nil {
			return r, err
		}
		leaf := app.LeafAt(number, finding.LeafSize)
		items, err := tx.DB.Mentions(row, keys, true, leaf.Range())
		if err != nil {
			return r, err
		}
		mentions := app.PagedOf(leaf, items, func(item db.Item) db.Item { return item })
		r.Mentions, err = publicHits(tx, c, mentions, wiki.ReadQuery(row.Title))
		return r, err
	})
}

func publicPage(tx *app.Tx, row db.Page) (playerview.Page, error) {
	text, err := tx.TextForPlayers(row.CampaignID, row.Body)
	return playerview.Page{Title: row.Title, Kind: wiki.Kind(row.Kind), Text: text}, err
}

// publicHits reads what the players are shown of some shared pages and entries.
func publicHits(tx *app.Tx, c app.Campaign, items app.Paged[db.Item], query wiki.Query) (playerview.Hits, error) {
	hits := playerview.Hits{Leaf: leafOf(items)}
	for _, item := range items.Items {
		hit, body, err := publicHit(tx, c, item)
		if err != nil {
			return hits, err
		}
		hit.Snippet = query.Snippet(wiki.Plain(wiki.Public(body)))
		hits.Items = append(hits.Items, hit)
	}
	return hits, nil
}

func publicHit(tx *app.Tx, c app.Campaign, item db.Item) (hit playerview.Hit, body string, err error) {
	if item.Kind == db.PageItem {
		p, err := tx.DB.Page(c.ID, item.ID)
		return playerview.Hit{Title: p.Title, What: p.Kind}, p.Body, err
	}
	e, err := tx.DB.Entry(item.ID)
	if err != nil {
		return hit, "", err
	}
	later, err := tx.DB.CountLater(db.Shelf{CampaignID: c.ID, OnlyShared: true}, e)
	return playerview.Hit{Title: cmp.Or(e.Title, "An entry"), What: finding.When(c, e), Entry: true, Later: later}, e.Body, err
}

// Search looks through the shared pages and entries, and a phone's own notes, which come first.
func Search(ctx context.Context, a *app.App, link, device, typed string, number int) (playerview.Results, error) {
	return readByLink(ctx, a, link, func(tx *app.Tx, c app.Campaign) (playerview.Results, error) {
		results, query := playerview.Results{Campaign: c.Name, Typed: typed}, wiki.ReadQuery(typed)
		items, err := finding.Shared(tx, c.ID, typed, number)
		if err != nil {
			return results, err
		}
		results.Hits, err = publicHits(tx, c, items, query)
		if err != nil || items.Number > 1 {
			return results, err
		}
		notebook, err := openNotebook(tx, c, device)
		var own []playerview.Hit
		for _, notes := range notebook.Notes {
			plain := wiki.Plain(notes.Body)
			if query.Matches(nil, wiki.Words(plain)) {
				own = append(own, playerview.Hit{Title: notes.Name, What: "your notes", Own: true, Snippet: query.Snippet(plain)})
			}
		}
		results.Items = append(own, results.Items...)
		return results, err
	})
}

// SuggestTitles lists the shared titles that complete a player's link.
func SuggestTitles(ctx context.Context, a *app.App, link, typed string) ([]string, error) {
	return readByLink(ctx, a, link, func(tx *app.Tx, c app.Campaign) ([]string, error) {
		return finding.Suggest(tx, c.ID, typed, true)
	})
}

var errNoSuchPicture = app.Fail(app.NotFound, "The GM has shared no such picture.")

// SharedPicture gives a picture that is being shown, or that stands in the open in a shared page or entry.
// A map's picture is never given, since its fog would be missing.
func SharedPicture(ctx context.Context, a *app.App, link, name string) ([]byte, error) {
	return readByLink(ctx, a, link, func(tx *app.Tx, c app.Campaign) ([]byte, error) {
		show, err := tx.DB.Show(c.ID)
		if err != nil {
			return nil, err
		}
		public, err := tx.DB.PictureIsPublic(c.ID, name)
		if err != nil || (!public && show.Picture != name) {
			return nil, cmp.Or(err, errNoSuchPicture)
		}
		stored, err := tx.DB.Picture(c.ID, name)
		if err != nil || stored.Use == picture.ForMap {
			return nil, cmp.Or(err, errNoSuchPicture)
		}
		return tx.DB.Tile(name, 0)
	})
}

// openShown reads what the GM is showing, or gives nil.
func openShown(tx *app.Tx, c app.Campaign) (shown *playerview.Shown, err error) {
	show, err := tx.DB.Show(c.ID)
	if err != nil || show == (db.Show{}) {
		return nil, err
	}
	shown = &playerview.Shown{Picture: show.Picture, Link: c.Link}
	if show.Page == 0 {
		return shown, nil
	}
	row, err := tx.DB.Page(c.ID, show.Page)
	if err != nil || !row.Shared || row.Binned {
		return nil, err
	}
	shown.Page, err = publicPage(tx, row)
	return shown, err
}
