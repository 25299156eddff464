package vaults

import (
	"cmp"
	"errors"
	"slices"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/vault"
	"stagger/internal/wiki"
)

// Verdict is what an import would do with one note.
type Verdict int

// The verdicts.
const (
	New     Verdict = iota
	Same            // the campaign has it as it is
	Differs         // the campaign has another page with its title
)

// A plan sets a vault against a campaign.
type plan struct {
	pages, entries []Verdict // as the vault lists them
}

func (up *upload) plan(tx *app.Tx) (p plan, err error) {
	campaignID, v := up.campaignID, up.vault
	for _, note := range v.Pages {
		present, err := tx.DB.PageTitled(campaignID, note.Title)
		same := err == nil && samePage(noteOf(present.PageRecord), note) && up.samePictures(present.Body, note.Body)
		if same && present.Body != note.Body {
			same, err = sameLinks(tx, campaignID, present.Body, note.Body)
		}
		switch {
		case errors.Is(err, db.ErrNotFound):
			p.pages = append(p.pages, New)
		case err != nil:
			return p, err
		case same:
			p.pages = append(p.pages, Same)
		default:
			p.pages = append(p.pages, Differs)
		}
	}
	if len(v.Entries) == 0 {
		return p, nil
	}
	written := map[string]int{}
	err = tx.DB.EachEntry(campaignID, func(e *db.Entry) error {
		written[app.Digest(e.Title+"\n"+gist(e.Body))]++
		return nil
	})
	for _, e := range v.Entries {
		digest, verdict := app.Digest(e.Title+"\n"+gist(e.Body)), New
		if written[digest] > 0 {
			written[digest]--
			verdict = Same
		}
		p.entries = append(p.entries, verdict)
	}
	return p, err
}

// gist is a text without what a trip through a vault changes: the names of its pictures, and how a link names its page.
func gist(text string) string {
	return wiki.ReplacePictures(wiki.Unlinked(text), func(string) string { return "" })
}

func samePage(have, note vault.Page) bool {
	return have.Kind == note.Kind && have.Shared == note.Shared && have.Properties == note.Properties &&
		slices.Equal(have.Tags, note.Tags) && slices.Equal(have.Aliases, note.Aliases) &&
		gist(have.Body) == gist(note.Body) && (note.Sheet == nil || rules.Encode(have.Sheet) == rules.Encode(note.Sheet))
}

// samePictures reports whether a note shows the pictures that a page does, as far as their names are known.
func (up *upload) samePictures(page, note string) bool {
	return slices.EqualFunc(wiki.Pictures(page), wiki.Pictures(note), func(stored, standIn string) bool {
		return cmp.Or(up.pictures[standIn], stored) == stored
	})
}

// sameLinks reports whether two texts link to the same pages at the same places, by whatever names.
func sameLinks(tx *app.Tx, campaignID int64, a, b string) (bool, error) {
	pages, err := tx.DB.Resolve(campaignID, wiki.Targets(a, b))
	byTitle := func(link wiki.Link) (string, bool) {
		title := cmp.Or(pages[wiki.Key(link.Target)].Title, link.Target)
		return "{" + wiki.Key(title) + "#" + link.Heading + "}", true
	}
	return gist(wiki.ReplaceLinks(a, byTitle)) == gist(wiki.ReplaceLinks(b, byTitle)), err
}

// Row is one line of a preview.
type Row struct {
	Name, Text string
	Warns      bool
}

// Preview is what an import would do.
type Preview struct {
	Campaign       app.Campaign
	Token          string
	Pages, Entries [Differs + 1]int // how many have each verdict
	Shared         int              // of those that may be stored
	Pictures       int
	LeftOut        int
	Rows           app.Paged[Row] // the remarks, then the pages that differ, then the new ones
}

const rowsLeaf = 200

func (p plan) preview(v *vault.Vault, number int) (preview Preview) {
	var leftOut, remarks, differing, added []Row
	for _, remark := range v.Remarks {
		if remark.LeftOut {
			leftOut = append(leftOut, Row{remark.Path, "Left out. " + remark.Text, true})
		} else {
			remarks = append(remarks, Row{remark.Path, remark.Text, true})
		}
	}
	describe := func(verdict Verdict, title, what string, shared bool) {
		if shared && verdict != Same {
			preview.Shared++
			what += ", shared with the players"
		}
		switch verdict {
		case Differs:
			differing = append(differing, Row{title, "Differs from the page that is here: a " + what, true})
		case New:
			added = append(added, Row{Name: title, Text: "A new " + what})
		}
	}
	for i, page := range v.Pages {
		preview.Pages[p.pages[i]]++
		describe(p.pages[i], page.Title, string(page.Kind), page.Shared)
	}
	for i, e := range v.Entries {
		preview.Entries[p.entries[i]]++
		describe(p.entries[i], e.Title, "journal entry", e.Shared)
	}
	preview.Pictures, preview.LeftOut = len(v.Pictures), len(leftOut)
	preview.Rows = app.Cut(app.LeafAt(number, rowsLeaf), slices.Concat(leftOut, remarks, differing, added))
	return preview
}
