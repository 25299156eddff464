// Package players is all that the players' link opens: what the phones may see, and what a phone may do.
package players

import (
	"cmp"
	"context"
	"fmt"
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
	claims    map[rules.ID]string // the hash of the phone that holds each character
	questions []string            // the ids of all that are open, on a phone or not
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

// QuoteFor reads back what a phone has pointed at on the map, for the character with that key.
func (t Table) QuoteFor(device, key string, wish playerview.Wish) playerview.Quote {
	character, _ := t.Pick(t.Held(device), key)
	if !character.Mine {
		return playerview.Quote{Text: errNotHeld.Error(), Refused: true}
	}
	return t.Quote(character.ID, wish)
}

// ReadTable opens a campaign by its players' link.
func ReadTable(ctx context.Context, a *app.App, link string) (Table, error) {
	return readByLink(ctx, a, link, func(tx *app.Tx, c app.Campaign) (Table, error) {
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
	source.Portraits = "/p/" + c.Link + "/portraits/"
	if c.Link == "" || !f.Shown() {
		source.Portraits = fmt.Sprintf("/campaigns/%d/pictures/", c.ID) // only the GM's preview gets here
	}
	source.Characters, err = findCharacters(tx, f, claims)
	if err != nil {
		return Table{}, err
	}
	source.Shown, err = openShown(tx, c)
	if err != nil {
		return Table{}, err
	}
	story, err := tx.DB.ToldStory(f.Head, publicLog)
	if err != nil {
		return Table{}, err
	}
	for _, action := range story {
		source.Past = append(source.Past, playerview.Past{Answers: action.Command.Answers, Lines: action.Lines})
		for _, line := range slices.Backward(action.Lines) {
			source.Lines = append(source.Lines, line)
		}
	}
	table := Table{CampaignID: c.ID, claims: claims}
	if err := table.readWaiting(tx, f, &source); err != nil {
		return Table{}, err
	}
	if err := table.readDeclared(tx, f, &source); err != nil {
		return Table{}, err
	}
	table.Table = playerview.Build(source)
	return table, nil
}

func (t *Table) readWaiting(tx *app.Tx, f *app.StoredFight, source *playerview.Source) error {
	waiting, err := fight.FindWaiting(tx, f)
	if waiting == nil {
		return err
	}
	source.Waiting, t.questions = waiting.Command, append(t.questions, waiting.ID)
	if waiting.OnPhone {
		source.Question, source.QuestionID = waiting.Question, waiting.ID
	}
	return nil
}

func (t *Table) readDeclared(tx *app.Tx, f *app.StoredFight, source *playerview.Source) error {
	if !f.Campaign.PlayersDeclare() {
		return nil
	}
	source.Acting, source.Proposing = true, f.Campaign.PlayersMay() == app.MayPropose
	stored, err := tx.DB.Declarations(f.CampaignID)
	if err != nil {
		return err
	}
	for _, d := range stored {
		if d.FightID != f.ID {
			// Of another fight's, only the number counts here.
			d = rules.Declaration{Character: d.Character, Number: d.Number}
		}
		declared := playerview.DeclarationSource{Declaration: d}
		if d.Question != "" {
			waiting, err := fight.WaitingOn(tx, f, d.Command, d.Question)
			if err != nil {
				return err
			}
			t.questions = append(t.questions, d.Question)
			if waiting.OnPhone {
				declared.Asking = waiting.Question
			}
		}
		source.Declarations = append(source.Declarations, declared)
	}
	return nil
}
