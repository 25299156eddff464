package pages

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"stagger/internal/app"
	"stagger/internal/app/pictures"
	"stagger/internal/db"
	"stagger/internal/picture"
	"stagger/internal/rules"
	"stagger/internal/vault"
	"stagger/internal/wiki"
)

const maxList = wiki.MaxNames * (wiki.MaxTitle + len(", "))

// Fields are the form of a page.
var Fields = rules.Fields{
	{Name: "title", Label: "Title", Required: true, Max: wiki.MaxTitle},
	{Name: "kind", Label: "Kind", Kind: rules.KindChoice, Options: kindOptions(), Default: rules.Text(string(wiki.Note))},
	{Name: "tags", Label: "Tags, for you only", Max: maxList, Placeholder: "with commas between"},
	{Name: "body", Label: "Text, in Markdown", Kind: rules.KindLongText, Max: wiki.MaxText},
	{Name: "shared", Label: "Share it with the players", Kind: rules.KindFlag},
	{
		Name: "aliases", Label: "Other names, one to a line", Kind: rules.KindLongText, Max: maxList, More: true,
		Help: "Links and your search know these too.",
	},
	{
		Name: "properties", Label: "Properties, for you only", Kind: rules.KindLongText, Max: wiki.MaxProperties, More: true,
		Help: "In YAML, as in a note's front matter.",
	},
}

func kindOptions() (options []rules.Option) {
	for _, kind := range wiki.Kinds {
		options = append(options, rules.Option{Value: rules.Text(string(kind)), Label: rules.Capital(string(kind))})
	}
	return options
}

// Values are what a page's form starts with.
func (p Page) Values() rules.Values {
	return rules.Values{
		"title": rules.Text(p.Title), "kind": rules.Text(string(p.Kind)), "tags": rules.Text(strings.Join(p.Tags, ", ")),
		"body": rules.Text(p.Body), "shared": rules.Bool(p.Shared),
		"aliases": rules.Text(strings.Join(p.Aliases, "\n")), "properties": rules.Text(p.Properties),
	}
}

// fill reads a form into a page.
func fill(tx *app.Tx, p *db.Page, values rules.Values) error {
	values, problems := Fields.Read(values)
	if problems != nil {
		return problems
	}
	values = Fields.WithDefaults(values)
	p.Title, p.Kind, p.Shared = values["title"].Text(), values["kind"].Text(), values["shared"].Bool()
	p.Body, p.Properties = values["body"].Text(), values["properties"].Text()
	p.Tags = wiki.Distinct(strings.FieldsFunc(values["tags"].Text(), func(r rune) bool { return r == ',' || r == '#' }))
	p.Aliases = wiki.Distinct(strings.Split(values["aliases"].Text(), "\n"))
	problems = slices.Concat(
		checkNames("title", []string{p.Title}, wiki.CheckTitle),
		checkNames("tags", p.Tags, wiki.CheckTag),
		checkNames("aliases", p.Aliases, wiki.CheckTitle),
	)
	if err := vault.CheckProperties(p.Properties); err != nil {
		problems = append(problems, rules.Invalid("properties", err.Error())...)
	}
	owner, err := titleOwner(tx, p.CampaignID, p.Title)
	if owner != 0 && owner != p.ID {
		problems = append(problems, rules.Invalid("title", "another page has this title")...)
	}
	if problems != nil {
		return problems
	}
	return err
}

func checkNames(field string, names []string, check func(string) error) rules.Problems {
	if len(names) > wiki.MaxNames {
		return rules.Invalid(field, fmt.Sprintf("use at most %d", wiki.MaxNames))
	}
	for _, name := range names {
		if err := check(name); err != nil {
			return rules.Invalid(field, err.Error())
		}
	}
	return nil
}

// Create adds a page, and returns its id.
func Create(ctx context.Context, a *app.App, key app.IdempotencyKey, campaignID int64, values rules.Values) (int64, error) {
	return a.CreateOnce(ctx, key, func(tx *app.Tx) (int64, error) {
		c, err := tx.Campaign(campaignID)
		if err != nil {
			return 0, err
		}
		return Add(tx, c, values)
	})
}

