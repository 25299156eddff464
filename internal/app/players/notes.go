package players

import (
	"context"
	"maps"
	"slices"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/playerview"
	"stagger/internal/rules"
	"stagger/internal/wiki"
)

var notesField = rules.Field{Name: "body", Kind: rules.KindLongText, Max: wiki.MaxNotes}

// ownCharacters lists the characters that a phone holds.
func ownCharacters(tx *app.Tx, c app.Campaign, device string) (own []playerview.Entrant, err error) {
	if device == "" {
		return nil, nil
	}
	table, err := openTable(tx, c, shownFight(c))
	if err != nil {
		return nil, err
	}
	held := table.Held(device)
	for _, entrant := range table.Everyone() {
		if slices.Contains(held, entrant.ID) {
			own = append(own, entrant)
		}
	}
	return own, nil
}

// ReadNotebook reads the notes of the characters that a phone holds.
func ReadNotebook(ctx context.Context, a *app.App, link, device string) (playerview.Notebook, error) {
	return readByLink(ctx, a, link, func(tx *app.Tx, c app.Campaign) (playerview.Notebook, error) {
		return openNotebook(tx, c, device)
	})
}

func openNotebook(tx *app.Tx, c app.Campaign, device string) (playerview.Notebook, error) {
	notebook := playerview.Notebook{Campaign: c.Name}
	own, err := ownCharacters(tx, c, device)
	if err != nil {
		return notebook, err
	}
	for _, character := range own {
		row, err := tx.DB.PlayerNotes(c.ID, character.ID)
		if err != nil {
			return notebook, err
		}
		titles, err := tx.SharedTitles(c.ID, row.Body)
		if err != nil {
			return notebook, err
		}
		// Only a title leads to a page here. Its other names are the GM's, and a player could guess at them.
		maps.DeleteFunc(titles, func(key, title string) bool { return wiki.Key(title) != key })
		notebook.Notes = append(notebook.Notes, playerview.Notes{
			Key: character.Key, Name: character.Name, Body: row.Body, Revision: row.Revision,
			Text: wiki.ForAuthor(row.Body, titles),
		})
	}
	return notebook, nil
}

// NotesForm is a player's notes for one character, and the revision that they were drawn at.
type NotesForm struct {
	Character, Body string
	Revision        int64
}

// SaveNotes stores the notes of a character that a phone holds. Sending the same twice does no harm.
func SaveNotes(ctx context.Context, a *app.App, link, device string, form NotesForm) error {
	body, problems := notesField.Read(rules.Text(form.Body))
	if problems != nil {
		return problems
	}
	return a.Write(ctx, func(tx *app.Tx) error {
		c, err := tx.CampaignByLink(link)
		if err != nil {
			return err
		}
		own, err := ownCharacters(tx, c, device)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(own, func(character playerview.Entrant) bool { return character.Key == form.Character })
		if i < 0 {
			return app.Fail(app.Forbidden, "This phone does not have that character, so nothing was saved.")
		}
		present, err := tx.DB.PlayerNotes(c.ID, own[i].ID)
		if err != nil || present.Body == body.Text() {
			return err
		}
		if present.Revision != form.Revision {
			return app.Fail(app.Stale, "These notes changed elsewhere, so nothing was saved. Save again to replace them.")
		}
		return tx.DB.SavePlayerNotes(c.ID, db.PlayerNotes{Character: own[i].ID, Revision: present.Revision + 1, Body: body.Text()})
	})
}
