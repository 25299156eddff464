// Package players is all that the players' link opens: what the phones may see, and what a phone may do.
package players

import (
	"cmp"
	"context"
	"slices"

	"stagger/internal/app"
	"stagger/internal/app/fight"
	"stagger/internal/db"
	"stagger/internal/playerview"
	"stagger/internal/rules"
)

// The public log on a phone is this many actions long.
const publicLog = 15

// Table is a campaign as its players may know it.
type Table struct {
	CampaignID int64
	*playerview.Table
	claims map[rules.ID]string // the hash of the phone that holds each character
}

// Held lists the characters that a phone holds, in order of id.
func (t Table) Held(device string) (characters []rules.ID) {
	hash := app.Digest(device)
	for character, holder := range t.claims {
		if holder == hash {
			characters = append(characters, character)
		}
	}
	slices.Sort(characters)
	return characters
}

// ReadTable opens a campaign by its players' link.
func ReadTable(ctx context.Context, a *app.App, link string) (Table, error) {
	return app.Read(ctx, a, func(tx *app.Tx) (Table, error) {
		c, err := tx.CampaignByLink(link)
		if err != nil {
			return Table{}, err
		}
		return openTable(tx, c, shownFight(c))
	})
}

// Preview is ReadTable for the GM. With a fight's id, it shows what the players would see if that were on the table.
func Preview(ctx context.Context, a *app.App, campaignID, fightID int64) (Table, error) {
	return app.ReadCampaign(ctx, a, campaignID, func(tx *app.Tx, c app.Campaign) (Table, error) {
		return openTable(tx, c, cmp.Or(fightID, shownFight(c)))
	})
}

// shownFight is the fight on the table, or else the camp.
func shownFight(c app.Campaign) int64 { return cmp.Or(c.OnTable, c.CampID) }

func openTable(tx *app.Tx, c app.Campaign, fightID int64) (Table, error) {
	f, err := tx.OpenFight(fightID)
	if err != nil {
		return Table{}, err
	}
	if f.CampaignID != c.ID {
		return Table{}, db.ErrNotFound
	}
	claims, err := tx.DB.Claims(c.ID)
	if err != nil {
		return Table{}, err
	}
	source := playerview.Source{Campaign: c.Name, Title: f.Title, Fight: f.State}
	source.Characters, err = findCharacters(tx, f, claims)
	if err != nil {
		return Table{}, err
	}
	story, err := tx.DB.ToldStory(f.Head, publicLog)
	if err != nil {
		return Table{}, err
	}
	for _, action := range story {
		slices.Reverse(action.Lines)
		source.Lines = append(source.Lines, action.Lines...)
	}
	waiting, err := fight.FindWaiting(tx, f)
	if waiting != nil && waiting.OnPhone {
		source.Question, source.QuestionID = waiting.Question, waiting.ID
	}
	return Table{c.ID, playerview.Build(source), claims}, err
}
