package app

import "context"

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
