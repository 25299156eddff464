package campaignfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"stagger/internal/db"
	"stagger/internal/picture"
	"stagger/internal/rules"
	"stagger/internal/wiki"
)

// A pageCheck is what has been met of a file's pages and of what goes with them.
type pageCheck struct {
	readable   []bool // by the players, for each page
	titles     set[string]
	rooms      set[int64]    // by fight
	characters set[rules.ID] // who have notes
	shown      bool
}

func checkLength(what, text string, most int) error {
	if utf8.RuneCountInString(text) > most {
		return fmt.Errorf("its %s is longer than %d characters, which is the limit", what, most)
	}
	return nil
}

func checkText(text string, revision int64) error {
	if revision < 0 {
		return errors.New("its revision is below zero")
	}
	return checkLength("text", text, wiki.MaxText)
}

func (c *checker) page(r *db.PageRecord) error {
	switch {
	case !wiki.Kind(r.Kind).Valid():
		return fmt.Errorf("%s is no kind of page", quoted(r.Kind))
	case !r.Binned && !c.pages.titles.add(wiki.Key(r.Title)):
		return errors.New("another page has this title")
	case max(len(r.Tags), len(r.Aliases), len(r.FormerTitles)) > wiki.MaxNames:
		return fmt.Errorf("it has more than %d tags or other names, which is the limit", wiki.MaxNames)
	}
	faults := []error{checkText(r.Body, r.Revision), checkLength("properties", r.Properties, wiki.MaxProperties)}
	for _, name := range slices.Concat([]string{r.Title}, r.Aliases, r.FormerTitles) {
		faults = append(faults, wiki.CheckTitle(name))
	}
	for _, tag := range r.Tags {
		faults = append(faults, wiki.CheckTag(tag))
	}
	if len(r.Sheet) > 0 {
		_, err := c.Bestiary.Read(c.contents.System, r.Sheet)
		faults = append(faults, err)
	}
	c.pages.readable = append(c.pages.readable, r.Shared && !r.Binned)
	c.contents.Pages++
	return cmp.Or(faults...)
}

func (c *checker) room(r *db.RoomRecord) error {
	switch {
	case c.fight(r.Fight) == nil || !c.pages.rooms.add(r.Fight):
		return fmt.Errorf("fight %d is not in the file, or has two rooms", r.Fight)
	case r.Place < 0 || r.Place > int64(len(c.pages.readable)):
		return fmt.Errorf("its place is page %d, which is not in the file", r.Place)
	}
	return checkText(r.Body, r.Revision)
}

func (c *checker) show(r *db.Show) error {
	isPage := r.Picture == "" && r.Page >= 1 && r.Page <= int64(len(c.pages.readable)) && c.pages.readable[r.Page-1]
	isPicture := r.Page == 0 && picture.IsName(r.Picture)
	if c.pages.shown || (!isPage && !isPicture) {
		return errors.New("it must be one shared page or one picture")
	}
	c.pages.shown = true
	return nil
}

func (c *checker) playerNotes(r *db.NotesRecord) error {
	if r.Character < 1 || !c.pages.characters.add(r.Character) {
		return fmt.Errorf("character %d cannot be one, or has notes twice", r.Character)
	}
	return checkText(r.Body, r.Revision)
}