// Add is Create within a transaction. The values are those of Fields.
func Add(tx *app.Tx, c app.Campaign, values rules.Values) (int64, error) {
	p := db.Page{CampaignID: c.ID}
	if err := fill(tx, &p, values); err != nil {
		return 0, err
	}
	if err := CheckSpace(tx, c.ID, 1); err != nil {
		return 0, err
	}
	tx.Wake(c.ID)
	return tx.DB.AddPage(c.ID, db.PreparePage(p.PageRecord))
}

// CheckSpace refuses more pages than a campaign may hold.
func CheckSpace(tx *app.Tx, campaignID int64, more int) error {
	count, err := tx.DB.CountPages(campaignID)
	if err == nil && count+more > wiki.MaxPages {
		return app.Fail(
			app.Conflict, "A campaign holds at most %d pages, with those in the bin, and that would make %d.",
			wiki.MaxPages, count+more,
		)
	}
	return err
}

// Form says which page a form is for, and at which revision it was drawn.
type Form struct {
	Key            app.IdempotencyKey
	CampaignID, ID int64
	Revision       int64
}

var errStale = app.Fail(
	app.Stale,
	"This changed in another tab, so nothing was saved. It now reads as shown below. Save again to replace that.",
)

// change stores what apply does to a page.
func change(ctx context.Context, a *app.App, form Form, apply func(tx *app.Tx, c app.Campaign, p *db.Page) error) error {
	return a.WriteOnce(ctx, form.Key, func(tx *app.Tx) error {
		c, err := tx.Campaign(form.CampaignID)
		if err != nil {
			return err
		}
		p, err := tx.DB.Page(c.ID, form.ID)
		if err != nil {
			return err
		}
		if err := apply(tx, c, &p); err != nil {
			return err
		}
		tx.Wake(c.ID) // it may be on show, or linked from what is
		return tx.DB.SavePage(p)
	})
}

// Edit rewrites a page, unless it has changed since its form was drawn. The links to it follow a new title.
func Edit(ctx context.Context, a *app.App, form Form, values rules.Values) error {
	return change(ctx, a, form, func(tx *app.Tx, _ app.Campaign, p *db.Page) error {
		if p.Revision != form.Revision {
			return errStale
		}
		before := *p
		if err := fill(tx, p, values); err != nil {
			return err
		}
		if p.Binned || wiki.Key(p.Title) == wiki.Key(before.Title) {
			return nil
		}
		return rename(tx, before, p)
	})
}

// Share lets the players read a page, or makes it private.
func Share(ctx context.Context, a *app.App, form Form, shared bool) error {
	return change(ctx, a, form, func(_ *app.Tx, _ app.Campaign, p *db.Page) error {
		p.Shared = shared
		return nil
	})
}

// Bin moves a page into the bin, or out of it. One whose title has been taken meanwhile comes back with a number.
func Bin(ctx context.Context, a *app.App, form Form, binned bool) error {
	return change(ctx, a, form, func(tx *app.Tx, _ app.Campaign, p *db.Page) error {
		p.Binned = binned
		title := p.Title
		for n := 2; !binned; n++ {
			owner, err := titleOwner(tx, p.CampaignID, p.Title)
			if err != nil || owner == 0 || owner == p.ID {
				return err
			}
			p.Title = wiki.WithSuffix(title, fmt.Sprint(n))
		}
		return nil
	})
}

// Purge deletes a page in the bin for good.
func Purge(ctx context.Context, a *app.App, form Form) error {
	return a.WriteOnce(ctx, form.Key, func(tx *app.Tx) error {
		p, err := tx.DB.Page(form.CampaignID, form.ID)
		if err != nil {
			return err
		}
		if !p.Binned {
			return app.ErrNotBinned
		}
		return tx.DB.DeletePage(p.ID)
	})
}

// AddPicture stores an upload, and puts it at the end of a page.
func AddPicture(ctx context.Context, a *app.App, form Form, file io.Reader) error {
	added, err := pictures.Add(ctx, a, form.CampaignID, file, picture.ForPage)
	if err != nil {
		return err
	}
	return change(ctx, a, form, func(_ *app.Tx, _ app.Campaign, p *db.Page) error {
		p.Body = strings.TrimSpace(p.Body + "\n\n" + wiki.Picture("", added.Name))
		if utf8.RuneCountInString(p.Body) > wiki.MaxText {
			return app.Fail(app.Conflict, "This page is as long as a page can be.")
		}
		return nil
	})
}
