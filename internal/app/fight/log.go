package fight

import (
	"cmp"
	"context"
	"slices"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// A page of the log ends after so many actions, or with the action that brings it to so many lines.
const logPageLength, logPageLines = 200, 2000

// LogEntry is one action of a fight's history.
type LogEntry struct {
	ID      int64
	Round   int
	Label   string
	Command rules.Command
	Lines   []rules.Line
}

// Changeable is false for the party's return from a fight, which is changed in that fight.
func (e LogEntry) Changeable() bool { return e.Command.Do != referee.DoReturn }

func entryOf(action db.Action) LogEntry {
	return LogEntry{action.ID, action.Round, action.Label, action.Command, action.Lines}
}

func entriesOf(actions []db.Action) []LogEntry {
	entries := make([]LogEntry, len(actions))
	for i, action := range actions {
		entries[i] = entryOf(action)
	}
	return entries
}

// LogPage is a stretch of a fight's log.
type LogPage struct {
	*app.Fight
	Log   []LogEntry // the newest first
	Older int64      // where the next page starts, or 0
}

// ReadLog reads a page of a fight's log, back from an action, or from the latest if that is 0.
func ReadLog(ctx context.Context, a *app.App, id, from int64) (LogPage, error) {
	return app.ReadFight(ctx, a, id, func(tx *app.Tx, f *app.StoredFight) (LogPage, error) {
		actions, err := tx.Log(cmp.Or(from, f.HeadID), logPageLength+1)
		actions = slices.DeleteFunc(actions, func(action db.Action) bool { return action.FightID != id })
		page := LogPage{Fight: &f.Fight, Log: entriesOf(actions)}
		lines := 0
		for i, entry := range page.Log {
			if i == logPageLength || lines >= logPageLines {
				page.Log, page.Older = page.Log[:i], entry.ID
				break
			}
			lines += len(entry.Lines)
		}
		return page, err
	})
}
