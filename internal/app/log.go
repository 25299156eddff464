package app

import (
	"context"
	"slices"
)

const (
	logOnScreen = 12
	logPage     = 200
)

// log is the story up to an action, without its empty start.
func (w *work) log(lastID int64, limit int) ([]Action, error) {
	story, err := w.Story(lastID, limit)
	return slices.DeleteFunc(story, func(a Action) bool { return a.ParentID == 0 }), err
}

// LogPage is a stretch of a fight's log.
type LogPage struct {
	*Fight
	Log   []Action
	Older int64 // where the next page starts, or 0
}

// Log reads a page of a fight's log, back from an action, or from the head if that is 0.
func (a *App) Log(ctx context.Context, id, from int64) (page LogPage, err error) {
	err = a.read(ctx, func(w *work) error {
		if page.Fight, err = w.open(id); err != nil {
			return err
		}
		if from == 0 {
			from = page.HeadID
		}
		page.Log, err = w.log(from, logPage+1)
		page.Log = slices.DeleteFunc(page.Log, func(a Action) bool { return a.FightID != id })
		if len(page.Log) > logPage {
			page.Log, page.Older = page.Log[:logPage], page.Log[logPage].ID
		}
		return err
	})
	return page, err
}
