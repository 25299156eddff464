package app

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"

	"stagger/internal/db"
	"stagger/internal/playerview"
)

// The public log on a phone is this many actions long.
const publicLog = 15

// Table is a campaign as its players may know it.
type Table struct {
	CampaignID int64
	*playerview.Table
	claims []db.Claim
}

// Held lists the characters that a phone holds.
func (t Table) Held(device string) []string {
	var keys []string
	hash := Digest(device)
	for _, claim := range t.claims {
		if claim.Device == hash {
			keys = append(keys, claim.Character)
		}
	}
	return keys
}

// Claimed lists the keys of the characters that any phone holds.
func (t Table) Claimed() []string {
	keys := make([]string, len(t.claims))
	for i, claim := range t.claims {
		keys[i] = claim.Character
	}
	return keys
}

func (w *work) linked(link string) (Campaign, error) {
	row, err := w.CampaignByLink(link)
	if errors.Is(err, db.ErrNotFound) {
		err = fail(NotFound, "This link does not work any more. Ask your GM for the new one.")
	}
	return w.withRules(row, err)
}

// Table opens a campaign by its players' link.
func (a *App) Table(ctx context.Context, link string) (t Table, err error) {
	err = a.read(ctx, func(w *work) error {
		c, err := w.linked(link)
		if err == nil {
			t, err = w.table(c, 0)
		}
		return err
	})
	return t, err
}

// Preview is Table for the GM. With a fight's id, it shows what the players would see if that were on the table.
func (a *App) Preview(ctx context.Context, campaignID, fightID int64) (t Table, err error) {
	err = a.read(ctx, func(w *work) error {
		c, err := w.campaign(campaignID)
		if err == nil {
			t, err = w.table(c, fightID)
		}
		return err
	})
	return t, err
}

func (w *work) table(c Campaign, fightID int64) (t Table, err error) {
	camp, err := w.open(c.CampID)
	if err != nil {
		return t, err
	}
	f := camp
	if id := cmp.Or(fightID, c.OnTable); id != 0 {
		if f, err = w.open(id); err != nil {
			return t, err
		}
	}
	if f.CampaignID != c.ID {
		return t, db.ErrNotFound
	}
	story, err := w.ToldStory(f.Head, publicLog)
	if err != nil {
		return t, err
	}
	if t.claims, err = w.Claims(c.ID); err != nil {
		return t, err
	}
	source := playerview.Source{Campaign: c.Name, Title: f.Title, Fight: f.State, Party: camp.State, Claimed: t.Claimed()}
	for _, action := range story {
		slices.Reverse(action.Lines)
		source.Lines = append(source.Lines, action.Lines...)
	}
	dice, err := w.tableDice(f)
	if waiting := f.waiting(dice); waiting != nil && waiting.OnPhone {
		source.Question, source.QuestionID = waiting.Question, waiting.ID
	}
	t.CampaignID, t.Table = c.ID, playerview.Build(source)
	return t, err
}

func newLink() string { return strings.ToLower(rand.Text()[:20]) }

// ShareLink makes a new players' link, or with on false leaves the campaign without one. Either way
// the old link stops working, its streams close, and its phones lose their characters.
func (a *App) ShareLink(ctx context.Context, id int64, on bool) error {
	return a.changeCampaign(ctx, id, func(w *work, c *Campaign) error {
		if c.Link = ""; on {
			c.Link = newLink()
		}
		return w.ReleaseClaims(id)
	})
}
