package pages

import (
	"slices"
	"unicode/utf8"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/wiki"
)

// A renaming carries a page's new title into the texts that link to it.
type renaming struct {
	tx            *app.Tx
	before, after db.Page
}

// rename also keeps the old title as a name, for the links in sheets and in fights' histories.
func rename(tx *app.Tx, before db.Page, p *db.Page) error {
	former := wiki.Distinct(slices.Concat([]string{p.Title, before.Title}, p.FormerTitles))[1:]
	p.FormerTitles = former[:min(len(former), wiki.MaxNames)]
	r := renaming{tx, before, *p}
	r.rewrite(&p.Body, p.Shared)
	items, err := tx.DB.Linking(p.CampaignID, wiki.Key(before.Title))
	if err != nil {
		return err
	}
	inItem := map[db.ItemKind]func(id int64) error{db.PageItem: r.inPage, db.EntryItem: r.inEntry, db.EncounterItem: r.inRoom}
	for _, item := range items {
		if err := inItem[item.Kind](item.ID); err != nil {
			return err
		}
	}
	return r.inPlayerNotes()
}

// rewrite reports whether it changed a text. A private page's new title must not appear in a shared text,
// so there the link keeps its words. A text that would grow too long is left to the former title.
func (r renaming) rewrite(text *string, shared bool) bool {
	rewritten := wiki.Retarget(*text, r.before.Title, r.after.Title, shared && !r.after.Shared)
	if rewritten == *text || utf8.RuneCountInString(rewritten) > wiki.MaxText {
		return false
	}
	*text = rewritten
	return true
}

func (r renaming) inPage(id int64) error {
	p, err := r.tx.DB.Page(r.after.CampaignID, id)
	if err != nil || id == r.after.ID || !r.rewrite(&p.Body, p.Shared) {
		return err
	}
	return r.tx.DB.SavePage(p)
}

func (r renaming) inEntry(id int64) error {
	e, err := r.tx.DB.Entry(id)
	if err != nil || !r.rewrite(&e.Body, e.Shared) {
		return err
	}
	return r.tx.DB.SaveEntry(e)
}

func (r renaming) inRoom(fightID int64) error {
	room, err := r.tx.DB.Room(fightID)
	if err != nil || !r.rewrite(&room.Body, false) {
		return err
	}
	return r.tx.DB.SaveRoom(fightID, room)
}

// inPlayerNotes acts only if the players knew the old title and may know the new one.
func (r renaming) inPlayerNotes() error {
	if !r.before.Shared || !r.after.Shared {
		return nil
	}
	all, err := r.tx.DB.AllPlayerNotes(r.after.CampaignID)
	if err != nil {
		return err
	}
	for _, notes := range all {
		if !r.rewrite(&notes.Body, true) || utf8.RuneCountInString(notes.Body) > wiki.MaxNotes {
			continue
		}
		notes.Revision++
		if err := r.tx.DB.SavePlayerNotes(r.after.CampaignID, notes); err != nil {
			return err
		}
	}
	return nil
}
