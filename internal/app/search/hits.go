package search

import (
	"cmp"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/wiki"
)

// describe reads what the GM is shown of each match.
func describe(tx *app.Tx, c app.Campaign, matches app.Paged[match], query wiki.Query) (app.Paged[Hit], error) {
	hits := app.Paged[Hit]{Number: matches.Number, More: matches.More}
	for _, m := range matches.Items {
		hit, text, err := read(tx, c, m)
		if err != nil {
			return hits, err
		}
		hit.Snippet = query.Snippet(wiki.Plain(text))
		hits.Items = append(hits.Items, hit)
	}
	return hits, nil
}

func read(tx *app.Tx, c app.Campaign, m match) (hit Hit, text string, err error) {
	switch m.kind() {
	case Page:
		p, err := tx.DB.Page(c.ID, m.item.ID)
		return Hit{Kind: Page, ID: p.ID, Title: p.Title, What: p.Kind, Shared: p.Shared}, p.Body, err
	case Entry:
		e, err := tx.DB.Entry(m.item.ID)
		title := cmp.Or(e.Title, "An entry")
		return Hit{Kind: Entry, ID: e.ID, Title: title, What: When(c, e), Shared: e.Shared}, e.Body, err
	case Encounter:
		f, err := tx.DB.Fight(m.item.ID)
		if err != nil {
			return hit, "", err
		}
		room, err := tx.DB.Room(f.ID)
		return Hit{Kind: Encounter, ID: f.ID, Title: f.Title, What: "encounter"}, room.Body, err
	}
	return m.sheet.Hit, m.sheet.text, nil
}

// When places an entry in a list of results.
func When(c app.Campaign, e db.Entry) string { return "journal, " + c.Date(rules.Moment(e.At)) }
