package journal

import (
	"slices"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/wiki"
)

// A page of the journal ends at either of these, but always has one entry.
const (
	mostEntries = 25
	mostBytes   = 64_000
)

// Place says which stretch of a journal to read. The zero Place is the latest.
// It counts entries from the latest one, and has no id, so that a player's address tells of nothing private.
type Place struct {
	Skip    int
	Forward bool // read the entries that were skipped, and not those before them
}

// Window is a stretch of a journal, in game-time order.
type Window struct {
	Entries        []Entry
	Earlier, Later *Place // nil at that end of the journal
}

func readWindow(tx *app.Tx, shelf db.Shelf, place Place) (Window, error) {
	place.Skip = max(place.Skip, 0)
	stretch := db.Range{Offset: place.Skip, Limit: mostEntries}
	if place.Forward {
		stretch.Offset = max(0, place.Skip-mostEntries)
	}
	rows, err := tx.DB.Journal(shelf, db.Range{Offset: stretch.Offset, Limit: stretch.Limit + 1})
	if err != nil {
		return Window{}, err
	}
	if len(rows) == 0 && place.Skip > 0 {
		return readWindow(tx, shelf, Place{})
	}
	// The rows have the latest first. Those from start to end are kept.
	start, end := 0, min(len(rows), stretch.Limit)
	sizes := make([]int, end)
	total := 0
	for i := range sizes {
		sizes[i] = len(rows[i].Body)
		if shelf.OnlyShared {
			sizes[i] = len(wiki.Unlinked(wiki.Public(rows[i].Body)))
		}
		total += sizes[i]
	}
	for total > mostBytes && end-start > 1 {
		// Going forward, what has been read already goes first, and then the latest.
		if place.Forward && stretch.Offset+end <= place.Skip {
			total -= sizes[start]
			start++
		} else {
			end--
			total -= sizes[end]
		}
	}
	var w Window
	for _, row := range slices.Backward(rows[start:end]) {
		w.Entries = append(w.Entries, entryOf(row))
	}
	if end < len(rows) {
		w.Earlier = &Place{Skip: stretch.Offset + end}
	}
	if stretch.Offset+start > 0 {
		w.Later = &Place{Skip: stretch.Offset + start, Forward: true}
	}
	return w, nil
}

// windowWith reads the stretch that has an entry, or that had it before it was deleted.
func windowWith(tx *app.Tx, shelf db.Shelf, e db.Entry) (Window, error) {
	later, err := tx.DB.CountLater(shelf, e)
	if err != nil {
		return Window{}, err
	}
	w, err := readWindow(tx, shelf, Place{Skip: later - later%mostEntries})
	if err != nil || slices.ContainsFunc(w.Entries, func(in Entry) bool { return in.ID == e.ID }) {
		return w, err
	}
	return readWindow(tx, shelf, Place{Skip: later})
}

// Bodies lists the entries' texts.
func (w Window) Bodies() []string {
	bodies := make([]string, len(w.Entries))
	for i, e := range w.Entries {
		bodies[i] = e.Body
	}
	return bodies
}

// SharedWindow reads a stretch of the shared entries. They still have their secrets.
func SharedWindow(tx *app.Tx, campaignID int64, place Place) (Window, error) {
	return readWindow(tx, db.Shelf{CampaignID: campaignID, OnlyShared: true}, place)
}
