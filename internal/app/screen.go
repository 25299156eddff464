package app

import (
	"context"
	"slices"
)

const (
	logOnScreen = 12
	logPage     = 200
)

// Screen is all that the GM's fight screen shows. Its cost does not depend on the length of the history.
type Screen struct {
	*Fight
	Log     []Action // the newest first
	Redo    string   // the label of what Redo would do
	Waiting *Waiting
	Party   Party
}

// Screen reads a fight for the GM.
func (a *App) Screen(ctx context.Context, id int64) (s Screen, err error) {
	err = a.read(ctx, func(w *work) error {
		if s.Fight, err = w.open(id); err != nil {
			return err
		}
		if s.Log, err = w.recentLog(s.Head); err != nil {
			return err
		}
		if s.Party, err = w.party(s.Campaign); err != nil {
			return err
		}
		if s.Head.RedoID != 0 {
			redo, err := w.Action(s.Head.RedoID)
			if err != nil {
				return err
			}
			s.Redo = redo.Label
		}
		if s.Pending == nil {
			return nil
		}
		dice, err := w.tableDice(s.Fight)
		s.Waiting = s.waiting(dice)
		return err
	})
	return s, err
}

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
