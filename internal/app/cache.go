package app

import (
	"slices"
	"sync"

	"stagger/internal/rules"
)

const statesKept = 8

// stateCache saves reading and decoding the actions in use. Nothing of an action ever changes but
// its RedoID, and its id is never used again, so an entry cannot go stale.
type stateCache struct {
	mu      sync.Mutex
	entries []cachedState // the latest used last
}

type cachedState struct {
	action Action
	state  *rules.Fight
	log    []Action // what the screen shows of the story up to it, once that has been read
}

func (c *stateCache) find(actionID int64) int {
	return slices.IndexFunc(c.entries, func(e cachedState) bool { return e.action.ID == actionID })
}

func (c *stateCache) get(actionID int64) (found cachedState, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	i := c.find(actionID)
	if i < 0 {
		return found, false
	}
	found = c.entries[i]
	c.entries = append(slices.Delete(c.entries, i, i+1), found)
	return found, true
}

// put adds an action. Its log follows from its parent's, if that is here.
func (c *stateCache) put(action Action, state *rules.Fight) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.find(action.ID) >= 0 {
		return
	}
	entry := cachedState{action: action, state: state}
	if i := c.find(action.ParentID); i >= 0 && c.entries[i].log != nil {
		before := c.entries[i].log
		entry.log = slices.Concat([]Action{action}, before[:min(len(before), logOnScreen-1)])
	}
	if c.entries = append(c.entries, entry); len(c.entries) > statesKept {
		c.entries = slices.Delete(c.entries, 0, 1)
	}
}

func (c *stateCache) putLog(actionID int64, log []Action) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := c.find(actionID); i >= 0 {
		c.entries[i].log = log
	}
}

// keepState caches a state. A write waits for its commit, since a rollback frees its ids again.
func (w *work) keepState(action Action, state *rules.Fight) {
	if w.writing {
		w.committed = append(w.committed, func() { w.app.states.put(action, state) })
	} else {
		w.app.states.put(action, state)
	}
}

func (w *work) stateAfter(system *rules.System, action Action) (*rules.Fight, error) {
	if kept, ok := w.app.states.get(action.ID); ok {
		return kept.state, nil
	}
	state, err := w.State(system, action)
	if err == nil {
		w.keepState(action, state)
	}
	return state, err
}

// recentLog is the end of the story, the newest first. The list is shared, and must not be changed.
func (w *work) recentLog(head Action) ([]Action, error) {
	if kept, _ := w.app.states.get(head.ID); kept.log != nil {
		return kept.log, nil
	}
	log, err := w.log(head.ID, logOnScreen)
	if err == nil {
		w.app.states.putLog(head.ID, log)
	}
	return log, err
}
